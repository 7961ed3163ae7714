//! Records every game into the browser's storage, where the newest are kept, and those that the player saves.

use std::io;
use std::path::Path;
use std::sync::Arc;

use powderkeg_evidence::replay::{self, WriteRecord, Writer};
use powderkeg_session::{Record, ReplayEntry, file_stem_for};
use powderkeg_sim::{Setup, StateHash};
use powderkeg_store::{SaveFile, free_path};

use crate::browser;
use crate::storage::StoredFile;

const AUTO: &str = "replays/auto/";
const SAVED: &str = "replays/saved/";
const AUTO_KEPT: usize = 10;
/// Browsers give a site about five million letters, and the profiles must always fit beside the replays.
const MOST_LETTERS: usize = 2_000_000;
/// Some minutes of play.
const ROOM_TO_GROW: usize = 100_000;
/// A hash comes every second, so a browser that is killed loses this many seconds at most.
const HASHES_PER_WRITE: u32 = 5;

#[derive(Default)]
pub struct Replays {
    current: Option<CurrentReplay>,
    has_warned: bool,
    pub notices: Vec<String>,
}

struct CurrentReplay {
    writer: Writer<Vec<u8>>,
    setup: Arc<Setup>,
    /// None until it has ticked, so that merely opening the game pushes no replay out.
    file: Option<StoredFile>,
    is_deleted: bool,
    hashes: u32,
    /// How long it may grow before room must be made again, which reads every other replay.
    room: usize,
}

impl Replays {
    pub fn record(&mut self, record: &Record) {
        if let (Record::Start(setup), None) = (record, &self.current) {
            let (writer, setup) = (Writer::new(Vec::new()), Arc::clone(setup));
            self.current = Some(CurrentReplay { writer, setup, file: None, is_deleted: false, hashes: 0, room: 0 });
        }
        let Some(current) = &mut self.current else { return };
        current.writer.write(record).expect("memory can be written");
        match *record {
            Record::Tick(_) if !current.is_deleted => _ = current.file(),
            Record::Hash(hash) => {
                current.hashes += 1;
                if current.hashes.is_multiple_of(HASHES_PER_WRITE) {
                    self.store(hash);
                }
            }
            Record::Leave(hash) => {
                self.store(hash);
                self.current = None;
            }
            _ => {}
        }
    }

    /// The game in hand. `hash` is its state now, here and below.
    pub fn current_text(&self, hash: StateHash) -> Option<String> {
        self.current.as_ref().map(|current| current.writer.text(hash))
    }

    pub fn store(&mut self, hash: StateHash) {
        let Some(CurrentReplay { writer, file: Some(file), room, .. }) = &mut self.current else { return };
        if write(file, &writer.text(hash), room).is_err() && !std::mem::replace(&mut self.has_warned, true) {
            self.notices.push(format!("Cannot keep replays; {}", StoredFile::ADVICE));
        }
    }

    /// The rest of the game is saved with it.
    pub fn keep(&mut self, hash: StateHash) {
        let Some(current) = &mut self.current else { return };
        let old = current.file().clone();
        let new = StoredFile(old.0.replace(AUTO, SAVED));
        self.notices.push(match write(&new, &current.writer.text(hash), &mut current.room) {
            Ok(()) => {
                if current.file.replace(new).as_ref() != current.file.as_ref() {
                    _ = old.remove();
                }
                "Replay saved in this browser, under Replays in the menu".to_owned()
            }
            Err(_) => "The storage is full or off; download this one from Replays".to_owned(),
        });
    }

    fn current_file(&self) -> Option<&StoredFile> {
        self.current.as_ref()?.file.as_ref()
    }

    /// The saved ones first, and then the newest first. The game in hand is there even if it could not be stored.
    pub fn list(&self) -> Vec<ReplayEntry> {
        let mut files = StoredFile::all_in("replays/");
        files.extend(self.current_file().cloned());
        files.sort_unstable();
        files.dedup();
        files.iter().rev().map(|file| ReplayEntry::new(file.0.clone().into(), file.0.starts_with(SAVED))).collect()
    }

    /// It becomes one of the saved ones.
    pub fn rename(&mut self, path: &Path, name: &str, hash: StateHash) {
        let (old, new) = (
            StoredFile::at(path),
            free_path::<StoredFile>(SAVED.trim_end_matches('/').as_ref(), &file_stem_for(name), "replay"),
        );
        let new = StoredFile::at(&new);
        // No room is made: the old copy goes next.
        if self.text(path, hash).is_none_or(|text| new.write(&text).is_err()) {
            return self.notices.push(format!("Not renamed: {}", StoredFile::ADVICE));
        }
        _ = old.remove();
        if let Some(own) = self.current.as_mut().and_then(|current| current.file.as_mut()).filter(|own| **own == old) {
            *own = new;
        }
    }

    /// The game in hand is no longer stored, unless it is saved again.
    pub fn delete(&mut self, path: &Path) {
        let file = StoredFile::named(&path.to_string_lossy());
        // Storage that refuses this holds nothing.
        _ = file.remove();
        if let Some(current) = self.current.as_mut().filter(|current| current.file.as_ref() == Some(&file)) {
            (current.file, current.is_deleted) = (None, true);
        }
    }

    pub fn text(&self, path: &Path, hash: StateHash) -> Option<String> {
        let file = StoredFile::named(path.to_str()?);
        if Some(&file) == self.current_file() { self.current_text(hash) } else { file.text().ok()? }
    }
}

impl CurrentReplay {
    fn file(&mut self) -> &StoredFile {
        self.file.get_or_insert_with(|| {
            let stem = replay::file_stem((browser::unix_ms() / 1000.0) as i64, &self.setup);
            let copies = StoredFile::all_in("replays/").iter().filter(|file| file.0.contains(&stem)).count();
            let copy = if copies > 0 { format!("_{}", copies + 1) } else { String::new() };
            StoredFile(format!("{AUTO}{stem}{copy}.replay"))
        })
    }
}

fn write(file: &StoredFile, text: &str, room: &mut usize) -> io::Result<()> {
    if text.len() > *room {
        *room = make_room(file, text.len() + ROOM_TO_GROW);
    }
    if text.len() > *room { Err(io::ErrorKind::StorageFull.into()) } else { file.write(text) }
}

/// Removes the oldest of those that were not saved, as far as that helps. Returns how long `file` may be.
fn make_room(file: &StoredFile, wanted: usize) -> usize {
    let others = |folder: &str| StoredFile::all_in(folder).into_iter().filter(|other| other != file);
    let letters = |file: &StoredFile| file.text().ok().flatten().map_or(0, |text| text.len());
    let mut room = MOST_LETTERS.saturating_sub(others(SAVED).map(|file| letters(&file)).sum());
    for (newer, other) in others(AUTO).rev().enumerate() {
        match room.checked_sub(letters(&other)).filter(|&left| left >= wanted && newer + 1 < AUTO_KEPT) {
            Some(left) => room = left,
            None => _ = other.remove(),
        }
    }
    room
}
