//! Who is who: everyone gets their own seats back, and nobody gets another's.

use powderkeg_net::lobby::LobbyOp;
use powderkeg_net::message::Notice;
use powderkeg_net::{ABSENCE_FRAMES, AfterMatch, ClientError, Rematch, SeatMask, Slot};

use crate::link::{CLEAR, Link, USUAL};
use crate::parties::{battle, duel, gather, hosted, hosted_pair, idle_pair, server};

#[test]
fn a_guest_who_is_killed_and_comes_straight_back_has_their_seat_in_a_full_game() {
    let mut link = idle_pair(&duel(), AfterMatch::Finish);
    link.kill(1);
    let began = link.frame;
    let back = link.join(1, "Guest1", false);
    assert!(link.frame - began <= 75, "it took {} frames", link.frame - began);
    link.assert_steers(back, 0, 1);
    assert_eq!(link.notices.last(), Some(&Notice::Rejoined { name: "Guest1".to_owned() }));
}

#[test]
fn the_same_holds_in_a_full_lobby_and_the_seat_keeps_its_choices() {
    let mut link = gather(hosted(&duel()), &[false], USUAL, 1);
    link.ask(0, LobbyOp::ChangeSeat(link.seat_id(1), powderkeg_net::lobby::SeatField::Class, 1));
    let before = link.lobby().state.roster;
    link.kill(0);
    let back = link.join(0, "Guest0", false);
    assert_eq!(link.lobby_of(back).state.roster, before);
    assert!(before.has_seat(link.lobby_of(back).me));
}

#[test]
fn a_watcher_does_not_shut_a_guest_out_of_their_own_seat() {
    let mut link = idle_pair(&duel(), AfterMatch::Finish);
    link.quit(1);
    link.run(60);
    let watcher = link.join(7, "Cy", false);
    let back = link.join(1, "Guest1", false);
    link.assert_steers(back, 0, 1);
    assert_eq!((link.guests[watcher].seats(), &link.guests[watcher].failure), (vec![], &None));
}

#[test]
fn a_watcher_gets_a_seat_whose_owner_stays_away_once_the_match_is_over() {
    let mut link = hosted_pair(&duel(), USUAL);
    link.quit(0);
    link.run(60);
    link.join(7, "Cy", false);
    link.room.return_to_lobby();
    assert_eq!(link.names(), ["Host", "Cy"]);
}

#[test]
fn all_of_a_guests_seats_come_back_at_once() {
    let mut link = gather(hosted(&battle(2, 30)), &[false], USUAL, 1);
    link.ask(0, LobbyOp::Sit(Slot(1)));
    link.start();
    link.assert_steers(0, 1, 2);
    link.kill(0);
    let back = link.join(0, "Guest0", false);
    assert_eq!(link.guests[back].seats(), [1, 2]);
    link.assert_steers(back, 0, 1);
    link.assert_steers(back, 1, 2);
}

#[test]
fn a_guest_whose_port_changes_plays_on_unasked_and_unannounced() {
    let mut link = idle_pair(&duel(), AfterMatch::Finish);
    let notices = link.notices.len();
    link.change_port(0);
    link.run(130);
    link.assert_steers(0, 0, 0);
    assert_eq!((link.guests[0].recording.starts, link.notices.len()), (1, notices));
}

#[test]
fn a_guest_comes_back_unasked_from_an_outage_that_the_room_gave_up_on() {
    let mut link = hosted_pair(&duel(), USUAL);
    link.room.set_paused(true);
    link.run(30);
    link.guests[0].cut_off = true;
    link.run(20 * 60);
    assert_eq!(link.notices.last(), Some(&Notice::Left { name: "Guest0".to_owned() }));
    link.guests[0].client.say("still here");
    link.guests[0].cut_off = false;
    link.run(90);
    link.room.set_paused(false);
    link.assert_steers(0, 0, 1);
    assert_eq!(link.notices.last(), Some(&Notice::Said { name: "Guest0".to_owned(), text: "still here".to_owned() }));
}

#[test]
fn a_client_gives_up_after_half_a_minute_or_soon_when_the_port_is_closed() {
    let mut link = idle_pair(&duel(), AfterMatch::Finish);
    link.guests.iter_mut().for_each(|guest| guest.cut_off = true);
    for (frames, failures) in [(300, 0), (70, 1), (1400, 1), (60, 2)] {
        link.run(frames);
        link.guests[0].client.handle_closed_port();
        link.run(1);
        assert_eq!(link.guests.iter().filter(|guest| guest.failure == Some(ClientError::Lost)).count(), failures);
    }
}

