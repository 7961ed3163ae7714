//! Who may emote, how often, and who is shown it.

use powderkeg_net::lobby::LobbyOp;
use powderkeg_net::message::Notice;
use powderkeg_net::{Emote, PersonId};
use powderkeg_sim::Seat;

use crate::link::{CLEAR, Link};
use crate::parties::{battle, gather, hosted};

/// The host has seat 0, and its two guests have the next.
fn in_a_match() -> Link {
    let mut link = gather(hosted(&battle(2, 60)), &[false; 2], CLEAR, 1);
    link.guests.iter_mut().for_each(|guest| guest.client.apply(LobbyOp::Ready(true)));
    link.run(10);
    link.room.apply(LobbyOp::Start);
    link.run_to_tick(10);
    link
}

/// How many emotes the host and each guest have been shown.
fn seen(link: &Link) -> [usize; 3] {
    [&link.notices, &link.guests[0].notices, &link.guests[1].notices]
        .map(|notices| notices.iter().filter(|notice| matches!(notice, Notice::Emoted { .. })).count())
}

#[test]
fn an_emote_reaches_everyone_who_has_not_muted_its_player() {
    let mut link = in_a_match();
    link.guests[0].client.emote(Seat(1), Emote::Laugh);
    link.run(40);
    assert_eq!(seen(&link), [1, 1, 1]);
    assert_eq!(link.guests[1].notices.last(), Some(&Notice::Emoted { seat: Seat(1), emote: Emote::Laugh }));
    let writer = link.person(0);
    link.guests[1].client.set_muted(writer, true);
    link.room.set_muted(PersonId::HOST, writer, true);
    link.run(10);
    link.guests[0].client.emote(Seat(1), Emote::Laugh);
    link.run(10);
    assert_eq!(seen(&link), [1, 2, 1]);
}

#[test]
fn nobody_emotes_for_anothers_seat_or_for_none() {
    let mut link = in_a_match();
    for seat in [0, 2, 7, 255] {
        link.guests[0].client.emote(Seat(seat), Emote::Cry);
    }
    link.room.emote(Seat(1), Emote::Cry);
    link.run(10);
    link.room.return_to_lobby();
    link.room.emote(Seat(0), Emote::Cry);
    link.run(10);
    assert_eq!(seen(&link), [0, 0, 0]);
}

#[test]
fn a_guest_or_the_host_gets_two_a_second_at_most() {
    let (mut by_guest, mut by_host) = (in_a_match(), in_a_match());
    for _ in 0..180 {
        by_guest.guests[0].client.emote(Seat(1), Emote::Hello);
        by_host.room.emote(Seat(0), Emote::Hello);
        by_guest.run(1);
        by_host.run(1);
    }
    for link in [by_guest, by_host] {
        assert!((4..=6).contains(&seen(&link)[2]), "{:?}", seen(&link));
    }
}
