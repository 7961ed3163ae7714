//! Finds the folders in which the player's own files are kept.

use anyhow::{Context, Result};
use etcetera::{AppStrategy, AppStrategyArgs, choose_app_strategy};
use powderkeg_store::{Disk, Folders};

use crate::outputs::NamedPath;

/// `POWDERKEG_HOME`, or else the platform's usual folders. Nothing is created until it is written.
pub fn find() -> Result<Folders> {
    if let Some(folder) = std::env::var_os("POWDERKEG_HOME").filter(|folder| !folder.is_empty()) {
        return Ok(Folders::at(folder.as_ref()));
    }
    let app = AppStrategyArgs { app_name: "powderkeg".to_owned(), ..AppStrategyArgs::default() };
    let folders = choose_app_strategy(app).context("cannot find the home folder; set POWDERKEG_HOME")?;
    let downloads = Some(folders.home_dir().join("Downloads")).filter(|folder| folder.is_dir());
    Ok(Folders {
        config: folders.config_dir(),
        data: folders.data_dir(),
        downloads: downloads.or(Some(folders.data_dir())),
    })
}

/// The player's files, which no output may replace.
pub fn player_files() -> impl Iterator<Item = NamedPath> {
    let paths = find().map(|folders| folders.player_files(&Disk)).unwrap_or_default();
    paths.into_iter().map(|path| ("a file of the game's", path))
}
