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
mod transfer;
mod typed_toml;
mod versioned;

use std::path::PathBuf;
use std::sync::Arc;

use powderkeg_session::{Command, FileRequest, OwnFiles, Record, ReplayRequest, SavedData, StoreRequest};
use powderkeg_sim::StateHash;
use powderkeg_sim::setup::CampaignIds;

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
use self::storage::ChangeDetector;
pub use self::storage::{Author, Listed, ReadError, ReplayLimits, Storage, StoredFile, free_path, resolved};
pub use self::ticket::ticket;
pub use self::transfer::MOST_EXPORT_BYTES;

/// Serves every request for the player's profiles, settings, maps, campaigns and replays.
///
/// Pass it the session's requests and records with the `handle_*` methods, and call [`Store::look_for_changes`] whenever
/// another running copy may have saved something. Then call [`Store::poll_commands`], which saves what has changed and
/// returns the answers for the session.
pub struct Store {
    storage: Arc<dyn Storage>,
    folders: Folders,
    profiles: ProfileStore,
    settings: SettingsStore,
    memory: MemoryStore,
    own_files: OwnFileStore,
    replays: ReplayLibrary,
    /// One each for the profiles, the settings, the memory and the index of the replays.
    change_detectors: [ChangeDetector; 4],
    due: Due,
    answers: Vec<Command>,
}

/// What the next poll brings in step with its file.
#[derive(Default)]
struct Due {
    profiles: bool,
    /// Whether to try again to save winnings that could not be saved.
    retry: bool,
    settings: bool,
    memory: bool,
}

impl Store {
    /// Creates no file. Whatever is wrong with the files is told by the first poll.
    pub fn open(storage: Arc<dyn Storage>, folders: &Folders) -> (Store, SavedData) {
        let file = |path: PathBuf| StoredFile { storage: Arc::clone(&storage), path };
        let change_detectors = [folders.profiles(), folders.settings(), folders.memory(), folders.replay_index()]
            .map(|path| ChangeDetector::new(file(path)));
        let own_files = OwnFileStore::open(Arc::clone(&storage), folders.clone());
        let profiles = ProfileStore::open(file(folders.profiles()), campaign_ids(own_files.files()));
        let (settings, notice) = SettingsStore::open(file(folders.settings()));
        let memory = MemoryStore::open(file(folders.memory()), profiles.profiles());
        let mut replays = ReplayLibrary::new(Arc::clone(&storage), folders);
        let saved = SavedData {
            runs: replays.poll_runs().unwrap_or_default(),
            profiles: profiles.profiles().clone(),
            settings: settings.settings().clone().into(),
            memory: memory.memory().clone(),
            own_files: Arc::clone(own_files.files()),
        };
        let store = Store {
            replays,
            storage,
            folders: folders.clone(),
            profiles,
            settings,
            memory,
            own_files,
            change_detectors,
            due: Due::default(),
            answers: notice.map(Command::StoreNotice).into_iter().collect(),
        };
        (store, saved)
    }

    pub fn handle_request(&mut self, request: StoreRequest) {
        self.due.retry = true;
        match request {
            StoreRequest::ChangeProfile(who, change) => {
                self.profiles.change(who, change);
                self.due.profiles = true;
            }
            StoreRequest::ChangeSettings(edit) => {
                self.settings.change(*edit);
                self.due.settings = true;
            }
            StoreRequest::ChangeMemory(edit) => {
                self.memory.change(*edit);
                self.due.memory = true;
            }
            StoreRequest::Files(request) => self.handle_file_request(request),
            StoreRequest::Replays(request) => {
                let fills_trash = matches!(request, ReplayRequest::Delete(_));
                self.answers.extend(self.replays.handle_request(request));
                if fills_trash {
                    self.handle_file_request(FileRequest::List);
                }
            }
            StoreRequest::Transfer(request) => self.handle_transfer(request),
        }
    }

    fn handle_file_request(&mut self, request: FileRequest) {
        let before = Arc::clone(self.own_files.files());
        self.answers.extend(self.own_files.handle_request(request));
        if before.campaigns != self.own_files.files().campaigns {
            self.profiles.follow_campaigns(campaign_ids(self.own_files.files()));
            self.due.profiles = true;
        }
    }

    /// Has the next poll tell the session what anything else has saved to the profiles, the settings, the memory or the runs.
    pub fn look_for_changes(&mut self) {
        let [profiles, settings, memory, runs] = self.change_detectors.each_mut().map(ChangeDetector::has_changed);
        if profiles {
            let before = self.profiles.profiles().clone();
            self.profiles.reload();
            self.due.profiles |= before != *self.profiles.profiles();
        }
        if runs {
            self.replays.reload();
        }
        self.due.retry = true;
        self.due.settings |= settings;
        self.due.memory |= memory;
    }

    /// Adds a record to the replay of the game that is on.
    pub fn handle_record(&mut self, record: &Record) {
        self.answers.extend(self.replays.handle_record(record).map(Command::StoreNotice));
    }

    /// Requests that came together are saved together.
    pub fn poll_commands(&mut self) -> Vec<Command> {
        let due = std::mem::take(&mut self.due);
        if due.settings {
            let synced = self.settings.sync();
            self.answers
                .extend(synced.map_or_else(|it| Some(Command::StoreNotice(it)), |it| it.map(Command::Settings)));
        }
        if due.memory {
            self.answers.extend(self.memory.sync().map(Command::Memory));
        }
        if due.profiles {
            self.profiles.save();
        } else if due.retry {
            self.profiles.retry();
        }
        self.answers.extend(self.profiles.poll_notices().into_iter().map(Command::StoreNotice));
        self.answers.extend(due.profiles.then(|| Command::Profiles(self.profiles.profiles().clone())));
        self.answers.extend(self.replays.poll_runs().map(Command::WaitingRuns));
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

fn campaign_ids(files: &OwnFiles) -> Vec<(String, CampaignIds)> {
    files.campaigns.iter().map(|own| (own.content.name.clone(), own.content.ids())).collect()
}
