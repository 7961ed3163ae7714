//! How a room that nobody sits at goes from the lobby to a match and back.

use powderkeg_net::lobby::AutoStart;
use powderkeg_net::message::Notice;
use powderkeg_net::{AfterMatch, ClientError, GRACE_FRAMES, NEEDED_SEAT_FRAMES};
use powderkeg_sim::{Seat, Skill};

use crate::link::{CLEAR, Link, USUAL};
use crate::parties::{battle, battle_on, duel, gather, hosted_pair, idle_pair, server};

/// Walls keep the two apart, and do not close in for five minutes.
const APART: &str = "1.#.2\n..#..\n..#..";

#[test]
fn an_abandoned_match_gives_way_to_the_lobby_and_those_who_watched_get_to_play() {
    let mut link = idle_pair(&battle_on(APART, 2, 7, 300), AfterMatch::Lobby);
    link.quit(0);
    link.kill(1);
    let left_at = link.frame;
    link.run(400);
    let watchers = [link.join(7, "Cy", false), link.join(8, "Dee", false)];
    link.run_until(|link| link.room.in_lobby());
    assert!((GRACE_FRAMES..GRACE_FRAMES + 30).contains(&u64::from(link.frame - left_at)));
    assert_eq!((link.notices.last(), link.names()), (Some(&Notice::Abandoned), vec!["Cy".into(), "Guest1".into()]));
    link.run((NEEDED_SEAT_FRAMES - GRACE_FRAMES) as u32 + 180);
    assert_eq!(watchers.map(|guest| link.guests[guest].seats()), [[0], [1]]);
}

#[test]
fn a_match_goes_on_while_one_player_is_left_or_comes_back_in_time() {
    let mut link = idle_pair(&battle_on(APART, 2, 7, 300), AfterMatch::Lobby);
    link.quit(0);
    link.run(2 * GRACE_FRAMES as u32);
    link.kill(1);
    link.run(GRACE_FRAMES as u32 - 100);
    link.join(1, "Guest1", false);
    link.run(2 * GRACE_FRAMES as u32);
    assert!(!link.room.in_lobby() && link.recording.starts == 1);
}

#[test]
fn a_match_of_bots_alone_is_not_abandoned() {
    let template = battle_on(APART, 2, 7, 300).with_bot(Seat(0), Skill::Easy).with_bot(Seat(1), Skill::Easy);
    let mut link = Link::new(server(&template, 0, AfterMatch::Lobby), CLEAR, 1);
    link.run(2 * GRACE_FRAMES as u32);
    assert_eq!(link.recording.ticks.len() as u64, 2 * GRACE_FRAMES - 1);
}

#[test]
fn the_lobby_tells_what_the_next_match_waits_for() {
    let mut link = gather(server(&battle(3, 2), 3, AfterMatch::Lobby), &[true], CLEAR, 1);
    assert_eq!(link.lobby_of(0).state.auto_start, Some(AutoStart::MorePlayers(2)));
    (1..3).for_each(|home| _ = link.join(home, "Late", true));
    link.finish();
    link.run_until(|link| link.guests[0].client.in_lobby());
    assert_eq!(link.lobby_of(0).state.auto_start, Some(AutoStart::InSeconds(10)));
    assert!((595..=605).contains(&link.run_until(|link| link.recording.starts == 2)));
}

#[test]
fn someone_who_has_gone_silent_does_not_count_toward_the_start() {
    let mut link = gather(server(&battle(2, 15), 2, AfterMatch::Lobby), &[false], CLEAR, 1);
    link.kill(0);
    link.run(60);
    link.join(1, "Bo", false);
    assert_eq!(link.lobby().state.auto_start, Some(AutoStart::MorePlayers(1)));
}

#[test]
fn a_room_for_one_match_finishes_once_its_guests_have_seen_the_end() {
    let mut link = gather(server(&battle(2, 2), 2, AfterMatch::Finish), &[true; 2], USUAL, 1);
    link.run_until(|link| link.finished);
    assert!(link.guests.iter().all(|guest| guest.confirmed().is_settled()));
}

#[test]
fn guests_are_told_when_the_room_closes() {
    let mut link = hosted_pair(&duel(), CLEAR);
    link.room.close();
    link.run(2);
    assert_eq!(link.guests[0].failure, Some(ClientError::Closed));
}
