//! All of a player's things as one file, which is a backup and moves them between machines and browsers.
//!
//! It holds no secret: sign-ins, hosts' codes and the identity stay where they are.

mod export;
mod import;

use std::path::{Path, PathBuf};

use powderkeg_session::profile::Profiles;
use powderkeg_session::{Command, Job, Memory, Run, StoreError, StoreNotice, TransferRequest};
use powderkeg_sim::sorting::OrderBy;
use powderkeg_sim::text::{self, SizeLimit};
use powderkeg_words::text;
use serde::{Deserialize, Serialize};

use crate::Store;
use crate::storage::{Author, ReadError, has_extension};

pub const MOST_EXPORT_BYTES: usize = 64 << 20;
const FORMAT: &str = "powderkeg-export";
const VERSION: u64 = 1;
/// How the name of an export's file begins.
const FILE_PREFIX: &str = "powderkeg-";

#[derive(Default, Serialize, Deserialize)]
struct Export {
    format: String,
    version: u64,
    profiles: Profiles,
    /// The text of `settings.toml`.
    settings: String,
    /// Only its lobbies are filled in.
    memory: Memory,
    maps: Vec<ExportedFile>,
    campaigns: Vec<ExportedCampaign>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    cups: Vec<ExportedFile>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    puzzles: Vec<ExportedFile>,
    /// The maps that the editor has kept unsaved.
    drafts: Vec<String>,
    replays: Vec<ExportedReplay>,
}

#[derive(Serialize, Deserialize)]
struct ExportedReplay {
    stem: String,
    text: String,
    /// The run that waits in it.
    run: Option<Run>,
}

#[derive(Serialize, Deserialize)]
struct ExportedFile {
    /// The file's name without its extension.
    stem: String,
    text: String,
}

#[derive(Serialize, Deserialize)]
struct ExportedCampaign {
    id: String,
    name: String,
    stages: Vec<ExportedStage>,
}

#[derive(Serialize, Deserialize)]
struct ExportedStage {
    id: String,
    /// What the campaign's file says, which is all that there is of a missing map.
    entry: String,
    map: Option<String>,
}

impl Store {
    pub(crate) fn handle_transfer(&mut self, request: TransferRequest) {
        let (job, result) = match request {
            TransferRequest::List => return self.answers.push(Command::Importable(self.importable())),
            TransferRequest::Export => (Job::Export, self.export_to_downloads()),
            TransferRequest::ImportFile(path) => (Job::Import, self.import_file(&path)),
            TransferRequest::ImportBytes(bytes) => (Job::Import, self.import_bytes(&bytes)),
        };
        self.answers.push(Command::StoreNotice(result.unwrap_or_else(|error| StoreNotice::Failed(job, error))));
    }

    /// The exports among the downloads, the newest first.
    fn importable(&self) -> Vec<PathBuf> {
        let is_export = |path: &Path| {
            has_extension(path, &["json"])
                && path.file_name().is_some_and(|it| it.to_string_lossy().starts_with(FILE_PREFIX))
        };
        let mut files: Vec<_> = self.folders.downloads.iter().flat_map(|folder| self.storage.list(folder)).collect();
        files.order_by(|file| file.modified_ms);
        files.into_iter().rev().map(|file| file.path).filter(|path| is_export(path)).collect()
    }

    /// Returns the notice for the player.
    pub fn import_file(&mut self, path: &Path) -> Result<StoreNotice, StoreError> {
        match self.storage.read(path, SizeLimit { kind: "export", bytes: MOST_EXPORT_BYTES }, Author::Game) {
            Ok(Some(decoded)) => self.import(&decoded.text),
            Ok(None) => Err(StoreError::Missing),
            Err(ReadError::TooLarge(_)) => Err(StoreError::HugeExport(MOST_EXPORT_BYTES)),
            Err(ReadError::NotText(_)) => Err(StoreError::NoExport(text!("cause-no-text"))),
            Err(ReadError::Storage(error)) => Err(error.into()),
        }
    }

    fn import_bytes(&mut self, bytes: &[u8]) -> Result<StoreNotice, StoreError> {
        if bytes.len() > MOST_EXPORT_BYTES {
            return Err(StoreError::HugeExport(MOST_EXPORT_BYTES));
        }
        self.import(&text::decode_utf8(bytes).map_err(|_| StoreError::NoExport(text!("cause-no-text")))?.text)
    }
}
