//! Rewards and results that the database could not take when the server stopped. They wait in a file beside it, and are
//! saved at the next start. Saving one a second time changes nothing.

use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use tempfile::NamedTempFile;

const VERSION: u32 = 1;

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

    /// With nothing owed, the file is removed.
    pub fn write(&self, writes: Vec<impl Serialize>) -> Result<()> {
        if writes.is_empty() {
            _ = std::fs::remove_file(&self.0);
            return Ok(());
        }
        let mut file = NamedTempFile::new_in(self.0.parent().unwrap_or(Path::new(".")))?;
        file.write_all(&serde_json::to_vec(&Owed { version: VERSION, writes })?)?;
        file.as_file().sync_all()?;
        file.persist(&self.0)?;
        Ok(())
    }
}
