//! Network play between real processes, on loopback only.

mod addresses;
mod refusals;
mod rejoining;
mod relay;
mod traffic;
mod web;
mod window;

use std::fs::{self, File};
use std::net::SocketAddr;
use std::process::Stdio;
use std::time::Duration;

use serde_json::Value;

use crate::desktop::{PATIENCE, Process, holds_within};
use crate::harness::Sandbox;
use relay::Relay;

const LOOPBACK: &str = "--bind 127.0.0.1 --port 0";
/// A match runs on the real clock, which a busy machine stretches.
const A_MATCH: Duration = Duration::from_secs(120);

/// A host or a guest with no window. Its log is `NAME.log`, and its files are in the folder `NAME`.
struct Headless<'a> {
    process: Process,
    sandbox: &'a Sandbox,
    name: String,
}

/// What a host prints for its guests.
struct Invitation {
    address: SocketAddr,
    code: String,
}

impl Invitation {
    fn find(log: &str) -> Option<Invitation> {
        let (line, _) = log.split_once("hosting at ")?.1.split_once('\n')?;
        let (address, code) = line.split_once(" with the code ")?;
        Some(Invitation { address: address.parse().ok()?, code: code.to_owned() })
    }

    fn through(&self, relay: &Relay) -> Invitation {
        Invitation { address: relay.address, code: self.code.clone() }
    }
}

impl<'a> Headless<'a> {
    fn start(sandbox: &'a Sandbox, name: &str, args: &str) -> Headless<'a> {
        let mut command = sandbox.command(&format!("{args} --headless --out {name}"));
        command.stdout(Stdio::null()).stderr(File::create(sandbox.path(&format!("{name}.log"))).unwrap());
        Headless { process: Process::spawn(&mut command), sandbox, name: name.to_owned() }
    }

    #[track_caller]
    fn host(sandbox: &'a Sandbox, args: &str) -> (Headless<'a>, Invitation) {
        let host = Headless::start(sandbox, "host", &format!("host {LOOPBACK} {args}"));
        assert!(holds_within(PATIENCE, || Invitation::find(&host.log()).is_some()), "{}", host.log());
        let invitation = Invitation::find(&host.log()).unwrap();
        (host, invitation)
    }

    fn join(sandbox: &'a Sandbox, name: &str, Invitation { address, code }: &Invitation, args: &str) -> Headless<'a> {
        Headless::start(sandbox, name, &format!("join {address} --code {code} --name {name} {args}"))
    }

    fn log(&self) -> String {
        fs::read_to_string(self.sandbox.path(&format!("{}.log", self.name))).unwrap()
    }

    #[track_caller]
    fn wait_for_log(&self, text: &str) {
        assert!(holds_within(PATIENCE, || self.log().contains(text)), "no {text:?} in\n{}", self.log());
    }

    #[track_caller]
    fn expect_exit(&mut self, status: i32, limit: Duration) {
        assert_eq!(self.process.status_within(limit), Some(status), "{}:\n{}", self.name, self.log());
    }

    fn json(&self, file: &str) -> Value {
        self.sandbox.json(&format!("{}/{file}", self.name))
    }
}

/// Two guests play `map` to its end, each through a relay. Returns the state that all agree on.
fn play_through_relays(args: &str, map: &str) -> Value {
    let sandbox = Sandbox::new();
    sandbox.write("test.map", map);
    let (mut host, invitation) = Headless::host(&sandbox, &format!("{args} --map test.map --seed 1 --players 2"));
    let relays = [1, 2].map(|seed| Relay::start(invitation.address, seed));
    let mut guests = [("Ada", &relays[0]), ("Bo", &relays[1])]
        .map(|(name, relay)| Headless::join(&sandbox, name, &invitation.through(relay), "--autoplay"));

    host.expect_exit(0, A_MATCH);
    let outcome = host.json("outcome.json");
    for guest in &mut guests {
        guest.expect_exit(0, PATIENCE);
        assert!(!guest.log().contains("differs from the host's"), "{}", guest.log());
        assert_eq!(guest.json("outcome.json")["hash"], outcome["hash"]);
        let verdict = sandbox.succeed(&format!("replay {}/run.replay --verify", guest.name)).stdout;
        let verdict: Value = serde_json::from_str(&verdict).unwrap();
        assert_eq!((&verdict["result"], &verdict["hash"]), (&"verified".into(), &outcome["hash"]));
    }
    assert!(relays.iter().all(|relay| relay.counts().lost > 0), "a relay lost nothing");
    host.json("final.json")
}

#[test]
fn a_battle_over_a_bad_link_ends_on_one_hash_and_every_replay_verifies() {
    let state = play_through_relays("--mode battle --rounds 1", "time: 3\n1..+.\n.#.#.\n...+2");
    assert_eq!(state["state"], "match_over");
}

#[test]
fn a_campaign_stage_over_a_bad_link_ends_on_one_hash_and_every_replay_verifies() {
    let state = play_through_relays("--mode campaign", "time: 6\n1..+...\n.#.#.#.\n2..+..e");
    assert_eq!(state["mode"], "campaign");
    assert_ne!(state["state"], "playing");
}

#[test]
#[cfg(unix)]
fn an_agent_at_the_host_plays_against_a_guest() {
    let sandbox = Sandbox::new();
    sandbox.write("test.map", "1#2\n###\n###");
    sandbox.write(
        "bomber.sh",
        "#!/bin/sh\nwhile read -r line; do echo \"$line\" > seen.json; echo '{\"bomb\": true}'; done",
    );
    std::fs::set_permissions(sandbox.path("bomber.sh"), std::os::unix::fs::PermissionsExt::from_mode(0o755)).unwrap();
    let (mut host, invitation) = Headless::host(&sandbox, "--map test.map --rounds 1 --players 1 --agent ./bomber.sh");
    let mut guest = Headless::join(&sandbox, "Ada", &invitation, "");
    host.expect_exit(0, A_MATCH);
    guest.expect_exit(0, PATIENCE);
    assert_eq!(guest.json("outcome.json")["hash"], host.json("outcome.json")["hash"]);
    assert_eq!((&guest.json("final.json")["winner"], &sandbox.json("seen.json")["seat"]), (&1.into(), &1.into()));
}

#[cfg(unix)]
#[test]
fn a_headless_host_outlives_a_hangup() {
    let sandbox = Sandbox::new();
    let (host, invitation) = Headless::host(&sandbox, "");
    assert!(host.process.signal("HUP"));
    let _guest = Headless::join(&sandbox, "Ada", &invitation, "");
    host.wait_for_log("Ada has joined");
}
