//! `index.json`: the order in which the replays were recorded, whatever the clock said, and the runs that wait in them.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use powderkeg_session::{MOST_WAITING_RUNS, Run, WaitingRun};
use powderkeg_sim::sorting::OrderBy;
use serde::{Deserialize, Serialize};

use crate::folders::Folders;
use crate::storage::{Storage, StoredFile};
use crate::versioned::VersionedFile;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Entry {
    /// The path from the library's folder, as in `auto/NAME.replay`.
    replay: String,
    /// A later recording has a higher one. Continuing a run gives it a new one, by which another running copy knows that
    /// the file is no longer its own to write.
    number: u64,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    run: Option<Run>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct IndexFile {
    /// The oldest is first.
    recordings: Vec<Entry>,
}

/// To change it, take the library's lock, call [`Index::reload`], make the changes and call [`Index::save`].
pub struct Index {
    file: VersionedFile,
    folder: PathBuf,
    contents: IndexFile,
    /// What the file holds, if it is there and sound.
    stored: Option<IndexFile>,
    /// The file cannot be read or is a newer version's, and must be left as it is.
    is_unreadable: bool,
    has_warned: bool,
}

impl Index {
    /// Creates no file.
    pub fn open(storage: Arc<dyn Storage>, folders: &Folders) -> Index {
        let file = StoredFile { storage, path: folders.replay_index() };
        let mut index = Index {
            file: VersionedFile { file, version: 1, most_bytes: 4 << 20 },
            folder: folders.replays(),
            contents: IndexFile::default(),
            stored: None,
            is_unreadable: false,
            has_warned: false,
        };
        index.reload();
        index
    }

    /// Takes what is stored now. A file that is missing or damaged is replaced at the next save, from what is known.
    pub fn reload(&mut self) {
        let read = self.file.read::<IndexFile>();
        self.is_unreadable = read.is_err();
        self.stored = read.inspect_err(|error| self.warn_once(error)).ok().and_then(|found| found.content());
        if let Some(stored) = &self.stored {
            self.contents = stored.clone();
        }
    }

    /// Writes only if something has changed. A failure does not stop the replays from being stored.
    pub fn save(&mut self) {
        if self.is_unreadable || self.stored.as_ref() == Some(&self.contents) {
            return;
        }
        let storage = &self.file.file.storage;
        self.contents.recordings.retain(|entry| storage.exists(&self.folder.join(&entry.replay)));
        self.drop_surplus_runs();
        if let Err(error) = self.file.write(&self.contents) {
            self.warn_once(&error);
        }
    }

    /// The oldest run that has cleared nothing goes first, and the newest always stays. A false start pushes out no run
    /// that has cleared something, even if that leaves one too many.
    fn drop_surplus_runs(&mut self) {
        let has_progress = |run: &Option<Run>| run.as_ref().is_some_and(|run| run.summary.has_progress);
        let mut runs: Vec<&mut Option<Run>> =
            self.contents.recordings.iter_mut().map(|entry| &mut entry.run).filter(|run| run.is_some()).collect();
        let surplus = runs.len().saturating_sub(MOST_WAITING_RUNS);
        let may_stay_over = runs.pop().is_some_and(|newest| !has_progress(newest));
        let spared =
            usize::from(may_stay_over && runs.iter().filter(|run| has_progress(run)).count() >= MOST_WAITING_RUNS);
        runs.order_by(|run| has_progress(run));
        runs.into_iter().take(surplus - spared).for_each(|run| *run = None);
    }

    fn warn_once(&mut self, error: &dyn std::error::Error) {
        if !std::mem::replace(&mut self.has_warned, true) {
            tracing::warn!("{}: runs are not being kept: {error}", self.file.file.path.display());
        }
    }

    /// It has the same form on every platform.
    fn name_of(&self, path: &Path) -> String {
        let parts = path.strip_prefix(&self.folder).unwrap_or(path).iter().map(|part| part.to_string_lossy());
        parts.collect::<Vec<_>>().join("/")
    }

    fn position(&self, path: &Path) -> Option<usize> {
        let name = self.name_of(path);
        self.contents.recordings.iter().position(|entry| entry.replay == name)
    }

    /// None for a replay from an earlier release or from elsewhere, which so counts as older than all the others.
    pub fn number_of(&self, path: &Path) -> Option<u64> {
        self.position(path).map(|at| self.contents.recordings[at].number)
    }

    /// Whether a run waits in a replay, or may do for all that is known.
    pub fn may_have_run(&self, path: &Path) -> bool {
        self.is_unreadable || self.position(path).is_some_and(|at| self.contents.recordings[at].run.is_some())
    }

    /// Makes a replay the newest, and returns its number.
    pub fn add(&mut self, path: &Path) -> u64 {
        let number = self.contents.recordings.iter().map(|entry| entry.number).max().unwrap_or(0).saturating_add(1);
        self.remove(path);
        self.contents.recordings.push(Entry { replay: self.name_of(path), number, run: None });
        number
    }

    fn remove(&mut self, path: &Path) {
        if let Some(at) = self.position(path) {
            self.contents.recordings.remove(at);
        }
    }

    pub fn rename(&mut self, from: &Path, to: &Path) {
        self.remove(to);
        if let Some(at) = self.position(from) {
            self.contents.recordings[at].replay = self.name_of(to);
        }
    }

    pub fn set_run(&mut self, path: &Path, run: Option<Run>) {
        if let Some(at) = self.position(path) {
            self.contents.recordings[at].run = run;
        }
    }

    /// The newest is first. Their replays may have gone.
    pub fn runs(&self) -> impl Iterator<Item = WaitingRun> {
        let waiting =
            |entry: &Entry| entry.run.clone().map(|run| WaitingRun { replay: self.folder.join(&entry.replay), run });
        self.contents.recordings.iter().rev().filter_map(waiting)
    }
}
