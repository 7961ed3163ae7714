//! Keeps the player's profiles, settings, last party and own maps, in whatever a [`SaveFile`] is: a file, or a browser's storage.
//!
//! This crate serves the `powderkeg` program and has no supported interface of its own.
#![doc(hidden)]

pub mod campaign;
#[cfg(not(target_family = "wasm"))]
mod disk;
#[cfg(test)]
mod frozen;
mod memory;
mod own_files;
mod profiles;
mod save_file;
mod settings;
#[cfg(test)]
mod tests;
mod ticket;
mod versioned;

use std::sync::Arc;

use powderkeg_session::profile::Profiles;
use powderkeg_session::settings::Settings;
use powderkeg_session::{Memory, Request};

use self::memory::MemoryStore;
pub use self::own_files::{OWN_FOLDERS, OwnFileStore, free_path};
use self::profiles::ProfileStore;
pub use self::save_file::SaveFile;
pub use self::settings::SettingsStore;
pub use self::ticket::ticket;

pub struct Store<F> {
    profiles: ProfileStore<F>,
    settings: SettingsStore<F>,
    memory: MemoryStore<F>,
    unsaved_settings: Option<Arc<Settings>>,
    unsaved_memory: Option<Box<Memory>>,
}

impl<F: SaveFile> Store<F> {
    pub fn open(profiles: F, settings: F, memory: F) -> Store<F> {
        Store {
            profiles: ProfileStore::open(profiles),
            settings: SettingsStore::new(settings),
            memory: MemoryStore::new(memory),
            unsaved_settings: None,
            unsaved_memory: None,
        }
    }

    pub fn profiles(&self) -> &Profiles {
        self.profiles.profiles()
    }

    /// With a notice for the player if the file has faults.
    pub fn settings(&self) -> (Settings, Option<String>) {
        self.settings.load()
    }

    pub fn memory(&self) -> Memory {
        self.memory.load()
    }

    /// Notes a change for the next [`Store::save`]. A request for anything else is given back.
    pub fn take(&mut self, request: Request) -> Option<Request> {
        match request {
            Request::Profile { name, change } => self.profiles.change(name, change),
            Request::Settings(latest) => self.unsaved_settings = Some(latest),
            Request::Remember(latest) => self.unsaved_memory = Some(latest),
            other => return Some(other),
        }
        None
    }

    /// Returns what the player has not been told yet.
    pub fn save(&mut self) -> Vec<String> {
        let notice = self.unsaved_settings.take().and_then(|settings| self.settings.save(&settings));
        self.profiles.save();
        if let Some(memory) = self.unsaved_memory.take() {
            self.memory.save(&memory);
        }
        notice.into_iter().chain(self.profiles.take_notices()).collect()
    }
}
