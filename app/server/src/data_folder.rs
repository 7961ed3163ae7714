//! Where the server keeps its database.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use etcetera::{AppStrategy, AppStrategyArgs, choose_app_strategy};

pub struct DataFolder(pub PathBuf);

impl DataFolder {
    pub fn find(named: Option<PathBuf>) -> Result<DataFolder> {
        let home = std::env::var_os("POWDERKEG_HOME").filter(|folder| !folder.is_empty());
        if let Some(folder) = named.or(home.map(|home| PathBuf::from(home).join("server"))) {
            return Ok(DataFolder(folder));
        }
        let app = AppStrategyArgs { app_name: "powderkeg".to_owned(), ..AppStrategyArgs::default() };
        let folders = choose_app_strategy(app).context("cannot find the home folder; name a folder with --data")?;
        Ok(DataFolder(folders.data_dir().join("server")))
    }

    pub fn database(&self) -> PathBuf {
        self.0.join("server.db")
    }

    /// Whether `path` leads to one of the server's own files, which need not be there yet.
    pub fn owns(&self, path: &Path) -> bool {
        let is_same = |one: &Path, other: &Path| same_file::is_same_file(one, other).unwrap_or(false);
        let place = path.canonicalize().or_else(|_| std::path::absolute(path)).unwrap_or_default();
        let has_own_name = place.file_name().is_some_and(|name| name.to_string_lossy().starts_with("server."));
        is_same(path, &self.database()) || has_own_name && place.parent().is_some_and(|parent| is_same(parent, &self.0))
    }

    /// The database's path, or an error if it is missing. An admin command must not create an empty one in the wrong
    /// folder.
    pub fn existing_database(&self) -> Result<PathBuf> {
        ensure!(
            self.database().is_file(),
            "{} has no server.db; name the server's folder with --data",
            self.0.display()
        );
        Ok(self.database())
    }

    /// Makes the folder, and keeps any other server out of it for as long as the file is held.
    pub fn lock(&self) -> Result<File> {
        let cannot = || format!("cannot write in {}; name another folder with --data", self.0.display());
        fs::create_dir_all(&self.0).with_context(cannot)?;
        let file = File::create(self.0.join("server.lock")).with_context(cannot)?;
        match file.try_lock() {
            Ok(()) => Ok(file),
            Err(TryLockError::WouldBlock) => bail!("a server is running in {}; stop it first", self.0.display()),
            Err(TryLockError::Error(error)) => Err(error).with_context(cannot),
        }
    }
}
