//! The replay library. Every game goes to `auto/`, where the newest and the unfinished runs are kept, and one that is
//! saved moves to `saved/`.

mod current;
mod index;
mod recording;

use std::cmp::Reverse;
use std::io::{self, BufRead};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use powderkeg_evidence::replay;
use powderkeg_session::{
    Command, FileKind, Job, LoadedRun, Outline, ReplayEntry, ReplayRequest, Run, StoreError, StoreNotice, Tape,
    WaitingRun, file_stem_for,
};
use powderkeg_sim::sorting::OrderBy;
use powderkeg_sim::text::SizeLimit;
use powderkeg_sim::{Setup, StateHash};
use time::OffsetDateTime;

use self::current::CurrentReplay;
use self::index::Index;
use crate::folders::Folders;
use crate::own_files::Trash;
use crate::storage::{Author, Listed, Storage, free_path, has_extension, whole_text};

const SIZE_LIMIT: SizeLimit = SizeLimit { kind: "replay", bytes: powderkeg_replay::MOST_FILE_BYTES as usize };

pub struct ReplayLibrary {
    storage: Arc<dyn Storage>,
    folder: PathBuf,
    index: Index,
    trash: Trash,
    /// The runs that the session was last told of.
    runs: Vec<WaitingRun>,
    runs_have_changed: bool,
    current: Option<CurrentReplay>,
    /// The game that waits while its player tries something.
    set_aside: Option<CurrentReplay>,
    has_warned: bool,
}

impl ReplayLibrary {
    pub fn new(storage: Arc<dyn Storage>, folders: &Folders) -> ReplayLibrary {
        let index = Index::open(Arc::clone(&storage), folders);
        let mut library = ReplayLibrary {
            trash: Trash { storage: Arc::clone(&storage), folders: folders.clone() },
            storage,
            folder: folders.replays(),
            index,
            runs: Vec::new(),
            runs_have_changed: false,
            current: None,
            set_aside: None,
            has_warned: false,
        };
        library.note_runs();
        library
    }

    /// The runs that can be continued, newest first, if they have changed since the last call.
    pub fn poll_runs(&mut self) -> Option<Vec<WaitingRun>> {
        std::mem::take(&mut self.runs_have_changed).then(|| self.runs.clone())
    }

    /// Takes the runs that another running copy has left or continued.
    pub fn reload(&mut self) {
        self.index.reload();
        self.note_runs();
    }

    pub fn run_in(&self, replay: &Path) -> Option<Run> {
        self.runs.iter().find(|waiting| waiting.replay == replay).map(|waiting| waiting.run.clone())
    }

    /// Adds an imported replay to the saved ones, with the run that waits in it. A run that already waits here is added
    /// only if it has been played further, and then both wait, since the two may have gone different ways.
    pub fn add(&mut self, stem: &str, text: &str, run: Option<Run>) -> io::Result<()> {
        self.with_lock(|library| {
            let path = free_path(&*library.storage, &library.saved(), &file_stem_for(stem), "replay");
            library.storage.write(&path, text)?;
            let is_as_far = |own: &Path| whole_text(&*library.storage, own).is_ok_and(|own| own.len() >= text.len());
            let is_here =
                |run: &Run| library.runs.iter().any(|own| own.run.match_id == run.match_id && is_as_far(&own.replay));
            if let Some(run) = run.filter(|run| !is_here(run)) {
                library.index.add(&path);
                library.index.set_run(&path, Some(run));
            }
            Ok(())
        })
    }

    /// How many more bytes of replays the storage has room for, if none is removed.
    pub fn spare_bytes(&self) -> usize {
        let files = [self.auto(), self.saved(), self.trash.folders.trash()].map(|folder| self.files_in(&folder));
        self.storage.replay_limits().most_bytes.saturating_sub(files.iter().flatten().map(|file| file.bytes).sum())
    }

    fn note_runs(&mut self) {
        let folders = [self.auto(), self.saved()];
        let is_listed = |path: &Path| folders.iter().any(|it| path.parent() == Some(it)) && self.storage.exists(path);
        let runs: Vec<WaitingRun> = self.index.runs().filter(|waiting| is_listed(&waiting.replay)).collect();
        self.runs_have_changed |= runs != self.runs;
        self.runs = runs;
    }

    /// Does work that no other running copy may come between, on the index as it is stored now, and then saves that.
    fn with_lock<T>(&mut self, work: impl FnOnce(&mut ReplayLibrary) -> io::Result<T>) -> io::Result<T> {
        let _lock = self.storage.lock(&self.folder)?;
        self.index.reload();
        let result = work(self);
        self.index.save();
        self.note_runs();
        result
    }

    fn auto(&self) -> PathBuf {
        self.folder.join("auto")
    }

    fn saved(&self) -> PathBuf {
        self.folder.join("saved")
    }

    /// Returns the new path, which is no other replay's.
    fn move_to_saved(&mut self, path: &Path, stem: &str) -> io::Result<PathBuf> {
        let new = self.with_lock(|library| {
            let new = free_path(&*library.storage, &library.saved(), stem, "replay");
            library.storage.rename(path, &new)?;
            library.index.rename(path, &new);
            Ok(new)
        })?;
        if let Some(current) = self.current_at(path) {
            current.path = Some(new.clone());
        }
        Ok(new)
    }

    fn current_path(&self) -> Option<&Path> {
        self.current.as_ref()?.path.as_deref()
    }

