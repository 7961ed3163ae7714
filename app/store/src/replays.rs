//! The replay library. Every game goes to `auto/`, where the newest are kept, and one that is saved moves to `saved/`.

use std::cmp::Reverse;
use std::io::{self, BufRead};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use powderkeg_evidence::replay::{self, WriteRecord, Writer};
use powderkeg_session::{
    Command, FileKind, Job, Outline, Record, ReplayEntry, ReplayRequest, StoreError, StoreNotice, Tape, file_stem_for,
};
use powderkeg_sim::text::SizeLimit;
use powderkeg_sim::{Setup, StateHash};
use time::OffsetDateTime;

use crate::own_files::Trash;
use crate::storage::{Author, Listed, Storage, free_path, has_extension};

const SIZE_LIMIT: SizeLimit = SizeLimit { kind: "replay", bytes: powderkeg_replay::MOST_FILE_BYTES as usize };
/// When room is made for the game that is on, it gets this many bytes to spare: some minutes of play.
const ROOM_TO_GROW: usize = 100_000;

pub struct ReplayLibrary {
    storage: Arc<dyn Storage>,
    folder: PathBuf,
    current: Option<CurrentReplay>,
    has_warned: bool,
}

/// The game that is on. All of it is in memory, so that it can be watched or downloaded even if it cannot be stored.
struct CurrentReplay {
    writer: Writer<Vec<u8>>,
    setup: Arc<Setup>,
    /// None until it has ticked, so that merely opening the game pushes no replay out.
    path: Option<PathBuf>,
    /// The player has deleted it, so it is not stored again unless they save it.
    is_deleted: bool,
    /// How much of the writer's text the file has.
    stored_bytes: usize,
    /// How long it may grow before room must be made again.
    room_bytes: usize,
    seconds: u32,
    /// The state, if play has stopped for now.
    stopped_at: Option<StateHash>,
}

impl CurrentReplay {
    /// Its text from a byte on, with a closing line if play has stopped.
    fn text_from(&self, offset: usize) -> String {
        match self.stopped_at {
            Some(hash) => self.writer.text(hash).split_off(offset),
            None => String::from_utf8_lossy(&self.writer.get_ref()[offset..]).into_owned(),
        }
    }
}

impl ReplayLibrary {
    pub fn new(storage: Arc<dyn Storage>, folder: PathBuf) -> ReplayLibrary {
        ReplayLibrary { storage, folder, current: None, has_warned: false }
    }

    fn auto(&self) -> PathBuf {
        self.folder.join("auto")
    }

    fn saved(&self) -> PathBuf {
        self.folder.join("saved")
    }

    pub fn handle_record(&mut self, record: &Record) -> Option<StoreNotice> {
        if let (Record::Start(setup), None) = (record, &self.current) {
            self.current = Some(CurrentReplay {
                writer: Writer::new(Vec::new()),
                setup: Arc::clone(setup),
                path: None,
                is_deleted: false,
                stored_bytes: 0,
                room_bytes: 0,
                seconds: 0,
                stopped_at: None,
            });
        }
        let current = self.current.as_mut()?;
        current.writer.write(record).expect("memory can be written");
        let is_due = match *record {
            Record::Save => {
                return Some(self.save_current().unwrap_or_else(|it| StoreNotice::Failed(Job::SaveReplay, it)));
            }
            Record::Start(_) | Record::Tick(_) => {
                current.stopped_at = None;
                matches!(record, Record::Tick(_)) && current.path.is_none() && !current.is_deleted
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
            Record::Snapshot(_) => false,
        };
        let error = is_due.then(|| self.store_current(&self.auto())).and_then(Result::err);
        if matches!(record, Record::Leave(_) | Record::End(_) | Record::Truncated) {
            self.current = None;
        }
        let error = error.filter(|_| !std::mem::replace(&mut self.has_warned, true))?;
        tracing::warn!("cannot write in {}: {error}; the game goes on without that recording", self.folder.display());
        Some(StoreNotice::Failed(Job::Record, error.into()))
    }

    /// Writes what the file lacks. A replay that has no file yet gets one in `folder`.
    fn store_current(&mut self, folder: &Path) -> io::Result<()> {
        let Some(mut current) = self.current.take() else { return Ok(()) };
        let stored = self.store(&mut current, folder);
        current.stored_bytes = if stored.is_ok() { current.writer.get_ref().len() } else { 0 };
        self.current = Some(current);
        stored
    }

    fn store(&self, current: &mut CurrentReplay, folder: &Path) -> io::Result<()> {
        // Another running copy may be choosing a name in the same second.
        let lock = current.path.is_none().then(|| self.storage.lock(&self.folder));
        let new_path =
            || free_path(&*self.storage, folder, &file_stem(self.storage.now_ms(), &current.setup), "replay");
        let path = current.path.get_or_insert_with(new_path).clone();
        let _lock = lock.transpose()?;
        let (offset, text) = (current.stored_bytes, current.text_from(current.stored_bytes));
        if offset + text.len() > current.room_bytes {
            current.room_bytes = self.make_room(&path, offset + text.len() + ROOM_TO_GROW);
        }
        if offset + text.len() > current.room_bytes {
            Err(io::ErrorKind::StorageFull.into())
        } else if offset > 0 && self.storage.write_from(&path, offset, &text).is_ok() {
            Ok(())
        } else {
            self.storage.write(&path, &current.text_from(0))
        }
    }

    /// Removes the oldest replays that were not saved, as far as the limits ask, and returns how long the one at `path`
    /// may be. A file whose name does not start with a date is never removed.
    fn make_room(&self, path: &Path, wanted_bytes: usize) -> usize {
        let limits = self.storage.replay_limits();
        let others = |folder: PathBuf| self.files_in(&folder).into_iter().filter(|other| other.path != path);
        let (unsaved, named): (Vec<Listed>, Vec<Listed>) =
            others(self.auto()).partition(|file| ReplayEntry::has_dated_name(&file.path));
        let kept_bytes = others(self.saved()).chain(named).map(|file| file.bytes).sum();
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
        let _lock = self.storage.lock(&self.folder)?;
        let new = free_path(&*self.storage, &self.saved(), stem, "replay");
        self.storage.rename(path, &new)?;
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

    pub fn handle_request(&mut self, request: ReplayRequest, trash: &Trash) -> Vec<Command> {
        let failed = |job: Job, error: StoreError| Command::StoreNotice(StoreNotice::Failed(job, error));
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
                    current.is_deleted = true;
                    current.stored_bytes = 0;
                }
                let deleted = trash.put(FileKind::Replay, &path).map(|()| Command::StoreNotice(StoreNotice::Deleted));
                return vec![Command::Replays(self.list()), deleted.unwrap_or_else(|it| failed(Job::Delete, it))];
            }
        };
        vec![answer]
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
        files.extend(unstored.map(|path| Listed { path: path.to_owned(), bytes: 0, modified_ms: u64::MAX }));
        let saved = self.saved();
        files.sort_by_cached_key(|file| Reverse((file.path.starts_with(&saved), file.modified_ms, file.path.clone())));
        files.into_iter().map(|Listed { path, .. }| ReplayEntry::new(path.starts_with(&saved), path)).collect()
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
