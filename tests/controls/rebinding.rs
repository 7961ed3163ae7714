//! Giving an action another key.

use super::desk::{Desk, Hand};

fn rebind(action: &str, keys: &str) -> Desk {
    let mut desk = Desk::new();
    desk.tap("Tab");
    for label in ["Settings", "Controls", action] {
        Hand::Keys.choose(&mut desk, label);
    }
    desk.tap(keys);
    desk
}

#[test]
fn a_new_key_is_saved_and_takes_the_place_of_the_old_one() {
    let mut desk = rebind("Up", "Q");
    assert_eq!((desk.screen(), &*desk.notice()), ("controls", ""));
    assert_eq!(desk.saved.as_ref().unwrap().keys[0][0], Some("Q"));
    desk.tap("Tab W");
    assert_eq!(desk.screen(), "ready");
    desk.tap("Q");
    assert_eq!(desk.intents(), [Some(powderkeg_sim::Direction::Up)]);
}

#[test]
fn a_clash_is_told_and_the_two_keys_swap() {
    let desk = rebind("Bomb", "Slash");
    assert!(desk.notice().starts_with("Clash") && desk.notice().contains("player 2's bomb"), "{}", desk.notice());
    desk.shot("clash");
    let keys = desk.saved.unwrap().keys;
    assert_eq!((keys[0][4], keys[1][4]), (Some("Slash"), Some("Space")));
}

#[test]
fn a_shared_key_is_refused_and_escape_changes_nothing() {
    let mut desk = rebind("Bomb", "Tab");
    assert_eq!(desk.screen(), "rebinding");
    assert!(desk.notice().contains("shared by all"));
    desk.tap("Escape");
    assert_eq!((desk.screen(), desk.saved), ("controls", None));
}

#[test]
fn defaults_brings_the_usual_keys_back() {
    let mut desk = rebind("Bomb", "Up");
    Hand::Pointer.choose(&mut desk, "Defaults");
    assert_eq!(desk.saved, Some(Default::default()));
}
