//! Every screen is reached, worked and left with each kind of device alone.

use powderkeg_input::{PadButton, RawEvent, Target};
use powderkeg_session::{CloseReason, Gesture, Shown};
use powderkeg_sim::Direction;

use super::desk::{Desk, Hand};

struct Tour {
    desk: Desk,
    hand: Hand,
}

impl Tour {
    #[track_caller]
    fn expect(&mut self, screen: &str) {
        assert_eq!(self.desk.screen(), screen);
        if self.hand != Hand::Pointer {
            return;
        }
        self.desk.shot(screen);
        // The rebinding dialog covers its page's controls.
        if matches!(self.desk.session.frame().shown, Shown::Page(_)) && screen != "rebinding" {
            for control in self.desk.page().controls() {
                self.desk.find(Target::Control(control.action.clone(), 1));
            }
        }
    }

    #[track_caller]
    fn choose(&mut self, label: &str, leads_to: &str) {
        self.hand.choose(&mut self.desk, label);
        assert_eq!(self.desk.screen(), leads_to, "after {label:?}");
    }

    #[track_caller]
    fn open(&mut self, label: &str, screen: &str) {
        self.hand.choose(&mut self.desk, label);
        self.expect(screen);
    }

    #[track_caller]
    fn press(&mut self, key: &str, leads_to: &str) {
        self.hand.press(&mut self.desk, key);
        assert_eq!(self.desk.screen(), leads_to, "after {key}");
    }

    fn bomb(&mut self) {
        match self.hand {
            Hand::Keys => self.desk.tap("Space"),
            Hand::Pad => self.desk.press(0, PadButton::Bomb),
            Hand::Pointer => self.desk.click(Target::Button(Gesture::Bomb)),
        }
    }

    /// Stands on its own bombs until the result has been up for a while.
    fn lose(&mut self) {
        for _ in 0..40 {
            if self.desk.game().is_over() {
                return self.desk.wait(100);
            }
            self.bomb();
            self.desk.wait(300);
        }
        panic!("the match never ends");
    }

    fn leave_the_match(&mut self) {
        if self.hand == Hand::Keys {
            // None of these keys opens the pause menu, but its player finds it open after a visit to another window.
            self.desk.event(RawEvent::FocusLost);
        } else {
            self.hand.press(&mut self.desk, "Pause");
        }
        self.expect("pause");
        self.open("Main menu", "menu");
    }

    fn profiles(&mut self) {
        self.open("Profiles", "profiles");
        self.open("New profile", "typing");
        for letter in ["j", "o"] {
            self.choose(letter, "typing");
        }
        self.choose("Done", "profiles");
        assert_eq!(self.desk.control("Playing as").value.as_deref(), Some("jo"));
        self.open("Shop", "shop");
        self.press("Escape", "profiles");
        for (label, screen) in [("Feats", "feats"), ("Records", "records")] {
            self.open(label, screen);
            self.choose("Back", "profiles");
        }
        self.choose("Rename", "typing");
        self.choose("e", "typing");
        self.choose("Done", "profiles");
        assert_eq!(self.desk.control("Playing as").value.as_deref(), Some("joe"));
        self.open("Delete", "delete_profile");
        self.choose("Delete it", "profiles");
        self.choose("Playing as", "profiles");
        assert_ne!(self.desk.control("Playing as").value.as_deref(), Some("joe"));
        self.choose("Back", "menu");
    }

    fn replays(&mut self) {
        self.open("Replays", "replays");
        self.choose("Page", "replays");
        self.open("2026-03-03", "replay");
        self.press("Space", "replay");
        assert!(self.desk.session.frame().is_paused());
        self.press("Escape", "replays");
        self.open("More", "replay_file");
        self.press("Escape", "replays");
        self.choose("Back", "menu");
    }

    fn editor(&mut self) {
        self.open("Editor", "maps");
        self.open("New map", "new_map");
        self.open("Begin", "editor");
        if self.hand != Hand::Pointer {
            self.press("Tab", "editor_tools");
        }
        self.open("Menu", "editor_menu");
        self.open("Name and settings", "map_keys");
        self.choose("Theme", "map_keys");
        self.press("Escape", "editor_menu");
        self.open("Size", "map_size");
        self.press("Escape", "editor_menu");
        self.open("Leave the editor", "editor_leave");
        self.choose("Save and leave", "maps");
        self.open("New campaign", "campaign_editor");
        self.choose("Back", "maps");
        self.open("New cup", "cup_editor");
        self.open("Round 2", "cup_round");
        self.choose("Twist", "cup_round");
        self.choose("Done", "cup_editor");
        self.choose("Back", "maps");
        self.choose("Back", "menu");
    }

