//! Whatever the link does, everyone plays the host's match.

use powderkeg_net::{AfterMatch, ClientError, LinkState, Rematch};
use powderkeg_sim::Setup;

use crate::link::{CLEAR, Link, USUAL, Weather};
use crate::parties::{battle, campaign, duel, gather, hosted_pair, idle_pair, server};

fn ends_on_one_hash_in_all_weathers(template: &Setup) {
    for round_trip_ms in [0, 50, 120, 300] {
        for loss_percent in [0, 5, 20] {
            let (weather, seed) = (Weather { round_trip_ms, loss_percent }, round_trip_ms + loss_percent);
            let mut link = gather(server(template, 3, AfterMatch::Finish), &[true; 3], weather, seed.into());
            link.finish();
            assert!(link.guests.iter().all(|guest| guest.recording.starts == 1), "a rebuild in {weather:?}");
            assert!(link.recording.ticks.iter().flatten().any(|input| input.bomb));
        }
    }
}

#[test]
fn a_battle_ends_on_one_hash_in_all_weathers() {
    ends_on_one_hash_in_all_weathers(&battle(3, 8));
}

#[test]
fn a_campaign_ends_on_one_hash_in_all_weathers() {
    ends_on_one_hash_in_all_weathers(&campaign(3));
}

#[test]
fn in_an_outage_a_bot_stands_in_until_the_guest_is_back() {
    let mut link = idle_pair(&battle(2, 15), AfterMatch::Finish);
    link.guests[0].cut_off = true;
    let inputs = link.played(0, 180);
    assert_eq!(inputs.len(), 180, "the host waits for nobody");
    assert!(inputs.iter().any(|input| input.direction.is_some()));
    assert!(link.guests[1].recording.ticks.len() + 15 > link.recording.ticks.len());
    assert!(link.guests[0].client.is_reconnecting());

    link.guests[0].cut_off = false;
    link.run(30);
    link.assert_steers(0, 0, 0);
    assert!(!link.guests[0].client.is_reconnecting());
    link.finish();
}

#[test]
fn a_latecomer_watches_and_then_plays_the_next_match() {
    let mut link = gather(server(&battle(2, 8), 2, AfterMatch::Lobby), &[true; 2], USUAL, 1);
    link.run_to_tick(200);
    let late = link.join(7, "Late", false);
    assert_eq!(link.guests[late].seats(), [0; 0]);
    link.finish();

    link.run_until(|link| link.guests[late].recording.starts == 2);
    assert_eq!(link.guests[late].confirmed().setup().seats[2].name.as_deref(), Some("Late"));
    link.assert_steers(late, 0, 2);
    link.finish();
}

#[test]
fn a_copy_whose_hash_differs_is_built_again() {
    let mut link = idle_pair(&battle(2, 15), AfterMatch::Finish);
    link.guests[0].tamper = Some(|ticks| ticks.runs.iter_mut().for_each(|(_, packed)| packed[1] = 8));
    link.run(10);
    link.guests[0].tamper = None;
    link.run(120);
    assert_eq!(link.guests.iter().map(|guest| guest.recording.starts).collect::<Vec<_>>(), [2, 1]);
    link.assert_steers(0, 0, 0);
    link.finish();
}

#[test]
fn a_match_that_keeps_differing_is_left() {
    let mut link = idle_pair(&battle(2, 15), AfterMatch::Finish);
    link.guests[0].tamper = Some(|ticks| ticks.hash.1 ^= 1);
    link.run_until(|link| link.guests[0].failure == Some(ClientError::Diverged));
}

#[test]
fn a_result_is_compared_at_once() {
    let mut link = hosted_pair(&battle(2, 15), CLEAR);
    link.buttons.bomb();
    link.guests[0].tamper = Some(|ticks| ticks.hash.1 ^= u64::from(ticks.hash.0 % 60 != 0));
    link.run_until(|link| link.game().is_over());
    assert!(link.run_until(|link| link.guests[0].recording.starts > 1) <= 4);
}

#[test]
fn when_the_link_gets_faster_a_guest_falls_back_without_freezing() {
    let slow = Weather { round_trip_ms: 300, loss_percent: 0 };
    let mut link = gather(server(&battle(2, 15), 2, AfterMatch::Finish), &[false; 2], slow, 1);
    link.run_to_tick(200);
    link.weather = CLEAR;
    let shown = |link: &Link| link.guests[0].shown().tick().0 as usize;
    for _ in 0..150 {
        let before = shown(&link);
        link.run(2);
        assert!(shown(&link) > before);
    }
    assert!(shown(&link) <= link.recording.ticks.len() + 9);
}

#[test]
fn a_pause_and_a_restart_reach_the_guests() {
    let mut link = hosted_pair(&battle(2, 15), USUAL);
    link.room.set_paused(true);
    assert_eq!(link.played(1, 600), []);
    assert!(link.guests[0].client.is_paused() && !link.guests[0].client.is_reconnecting());
    link.room.set_paused(false);
    link.assert_steers(0, 0, 1);

    link.room.rematch(Rematch::FromStart);
    link.assert_steers(0, 0, 1);
    assert_eq!(link.guests[0].recording.starts, 2);
}

#[test]
fn a_guest_knows_its_ping_and_when_its_link_is_poor() {
    let mut link = idle_pair(&duel(), AfterMatch::Finish);
    link.room.handle_ping(link.guests[0].peer.unwrap(), 123);
    link.run(30);
    assert_eq!(link.guests[0].client.link(), Some(LinkState { ping_ms: 123, is_poor: false }));
    link.guests[0].cut_off = true;
    link.run(35);
    assert!(link.guests[0].client.link().unwrap().is_poor);
    link.guests[0].cut_off = false;
    link.run_until(|link| !link.guests[0].client.link().unwrap().is_poor);
}
