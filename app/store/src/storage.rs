//! What the store needs of the place where files are kept: a disk, a browser's local storage, or memory.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use powderkeg_session::free_name;
use powderkeg_sim::text::{Decoded, FileError, SizeLimit, io_cause};
use powderkeg_words::{Text, text};

/// Holds texts by their paths. Several running copies of the game may use the same one at once.
///
/// The provided methods suit a storage whose calls no other copy can come between.
pub trait Storage: Send + Sync {
    /// The files directly in a folder, in the order of their names. A missing folder has none.
    fn list(&self, folder: &Path) -> Vec<Listed>;

    /// Whether a file is there that is no folder, pipe or device.
    fn exists(&self, path: &Path) -> bool;

    /// None if there is no such file.
    fn read(&self, path: &Path, limit: SizeLimit, author: Author) -> Result<Option<Decoded>, ReadError>;

    /// Replaces all of a file, or nothing.
    fn write(&self, path: &Path, text: &str) -> io::Result<()>;

    fn remove(&self, path: &Path) -> io::Result<()>;

    /// The time by the clock that files are stamped with, in milliseconds since 1970.
    fn now_ms(&self) -> u64;

    /// Keeps a file's first `offset` bytes, and puts `text` in place of the rest.
    fn write_from(&self, path: &Path, offset: usize, text: &str) -> io::Result<()> {
        let old = whole_text(self, path)?;
        self.write(path, &[old.get(..offset).ok_or(io::ErrorKind::UnexpectedEof)?, text].concat())
    }

    /// Copies a file byte for byte, whatever its encoding.
    fn copy(&self, from: &Path, to: &Path) -> io::Result<()> {
        self.write(to, &whole_text(self, from)?)
    }

    /// The old file is removed first, so that this works when there is no room left.
    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        let text = whole_text(self, from)?;
        self.remove(from)?;
        self.write(to, &text).inspect_err(|_| _ = self.write(from, &text))
    }

    /// Waits for the right to change a file or a folder, which lasts until the result is dropped or the program dies.
    fn lock(&self, _path: &Path) -> io::Result<Option<File>> {
        Ok(None)
    }

    /// Keeps the machine's other users from reading a file.
    fn make_private(&self, _path: &Path) -> io::Result<()> {
        Ok(())
    }

    /// Where the player is told that a file is.
    fn place_of(&self, path: &Path) -> Text {
        path.display().to_string().into()
    }

    fn replay_limits(&self) -> ReplayLimits {
        ReplayLimits { most_unsaved: 50, most_bytes: usize::MAX, seconds_per_write: 1 }
    }
}

pub(crate) fn whole_text<S: Storage + ?Sized>(storage: &S, path: &Path) -> io::Result<String> {
    let read = storage
        .read(path, SizeLimit { kind: "file", bytes: usize::MAX }, Author::Game)
        .map_err(|error| io::Error::other(Text::from(&error)))?;
    Ok(read.ok_or(io::ErrorKind::NotFound)?.text)
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listed {
    pub path: PathBuf,
    pub bytes: usize,
    /// When it was last written, in milliseconds since 1970. It is 0 where that is not known.
    pub modified_ms: u64,
}

/// Who writes a kind of file, which decides whether its encoding may be guessed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Author {
    Person,
    Game,
}

#[derive(Debug, thiserror::Error)]
pub enum ReadError {
    #[error(transparent)]
    Storage(#[from] io::Error),
    #[error("{}", Text::from(self))]
    TooLarge(SizeLimit),
    #[error("{}", Text::from(self))]
    NotText(powderkeg_sim::text::Faults),
}

impl From<&ReadError> for Text {
    fn from(error: &ReadError) -> Text {
        match error {
            ReadError::Storage(error) => io_cause(error),
            ReadError::TooLarge(limit) => text!("cause-over", bytes = limit.bytes),
            ReadError::NotText(_) => text!("cause-not-plain"),
        }
    }
}

impl ReadError {
    pub fn in_file(self, path: &Path) -> FileError {
        match self {
            ReadError::Storage(error) => FileError::unreadable(path.display(), &error),
            ReadError::TooLarge(limit) => limit.exceeded().in_file(path.display()),
            ReadError::NotText(faults) => faults.in_file(path.display()),
        }
    }
}

/// How much of a storage the replays may take.
#[derive(Clone, Copy, Debug)]
pub struct ReplayLimits {
    /// How many are kept that the player has not saved.
    pub most_unsaved: usize,
    /// The size of all of them together.
    pub most_bytes: usize,
    /// How often the game that is on is written, and so how much of it a crash loses.
    pub seconds_per_write: u32,
}

/// One file of a storage, which need not exist.
#[derive(Clone)]
pub struct StoredFile {
    pub storage: Arc<dyn Storage>,
    pub path: PathBuf,
}

/// Tells when a file has been written, by this copy of the game or by anything else.
pub(crate) struct ChangeDetector {
    file: StoredFile,
    seen: Option<String>,
}

impl ChangeDetector {
    pub fn new(file: StoredFile) -> ChangeDetector {
        let mut watch = ChangeDetector { file, seen: None };
        watch.has_changed();
        watch
    }

    /// Whether its text differs from what it was at the last call.
    pub fn has_changed(&mut self) -> bool {
        let read = self.file.storage.read(&self.file.path, SizeLimit { kind: "file", bytes: 4 << 20 }, Author::Game);
        let now = read.ok().flatten().map(|decoded| decoded.text);
        std::mem::replace(&mut self.seen, now) != self.seen
    }
}

/// The first of `STEM.EXTENSION`, `STEM 2.EXTENSION` and so on that is free in a folder, in any letter case.
pub fn free_path(storage: &dyn Storage, folder: &Path, stem: &str, extension: &str) -> PathBuf {
    let taken: Vec<String> = storage.list(folder).iter().map(|it| it.path.to_string_lossy().to_lowercase()).collect();
    let path = |stem: &str| folder.join(format!("{stem}.{extension}"));
    path(&free_name(stem, |stem| taken.contains(&path(stem).to_string_lossy().to_lowercase())))
}

/// Copies a file to `STEM as it was.EXTENSION` beside it, before it is written over. Returns the copy's path.
pub(crate) fn copy_aside(storage: &dyn Storage, path: &Path, extension: &str) -> io::Result<PathBuf> {
    let stem = format!("{} as it was", path.file_stem().unwrap_or_default().display());
    let aside = free_path(storage, path.parent().unwrap_or(Path::new("")), &stem, extension);
    storage.copy(path, &aside).map(|()| aside)
}

pub(crate) fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    path.extension().is_some_and(|own| extensions.iter().any(|it| own.eq_ignore_ascii_case(it)))
}

/// The path with each `..` resolved, for a storage whose paths are only keys.
pub fn resolved(path: &Path) -> PathBuf {
    let mut resolved = PathBuf::new();
    for part in path.components() {
        if part == std::path::Component::ParentDir { _ = resolved.pop() } else { resolved.push(part) }
    }
    resolved
}
