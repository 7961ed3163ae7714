//! Which address a host answers from, and what it makes of datagrams that are not a guest's.

use std::net::UdpSocket;
use std::process::Command;

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use super::Headless;
use crate::harness::Sandbox;

#[test]
fn no_stray_datagram_ends_the_hosts_game() {
    let sandbox = Sandbox::new();
    let (host, invitation) = Headless::host(&sandbox, "");
    let (socket, mut rng) = (UdpSocket::bind("127.0.0.1:0").unwrap(), ChaCha8Rng::seed_from_u64(1));
    for length in [0, 1, 17, 18, 1078, 1400, 1401, 9000, 65_507] {
        let mut bytes = vec![0; length];
        rng.fill_bytes(&mut bytes);
        socket.send_to(&bytes, invitation.address).unwrap();
    }
    let _guest = Headless::join(&sandbox, "Ada", &invitation, "");
    host.wait_for_log("Ada has joined");
}

/// In a network namespace of its own, so that listening on all addresses opens nothing to the outside.
#[test]
#[ignore = "needs unshare and ip"]
fn a_host_on_all_addresses_answers_from_the_one_that_was_dialled_and_names_no_interface_that_is_down() {
    const SCRIPT: &str = r#"
        ip link set lo up
        ip address add fd00::7/128 dev lo nodad
        ip tuntap add mode tun name off && ip address add 10.9.9.9/24 dev off
        "$0" host --headless --bind "$1" --code x --players 3 2>host.log & host=$!
        until grep -q hosting host.log || ! kill -0 $host; do sleep 0.1; done
        timeout 4 "$0" join "$2" --code x --headless
        kill $host; wait"#;
    for (bind, dial, named) in [("0.0.0.0", "127.0.1.1", "127.0.0.1"), ("::", "127.0.1.1", "["), ("::", "fd00::7", "[")]
    {
        let sandbox = Sandbox::new();
        let mut command = Command::new("unshare");
        command.args(["--map-root-user", "--net", "sh", "-c", SCRIPT, env!("CARGO_BIN_EXE_powderkeg"), bind, dial]);
        let output = command.current_dir(sandbox.path("")).env("POWDERKEG_HOME", "home").output().unwrap();
        let log = std::fs::read_to_string(sandbox.path("host.log")).unwrap_or_default();
        let is_right = log.contains(&format!("hosting at {named}")) && log.contains("Guest has joined");
        assert!(is_right, "{bind}, {dial}: {log}{}", String::from_utf8_lossy(&output.stderr));
    }
}
