//! Keeps the window's size, the last parties and the recent hosts and servers. The player never asked for these, so
//! trouble with them is only logged.

use powderkeg_session::{Memory, StoreError};
use tracing::warn;

use crate::storage::StoredFile;
use crate::versioned::{Found, VersionedFile};

pub struct MemoryStore(VersionedFile);

impl MemoryStore {
    pub fn new(file: StoredFile) -> MemoryStore {
        MemoryStore(VersionedFile { file, version: 1, most_bytes: 64 << 10 })
    }

    pub fn load(&self) -> Memory {
        let cause = match self.0.read() {
            Ok(Found::Damaged { cause }) => cause,
            Ok(found) => return found.content().unwrap_or_default(),
            Err(error) => error.to_string(),
        };
        warn!("{}: {cause}; the last party and the window's size are forgotten", self.0.file.path.display());
        Memory::default()
    }

    pub fn save(&self, memory: &Memory) {
        if let Err(error) = self.write(memory) {
            tracing::debug!("{}: not saved: {error}", self.0.file.path.display());
        }
    }

    fn write(&self, memory: &Memory) -> Result<(), StoreError> {
        let _lock = self.0.lock()?;
        // A file from a newer version is left as it is.
        self.0.read::<Memory>()?;
        self.0.write(memory)?;
        // It holds hosts' codes and servers' tokens.
        Ok(self.0.make_private()?)
    }
}
