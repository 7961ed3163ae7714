//! Whatever the link does, everyone plays the host's match.

use powderkeg_sim::profile::Change;
use powderkeg_sim::session::{Action, Command, Gesture, Page};
use powderkeg_sim::world::Life;
use powderkeg_sim::{Direction, Input, Match, Seat};

use crate::link::{CLEAR, Link, USUAL, Weather};
use crate::parties::{battle, campaign, gather, guest, host, server};

fn ends_on_one_hash_in_all_weathers(template: &Match) {
    for round_trip_ms in [0, 50, 120, 300] {
        for loss_percent in [0, 5, 20] {
            let (weather, seed) = (Weather { round_trip_ms, loss_percent }, round_trip_ms + loss_percent);
            let mut link = gather(server(template.clone(), 3, false), &[true; 3], weather, seed.into());
            link.finish();
            assert!(link.machines.iter().all(|machine| machine.log.starts == 1), "a fresh start in {weather:?}");
            assert!(link.machines[0].session.counts().bombs_placed > 0);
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

/// A served battle of two guests who stand still, one second in.
fn idle_pair(keep_serving: bool) -> Link {
    let mut link = gather(server(battle(2, 15), 2, keep_serving), &[false; 2], USUAL, 1);
    link.run_to_tick(60);
    link
}

/// What the host plays for a seat in the next frames.
fn played(link: &mut Link, seat: usize, frames: u32) -> Vec<Input> {
    let before = link.machines[0].log.ticks.len();
    link.run(frames);
    link.machines[0].log.ticks[before..].iter().map(|inputs| inputs[seat]).collect()
}

/// No bot holds one way for a second, into a wall.
#[track_caller]
fn assert_steers(link: &mut Link, guest: usize, seat: usize) {
    link.machines[guest].press(Gesture::Hold(Direction::Up));
    link.run(40);
    assert_eq!(played(link, seat, 60), [Input::walking(Some(Direction::Up)); 60]);
    link.machines[guest].press(Gesture::ReleaseAll);
}

#[test]
fn in_an_outage_a_bot_stands_in_until_the_guest_is_back() {
    let mut link = idle_pair(false);
    link.machines[1].cut_off = true;
    let inputs = played(&mut link, 0, 180);
    assert_eq!(inputs.len(), 180, "the host waits for nobody");
    assert!(inputs.iter().any(|input| input.direction.is_some()));
    assert!(link.machines[2].log.ticks.len() + 15 > link.machines[0].log.ticks.len());
    assert_eq!(link.machines[1].status(), Some("No word from the host..."));

    link.machines[1].cut_off = false;
    assert_steers(&mut link, 1, 0);
    assert_eq!(link.machines[1].status(), None);
    link.finish();
}

#[test]
fn a_guest_who_rejoins_under_the_same_name_gets_the_seat_back() {
    let mut link = idle_pair(false);
    link.unplug(1);
    let stranger = link.add(guest("Stranger", false));
    link.run(60);
    let back = link.add(guest("Guest1", false));
    link.run(60);
    assert_steers(&mut link, back, 0);
    assert_eq!(link.machines[stranger].status(), Some("Watching until the next match"));
    link.finish();
}

#[test]
fn rejoining_works_before_the_host_has_missed_the_old_connection() {
    let mut link = idle_pair(false);
    link.machines[1].cut_off = true;
    let back = link.add(guest("Guest1", false));
    link.run(90);
    link.unplug(1);
    link.run(30);
    assert_steers(&mut link, back, 0);
    link.finish();
}

#[test]
fn a_latecomer_watches_and_then_plays_the_next_match() {
    let mut link = gather(server(battle(2, 8), 2, true), &[true; 2], USUAL, 1);
    link.run_to_tick(200);
    let late = link.add(guest("Late", false));
    link.run(90);
    assert_eq!(link.machines[late].status(), Some("Watching until the next match"));
    link.run_until(|link| link.machines[0].confirmed().is_over());
    link.run(200);
    assert_eq!(link.machines[late].confirmed().hash(), link.machines[0].confirmed().hash());
    assert_eq!(link.machines[late].log.rewards, []);

    link.run_until(|link| link.machines[late].log.starts == 2);
    assert_eq!(link.machines[late].confirmed().setup().seats[2].name.as_deref(), Some("Late"));
    assert_steers(&mut link, late, 2);
    link.finish();
}

#[test]
fn a_differing_hash_gives_a_fresh_state() {
    let mut link = idle_pair(false);
    link.machines[1].tamper = Some(|ruling| ruling.runs.iter_mut().for_each(|(_, packed)| packed[1] = 8));
    link.run(10);
    link.machines[1].tamper = None;
    link.run(120);
    assert_eq!(link.machines.iter().map(|machine| machine.log.starts).collect::<Vec<_>>(), [1, 2, 1]);
    assert_steers(&mut link, 1, 0);
    link.finish();
}

#[test]
fn when_the_link_gets_faster_a_guest_falls_back_without_freezing() {
    let slow = Weather { round_trip_ms: 300, loss_percent: 0 };
    let mut link = gather(server(battle(2, 15), 2, false), &[false; 2], slow, 1);
    link.run_to_tick(200);
    link.set_weather(CLEAR);
    let shown = |link: &Link| link.machines[1].session.frame().game.tick().0 as usize;
    for _ in 0..150 {
        let before = shown(&link);
        link.run(2);
        assert!(shown(&link) > before);
    }
    assert!(shown(&link) <= link.machines[0].log.ticks.len() + 9);
}

#[test]
fn a_result_is_compared_at_once_and_earns_nothing_if_it_differs() {
    let mut link = hosted_pair(CLEAR);
    link.machines[0].press(Gesture::Bomb);
    link.machines[1].tamper = Some(|ruling| ruling.hash.1 ^= u64::from(ruling.hash.0 % 60 != 0));
    link.run_until(|link| link.machines[1].session.frame().online.is_none());
    assert_eq!(link.machines[1].log.rewards, []);
}

#[test]
fn a_match_that_keeps_differing_is_left_with_a_message() {
    let mut link = idle_pair(false);
    link.machines[1].tamper = Some(|ruling| ruling.hash.1 ^= 1);
    link.run_until(|link| link.machines[1].session.frame().online.is_none());
    assert!(link.machines[1].session.frame().notice.unwrap().contains("keep differing"));
}

/// A battle of a host at a window and one guest, one second in.
fn hosted_pair(weather: Weather) -> Link {
    let mut link = gather(host(battle(2, 15)), &[false], weather, 1);
    link.run(60);
    link.machines[1].click(Action::Ready);
    link.run(60);
    link.machines[0].click(Action::StartBattle);
    link.run_to_tick(60);
    link
}

#[test]
fn only_the_host_pauses_and_restarts() {
    let mut link = hosted_pair(USUAL);
    link.machines[1].handle(Command::Restart);
    link.machines[1].handle(Command::Pause);
    link.machines[1].handle(Command::Restart);
    assert_eq!(link.machines[1].view().page, Page::Leave);
    assert_eq!(played(&mut link, 1, 60).len(), 60);
    assert_eq!((link.machines[0].log.starts, link.machines[1].log.starts), (1, 1));
    link.machines[1].handle(Command::Back);

    link.machines[0].handle(Command::Pause);
    assert_eq!(played(&mut link, 1, 120), []);
    assert_eq!(link.machines[1].status(), Some("The host has paused"));
    link.machines[0].click(Action::Resume);
    assert_steers(&mut link, 1, 1);

    link.machines[0].handle(Command::Pause);
    link.machines[0].click(Action::Restart);
    assert_steers(&mut link, 1, 1);
    assert_eq!(link.machines[1].log.starts, 2);
}

#[test]
fn a_seat_is_kept_for_its_player_through_a_restart() {
    let mut link = hosted_pair(CLEAR);
    link.unplug(1);
    link.machines[0].handle(Command::Pause);
    link.machines[0].click(Action::Restart);
    let back = link.add(guest("Guest1", false));
    link.run(30);
    assert_steers(&mut link, back, 1);
}

#[test]
fn a_guest_is_judged_and_rewarded_only_by_confirmed_ticks() {
    let mut link = hosted_pair(USUAL);
    link.machines[0].press(Gesture::Bomb);
    link.run(110);
    link.machines[1].cut_off = true;
    link.run(60);
    let is_hit = |game: &Match| game.world().player(Seat(0)).life != Life::Alive;
    let (shown, confirmed) = (link.machines[1].session.frame().game, link.machines[1].confirmed());
    assert!(is_hit(&shown) && !is_hit(confirmed), "the guest has guessed the blast");

    link.run_until(|link| link.machines[0].confirmed().is_over());
    assert_eq!(link.machines[1].session.frame().game.standing().winner, None);
    assert_eq!(link.machines[1].log.rewards, []);

    link.machines[1].cut_off = false;
    link.finish();
    assert_eq!(link.machines[1].log.rewards, [Change::Earn(30), Change::Battle { won: true }]);
    assert_eq!(link.machines[0].log.rewards, [Change::Battle { won: false }]);
}

#[test]
fn a_result_that_the_hosts_hash_denies_earns_nothing() {
    let mut link = hosted_pair(CLEAR);
    link.machines[0].press(Gesture::Bomb);
    link.machines[1].cut_off = true;
    link.run_until(|link| link.machines[0].confirmed().is_over());
    link.run(100);
    link.machines[1].cut_off = false;
    link.machines[1].tamper = Some(|ruling| ruling.runs.iter_mut().for_each(|(_, packed)| packed.swap(0, 1)));
    link.run_until(|link| link.machines[1].log.starts == 2);
    link.machines[1].tamper = None;
    link.finish();
    assert_eq!(link.machines[1].log.rewards, [Change::Earn(30), Change::Battle { won: true }]);
}