    fn current_at(&mut self, path: &Path) -> Option<&mut CurrentReplay> {
        self.current.as_mut().filter(|current| current.path.as_deref() == Some(path))
    }

    pub fn current_text(&self, hash: StateHash) -> Option<String> {
        self.current.as_ref().map(|current| current.writer.text(hash))
    }

    pub fn handle_request(&mut self, request: ReplayRequest) -> Vec<Command> {
        let failed = |job: Job, error: StoreError| Command::StoreNotice(StoreNotice::Failed(job, error));
        self.reload();
        let answer = match request {
            ReplayRequest::List => Command::Replays(self.list()),
            ReplayRequest::Describe(path) => {
                let tape = self.text(&path).and_then(|text| read_tape(text.as_bytes()));
                Command::Described(path, tape.map(|tape| Outline::of(&tape).into()))
            }
            ReplayRequest::Watch(path) => {
                self.text(&path).map_or_else(|error| failed(Job::OpenReplay, error), |text| to_watch(text.as_bytes()))
            }
            ReplayRequest::WatchText(text) => to_watch(text.as_bytes()),
            ReplayRequest::Continue(path) => {
                self.load_run(&path).map_or_else(|it| failed(Job::Continue, it), |it| Command::RunLoaded(it.into()))
            }
            ReplayRequest::Download(path) => {
                let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
                self.text(&path).map_or_else(|it| failed(Job::OpenReplay, it), |text| Command::Download { name, text })
            }
            ReplayRequest::Rename(path, name) => {
                let notice = match self.move_to_saved(&path, &file_stem_for(&name)) {
                    Ok(new) => Command::StoreNotice(StoreNotice::ReplayRenamed { place: self.storage.place_of(&new) }),
                    Err(error) => failed(Job::Rename, error.into()),
                };
                return vec![Command::Replays(self.list()), notice];
            }
            ReplayRequest::Delete(path) => {
                if let Some(current) = self.current_at(&path) {
                    current.path = None;
                    current.number = None;
                    current.is_unwanted = true;
                    current.stored_bytes = 0;
                }
                let deleted =
                    self.trash.put(FileKind::Replay, &path).map(|()| Command::StoreNotice(StoreNotice::Deleted));
                self.note_runs();
                return vec![Command::Replays(self.list()), deleted.unwrap_or_else(|it| failed(Job::Delete, it))];
            }
        };
        vec![answer]
    }

    /// A run whose replay is damaged is offered no longer.
    fn load_run(&mut self, path: &Path) -> Result<LoadedRun, StoreError> {
        let waiting = self.runs.iter().find(|waiting| waiting.replay == path).cloned().ok_or(StoreError::Gone)?;
        let tape = read_tape(self.text(path)?.as_bytes());
        tape.and_then(|tape| LoadedRun::new(waiting, tape)).inspect_err(|error| {
            // A newer game may be able to read what this one cannot.
            if !matches!(error, StoreError::Line(fault) if fault.line == 1) {
                _ = self.with_lock(|library| {
                    library.index.set_run(path, None);
                    Ok(())
                });
            }
        })
    }

    fn files_in(&self, folder: &Path) -> Vec<Listed> {
        let mut files = self.storage.list(folder);
        files.retain(|file| has_extension(&file.path, &["replay"]));
        files
    }

    /// The saved ones first, and then the newest first. The game that is on is there even if it could not be stored.
    pub fn list(&self) -> Vec<ReplayEntry> {
        let mut files = [self.files_in(&self.saved()), self.files_in(&self.auto())].concat();
        let unstored = self.current_path().filter(|&path| files.iter().all(|file| file.path != path));
        files.extend(unstored.map(|path| Listed { path: path.to_owned(), bytes: 0, modified_ms: 0 }));
        let saved = self.saved();
        files.order_by(|Listed { path, modified_ms, .. }| {
            let number = if unstored == Some(path) { Some(u64::MAX) } else { self.index.number_of(path) };
            Reverse((path.starts_with(&saved), number, *modified_ms, path.clone()))
        });
        files.into_iter().map(|Listed { path, .. }| ReplayEntry { saved: path.starts_with(&saved), path }).collect()
    }

    fn text(&mut self, path: &Path) -> Result<String, StoreError> {
        if let Some(current) = self.current_at(path) {
            return Ok(current.text_from(0));
        }
        let read = self.storage.read(path, SIZE_LIMIT, Author::Game).map_err(|error| error.in_file(path))?;
        Ok(read.ok_or(StoreError::Gone)?.text)
    }
}

fn read_tape(source: impl BufRead) -> Result<Tape, StoreError> {
    replay::read_tape(source).map_err(|mut faults| StoreError::Line(faults.0.swap_remove(0)))
}

/// The command that opens a replay in the viewer, or a notice of what is wrong with it.
pub fn to_watch(source: impl BufRead) -> Command {
    match read_tape(source) {
        Ok(tape) => Command::Watch(tape.surveyed().into()),
        Err(error) => Command::StoreNotice(StoreNotice::Failed(Job::OpenReplay, error)),
    }
}

/// The name of a replay or a clip that begins at a time. Names sort by their times.
pub fn file_stem(unix_ms: u64, setup: &Setup) -> String {
    let time = OffsetDateTime::from_unix_timestamp((unix_ms / 1000) as i64).unwrap_or(OffsetDateTime::UNIX_EPOCH);
    let (date, (hour, minute, second)) = (time.date(), time.to_hms());
    format!("{date}-{hour:02}{minute:02}{second:02}-{}", setup.rules.slug())
}

#[cfg(test)]
mod tests;
