//! Rewards and results that the database could not take when the server stopped. They wait in a file beside it, and are
//! saved at the next start. Saving one a second time changes nothing.
//!
//! The usual reason is a full disk, so a running server holds room for that file.

use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use tempfile::NamedTempFile;

const VERSION: u32 = 1;
const RESERVED_BYTES: usize = 1 << 20;

#[derive(Serialize, Deserialize)]
struct Owed<T> {
    version: u32,
    writes: Vec<T>,
}

pub(super) struct OwedFile(PathBuf);

impl OwedFile {
    pub fn beside(database: &Path) -> OwedFile {
        OwedFile(database.with_extension("owed.json"))
    }

    pub fn read<T: DeserializeOwned>(&self) -> Result<Vec<T>> {
        let cannot = || format!("cannot read {}; mend it or move it away", self.0.display());
        let text = match std::fs::read(&self.0) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
            read => read.with_context(cannot)?,
        };
        let Owed { version, writes } = serde_json::from_slice(&text).with_context(cannot)?;
        ensure!(version <= VERSION, "{} is from a newer server; update this one", self.0.display());
        Ok(writes)
    }

    /// Call it once all that the file holds has been saved.
    pub fn remove(&self) {
        _ = std::fs::remove_file(&self.0);
    }

    /// Takes as much of the room as the disk has. The zeros are written out, since a file's length alone holds none.
    pub fn reserve_room(&self) {
        if let Err(error) = std::fs::write(self.reserve_path(), vec![0; RESERVED_BYTES]) {
            tracing::warn!("cannot write {}: {error}", self.reserve_path().display());
        }
    }

    fn reserve_path(&self) -> PathBuf {
        self.0.with_extension("reserve")
    }

    /// Gives up the reserved room, and writes the file in it. If even that fails, the error has the file's whole text.
    pub fn write(&self, writes: Vec<impl Serialize>) -> Result<()> {
        _ = std::fs::remove_file(self.reserve_path());
        if writes.is_empty() {
            self.remove();
            return Ok(());
        }
        let text = serde_json::to_string(&Owed { version: VERSION, writes })?;
        self.replace(&text).map_err(|error| {
            let path = self.0.display();
            anyhow!("cannot write {path}: {error}. To lose nothing, put the next line in that file before the next start\n{text}")
        })
    }

    fn replace(&self, text: &str) -> io::Result<()> {
        let mut file = NamedTempFile::new_in(self.0.parent().unwrap_or(Path::new(".")))?;
        file.write_all(text.as_bytes())?;
        file.as_file().sync_all()?;
        file.persist(&self.0)?;
        Ok(())
    }
}