    fn settings(&mut self) {
        self.open("Settings", "settings");
        self.choose("Music", "settings");
        assert_eq!(self.desk.saved.as_ref().unwrap().music_volume, 7);
        self.open("Controls", "controls");
        self.open("Bomb", "rebinding");
        self.press("Escape", "controls");
        self.choose("Back", "settings");
        self.open("Language", "language");
        self.choose("Back", "settings");
        self.press("Escape", "menu");
    }

    fn alone(&mut self) {
        self.open("Play alone", "play_alone");
        self.open("All lessons", "lessons");
        self.choose("Back", "play_alone");
        self.open("All puzzles", "puzzles");
        self.open("Kick", "puzzle_set");
        self.choose("Back", "puzzles");
        self.open("Your own", "own_puzzles");
        self.press("Escape", "puzzles");
        self.choose("Back", "play_alone");
        self.open("Your scores", "daily");
        self.choose("Back", "play_alone");
        self.choose("Back", "menu");
    }

    fn friends(&mut self) {
        self.open("Play with friends", "network");
        self.choose("On this screen", "battle_lobby");
        self.press("Escape", "network");
        self.choose("Back", "menu");
    }

    fn rules(&mut self) {
        for value in ["On", "Off"] {
            self.choose("Shuffle", "battle_lobby");
            assert_eq!(self.desk.control("Shuffle").value.as_deref(), Some(value));
        }
        self.open("Rules", "rules");
        self.choose("Revenge", "rules");
        assert_eq!(self.desk.control("Revenge").value.as_deref(), Some("Off"));
        self.open("Drops", "drops");
        self.choose("Glove", "drops");
        assert_eq!(self.desk.control("Glove").value.as_deref(), Some("off"));
        self.press("Escape", "rules");
        self.choose("Done", "battle_lobby");
    }

    fn battle(&mut self) {
        self.open("Battle", "battle_lobby");
        self.choose("Add a bot", "battle_lobby");
        self.rules();
        self.open("Start", "play");
        assert!(self.desk.is_in_battle());
        if self.hand == Hand::Keys {
            self.press("Escape", "leave");
            self.choose("Keep playing", "play");
        }
        self.lose();
        self.press("Enter", "battle_lobby");
        self.choose("Back", "menu");
    }

    fn campaign(&mut self) {
        self.open("Campaign", "campaign_lobby");
        self.choose("Difficulty", "campaign_lobby");
        self.open("World map", "world_map");
        self.press("Escape", "campaign_lobby");
        self.choose("World map", "world_map");
        // The road winds, so the cursor is walked along it.
        for _ in 0..8 {
            match self.hand {
                Hand::Pad => self.desk.press(0, PadButton::Way(Direction::Right)),
                Hand::Keys => self.desk.tap("Right"),
                Hand::Pointer => {}
            }
        }
        self.choose("Ironkeep 1", "campaign_lobby");
        let values = ["Difficulty", "Campaign"].map(|label| self.desk.control(label).value.unwrap());
        assert_eq!(values, ["Hard", "Ironkeep"]);
        self.choose("Start", "play");
        self.lose();
        // A pad's bottom button would try the stage again.
        self.press(if self.hand == Hand::Pad { "Escape" } else { "Enter" }, "campaign_lobby");
        self.press("Escape", "menu");
    }

    fn classic(&mut self) {
        self.choose("Play alone", "play_alone");
        self.choose("Classic", "play");
        self.lose();
        self.press(if self.hand == Hand::Pointer { "R" } else { "Enter" }, "play");
        assert!(!self.desk.game().is_over());
        self.leave_the_match();
    }
}

fn tour(hand: Hand) {
    let mut tour = Tour { desk: Desk::new(), hand };
    tour.expect("ready");
    tour.press("Tab", "menu");
    tour.open("How to play", "help");
    tour.press("Escape", "menu");
    tour.profiles();
    tour.replays();
    tour.editor();
    tour.settings();
    tour.friends();
    tour.alone();
    tour.battle();
    tour.campaign();
    tour.classic();
    tour.hand.choose(&mut tour.desk, "Quit");
    assert_eq!(tour.desk.session.ending().unwrap().reason, CloseReason::Quit);
}

#[test]
fn every_screen_works_with_only_arrows_space_enter_tab_and_escape() {
    tour(Hand::Keys);
}

#[test]
fn every_screen_works_with_only_a_pad() {
    tour(Hand::Pad);
}

#[test]
fn every_screen_works_with_only_the_pointer() {
    tour(Hand::Pointer);
}

#[test]
fn escape_in_a_battle_asks_and_the_pointer_can_answer() {
    let mut tour = Tour { desk: Desk::new(), hand: Hand::Pointer };
    tour.press("Tab", "menu");
    for (label, screen) in [("Battle", "battle_lobby"), ("Add a bot", "battle_lobby"), ("Start", "play")] {
        tour.choose(label, screen);
    }
    tour.desk.tap("Escape");
    tour.expect("leave");
    tour.choose("Keep playing", "play");
}