#[test]
fn a_name_takes_no_seat() {
    let mut link = idle_pair(&battle(2, 30), AfterMatch::Finish);
    link.kill(0);
    link.run(400);
    let namesake = link.join(7, "Guest0", false);
    assert_eq!(link.guests[namesake].seats(), [0; 0]);
    assert_eq!(link.notices.last(), Some(&Notice::Joined { name: "Guest0 (2)".to_owned() }));
}

#[test]
fn a_second_copy_with_the_same_ticket_is_another_person_and_takes_no_seat_in_use() {
    let mut link = idle_pair(&battle(2, 30), AfterMatch::Finish);
    let twin = link.join(0, "Guest0", false);
    assert_eq!(link.guests[twin].seats(), [0; 0]);
    assert_eq!(link.notices.last(), Some(&Notice::Joined { name: "Guest0 (2)".to_owned() }));
    link.assert_steers(0, 0, 0);

    // With the watching copy gone too, a restart is still the one who has the seat.
    link.quit(twin);
    link.run(30);
    link.kill(0);
    let back = link.join(0, "Guest0", false);
    link.assert_steers(back, 0, 0);
}

#[test]
fn people_who_come_together_under_one_name_get_names_that_differ() {
    let mut link = Link::new(hosted(&battle(2, 15)), CLEAR, 1);
    for (home, name) in [(0, "host"), (1, "Ada"), (1, "Ada")] {
        link.add(home, name, false);
    }
    link.run(60);
    assert_eq!(link.names(), ["Host", "host (2)", "Ada", "Ada (2)"]);
}

#[test]
fn a_place_in_the_lobby_is_freed_at_once_by_leaving_and_after_a_grace_by_silence() {
    let mut link = gather(server(&battle(2, 15), 8, AfterMatch::Lobby), &[false; 2], CLEAR, 1);
    link.quit(0);
    link.kill(1);
    link.run(ABSENCE_FRAMES as u32 - 10);
    assert_eq!(link.names(), ["Guest1"]);
    link.run(20);
    assert_eq!(link.names(), [""; 0]);
}

#[test]
fn everyone_is_told_while_a_bot_stands_in() {
    let mut link = idle_pair(&duel(), AfterMatch::Finish);
    let told = |link: &Link| [link.room.stand_ins(), link.guests[0].client.stand_ins()];
    assert_eq!(told(&link), [SeatMask(0); 2]);
    link.kill(1);
    link.run(90);
    assert_eq!(told(&link), [SeatMask(0b10); 2]);
    link.join(1, "Guest1", false);
    link.run(60);
    assert_eq!(told(&link), [SeatMask(0); 2]);
}

#[test]
fn a_seat_is_kept_for_its_player_through_a_restart() {
    let mut link = hosted_pair(&duel(), CLEAR);
    link.quit(0);
    link.run(10);
    link.room.rematch(Rematch::FromStart);
    let back = link.join(0, "Guest0", false);
    link.assert_steers(back, 0, 1);
}

#[test]
fn of_two_copies_with_one_ticket_the_one_that_crashed_gets_its_own_seat() {
    for wait in [0, 400] {
        let mut link = Link::new(server(&battle(2, 30), 2, AfterMatch::Finish), USUAL, 1);
        let [first, second] = [(); 2].map(|()| link.join(0, "Guest", false));
        link.run_to_tick(60);
        link.quit(first);
        link.run(30);
        link.kill(second);
        link.run(wait);
        let back = link.join(0, "Guest", false);
        assert_eq!(link.guests[back].seats(), [1]);
    }
}

#[test]
fn seats_that_were_freed_in_the_lobby_all_come_back_if_there_is_room() {
    let mut link = gather(hosted(&battle(2, 30)), &[false], USUAL, 1);
    link.ask(0, LobbyOp::Sit(Slot(1)));
    let before = link.lobby().state.roster;
    link.kill(0);
    link.run(ABSENCE_FRAMES as u32 + 60);
    assert_eq!(link.names(), ["Host"]);
    link.join(0, "Guest0", false);
    assert_eq!(link.lobby().state.roster, before);
}

#[test]
fn a_guest_whose_clock_has_stood_still_steers_again() {
    for (weather, frames) in [(CLEAR, 30), (CLEAR, 500), (USUAL, 100), (USUAL, 500)] {
        let mut link = hosted_pair(&duel(), weather);
        link.run(200);
        link.guests[0].running = false;
        link.run(frames);
        link.guests[0].running = true;
        link.run(150);
        link.assert_steers(0, 0, 1);
    }
}
