//! A storage in memory, on which tests run the real store.

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard};

use powderkeg_sim::text::{Decoded, SizeLimit};

use crate::storage::{Author, Listed, ReadError, Storage, resolved};

#[derive(Debug, Default)]
pub struct InMemory(Mutex<Contents>);

/// All that an [`InMemory`] holds. A test may change any of it.
#[derive(Clone, Debug, Default)]
pub struct Contents {
    /// Each file's text, and when it was last written.
    pub files: BTreeMap<PathBuf, (String, u64)>,
    /// The clock, which moves only when it is set.
    pub now_ms: u64,
    /// While this is set, every write fails.
    pub is_full: bool,
}

impl InMemory {
    pub fn contents(&self) -> MutexGuard<'_, Contents> {
        self.0.lock().expect("no thread has panicked with the lock")
    }
}

impl Storage for InMemory {
    fn list(&self, folder: &Path) -> Vec<Listed> {
        let contents = self.contents();
        let inside = contents.files.iter().filter(|(path, _)| path.parent() == Some(folder));
        inside
            .map(|(path, (text, time))| Listed { path: path.clone(), bytes: text.len(), modified_ms: *time })
            .collect()
    }

    fn exists(&self, path: &Path) -> bool {
        self.contents().files.contains_key(&resolved(path))
    }

    fn read(&self, path: &Path, limit: SizeLimit, _: Author) -> Result<Option<Decoded>, ReadError> {
        match self.contents().files.get(&resolved(path)) {
            Some((text, _)) if text.len() > limit.bytes => Err(ReadError::TooLarge(limit)),
            found => Ok(found.map(|(text, _)| Decoded { text: text.clone(), doubt: None })),
        }
    }

    fn write(&self, path: &Path, text: &str) -> io::Result<()> {
        let Contents { files, now_ms, is_full } = &mut *self.contents();
        if *is_full {
            return Err(io::ErrorKind::StorageFull.into());
        }
        files.insert(resolved(path), (text.to_owned(), *now_ms));
        Ok(())
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        self.contents().files.remove(&resolved(path)).map(drop).ok_or(io::ErrorKind::NotFound.into())
    }

    fn now_ms(&self) -> u64 {
        self.contents().now_ms
    }
}
