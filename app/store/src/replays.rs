//! The replay library. Every game goes to `auto/`, where the newest and the unfinished runs are kept, and one that is
//! saved moves to `saved/`.

mod index;

use std::cmp::Reverse;
use std::io::{self, BufRead};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use powderkeg_evidence::replay::{self, WriteRecord, Writer};
use powderkeg_session::{
    Command, FileKind, Job, LoadedRun, Outline, Record, ReplayEntry, ReplayRequest, Resumed, Resumption, Run,
    StoreError, StoreNotice, Tape, WaitingRun, file_stem_for,
};
use powderkeg_sim::sorting::OrderBy;
use powderkeg_sim::text::SizeLimit;
use powderkeg_sim::{Setup, StateHash};
use time::OffsetDateTime;

use self::index::Index;
use crate::folders::Folders;
use crate::own_files::Trash;
use crate::storage::{Author, Listed, Storage, free_path, has_extension, whole_text};

const SIZE_LIMIT: SizeLimit = SizeLimit { kind: "replay", bytes: powderkeg_replay::MOST_FILE_BYTES as usize };
/// When room is made for the game that is on, it gets this many bytes to spare: some minutes of play.
const ROOM_TO_GROW: usize = 100_000;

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

/// The game that is on. All of it is in memory, so that it can be watched or downloaded even if it cannot be stored.
struct CurrentReplay {
    writer: Writer<Vec<u8>>,
    setup: Arc<Setup>,
    /// None until it has ticked, so that merely opening the game pushes no replay out.
    path: Option<PathBuf>,
    /// Its number in the index, once it has one.
    number: Option<u64>,
    run: Option<Run>,
    /// It is a try-out or the player has deleted it, so it is not stored unless they save it.
    is_unwanted: bool,
    /// Whether it is a match that has been taken over.
    is_a_try: bool,
    /// Whether it has ticks that no file has.
    has_unstored_ticks: bool,
    /// How much of the writer's text the file has.
    stored_bytes: usize,
    /// How long it may grow before room must be made again.
    room_bytes: usize,
    seconds: u32,
    /// The state, if play has stopped for now.
    stopped_at: Option<StateHash>,
}

impl CurrentReplay {
    fn new(setup: &Arc<Setup>) -> CurrentReplay {
        CurrentReplay {
            writer: Writer::new(Vec::new()),
            setup: Arc::clone(setup),
            path: None,
            number: None,
            run: None,
            is_unwanted: false,
            is_a_try: false,
            has_unstored_ticks: false,
            stored_bytes: 0,
            room_bytes: 0,
            seconds: 0,
            stopped_at: None,
        }
    }

    /// Its text from a byte on, with a closing line if play has stopped.
    fn text_from(&self, offset: usize) -> String {
        match self.stopped_at {
            Some(hash) => self.writer.text(hash).split_off(offset),
            None => String::from_utf8_lossy(&self.writer.get_ref()[offset..]).into_owned(),
        }
    }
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

    pub fn handle_record(&mut self, record: &Record) -> Option<StoreNotice> {
        match record {
            Record::Start(setup) if self.current.is_none() => self.current = Some(CurrentReplay::new(setup)),
            Record::Continue(loaded) => self.current = Some(CurrentReplay::new(loaded.game.setup())),
            Record::Resume(resumed) if resumed.why == Resumption::Return && self.set_aside.is_some() => {
                self.current = self.set_aside.take();
                return None;
            }
            Record::Resume(resumed) if resumed.why == Resumption::Undo => {
                self.current = Some(CurrentReplay {
                    is_unwanted: true,
                    ..CurrentReplay::new(&resumed.tape.setup().clone().into())
                });
            }
            Record::Resume(resumed) => self.begin_try(resumed),
            _ => {}
        }
        let current = self.current.as_mut()?;
        current.writer.write(record).expect("memory can be written");
        let is_due = match *record {
            Record::Save => {
                return Some(self.save_current().unwrap_or_else(|it| StoreNotice::Failed(Job::SaveReplay, it)));
            }
            Record::Start(_) => {
                current.stopped_at = None;
                current.run.take().is_some() && current.path.is_some()
            }
            Record::Continue(ref loaded) => {
                current.path = Some(loaded.replay.clone());
                current.run = Some(loaded.run.clone());
                current.stopped_at = Some(loaded.game.hash());
                true
            }
            Record::Resume(ref resumed) => {
                current.stopped_at = Some(resumed.hash);
                false
            }
            Record::TryOut => {
                current.is_unwanted = true;
                false
            }
            Record::Run(ref run) => {
                current.run = run.as_deref().cloned();
                current.path.is_some()
            }
            Record::Tick(_) => {
                current.stopped_at = None;
                current.has_unstored_ticks = true;
                current.path.is_none() && !current.is_unwanted
            }
            Record::Hash(_) => {
                current.seconds += 1;
                current.path.is_some() && current.seconds.is_multiple_of(self.storage.replay_limits().seconds_per_write)
            }
            Record::Checkpoint(hash) | Record::Leave(hash) => {
                current.stopped_at = Some(hash);
                current.path.is_some()
            }
            Record::End(_) | Record::Truncated => current.path.is_some(),
            Record::Snapshot(_) | Record::Latecomer(_) => false,
        };
        let error = is_due.then(|| self.store_current(&self.auto())).and_then(Result::err);
        if matches!(record, Record::Leave(_) | Record::End(_) | Record::Truncated) {
            self.current = None;
        }
        let error = error.filter(|_| !std::mem::replace(&mut self.has_warned, true))?;
        tracing::warn!("cannot write in {}: {error}; the game goes on without that recording", self.folder.display());
        Some(StoreNotice::Failed(Job::Record, error.into()))
    }

