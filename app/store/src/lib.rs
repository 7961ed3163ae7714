//! The store: it keeps all of a player's things, on a disk or in a browser.
//!
//! This crate serves the `powderkeg` program and has no supported interface of its own.

pub mod campaign;
#[cfg(not(target_family = "wasm"))]
mod disk;
mod folders;
#[cfg(test)]
mod frozen;
mod in_memory;
mod memory;
mod own_files;
mod profiles;
mod replays;
mod settings;
mod storage;
#[cfg(test)]
mod tests;
mod ticket;
mod versioned;

use std::path::PathBuf;
use std::sync::Arc;

use powderkeg_session::settings::Settings;
use powderkeg_session::{Command, Memory, Record, SavedData, StoreRequest};
use powderkeg_sim::StateHash;

#[cfg(not(target_family = "wasm"))]
pub use self::disk::Disk;
pub use self::folders::Folders;
pub use self::in_memory::{Contents, InMemory};
use self::memory::MemoryStore;
use self::own_files::OwnFileStore;
use self::profiles::ProfileStore;
use self::replays::ReplayLibrary;
pub use self::replays::{file_stem, to_watch};
use self::settings::SettingsStore;
pub use self::storage::{Author, Listed, ReadError, ReplayLimits, Storage, StoredFile, free_path, resolved};
pub use self::ticket::ticket;

/// Serves every request for the player's profiles, settings, maps, campaigns and replays.
///
/// Pass it the session's requests and records with the `handle_*` methods. Then call [`Store::poll_commands`], which saves
/// what has changed and returns the answers for the session.
pub struct Store {
    profiles: ProfileStore,
    settings: SettingsStore,
    memory: MemoryStore,
    own_files: OwnFileStore,
    replays: ReplayLibrary,
    unsaved_settings: Option<Arc<Settings>>,
    unsaved_memory: Option<Box<Memory>>,
    /// Whether a request has come since the last poll.
    was_asked: bool,
    answers: Vec<Command>,
}

impl Store {
    /// Creates no file. Whatever is wrong with the files is told by the first poll.
    pub fn open(storage: Arc<dyn Storage>, folders: &Folders) -> (Store, SavedData) {
        let file = |path: PathBuf| StoredFile { storage: Arc::clone(&storage), path };
        let mut store = Store {
            profiles: ProfileStore::open(file(folders.profiles())),
            settings: SettingsStore::new(file(folders.settings())),
            memory: MemoryStore::new(file(folders.memory())),
            own_files: OwnFileStore::open(Arc::clone(&storage), folders.clone()),
            replays: ReplayLibrary::new(Arc::clone(&storage), folders.replays()),
            unsaved_settings: None,
            unsaved_memory: None,
            was_asked: false,
            answers: Vec::new(),
        };
        let (settings, notice) = store.settings.load();
        store.answers.extend(notice.map(Command::StoreNotice));
        let saved = SavedData {
            profiles: store.profiles.profiles().clone(),
            settings: settings.into(),
            memory: store.memory.load(),
            own_files: Arc::clone(store.own_files.files()),
        };
        (store, saved)
    }

    pub fn handle_request(&mut self, request: StoreRequest) {
        self.was_asked = true;
        match request {
            StoreRequest::ChangeProfile { name, change } => self.profiles.change(name, change),
            StoreRequest::SaveSettings(latest) => self.unsaved_settings = Some(latest),
            StoreRequest::SaveMemory(latest) => self.unsaved_memory = Some(latest),
            StoreRequest::Files(request) => self.answers.extend(self.own_files.handle_request(request)),
            StoreRequest::Replays(request) => self.answers.extend(self.replays.handle_request(request)),
        }
    }

    /// Adds a record to the replay of the game that is on.
    pub fn handle_record(&mut self, record: &Record) {
        self.answers.extend(self.replays.handle_record(record).map(Command::StoreNotice));
    }

    /// Requests that came together are saved together.
    pub fn poll_commands(&mut self) -> Vec<Command> {
        let was_asked = std::mem::take(&mut self.was_asked);
        if was_asked {
            let notice = self.unsaved_settings.take().and_then(|settings| self.settings.save(&settings));
            self.answers.extend(notice.map(Command::StoreNotice));
            self.unsaved_memory.take().iter().for_each(|memory| self.memory.save(memory));
            self.profiles.save();
        }
        self.answers.extend(self.profiles.poll_notices().into_iter().map(Command::StoreNotice));
        self.answers.extend(was_asked.then(|| Command::Profiles(self.profiles.profiles().clone())));
        std::mem::take(&mut self.answers)
    }

    /// The whole replay of the game that is on, whose state now has this hash.
    pub fn current_replay(&self, hash: StateHash) -> Option<String> {
        self.replays.current_text(hash)
    }

    /// Tries once more to save what could not be, and writes out a replay that has had no ending.
    pub fn close(mut self) {
        self.profiles.save();
        self.replays.handle_record(&Record::Truncated);
    }
}
