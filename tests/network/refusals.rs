//! Each way of not getting in, or not staying in, ends soon and says why.

use std::net::UdpSocket;
use std::time::Duration;

use super::{Headless, Invitation};
use crate::harness::Sandbox;

#[track_caller]
fn expect_failure(mut guest: Headless<'_>, message: &str) {
    guest.expect_exit(1, Duration::from_secs(10));
    assert!(guest.log().lines().last().is_some_and(|line| line.contains(message)), "{}", guest.log());
}

#[test]
fn a_wrong_code_does_not_get_in() {
    let sandbox = Sandbox::new();
    let (host, invitation) = Headless::host(&sandbox, "--code right");
    let guest = Headless::join(&sandbox, "Ada", &Invitation { code: "wrong".to_owned(), ..invitation }, "");
    expect_failure(guest, "a wrong code, or the host is unreachable");
    assert!(!host.log().contains("has joined"), "{}", host.log());
}

#[test]
fn a_closed_port_is_an_unreachable_host() {
    let sandbox = Sandbox::new();
    // Connected to itself, it keeps the port from other tests, and to anyone else it is closed.
    let socket = UdpSocket::bind("127.0.0.1:0").unwrap();
    let address = socket.local_addr().unwrap();
    socket.connect(address).unwrap();
    let guest = Headless::join(&sandbox, "Ada", &Invitation { address, code: "any".to_owned() }, "");
    expect_failure(guest, &format!("No answer from {address}"));
}

#[test]
fn a_full_game_turns_the_next_guest_away() {
    let sandbox = Sandbox::new();
    let (host, invitation) = Headless::host(&sandbox, "--map duel");
    let _seated = ["Ada", "Bo"].map(|name| Headless::join(&sandbox, name, &invitation, ""));
    host.wait_for_log("Ada has joined");
    host.wait_for_log("Bo has joined");
    expect_failure(Headless::join(&sandbox, "Cy", &invitation, ""), "The game is full");
}

#[test]
fn a_host_that_leaves_or_dies_is_missed() {
    for signal in ["TERM", "KILL"] {
        let sandbox = Sandbox::new();
        let (host, invitation) = Headless::host(&sandbox, "");
        let guest = Headless::join(&sandbox, "Ada", &invitation, "");
        guest.wait_for_log("Ada has joined");
        assert!(host.process.signal(signal));
        expect_failure(guest, "The host has left");
    }
}

#[test]
fn a_port_that_is_taken_is_named_and_the_folder_keeps_its_replay() {
    let socket = UdpSocket::bind("127.0.0.1:0").unwrap();
    let address = socket.local_addr().unwrap();
    let sandbox = Sandbox::new();
    sandbox.write("run.replay", "an earlier run's");
    let run = sandbox.run(&format!("host --headless --bind 127.0.0.1 --port {} --out .", address.port()));
    assert_eq!(sandbox.read("run.replay"), b"an earlier run's\n");
    assert_eq!(run.status, Some(1));
    assert!(run.stderr.contains(&format!("Cannot host on {address}")), "{}", run.stderr);
}
