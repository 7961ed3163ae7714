//! Keeps the window's size, the last parties and the recent hosts and servers. The player never asked for these, so trouble with them is only logged.

use powderkeg_session::Memory;
use tracing::warn;

use crate::SaveFile;
use crate::versioned::{Found, Trouble, VersionedFile};

pub struct MemoryStore<F>(VersionedFile<F>);

impl<F: SaveFile> MemoryStore<F> {
    pub fn new(path: F) -> MemoryStore<F> {
        MemoryStore(VersionedFile { path, version: 1, most_bytes: 64 << 10 })
    }

    pub fn load(&self) -> Memory {
        let cause = match self.0.read() {
            Ok(Found::Sound(memory)) => return memory,
            Ok(Found::Nothing) => return Memory::default(),
            Ok(Found::Damaged { cause }) => cause,
            Err(trouble) => trouble.to_string(),
        };
        warn!("{}: {cause}; the last party and the window's size are forgotten", self.0.path.name());
        Memory::default()
    }

    /// A file from a newer version is left as it is.
    pub fn save(&self, memory: &Memory) {
        let saved = self.0.read::<Memory>().and_then(|_| self.0.lock().map_err(Trouble::from)?.write(memory));
        // It holds hosts' codes and servers' tokens.
        let saved = saved.and_then(|()| Ok(self.0.path.make_private()?));
        if let Err(trouble) = saved {
            tracing::debug!("{}: not saved: {trouble}", self.0.path.name());
        }
    }
}
