//! The actor that reads and writes the player's own files, so that the sim never waits for a disk.

#[cfg(test)]
mod frozen;
mod memory;
mod profiles;
mod replays;
mod settings;
#[cfg(test)]
mod tests;
mod versioned;

use std::path::PathBuf;

use crossbeam_channel::Receiver;
use powderkeg_session::profile::Profiles;
use powderkeg_session::{Command, Memory, Request};

use self::memory::MemoryStore;
use self::profiles::ProfileStore;
pub use self::settings::SettingsStore;
pub use self::versioned::{Found, Trouble, VersionedFile};
use crate::home::Home;

pub struct Store {
    profiles: ProfileStore,
    settings: SettingsStore,
    memory: MemoryStore,
    replays: PathBuf,
}

impl Store {
    pub fn open(home: &Home) -> Store {
        Store {
            profiles: ProfileStore::open(home.profiles()),
            settings: SettingsStore::new(home.settings()),
            memory: MemoryStore::new(home.memory()),
            replays: home.replays(),
        }
    }

    pub fn profiles(&self) -> &Profiles {
        self.profiles.profiles()
    }

    pub fn memory(&self) -> Memory {
        self.memory.load()
    }

    /// Serves requests until the sim has gone and none is left.
    pub fn run(mut self, requests: &Receiver<Request>, answer: impl Fn(Command)) {
        self.tell_player(&answer);
        for first in requests {
            let (mut settings, mut memory) = (None, None);
            // Requests that come together are saved together, and no answer undoes the later ones on the screen.
            for request in std::iter::once(first).chain(requests.try_iter()) {
                match request {
                    Request::Profile { name, change } => {
                        self.profiles.change(name, change);
                    }
                    Request::Settings(latest) => settings = Some(latest),
                    Request::Remember(latest) => memory = Some(latest),
                    Request::ListReplays => answer(Command::Replays(replays::list(&self.replays))),
                    Request::Watch(path) => answer(replays::open(&path)),
                }
            }
            if let Some(notice) = settings.and_then(|settings| self.settings.save(&settings)) {
                answer(Command::Notice(notice));
            }
            self.profiles.save();
            if let Some(memory) = memory {
                self.memory.save(&memory);
            }
            if requests.is_empty() {
                answer(Command::Profiles(self.profiles().clone()));
            }
            self.tell_player(&answer);
        }
        self.profiles.save();
    }

    fn tell_player(&mut self, answer: impl Fn(Command)) {
        self.profiles.take_notices().into_iter().map(Command::Notice).for_each(answer);
    }
}
