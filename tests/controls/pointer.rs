//! The pointer's joystick and buttons.

use powderkeg_input::Target;
use powderkeg_session::{Config, Gesture, Joystick, Session};
use powderkeg_sim::Direction::{Left, Right};
use powderkeg_sim::Seat;

use super::desk::{Desk, Hand};
use crate::screens::scene::Scene;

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
fn the_joystick_and_the_buttons_work_a_curse_a_detonator_and_a_cart() {
    let scene =
        Scene::on("revenge: on\ncurse: reverse\n1!0....\n.......\n#######\n#2###3#", &[1, 2, 3]).walk(0, Right, 30);
    let mut desk = Desk::new();
    desk.session = Session::new(Config::default(), Default::default()).playing(scene.game().clone());
    let world = |desk: &Desk| desk.game().world().clone();
    let drag_left = |desk: &mut Desk| {
        desk.point((124.0, 324.0), true, false);
        desk.point((24.0, 324.0), true, false);
        desk.wait(20);
        desk.point((24.0, 324.0), false, false);
    };
    drag_left(&mut desk);
    assert_eq!(world(&desk).players[0].tile().x, 3);
    desk.click(Target::Button(Gesture::Bomb));
    desk.shot("detonator");
    desk.click(Target::Button(Gesture::Item));
    assert_eq!(world(&desk).explosions.len(), 1);

    desk.wait(400);
    desk.shot("cart");
    let boarded = world(&desk).players[0].cart.unwrap().pos;
    drag_left(&mut desk);
    assert!(world(&desk).players[0].cart.unwrap().pos.x < boarded.x);
    desk.click(Target::Button(Gesture::Bomb));
    assert!(!world(&desk).is_cart_loaded(Seat(0)));
}

#[test]
fn a_click_on_the_left_arrow_steps_a_setting_back() {
    let mut desk = Desk::new();
    Hand::Pointer.press(&mut desk, "Tab");
    Hand::Pointer.choose(&mut desk, "Settings");
    desk.click(Target::Control(desk.control("Music").action, -1));
    assert_eq!(desk.saved.unwrap().music_volume, 5);
}
