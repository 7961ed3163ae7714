//! Choosing a language, the switches beside it, and times in the player's zone.

use powderkeg_input::{PadButton, PadEvent, Target};
use powderkeg_session::ui::{THUMB, Widget};
use powderkeg_session::{Config, Platform, Zone};
use powderkeg_words::{Language, text};

use super::desk::{Desk, Hand};

fn tagged(tag: &str) -> Language {
    Language::for_tag(tag).unwrap()
}

fn desktop() -> Config {
    Config::for_person(Platform::Desktop)
}

fn read_in(desk: &Desk) -> Language {
    desk.session.frame().settings.language
}

/// Presses a control by its English label, as a script does.
fn choose(desk: &mut Desk, labels: &[&str]) {
    for label in labels {
        let control = desk.page().controls().find(|control| control.unsaid.0 == *label).cloned();
        desk.click(Target::Control(control.expect(label).action, 1));
    }
}

#[test]
fn every_hand_changes_the_language_from_the_first_screen_at_once_and_for_good() {
    for hand in [Hand::Keys, Hand::Pad, Hand::Pointer] {
        let mut desk = Desk::new();
        hand.choose(&mut desk, "Language");
        assert_eq!((desk.screen(), &*desk.focused().label), ("language", "Same as the system"));
        assert!(desk.words().contains("AI model"));
        desk.shot("languages");
        hand.choose(&mut desk, "한국어");
        assert_eq!(read_in(&desk), tagged("ko"), "{hand:?}");
        hand.press(&mut desk, "Escape");
        assert_eq!((desk.screen(), desk.session.counts().bombs_placed), ("ready", 0));
        assert!(
            desk.words().contains("한국어")
                && desk.page().controls().any(|it| it.label == text!("play").say(tagged("ko")))
        );
        assert_eq!(read_in(&desk.restarted()), tagged("ko"));
    }
}

#[test]
fn a_thumb_changes_the_language() {
    let mut desk = Desk::on_a_phone();
    for (label, screen) in [("Language", "language"), ("Deutsch", "language")] {
        desk.shot(&format!("thumbs_before_{label}"));
        assert!(desk.page().controls().all(|it| it.rect.w.min(it.rect.h) >= THUMB));
        let at = desk.find(Target::Control(desk.control(label).action, 1));
        desk.touch_at(at);
        desk.pause();
        assert_eq!(desk.screen(), screen);
    }
    assert_eq!(read_in(&desk), tagged("de"));
}

#[test]
fn a_stick_that_is_pressed_in_does_nothing_in_a_match_or_a_menu() {
    for (label, screen) in [("Play", "play"), ("More", "menu")] {
        let mut desk = Desk::new();
        desk.pad(0, PadEvent::Plugged);
        desk.choose(&[label]);
        desk.press(0, PadButton::StickPress);
        assert_eq!(desk.screen(), screen);
    }
}

#[test]
fn the_systems_language_is_read_until_another_is_chosen_and_can_be_chosen_again() {
    let in_france = || Config { system_language: tagged("fr"), ..desktop() };
    let mut desk = Desk::new().opened_with(in_france());
    assert_eq!(read_in(&desk), tagged("fr"));
    choose(&mut desk, &["More", "Settings", "Language", "English"]);
    assert_eq!([read_in(&desk), read_in(&desk.opened_with(in_france()))], [Language::ENGLISH; 2]);
    choose(&mut desk, &["Same as the system"]);
    assert_eq!([read_in(&desk), read_in(&desk.opened_with(in_france()))], [tagged("fr"); 2]);
}

#[test]
fn a_language_that_is_named_for_one_run_is_not_saved_and_gives_way_to_a_choice() {
    let first = Desk::new();
    first.put("settings.toml", "version = 2\nlanguage = \"es\"\n");
    let mut desk = first.opened_with(Config { language: Some(tagged("ru")), ..desktop() });
    choose(&mut desk, &["More", "Settings", "Larger text"]);
    assert_eq!([read_in(&desk), read_in(&desk.restarted())], [tagged("ru"), tagged("es")]);
    assert!(desk.stored().settings.large_text);
    choose(&mut desk, &["Language", "Español"]);
    assert_eq!(read_in(&desk), tagged("es"));
}

#[test]
fn a_stored_language_that_the_game_lacks_gives_the_systems_and_is_kept() {
    let first = Desk::new();
    first.put("settings.toml", "version = 2\nlanguage = \"tlh\"\n");
    let mut desk = first.opened_with(Config { system_language: tagged("vi"), ..desktop() });
    choose(&mut desk, &["More", "Settings", "Screen shake"]);
    assert_eq!((read_in(&desk), &*desk.notice()), (tagged("vi"), ""));
    assert_eq!(desk.saved_text("settings.toml"), "version = 2\nlanguage = \"tlh\"\nscreen_shake = false\n");
}

#[test]
fn a_second_window_follows_the_choice_and_does_not_undo_it() {
    let mut one = Desk::new();
    let mut other = one.restarted();
    choose(&mut one, &["Language", "日本語"]);
    choose(&mut other, &["More", "Settings", "Larger text"]);
    one.look_for_changes();
    for settings in [one.session.frame().settings, other.session.frame().settings] {
        assert_eq!((settings.language, settings.large_text), (tagged("ja"), true));
    }
}

#[test]
fn only_a_phone_that_can_buzz_has_the_switch() {
    let has_switch = |desk: &Desk| desk.page().controls().any(|control| control.label == "Buzzing");
    for mut desk in [Desk::new(), Desk::on_a_phone()] {
        desk.choose(&["More", "Settings"]);
        desk.shot("settings");
        assert!(!has_switch(&desk));
    }
    let mut desk = Desk::new().opened_with(Config { can_buzz: true, ..Config::for_person(Platform::Phone) });
    desk.choose(&["More", "Settings", "Buzzing"]);
    desk.shot("settings_with_buzzing");
    assert!(!desk.stored().settings.buzzing);
}

#[test]
fn times_show_in_the_players_zone_and_files_keep_their_names() {
    let mut desk = Desk::new().opened_with(Config { zone: Zone(|_| 9 * 3600), ..desktop() });
    desk.choose(&["More", "Daily"]);
    let is_heading = |it: &Widget| matches!(it, Widget::Heading { hint, .. } if hint == "2027-01-01, until 09:00");
    assert!(desk.page().widgets.iter().any(is_heading));
    desk.choose(&["Back", "Replays"]);
    desk.control("2026-03-13 03:30  classic");
    assert!(desk.file("replays/auto/2026-03-12-183000-classic.replay").exists());
    desk.choose(&["More", "Delete", "Delete it?", "Deleted"]);
    assert!(desk.words().contains(" 03:30  classic") && !desk.words().contains("UTC"), "{}", desk.words());
}
