//! Where the player's own files are kept.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use etcetera::{AppStrategy, AppStrategyArgs, choose_app_strategy};
use powderkeg_store::{OWN_FOLDERS, SaveFile};

use crate::outputs::Named;

#[derive(Clone, Debug)]
pub struct Home {
    config: PathBuf,
    data: PathBuf,
}

impl Home {
    /// `POWDERKEG_HOME`, or else the platform's usual folders. Nothing is created until it is written.
    pub fn find() -> Result<Home> {
        if let Some(folder) = std::env::var_os("POWDERKEG_HOME").filter(|folder| !folder.is_empty()) {
            return Ok(Home::at(folder.as_ref()));
        }
        let app = AppStrategyArgs { app_name: "powderkeg".to_owned(), ..AppStrategyArgs::default() };
        let folders = choose_app_strategy(app).context("cannot find the home folder; set POWDERKEG_HOME")?;
        Ok(Home { config: folders.config_dir(), data: folders.data_dir() })
    }

    /// Everything in one folder.
    pub fn at(folder: &Path) -> Home {
        Home { config: folder.to_owned(), data: folder.to_owned() }
    }

    /// The folder of `maps`, `campaigns` and `drafts`.
    pub fn data(&self) -> PathBuf {
        self.data.clone()
    }

    /// Those that hold what the player has chosen, earned or made.
    pub fn files(&self) -> Vec<Named> {
        let made = OWN_FOLDERS.iter().flat_map(|folder| PathBuf::list(&self.data.join(folder)));
        let kept = [self.settings(), self.profiles(), self.memory(), self.identity()];
        kept.into_iter().chain(made).map(|path| ("a file of the game's", path)).collect()
    }

    pub fn clips(&self) -> PathBuf {
        self.data.join("clips")
    }

    pub fn settings(&self) -> PathBuf {
        self.config.join("settings.toml")
    }

    pub fn profiles(&self) -> PathBuf {
        self.data.join("profiles.json")
    }

    pub fn memory(&self) -> PathBuf {
        self.data.join("memory.json")
    }

    pub fn identity(&self) -> PathBuf {
        self.data.join("identity.json")
    }

    pub fn replays(&self) -> PathBuf {
        self.data.join("replays")
    }
}
