//! A press belongs to the screen on which it began.

use powderkeg_input::{Key, PadButton, RawEvent, Target};
use powderkeg_session::Command;
use powderkeg_session::profile::WARES;
use powderkeg_session::ui::Widget;
use powderkeg_sim::Tile;
use powderkeg_sim::modes::Earnings;

use super::desk::Desk;

const YARD: &str = "name: Yard\n1....\n...#.\n....2\n";
/// Its try-out ends soon, since the bot at start 2 has the crown beside it.
const SOON_LOST: &str = "goal: crown\ntime: 3\n1.###\n#.###\n##.2#\n#####\n#####\n";

/// Each way of pressing the control with a label twice in a hurry.
const DOUBLES: [fn(&mut Desk, &str); 4] = [
    |desk, label| {
        let at = desk.place_of(label);
        desk.click_at(at);
        desk.click_at(at);
    },
    |desk, label| {
        let (x, y) = desk.place_of(label);
        desk.touch_at((x, y));
        desk.wait(12);
        desk.touch_at((x + 6.0, y - 4.0));
    },
    |desk, label| {
        desk.hover(label);
        desk.tap("Enter Enter");
    },
    |desk, label| {
        desk.hover(label);
        desk.press(0, PadButton::Bomb);
        desk.press(0, PadButton::Bomb);
    },
];

impl Desk {
    fn place_of(&mut self, label: &str) -> (f32, f32) {
        self.find(Target::Control(self.control(label).action, 1))
    }

    fn hover(&mut self, label: &str) {
        self.send(Command::Hover(self.control(label).action));
    }

    fn has_control(&self, label: &str) -> bool {
        self.page().controls().any(|control| control.label == label)
    }

    fn at_the_profiles(gold: u32) -> Desk {
        let mut desk = Desk::new();
        desk.earn("Ada", Earnings { gold, achievement: None });
        desk.choose(&["More", "Profiles and shop"]);
        desk
    }

    /// What the shop's heading says.
    fn purse(&self) -> String {
        let hint = |widget| if let Widget::Heading { hint, .. } = widget { Some(hint) } else { None };
        self.page().widgets.into_iter().find_map(hint).unwrap()
    }

    /// A key's press or its auto-repeat, which a window reports alike.
    fn key_down(&mut self, name: &str, letter: char) {
        self.event(RawEvent::KeyDown(Key::named(name).unwrap()));
        self.event(RawEvent::Letter(letter));
        self.wait(2);
    }

    fn play_to_the_end(&mut self, play: impl Fn(&mut Desk)) {
        self.tap("F5");
        assert_eq!(self.screen(), "play");
        let has_ended = (0..5000).any(|_| {
            play(self);
            self.screen() == "editor"
        });
        assert!(has_ended);
    }
}

#[test]
fn a_double_tap_on_shop_presses_no_ware() {
    for double in &DOUBLES[..2] {
        let mut desk = Desk::at_the_profiles(1000);
        double(&mut desk, "Shop");
        assert!(desk.screen() == "shop" && !desk.has_control("Buy"));
    }
}

#[test]
fn a_double_press_tries_a_ware_on_and_only_a_press_of_its_own_buys_it() {
    for double in DOUBLES {
        let mut desk = Desk::at_the_profiles(1000);
        desk.choose(&["Shop"]);
        double(&mut desk, &WARES[2].name().to_string());
        desk.shot("shop-trying-on");
        assert_eq!(desk.purse(), "Ada has 1000 gold");
        desk.pause();
        double(&mut desk, &WARES[2].name().to_string());
        assert_eq!(desk.purse(), format!("Ada has {} gold", 1000 - WARES[2].price().unwrap()));
        assert!(desk.words().contains("Worn"), "the second half has taken it off again");
    }
}

#[test]
fn a_double_press_on_delete_does_not_pass_its_own_question() {
    for double in DOUBLES {
        let desk = Desk::new();
        desk.put("maps/yard.map", YARD);
        let mut desk = desk.at_the_shelf();
        double(&mut desk, "Delete");
        assert!(desk.file("maps/yard.map").exists() && desk.has_control("Sure?"));
        desk.pause();
        double(&mut desk, "Sure?");
        assert!(!desk.file("maps/yard.map").exists());
    }
}

