//! A JSON file with a version, which several running copies may change at once and any of them may die writing.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use atomic_write_file::AtomicWriteFile;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

/// How long another copy may hold the lock. One that is suspended must not keep this one from closing.
const PATIENCE: Duration = Duration::from_secs(5);

/// Holds one object: `version`, and the content's fields.
pub struct VersionedFile {
    pub path: PathBuf,
    pub version: u64,
    pub most_bytes: usize,
}

#[derive(Serialize)]
struct Stamped<T> {
    version: u64,
    #[serde(flatten)]
    content: T,
}

pub enum Found<T> {
    Nothing,
    Sound(T),
    Damaged { cause: String },
}

/// Why a file is left as it is.
#[derive(Debug, thiserror::Error)]
pub enum Trouble {
    #[error("it has version {0}, from a newer Powderkeg; update the game")]
    Newer(u64),
    #[error("it would be over {0} bytes; move it away to start afresh")]
    TooLarge(usize),
    #[error(transparent)]
    Disk(#[from] io::Error),
}

/// The right to change the file, until it is dropped or the process dies.
pub struct Locked<'a> {
    file: &'a VersionedFile,
    _lock: File,
}

impl VersionedFile {
    /// Needs no lock, since the file is only ever replaced whole.
    pub fn read<T: DeserializeOwned>(&self) -> Result<Found<T>, Trouble> {
        let mut bytes = Vec::new();
        match File::open(&self.path) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Found::Nothing),
            opened => opened?.take(self.most_bytes as u64 + 1).read_to_end(&mut bytes)?,
        };
        // It is not called damaged, because a newer version may allow more.
        if bytes.len() > self.most_bytes {
            return Err(Trouble::TooLarge(self.most_bytes));
        }
        let json = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes);
        let content = match serde_json::from_slice::<Map<String, Value>>(json) {
            Ok(fields) => match fields.get("version").and_then(Value::as_u64) {
                Some(version) if version > self.version => return Err(Trouble::Newer(version)),
                Some(version) if version == self.version => serde_json::from_value(Value::Object(fields)),
                _ => return Ok(Found::Damaged { cause: "it has no known version".to_owned() }),
            },
            Err(error) => Err(error),
        };
        Ok(content.map_or_else(|error| Found::Damaged { cause: error.to_string() }, Found::Sound))
    }

    /// The lock is on a file of its own, because every save replaces the other.
    pub fn lock(&self) -> io::Result<Locked<'_>> {
        fs::create_dir_all(self.path.parent().unwrap_or(Path::new("")))?;
        let lock = File::options().append(true).read(true).create(true).open(self.path.with_extension("lock"))?;
        let began = Instant::now();
        loop {
            match lock.try_lock() {
                Ok(()) => return Ok(Locked { file: self, _lock: lock }),
                Err(TryLockError::Error(error)) => return Err(error),
                Err(TryLockError::WouldBlock) if began.elapsed() > PATIENCE => {
                    return Err(io::Error::new(ErrorKind::TimedOut, "another running copy keeps it locked"));
                }
                Err(TryLockError::WouldBlock) => std::thread::sleep(Duration::from_millis(1)),
            }
        }
    }
}

impl Locked<'_> {
    pub fn write(&self, content: &impl Serialize) -> Result<(), Trouble> {
        let VersionedFile { path, version, most_bytes } = self.file;
        let text =
            serde_json::to_string_pretty(&Stamped { version: *version, content }).map_err(io::Error::from)? + "\n";
        if text.len() > *most_bytes {
            return Err(Trouble::TooLarge(*most_bytes));
        }
        let mut draft = AtomicWriteFile::open(path)?;
        draft.write_all(text.as_bytes())?;
        Ok(draft.commit()?)
    }

    /// Moves the file to a name that is not taken, and returns that.
    pub fn set_aside(&self) -> io::Result<PathBuf> {
        let mut names = (1..10_000).map(|number| self.file.path.with_extension(format!("damaged-{number}.json")));
        let free = names.find(|name| name.symlink_metadata().is_err()).ok_or(ErrorKind::AlreadyExists)?;
        fs::rename(&self.file.path, &free)?;
        Ok(free)
    }
}
