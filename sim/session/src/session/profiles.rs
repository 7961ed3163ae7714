//! Pays, chooses and changes the profiles.

use powderkeg_profile::Change;

use super::Session;
use crate::outbox::{Outbox, Request};
use crate::play::Earned;

impl Session {
    pub(super) fn pay_outstanding(&mut self, outbox: &mut dyn Outbox) {
        let earned = self.play.outstanding();
        self.pay(earned, outbox);
    }

    pub(super) fn pay(&mut self, earned: Vec<Earned>, outbox: &mut dyn Outbox) {
        if self.options.at_a_window {
            for (name, reward) in earned {
                self.change_profile(name, Change::Reward(reward), outbox);
            }
        }
    }

    pub(super) fn play_as(&mut self, name: String, outbox: &mut dyn Outbox) {
        let profiles = &self.options.profiles;
        if let Err(refusal) = profiles.check_room_for(&name) {
            return self.tell(&refusal.to_string());
        }
        let before = profiles.chosen().name;
        self.change_profile(name, Change::Choose, outbox);
        self.lobbies.rename(&before, Some(&self.options.profiles.chosen()));
    }

    /// Shows at once; the store answers with the profiles as they are on disk.
    pub(super) fn change_profile(&mut self, name: String, change: Change, outbox: &mut dyn Outbox) {
        self.options.profiles.apply(&name, &change);
        if let Change::Rename(_) | Change::Delete = change {
            let successor = if let Change::Rename(to) = &change { self.options.profiles.get(to) } else { None };
            // A deleted profile's seat goes to the one that is chosen now, or failing that to a guest.
            let chosen = self.options.profiles.chosen();
            self.lobbies.rename(&name, successor.or(Some(&chosen)));
            if chosen.name != name {
                self.lobbies.rename(&name, None);
            }
            for earner in self.play.earners.iter_mut().filter(|earner| earner.as_ref() == Some(&name)) {
                *earner = successor.map(|profile| profile.name.clone());
            }
        }
        self.lobbies.refresh_outfits(&self.options.profiles);
        outbox.request(Request::Profile { name, change });
    }
}
