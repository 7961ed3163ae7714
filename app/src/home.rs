//! Where the player's own files are kept.

use std::path::PathBuf;

use anyhow::{Context, Result};
use etcetera::{AppStrategy, AppStrategyArgs, choose_app_strategy};

#[derive(Clone, Debug)]
pub struct Home {
    data: PathBuf,
}

impl Home {
    /// `POWDERKEG_HOME`, or else the platform's usual folder. Nothing is created until it is written.
    pub fn find() -> Result<Home> {
        if let Some(folder) = std::env::var_os("POWDERKEG_HOME").filter(|folder| !folder.is_empty()) {
            return Ok(Home { data: folder.into() });
        }
        let app = AppStrategyArgs { app_name: "powderkeg".to_owned(), ..AppStrategyArgs::default() };
        let folders = choose_app_strategy(app).context("cannot find the home folder; set POWDERKEG_HOME")?;
        Ok(Home { data: folders.data_dir() })
    }

    pub fn replays(&self) -> PathBuf {
        self.data.join("replays")
    }
}
