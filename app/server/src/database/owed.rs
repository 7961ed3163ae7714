//! Rewards that the database could not take when the server stopped. They wait in a file beside it, and are paid at the
//! next start. Their receipts keep them from being paid twice.

use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use powderkeg_net::{AccountId, Reward};
use serde::{Deserialize, Serialize};
use tempfile::NamedTempFile;

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Owed {
    version: u32,
    rewards: Vec<(i64, Reward)>,
}

pub(super) struct OwedFile(PathBuf);

impl OwedFile {
    pub fn beside(database: &Path) -> OwedFile {
        OwedFile(database.with_extension("owed.json"))
    }

    pub fn read(&self) -> Result<Vec<(AccountId, Reward)>> {
        let cannot = || format!("cannot read {}; mend it or move it away", self.0.display());
        let text = match std::fs::read(&self.0) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
            read => read.with_context(cannot)?,
        };
        let Owed { version, rewards } = serde_json::from_slice(&text).with_context(cannot)?;
        ensure!(version <= VERSION, "{} is from a newer server; update this one", self.0.display());
        Ok(rewards.into_iter().map(|(account, reward)| (AccountId(account), reward)).collect())
    }

    /// With no rewards, the file is removed.
    pub fn write(&self, rewards: Vec<(AccountId, Reward)>) -> Result<()> {
        if rewards.is_empty() {
            _ = std::fs::remove_file(&self.0);
            return Ok(());
        }
        let rewards = rewards.into_iter().map(|(AccountId(account), reward)| (account, reward)).collect();
        let mut file = NamedTempFile::new_in(self.0.parent().unwrap_or(Path::new(".")))?;
        file.write_all(&serde_json::to_vec(&Owed { version: VERSION, rewards })?)?;
        file.as_file().sync_all()?;
        file.persist(&self.0)?;
        Ok(())
    }
}
