//! A text field owns the keyboard until it is sent or cancelled.

use powderkeg_input::{PadButton, Target};
use powderkeg_session::Command;

use super::desk::{Desk, Hand};

fn open_field(desk: &mut Desk) {
    desk.tap("Tab");
    Hand::Keys.choose(desk, "Profiles");
    Hand::Keys.choose(desk, "New profile");
}

fn at_the_field() -> Desk {
    let mut desk = Desk::new();
    open_field(&mut desk);
    desk
}

#[track_caller]
fn name_after_enter(mut desk: Desk) -> String {
    desk.tap("Enter");
    desk.control("Playing as").value.unwrap()
}

#[test]
fn enter_sends_the_text_wherever_the_pointer_rests() {
    let mut desk = at_the_field();
    desk.write("ada");
    for letter in ["q", "z"] {
        let at = desk.find(Target::Control(desk.control(letter).action, 1));
        desk.point(at, false, false);
    }
    assert_eq!(desk.focused().label, "z");
    assert_eq!(name_after_enter(desk), "ada");
}

#[test]
fn a_letter_that_is_bound_to_any_player_is_only_a_letter() {
    let mut desk = Desk::new();
    desk.tap("Tab");
    for label in ["Settings", "Controls", "Keys of player", "Up"] {
        Hand::Pointer.choose(&mut desk, label);
    }
    desk.tap("W Tab");
    assert_eq!(desk.saved.as_ref().unwrap().keys[1][0], Some("W"));
    open_field(&mut desk);
    desk.write("newt pr");
    desk.tap("Slash Tab F5");
    assert_eq!(name_after_enter(desk), "newt pr");
}

#[test]
fn an_arrow_pressed_by_habit_does_not_turn_enter_into_cancel() {
    let mut desk = at_the_field();
    desk.write("adx");
    desk.tap("Left Backspace");
    desk.write("a");
    desk.tap("Left");
    assert_eq!(name_after_enter(desk), "ada");
}

#[test]
fn the_key_that_opens_a_field_types_nothing_in_it() {
    let mut desk = Desk::new();
    desk.tap("Tab");
    Hand::Keys.choose(&mut desk, "Profiles");
    desk.steer_to("New profile", |desk, way| desk.tap(&format!("{way:?}")));
    desk.write(" a b");
    assert_eq!(desk.page().typed(), Some("a b"));
}

#[test]
fn a_pad_can_add_to_what_was_typed() {
    let mut desk = at_the_field();
    desk.write("a");
    Hand::Pad.choose(&mut desk, "1");
    desk.press(0, PadButton::Start);
    assert_eq!(name_after_enter(desk), "a1");
}

#[test]
fn a_name_in_any_script_is_pasted_or_composed_and_stored_as_it_is() {
    let longest = "밥".repeat(40);
    for name in ["김민준", "Nguyễn Thảo", "Tha\u{309}o", "やまだ・タロー", "王小明", "Ёжик", "Σοφία", &longest]
    {
        for command in [Command::Paste(format!("{name}\n")), Command::SetText(name.to_owned())] {
            let mut desk = at_the_field();
            desk.send(command);
            desk.tap("Enter");
            assert_eq!(desk.control("Playing as").value.unwrap(), name);
            assert!(desk.stored().profiles.named(name).is_some(), "{name}");
        }
    }
}

#[test]
fn enter_sends_what_an_input_method_wrote_after_the_arrows_were_used() {
    let mut desk = at_the_field();
    desk.tap("Up");
    desk.send(Command::SetText("김".to_owned()));
    assert_eq!(name_after_enter(desk), "김");
}
