//! Recording the game that is being played: when its file is written, and which old replays make room for it.

use std::io;
use std::path::{Path, PathBuf};

use powderkeg_evidence::replay::WriteRecord;
use powderkeg_session::{Job, Record, ReplayEntry, Resumed, Resumption, StoreError, StoreNotice};
use powderkeg_sim::Setup;
use powderkeg_sim::sorting::OrderBy;

use super::current::CurrentReplay;
use super::{ReplayLibrary, file_stem};
use crate::storage::{Listed, free_path};

/// When room is made for the game that is on, it gets this many bytes to spare: some minutes of play.
const ROOM_TO_GROW: usize = 100_000;

impl ReplayLibrary {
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

    /// Writes the replay and its entry in the index. The caller must hold the lock.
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
}
