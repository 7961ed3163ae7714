//! Where the player's own files are kept.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use etcetera::{AppStrategy, AppStrategyArgs, choose_app_strategy};
use powderkeg_sim::map::Map;
use powderkeg_sim::setup::{CampaignSource, MapSource};
use powderkeg_sim::tuning::Tuning;

use crate::failure::Failure;
use crate::{campaign_file, files};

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

    /// The player's own maps by file name, and a warning for each one that cannot be played.
    pub fn maps(&self) -> (Vec<MapSource>, Vec<String>) {
        let (mut maps, mut warnings) = (Vec::new(), Vec::new());
        for path in list(&self.data.join("maps"), "map") {
            let checked =
                files::read_map(&path).and_then(|source| match Map::parse(&source.text, &Tuning::current()) {
                    Ok(_) => Ok(MapSource { origin: stem(&path), ..source }),
                    Err(faults) => Err(Failure::bad_input(faults.in_file(path.display()))),
                });
            match checked {
                Ok(source) => maps.push(source),
                Err(failure) => {
                    tracing::warn!("{failure}");
                    warnings.push(format!("The map \"{}\" has faults; `powderkeg check` lists them", stem(&path)));
                }
            }
        }
        (maps, warnings)
    }

    /// The player's own campaigns with their file names, and a warning for each one that cannot be played.
    pub fn campaigns(&self) -> (Vec<(String, CampaignSource)>, Vec<String>) {
        let (mut campaigns, mut warnings) = (Vec::new(), Vec::new());
        for path in campaign_file::EXTENSIONS.iter().flat_map(|kind| list(&self.data.join("campaigns"), kind)) {
            match campaign_file::read(&path) {
                Ok(campaign) => campaigns.push((stem(&path), campaign)),
                Err(failure) => {
                    tracing::warn!("{failure}");
                    warnings.push(format!("The campaign \"{:.16}\" has faults; see `powderkeg check`", stem(&path)));
                }
            }
        }
        (campaigns, warnings)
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

pub fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

/// A folder's files of one kind, by name. A missing folder has none.
pub fn list(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let entries = std::fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let mut paths: Vec<PathBuf> =
        entries.filter(|path| path.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension))).collect();
    paths.sort();
    paths
}
