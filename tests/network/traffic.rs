//! The traffic figure of `docs/figures.md`.

use std::thread;
use std::time::{Duration, Instant};

use super::Headless;
use super::relay::{Counts, Relay};
use crate::harness::Sandbox;

const MEASURED: Duration = Duration::from_secs(30);
const MOST_KIB_A_SECOND: f64 = 10.0;

#[test]
#[ignore = "runs nine processes for half a minute"]
fn a_guest_of_eight_needs_at_most_10_kib_a_second_each_way() {
    let sandbox = Sandbox::new();
    let (host, invitation) = Headless::host(&sandbox, "--map grand-melee --players 8 --seed 1");
    let relays: Vec<Relay> = (0..8).map(|seed| Relay::start(invitation.address, seed)).collect();
    let join =
        |(index, relay)| Headless::join(&sandbox, &format!("G{index}"), &invitation.through(relay), "--autoplay");
    let guests: Vec<Headless<'_>> = relays.iter().enumerate().map(join).collect();
    guests.iter().for_each(|guest| host.wait_for_log(&format!("{} has joined", guest.name)));
    // Nobody moves during the countdown, which would flatter the figure.
    thread::sleep(Duration::from_secs(4));

    let counts = || relays.iter().map(Relay::counts).collect::<Vec<Counts>>();
    let (before, began) = (counts(), Instant::now());
    thread::sleep(MEASURED);
    let (after, seconds) = (counts(), began.elapsed().as_secs_f64());
    assert!(!host.log().contains("has left"), "{}", host.log());

    let rate = |bytes: usize| bytes as f64 / 1024.0 / seconds;
    for (before, after) in before.iter().zip(&after) {
        let (up, down) = (rate(after.bytes_up - before.bytes_up), rate(after.bytes_down - before.bytes_down));
        println!("sent {up:.1} KiB/s, received {down:.1} KiB/s");
        assert!([up, down].iter().all(|rate| (1.0..=MOST_KIB_A_SECOND).contains(rate)));
    }
}
