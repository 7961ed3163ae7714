//! Keeps the window's size, the last parties, and the recent hosts and servers with their tokens. The player never asked
//! for these, so trouble with them is only logged.

use powderkeg_session::profile::Profiles;
use powderkeg_session::{Edit, Memory, Party, StoreError};
use tracing::warn;

use crate::storage::StoredFile;
use crate::versioned::{Found, VersionedFile};

pub struct MemoryStore {
    file: VersionedFile,
    /// The memory as the session has it, saved or not.
    current: Memory,
    /// The changes that are not in the file yet.
    unsaved: Vec<Edit<Memory>>,
}

impl MemoryStore {
    /// `profiles` are those that version 1 of the file names in its lobbies.
    pub fn open(file: StoredFile, profiles: &Profiles) -> MemoryStore {
        let file = VersionedFile { file, version: 2, most_bytes: 64 << 10 };
        let cause = match file.read() {
            Ok(Found::Damaged { cause }) => cause.to_string(),
            Ok(found) => {
                let old: Memory = found.content().unwrap_or_default();
                let mut store = MemoryStore { file, current: old.clone(), unsaved: Vec::new() };
                if old.party == Party::default() {
                    let party = Party::of_named_seats(old.campaign.iter().chain(&old.battle), profiles);
                    Edit::between(old.clone(), Memory { party, ..old }).into_iter().for_each(|it| store.change(*it));
                }
                return store;
            }
            Err(error) => error.to_string(),
        };
        warn!("{}: {cause}; the last party and the window's size are forgotten", file.file.path.display());
        MemoryStore { file, current: Memory::default(), unsaved: Vec::new() }
    }

    pub fn memory(&self) -> &Memory {
        &self.current
    }

    pub fn change(&mut self, edit: Edit<Memory>) {
        self.current.apply(&edit);
        edit.queue_in(&mut self.unsaved);
    }

    /// Makes the unsaved changes to what is stored now, and returns what others have changed there.
    pub fn sync(&mut self) -> Option<Box<Edit<Memory>>> {
        let merged = self.merge().inspect_err(|it| tracing::debug!("{}: {it}", self.file.file.path.display())).ok()?;
        Edit::between(std::mem::replace(&mut self.current, merged.clone()), merged)
    }

    pub fn has_unsaved(&self) -> bool {
        !self.unsaved.is_empty()
    }

    /// A file from a newer version is left as it is.
    fn merge(&mut self) -> Result<Memory, StoreError> {
        let _lock = self.has_unsaved().then(|| self.file.lock()).transpose()?;
        let mut memory = self.file.read()?.content().unwrap_or_else(|| self.current.clone());
        if self.has_unsaved() {
            self.unsaved.iter().for_each(|edit| memory.apply(edit));
            self.file.write(&memory)?;
            self.unsaved.clear();
            // It holds hosts' codes and servers' tokens.
            self.file.make_private()?;
        }
        Ok(memory)
    }
}
