//! Pads and their seats.

use powderkeg_input::{PadButton, PadEvent};
use powderkeg_sim::Direction::{Down, Left, Right, Up};
use powderkeg_sim::modes::COUNTDOWN;

use super::desk::{Desk, Hand};

/// A Battle in play, which so many pads tried to join in the order of their numbers.
fn battle(pads: usize) -> Desk {
    let mut desk = Desk::new();
    (0..pads).for_each(|id| desk.pad(id, PadEvent::Plugged));
    desk.press(0, PadButton::Select);
    Hand::Pad.choose(&mut desk, "Battle");
    (1..pads).for_each(|id| desk.press(id, PadButton::Bomb));
    Hand::Pad.choose(&mut desk, "Start");
    desk.wait(COUNTDOWN.0 + 1);
    desk
}

/// The seats that move when a pad's d-pad is held.
fn seats_of(desk: &mut Desk, id: usize) -> Vec<usize> {
    desk.pad(id, PadEvent::Down(PadButton::Way(Up)));
    desk.wait(1);
    let seats = desk.intents().iter().enumerate().filter_map(|(seat, intent)| intent.map(|_| seat)).collect();
    desk.pad(id, PadEvent::Up(PadButton::Way(Up)));
    seats
}

#[test]
fn eight_pads_each_play_their_own_seat_and_a_ninth_plays_none() {
    let mut desk = battle(9);
    assert_eq!(desk.intents().len(), 8);
    (0..8).for_each(|id| assert_eq!(seats_of(&mut desk, id), [id]));
    assert!(seats_of(&mut desk, 8).is_empty());
}

#[test]
fn unplugging_pauses_lets_go_and_keeps_the_seat_for_whichever_pad_comes() {
    for comes_back_as in [1, 40] {
        let mut desk = battle(3);
        desk.pad(1, PadEvent::Down(PadButton::Way(Left)));
        desk.pad(1, PadEvent::Unplugged);
        assert_eq!(desk.screen(), "pause");
        assert!(desk.notice().contains("Player 2's gamepad is unplugged"), "{}", desk.notice());
        desk.pad(comes_back_as, PadEvent::Plugged);
        assert!(desk.notice().contains("ready for player 2"), "{}", desk.notice());
        assert_eq!(desk.screen(), "pause");
        desk.press(comes_back_as, PadButton::Start);
        assert_eq!(desk.intents(), [None; 3]);
        assert_eq!(seats_of(&mut desk, comes_back_as), [1]);
        assert_eq!(seats_of(&mut desk, 2), [2]);
    }
}

#[test]
fn two_pads_that_come_back_in_another_order_keep_their_own_seats() {
    let mut desk = battle(3);
    [1, 2].into_iter().for_each(|id| desk.pad(id, PadEvent::Unplugged));
    [2, 1].into_iter().for_each(|id| desk.pad(id, PadEvent::Plugged));
    desk.press(0, PadButton::Start);
    (0..3).for_each(|id| assert_eq!(seats_of(&mut desk, id), [id]));
}

#[test]
fn unplugging_a_pad_that_has_no_seat_pauses_nothing() {
    let mut desk = battle(2);
    desk.pad(2, PadEvent::Plugged);
    desk.pad(2, PadEvent::Unplugged);
    assert_eq!(desk.screen(), "play");
}

#[test]
fn the_stick_has_a_dead_zone_and_does_not_flicker_on_a_diagonal() {
    let mut desk = battle(2);
    let pushes = [(0.2, 0.2, None), (0.9, 0.1, Some(Right)), (0.68, 0.72, Some(Right)), (0.1, 0.9, Some(Down))];
    for (x, y, way) in pushes {
        desk.pad(0, PadEvent::Stick(x, y));
        desk.wait(1);
        assert_eq!(desk.intents()[0], way, "at {x}, {y}");
    }
    desk.pad(0, PadEvent::Stick(0.0, 0.0));
    desk.wait(1);
    assert_eq!(desk.intents()[0], None);
}

#[test]
fn the_stick_steers_a_menu_one_step_for_each_push() {
    let mut desk = Desk::new();
    desk.press(0, PadButton::Select);
    for y in [0.6, 0.8, 1.0, 0.0, 1.0] {
        desk.pad(0, PadEvent::Stick(0.0, y));
    }
    assert_eq!(desk.focused().label, "Battle");
}