#[test]
fn a_double_press_deletes_no_replay_and_no_profile() {
    for double in DOUBLES {
        let mut desk = Desk::at_the_profiles(70);
        double(&mut desk, "Delete");
        assert!(desk.saved_text("profiles.json").contains("Ada"));

        let mut desk = Desk::new();
        desk.choose(&["More", "Replays", "More"]);
        double(&mut desk, "Delete");
        assert_eq!(desk.screen(), "replay_file");
    }
}

#[test]
fn a_double_press_on_remove_drops_one_stage() {
    for double in DOUBLES {
        let desk = Desk::new();
        desk.put("maps/cave.map", "name: Cave\n1...\n.#..\n...e\n");
        let mut desk = desk.at_the_shelf();
        desk.choose(&["New campaign"]);
        (0..3).for_each(|_| desk.choose(&["Add a map", "Cave"]));
        double(&mut desk, "Remove");
        assert_eq!(desk.page().controls().filter(|control| control.label == "Remove").count(), 2);
    }
}

#[test]
fn quick_presses_on_a_setting_all_count() {
    for double in DOUBLES {
        let mut desk = Desk::new().at_the_shelf();
        desk.choose(&["New map"]);
        double(&mut desk, "From");
        assert_eq!(desk.control("From").value.as_deref(), Some("Generated, 4"));
    }
}

#[test]
fn quick_presses_go_through_menus() {
    let mut desk = Desk::new().at_the_shelf();
    desk.tap("Enter Enter");
    assert_eq!(desk.screen(), "editor");
    desk.tap("Escape Escape");
    assert_eq!(desk.screen(), "menu");
    for label in ["Editor", "New map"] {
        let at = desk.place_of(label);
        desk.click_at(at);
    }
    assert_eq!(desk.screen(), "new_map");
}

#[test]
fn a_double_tap_on_the_way_to_the_map_paints_nothing() {
    let mut desk = Desk::editing(YARD);
    let at = desk.find(Target::Cell(Tile::new(2, 0)));
    desk.click_at(at);
    let drawn = desk.text();
    for double in &DOUBLES[..2] {
        desk.choose(&["Ice"]);
        desk.tap("Escape");
        desk.pause();
        double(&mut desk, "Keep editing");
        assert_eq!((desk.screen(), desk.text()), ("editor", drawn.clone()));
    }
}

#[test]
fn a_key_that_is_still_down_after_a_try_out_does_not_paint() {
    for (name, letter) in [("D", 'd'), ("Space", ' ')] {
        let mut desk = Desk::editing(YARD);
        desk.tap("F5");
        desk.key_down(name, letter);
        desk.tap("Escape");
        (0..100).for_each(|_| desk.key_down(name, letter));
        assert_eq!(desk.text(), YARD);
        assert_eq!(desk.screen(), "editor");

        let mut desk = Desk::editing(SOON_LOST);
        desk.play_to_the_end(|desk| desk.key_down(name, letter));
        (0..100).for_each(|_| desk.key_down(name, letter));
        assert_eq!(desk.text(), SOON_LOST);
        desk.event(RawEvent::KeyUp(Key::named(name).unwrap()));
        desk.key_down(name, letter);
        assert_ne!(desk.text(), SOON_LOST, "a new press paints");
    }
}

#[test]
fn a_player_who_is_still_mashing_paints_nothing_for_a_second() {
    let mut desk = Desk::editing(SOON_LOST);
    desk.play_to_the_end(|desk| desk.write("d"));
    let at = desk.find(Target::Cell(Tile::new(1, 0)));
    for _ in 0..10 {
        desk.write("d ");
        desk.press(0, PadButton::Bomb);
        desk.touch_at(at);
    }
    assert_eq!(desk.text(), SOON_LOST);
    desk.wait(20);
    desk.touch_at(at);
    assert_ne!(desk.text(), SOON_LOST);
}

#[test]
fn a_held_key_repeats_in_the_field_where_it_went_down() {
    let mut desk = Desk::at_the_profiles(0);
    desk.hover("New profile");
    (0..3).for_each(|_| desk.key_down("Space", ' '));
    (0..3).for_each(|_| desk.key_down("A", 'a'));
    assert_eq!(desk.page().typed(), Some("aaa"));
}

#[test]
fn a_held_direction_does_not_steer_the_next_screen() {
    let mut desk = Desk::new();
    desk.key_down("S", 's');
    desk.tap("P");
    desk.wait(30);
    assert_eq!(desk.focused().label, "Resume");
}
