//! Getting a party into a match, from a game that has no files.

use powderkeg_input::{Key, PadButton, PadEvent, RawEvent, Target};
use powderkeg_session::settings::KeyLabels;
use powderkeg_session::ui::Widget;
use powderkeg_sim::Direction::{Down, Left, Right, Up};
use powderkeg_sim::modes::COUNTDOWN;
use powderkeg_sim::modes::{Achievement, Earnings};

use super::desk::{Desk, Hand};

fn hold(desk: &mut Desk, keys: &str) {
    keys.split_whitespace().for_each(|name| desk.event(RawEvent::KeyDown(Key::named(name).unwrap())));
    desk.wait(1);
}

fn says(desk: &Desk, words: &str) -> bool {
    desk.page().widgets.iter().any(|widget| matches!(widget, Widget::Text { text, .. } if text.contains(words)))
}

#[test]
fn four_people_on_one_keyboard_are_in_a_battle_after_five_presses() {
    let mut desk = Desk::new();
    desk.tap("Enter Slash U V");
    for keys in ["WASD Space E", "Arrows / .", "IJKL U O", "TFGH V B"] {
        assert!(says(&desk, keys), "the lobby does not show {keys}");
    }
    desk.shot("four_keyboards");
    desk.tap("Enter");
    assert!(desk.is_in_battle());
    desk.wait(60);
    desk.shot("you");
    desk.wait(COUNTDOWN.0);
    hold(&mut desk, "W Left K H Space Slash U V");
    assert_eq!(desk.intents(), [Up, Left, Down, Right].map(Some));
    assert_eq!(desk.game().world().bombs.len(), 4);
}

#[test]
fn four_pads_are_in_a_battle_after_five_presses() {
    let mut desk = Desk::new();
    (0..4).for_each(|id| desk.pad(id, PadEvent::Plugged));
    desk.press(0, PadButton::Start);
    (1..4).for_each(|id| desk.press(id, PadButton::Bomb));
    assert!(says(&desk, "Gamepad 4"));
    desk.press(0, PadButton::Bomb);
    assert!(desk.is_in_battle());
    desk.wait(COUNTDOWN.0 + 1);
    for (id, way) in [Up, Left, Down, Right].into_iter().enumerate() {
        desk.pad(id, PadEvent::Down(PadButton::Way(way)));
    }
    desk.wait(1);
    assert_eq!(desk.intents(), [Up, Left, Down, Right].map(Some));
}

#[test]
fn someone_who_opens_a_battle_with_the_mouse_plays_with_any_keys() {
    let mut desk = Desk::new();
    ["Battle", "Add a bot", "Start"].into_iter().for_each(|label| Hand::Pointer.choose(&mut desk, label));
    desk.wait(COUNTDOWN.0 + 1);
    for (key, way) in [("S", Down), ("Right", Right), ("I", Up)] {
        hold(&mut desk, key);
        assert_eq!(desk.intents()[0], Some(way), "{key}");
        desk.tap(key);
    }
}

#[test]
fn a_click_on_a_hint_presses_its_key_and_drops_no_bomb() {
    let mut desk = Desk::new();
    desk.tap("Right");
    desk.click(Target::Key(Key::named("Tab").unwrap()));
    assert_eq!(desk.screen(), "menu");
    desk.tap("Tab");
    desk.wait(5);
    assert!(desk.game().world().bombs.is_empty());
}

#[test]
fn keys_are_shown_by_their_labels() {
    let mut desk = Desk::new();
    let french = [(17, 'z'), (30, 'q'), (53, '!')];
    desk.event(RawEvent::Keyboard(KeyLabels::read(|code| french.iter().find(|key| key.0 == code).map(|key| key.1))));
    desk.tap("Enter");
    assert!(says(&desk, "ZQSD Space E") && says(&desk, "Press  !  to join"));
}

#[test]
fn a_guest_types_a_name_and_the_next_run_has_the_same_party() {
    let mut desk = Desk::new();
    desk.tap("Enter U");
    let guest = desk.page().controls().filter(|control| control.label == "Profile").nth(1).unwrap().action.clone();
    desk.click(Target::Control(guest, 1));
    desk.shot("who_plays");
    Hand::Pointer.choose(&mut desk, "Type a name");
    desk.write("jo");
    desk.tap("Enter");
    assert!(desk.stored().profiles.all.iter().map(|profile| &profile.name).eq(["Player", "jo"]));
    ["Add a bot", "Wins", "Start"].into_iter().for_each(|label| Hand::Pointer.choose(&mut desk, label));
    let first = desk.game().setup().clone();
    assert_eq!(first.seats[1].name.as_deref(), Some("jo"));

    let mut next = desk.restarted();
    next.tap("Enter Enter");
    let again = next.game().setup().clone();
    assert_eq!((&again.seats, &again.rules), (&first.seats, &first.rules));
    next.wait(COUNTDOWN.0 + 1);
    hold(&mut next, "K");
    assert_eq!(next.intents()[..2], [None, Some(Down)]);
}

#[test]
fn the_bomb_key_tries_a_lost_stage_again() {
    let mut desk = Desk::new();
    ["More", "Campaign", "Start"].into_iter().for_each(|label| Hand::Pointer.choose(&mut desk, label));
    // The first press ends the stage's story, and the second drops a bomb.
    desk.wait(60);
    desk.tap("Space");
    desk.wait(COUNTDOWN.0 + 2);
    desk.tap("Space");
    desk.wait(500);
    assert!(desk.game().is_over());
    desk.shot("stage_lost");
    desk.tap("Space");
    assert_eq!((desk.screen(), desk.game().is_over()), ("play", false));
}

#[test]
fn the_seat_of_a_deleted_profile_goes_to_the_one_that_is_chosen_next() {
    let mut desk = Desk::new();
    desk.tap("Enter Escape");
    ["Profiles", "New profile", "j", "Done", "Delete", "Delete it", "Back", "Battle"]
        .into_iter()
        .for_each(|label| Hand::Pointer.choose(&mut desk, label));
    assert_eq!(desk.control("Profile").value.as_deref(), Some("Player"));
}

#[test]
fn someone_who_starts_a_battle_alone_is_told_what_to_do_until_a_friend_joins() {
    let mut desk = Desk::new();
    desk.tap("Enter Space");
    assert!(desk.notice().starts_with("Add a bot"));
    desk.tap("U");
    assert_eq!(desk.notice(), "");
}

#[test]
fn a_campaign_begins_at_any_stage_that_the_profile_has_reached_and_no_later() {
    for (steps, stage) in [(0, 3), (1, 1), (2, 2), (3, 3)] {
        let mut desk = Desk::new();
        let achievement = Some(Achievement::Campaign {
            name: "Greenwood".to_owned(),
            skipped: 0,
            cleared: 2,
            stages: 5,
            ids: None,
            stars: Vec::new(),
            difficulty: Default::default(),
        });
        desk.earn("Player", Earnings { gold: 0, achievement });
        desk.choose(&["Campaign"]);
        desk.shot("begin_at_stage");
        (0..steps).for_each(|_| Hand::Pointer.choose(&mut desk, "Begin at stage"));
        Hand::Pointer.choose(&mut desk, "Start");
        assert_eq!(desk.game().standing().level, stage);
    }
}
