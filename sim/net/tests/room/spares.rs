//! The second connection of a guest whose stream stalls.

use powderkeg_net::message::{Message, ToHost};
use powderkeg_net::{AfterMatch, Identity};

use crate::link::{Link, USUAL, Weather};
use crate::parties::{duel, gather, server};

fn on_a_stream(weather: Weather) -> Link {
    let mut link = gather(server(&duel(), 2, AfterMatch::Finish), &[false; 2], weather, 1);
    link.is_stream = true;
    link.run_to_tick(600);
    link
}

#[test]
fn only_a_stream_that_stalls_gets_a_spare() {
    let spares = |link: Link| link.guests.iter().filter(|guest| guest.spare.is_some()).count();
    assert_eq!(spares(on_a_stream(Weather { loss_percent: 0, ..USUAL })), 0);
    assert_eq!(spares(on_a_stream(USUAL)), 2);
}

#[test]
fn a_spare_that_dies_without_a_word_is_replaced_and_no_bot_stands_in() {
    let mut link = on_a_stream(USUAL);
    link.weather.loss_percent = 0;
    let old = link.guests[0].spare.take().unwrap();
    link.run_until(|link| {
        assert!(link.room.stand_ins() == Default::default() && !link.guests[0].client.is_reconnecting());
        link.guests[0].spare.is_some() && link.dropped.contains(&old)
    });
}

#[test]
fn a_spare_ends_with_its_main_connection() {
    let mut link = on_a_stream(USUAL);
    let spare = link.guests[0].spare.unwrap();
    link.room.handle_disconnect(link.guests[0].peer.unwrap());
    assert!(link.run_until(|link| link.dropped.contains(&spare)) < 60);
    link.run_until(|link| link.guests[0].spare.is_some_and(|new| new != spare));
}

#[test]
fn a_spare_needs_its_guests_identity_and_carries_nothing_but_inputs() {
    let mut link = on_a_stream(USUAL);
    let (main, spare) = (link.guests[0].peer.unwrap(), link.guests[0].spare.unwrap());
    let stranger = link.connect(1);
    let guessed = Identity { ticket: [9; 16], ..link.guests[0].identity };
    link.room.handle_packet(stranger, &ToHost::Spare(guessed).encode());
    link.carry_from_room();
    assert!(link.dropped.contains(&stranger) && !link.dropped.contains(&spare));

    link.room.handle_packet(spare, &ToHost::Leave.encode());
    link.carry_from_room();
    assert!(link.dropped.contains(&spare) && !link.dropped.contains(&main));
}
