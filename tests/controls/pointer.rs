//! The pointer's joystick and buttons.

use powderkeg_input::Target;
use powderkeg_session::Joystick;
use powderkeg_sim::Direction::{Left, Right};

use super::desk::{Desk, Hand};

#[test]
fn the_joystick_appears_where_it_is_pressed_and_its_base_trails() {
    let mut desk = Desk::new();
    let joystick = |desk: &Desk| desk.session.frame().joystick;
    // Three of the window's pixels to one of the HUD's.
    desk.point((124.0, 324.0), true, false);
    assert_eq!(joystick(&desk), Some(Joystick { base: (41, 108), knob: (41, 108) }));
    assert_eq!(desk.screen(), "ready");

    desk.point((724.0, 324.0), true, false);
    assert_eq!(joystick(&desk), Some(Joystick { base: (241 - Joystick::THROW, 108), knob: (241, 108) }));
    assert_eq!(desk.intents(), [Some(Right)]);
    desk.shot("joystick");
    // Far short of where it was pressed, and a little upward.
    desk.point((650.0, 314.0), true, false);
    assert_eq!(desk.intents(), [Some(Left)]);

    desk.point((650.0, 314.0), false, false);
    assert_eq!((joystick(&desk), desk.intents()), (None, vec![None]));
}

#[test]
fn a_drag_that_starts_on_the_arena_moves_nobody() {
    let mut desk = Desk::new();
    desk.tap("Space");
    desk.point((640.0, 360.0), true, false);
    desk.point((100.0, 360.0), true, false);
    assert_eq!((desk.session.frame().joystick, desk.intents()), (None, vec![None]));
}

#[test]
fn the_second_button_bombs_while_the_first_holds_the_joystick() {
    let mut desk = Desk::new();
    desk.point((124.0, 324.0), true, false);
    desk.point((200.0, 324.0), true, true);
    assert_eq!((desk.session.counts().bombs_placed, desk.intents()), (1, vec![Some(Right)]));
}

#[test]
fn a_click_on_the_left_arrow_steps_a_setting_back() {
    let mut desk = Desk::new();
    Hand::Pointer.press(&mut desk, "Tab");
    Hand::Pointer.choose(&mut desk, "Settings");
    desk.click(Target::Control(desk.control("Music").action, -1));
    assert_eq!(desk.saved.unwrap().music_volume, 5);
}
