//! The profile page and the shop, and what a match leaves in its players' profiles.

use super::{Action, Page, Prompt};
use crate::profile::{Change, MOST_PROFILES, WARES, Ware};
use crate::session::menu::{Control, Rows, column, next_of};
use crate::session::{Outbox, Request, Session};

const WARES_A_ROW: usize = 5;

impl Session {
    pub(super) fn profile_rows(&self) -> Rows {
        column([
            Control::setting("Playing as", self.options.profiles.chosen().name, Action::ChooseProfile),
            Control::button("Shop", Page::Shop),
            Control::button("New profile", Page::Typing(Prompt::ProfileName)),
            Control::button("Back", Action::Back),
        ])
    }

    pub(super) fn shop_rows() -> Rows {
        let shelf =
            |wares: &'static [Ware]| wares.iter().map(|ware| Control::button(ware.name, Action::Ware(ware))).collect();
        WARES.chunks(WARES_A_ROW).map(shelf).chain([vec![Control::button("Back", Action::Back)]]).collect()
    }

    pub(super) fn choose_profile(&mut self, step: i32, outbox: &mut dyn Outbox) {
        let mut names: Vec<String> = self.options.profiles.0.iter().map(|profile| profile.name.clone()).collect();
        names.sort();
        if !names.is_empty() {
            self.play_as(&next_of(&names, &self.options.profiles.chosen().name, step), outbox);
        }
    }

    pub(super) fn play_as(&mut self, name: &str, outbox: &mut dyn Outbox) {
        if self.options.profiles.0.len() >= MOST_PROFILES && self.options.profiles.get(name).is_none() {
            return self.tell("There is no room for another profile");
        }
        let before = self.options.profiles.chosen().name;
        self.change_profile(name, Change::Choose, outbox);
        for roster in [&mut self.battle.roster, &mut self.campaign.roster] {
            roster.rename(&before, name);
        }
    }

    /// Buys a ware, or puts on or takes off one that is owned.
    pub(super) fn pick_ware(&mut self, ware: &'static Ware, outbox: &mut dyn Outbox) {
        let profile = self.options.profiles.chosen();
        if profile.owns(ware) {
            self.change_profile(&profile.name, Change::Wear(ware, !profile.outfit.wears(ware)), outbox);
        } else if profile.gold >= ware.price {
            self.change_profile(&profile.name, Change::Buy(ware), outbox);
        } else {
            self.tell(&format!("{} more gold needed: find loot, or win a Battle", ware.price - profile.gold));
        }
    }

    /// Shows at once; the store answers with the profiles as they are on disk.
    fn change_profile(&mut self, name: &str, change: Change, outbox: &mut dyn Outbox) {
        self.options.profiles.apply(name, &change);
        outbox.request(Request::Profile { name: name.to_owned(), change });
    }

    /// Credits the people at this machine with the match in hand, once, when it ends or is left.
    pub fn pay_out(&mut self, outbox: &mut dyn Outbox) {
        // A guest who leaves a match can come back to it, and would be paid twice.
        if self.play.networked && self.host().is_none() && !self.play.game.is_over() {
            return;
        }
        if std::mem::replace(&mut self.play.paid_out, true) || !self.options.at_a_window {
            return;
        }
        for (name, change) in self.play.rewards() {
            self.change_profile(&name, change, outbox);
        }
    }
}
