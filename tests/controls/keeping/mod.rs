//! No slip loses anything: renames, deletions, second windows, full storage, and moving to another machine.

mod campaigns;
mod cups;
mod migration;
mod people;
mod transfer;
mod trash;
mod windows;

use powderkeg_input::{Key, RawEvent};
use powderkeg_session::Command;
use powderkeg_session::profile::Profile;
use powderkeg_sim::modes::{COUNTDOWN, Earnings, Phase};

use super::desk::Desk;

/// Walking right for 60 ticks collects 30 gold, and a bomb there kills the only monster at once. Start 2 is shut in with
/// a coin.
const QUICK_STAGE: &str = "range: 8\n1$&*...g\n########\n2$######\n";
/// What a quick stage pays: only the wage, since it is over long before loot is paid.
const QUICK_WAGE: u64 = 2;

impl Desk {
    /// With a campaign, Trip, of three quick stages.
    fn with_a_trip() -> Desk {
        let desk = Desk::new();
        for name in ["One", "Two", "Three"] {
            desk.put(&format!("maps/{name}.map"), format!("name: {name}\n{QUICK_STAGE}"));
        }
        let maps = r#"["../maps/One.map", "../maps/Two.map", "../maps/Three.map"]"#;
        desk.put("campaigns/trip.toml", format!("# By hand\nname = \"Trip\"\nmaps = {maps}\n"));
        desk.restarted()
    }

    /// Presses these controls, starting from the main menu.
    #[track_caller]
    pub fn by_the_menu(&mut self, labels: &[&str]) {
        for _ in 0..5 {
            if self.screen() != "menu" {
                self.send(Command::Menu);
                self.wait(1);
            }
        }
        self.choose(labels);
    }

    /// Presses the control with this label that is at an index among those that have it.
    #[track_caller]
    fn choose_nth(&mut self, label: &str, index: usize) {
        let control = self.page().controls().filter(|it| it.label == label).nth(index).expect("such a control").clone();
        self.send(Command::Click(control.action, 1));
        self.wait(1);
    }

    /// Replaces the text in the field that is open, and confirms it.
    fn enter(&mut self, text: &str) {
        self.send(Command::SetText(text.to_owned()));
        self.choose(&["Done"]);
    }

    /// Opens the Campaign lobby on the last campaign with this name.
    #[track_caller]
    fn pick_campaign(&mut self, name: &str) {
        self.by_the_menu(&["Campaign"]);
        for wanted in ["Random", name] {
            assert!((0..16).any(|_| {
                let is_there = self.control("Campaign").value.as_deref() == Some(wanted);
                if !is_there {
                    self.send(Command::Click(self.control("Campaign").action, -1));
                }
                is_there
            }));
        }
    }

    /// Plays a quick stage that is about to begin, with the first set of keys. The second set collects its coin.
    #[track_caller]
    fn clear_stage(&mut self) {
        self.wait(COUNTDOWN.0 + 1);
        let keys = ["D", "Right"].map(|name| Key::named(name).unwrap());
        keys.into_iter().for_each(|key| self.event(RawEvent::KeyDown(key)));
        self.wait(60);
        keys.into_iter().for_each(|key| self.event(RawEvent::KeyUp(key)));
        self.tap("Space");
        assert!((0..1200).any(|_| {
            self.wait(1);
            !self.game().phase().is_live()
        }));
        assert_ne!(self.game().phase(), Phase::GameOver);
    }

    /// The stages that the Campaign lobby shows with a trophy, by their numbers.
    fn trophies(&self) -> Vec<usize> {
        let icons = self.page().widgets.into_iter().filter_map(|widget| match widget {
            powderkeg_session::ui::Widget::Icon { name: name @ ("trophy" | "skull"), .. } => Some(name),
            _ => None,
        });
        (1..).zip(icons).filter(|&(_, icon)| icon == "trophy").map(|(number, _)| number).collect()
    }

    fn give(&mut self, name: &str, gold: u32) {
        self.earn(name, Earnings { gold, achievement: None });
    }

    #[track_caller]
    fn profile(&self, name: &str) -> Profile {
        self.stored().profiles.named(name).expect("such a profile").clone()
    }

    /// Each stored profile's name and gold.
    fn purses(&self) -> Vec<(String, u64)> {
        self.stored().profiles.all.into_iter().map(|profile| (profile.name, profile.gold)).collect()
    }
}

fn purses<const N: usize>(wanted: [(&str, u64); N]) -> Vec<(String, u64)> {
    wanted.into_iter().map(|(name, gold)| (name.to_owned(), gold)).collect()
}