    /// Trying again writes over the last try, unless that was saved, so that many tries push no other replay out.
    fn begin_try(&mut self, Resumed { why, tape, .. }: &Resumed) {
        let mut new = CurrentReplay { is_a_try: true, ..CurrentReplay::new(&tape.setup().clone().into()) };
        match self.current.take() {
            Some(last) if last.is_a_try => {
                if *why == Resumption::TryAgain && last.path.as_ref().is_some_and(|path| path.starts_with(self.auto()))
                {
                    new.path = last.path;
                    new.number = last.number;
                }
            }
            game => self.set_aside = game,
        }
        self.current = Some(new);
    }

    /// Writes what the file lacks. A replay that has no file yet gets one in `folder`.
    fn store_current(&mut self, folder: &Path) -> io::Result<()> {
        let Some(mut current) = self.current.take() else { return Ok(()) };
        // It has a path even if it cannot be stored, by which it can be listed and watched.
        let stored = self.with_lock(|library| library.store(&mut current, folder));
        current.path.get_or_insert_with(|| self.new_path(folder, &current.setup, current.is_a_try));
        if stored.is_err() {
            current.stored_bytes = 0;
        }
        self.current = Some(current);
        stored
    }

    fn new_path(&self, folder: &Path, setup: &Setup, is_a_try: bool) -> PathBuf {
        let stem = file_stem(self.storage.now_ms(), setup) + if is_a_try { "-try" } else { "" };
        free_path(&*self.storage, folder, &stem, "replay")
    }

    /// Writes the replay and its entry in the index. Hold the lock.
    fn store(&mut self, current: &mut CurrentReplay, folder: &Path) -> io::Result<()> {
        let indexed = current.path.as_deref().and_then(|path| self.index.number_of(path));
        if current.number.is_some() && current.number != indexed {
            // Another running copy has continued, moved or deleted it. What is played here since goes in a file of its own.
            if !current.has_unstored_ticks {
                return Ok(());
            }
            current.path.take_if(|_| indexed.is_some());
            current.number = None;
            current.stored_bytes = 0;
            current.room_bytes = 0;
        }
        let path = current.path.get_or_insert_with(|| self.new_path(folder, &current.setup, current.is_a_try)).clone();
        self.write(current, &path)?;
        current.stored_bytes = current.writer.get_ref().len();
        current.has_unstored_ticks = false;
        current.number.get_or_insert_with(|| self.index.add(&path));
        self.index.set_run(&path, current.run.clone());
        Ok(())
    }

    fn write(&self, current: &mut CurrentReplay, path: &Path) -> io::Result<()> {
        let (offset, text) = (current.stored_bytes, current.text_from(current.stored_bytes));
        if offset + text.len() > current.room_bytes {
            current.room_bytes = self.make_room(path, offset + text.len() + ROOM_TO_GROW);
        }
        if offset + text.len() > current.room_bytes {
            Err(io::ErrorKind::StorageFull.into())
        } else if offset > 0 && self.storage.write_from(path, offset, &text).is_ok() {
            Ok(())
        } else {
            self.storage.write(path, &current.text_from(0))
        }
    }

    /// Removes the oldest replays that were not saved, as far as the limits ask, and returns how long the one at `path`
    /// may be. A waiting run is never removed, and nor is a file whose name does not start with a date.
    fn make_room(&self, path: &Path, wanted_bytes: usize) -> usize {
        let limits = self.storage.replay_limits();
        let others = |folder: PathBuf| self.files_in(&folder).into_iter().filter(|other| other.path != path);
        let (mut unsaved, kept): (Vec<Listed>, Vec<Listed>) = others(self.auto())
            .partition(|file| ReplayEntry::has_dated_name(&file.path) && !self.index.may_have_run(&file.path));
        unsaved.order_by(|file| self.index.number_of(&file.path));
        let kept_bytes =
            others(self.saved()).chain(others(self.trash.folders.trash())).chain(kept).map(|file| file.bytes).sum();
        let mut room = limits.most_bytes.saturating_sub(kept_bytes);
        for (newer, other) in unsaved.iter().rev().enumerate() {
            match room.checked_sub(other.bytes).filter(|&left| left >= wanted_bytes && newer + 1 < limits.most_unsaved)
            {
                Some(left) => room = left,
                None => _ = self.storage.remove(&other.path),
            }
        }
        room
    }

    /// Moves the game that is on among the saved ones, where the rest of it goes too.
    fn save_current(&mut self) -> Result<StoreNotice, StoreError> {
        let saved = self.saved();
        // The player gets a file even if another running copy has taken this one over.
        self.current.iter_mut().for_each(|current| current.has_unstored_ticks = true);
        self.store_current(&saved)?;
        let mut path = self.current_path().ok_or(StoreError::Gone)?.to_owned();
        if !path.starts_with(&saved) {
            path = self.move_to_saved(&path, &path.file_stem().unwrap_or_default().to_string_lossy())?;
        }
        tracing::info!("replay saved as {}", path.display());
        Ok(StoreNotice::ReplaySaved { place: self.storage.place_of(&path) })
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
