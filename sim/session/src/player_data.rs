//! The player's things as the session knows them. A change shows at once, and is sent to the store.

use std::sync::Arc;

use crate::lobbies::Lobbies;
use crate::memory::Memory;
use crate::outbox::Outbox;
use crate::own_files::OwnFiles;
use crate::profile::{Change, Profiles};
use crate::request::StoreRequest;
use crate::settings::Settings;

/// What the store holds as a session begins.
#[derive(Clone, Debug, Default)]
pub struct SavedData {
    pub profiles: Profiles,
    pub settings: Arc<Settings>,
    pub memory: Memory,
    pub own_files: Arc<OwnFiles>,
}

#[derive(Debug)]
pub(crate) struct PlayerData {
    pub profiles: Profiles,
    pub settings: Arc<Settings>,
    pub memory: Memory,
    pub own_files: Arc<OwnFiles>,
    pub lobbies: Lobbies,
    /// Whether changes are sent to the store.
    saves: bool,
}

impl PlayerData {
    pub fn new(SavedData { profiles, settings, memory, own_files }: SavedData, saves: bool) -> PlayerData {
        let mut lobbies = Lobbies::new(&memory, &own_files);
        lobbies.refresh_outfits(&profiles);
        PlayerData { profiles, settings, memory, own_files, lobbies, saves }
    }

    fn save(&self, request: StoreRequest, outbox: &mut dyn Outbox) {
        if self.saves {
            outbox.request(request.into());
        }
    }

    /// Takes the profiles as the store has them.
    pub fn handle_profiles(&mut self, profiles: Profiles) {
        self.lobbies.refresh_outfits(&profiles);
        self.profiles = profiles;
    }

    /// Takes the maps and campaigns as the store has them.
    pub fn handle_own_files(&mut self, files: Arc<OwnFiles>) {
        self.lobbies.relist(&files);
        self.own_files = files;
    }

    pub fn change_profile(&mut self, name: String, change: Change, outbox: &mut dyn Outbox) {
        let chosen_before = self.profiles.chosen().name;
        self.profiles.apply(&name, &change);
        let chosen = self.profiles.chosen();
        match &change {
            Change::Choose => self.lobbies.rename(&chosen_before, Some(&chosen)),
            Change::Rename(to) => self.lobbies.rename(&name, self.profiles.get(to)),
            // A deleted profile's seat goes to the one that is chosen now, or failing that to a guest.
            Change::Delete => {
                self.lobbies.rename(&name, Some(&chosen));
                if chosen.name != name {
                    self.lobbies.rename(&name, None);
                }
            }
            _ => {}
        }
        self.lobbies.refresh_outfits(&self.profiles);
        self.save(StoreRequest::ChangeProfile { name, change }, outbox);
    }

    pub fn change_settings(&mut self, settings: Settings, outbox: &mut dyn Outbox) {
        if settings != *self.settings {
            self.settings = settings.into();
            self.save(StoreRequest::SaveSettings(Arc::clone(&self.settings)), outbox);
        }
    }

    /// Saves the lobbies, and whatever else `change` notes, if they have changed.
    pub fn remember(&mut self, outbox: &mut dyn Outbox, change: impl FnOnce(&mut Memory)) {
        let mut memory = self.memory.clone();
        change(&mut memory);
        memory.window = memory.window.filter(|window| window.scale == self.settings.scale);
        self.lobbies.save_into(&mut memory);
        if memory != self.memory {
            self.memory = memory.clone();
            self.save(StoreRequest::SaveMemory(Box::new(memory)), outbox);
        }
    }
}
