//! A JSON file with a format version.

use std::fs::File;
use std::io;

use powderkeg_session::StoreError;
use powderkeg_sim::text::SizeLimit;
use powderkeg_words::{Text, text};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use crate::storage::{Author, ReadError, StoredFile};

/// Holds one object: `version`, and the content's fields.
pub struct VersionedFile {
    pub file: StoredFile,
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
    /// Some of its bytes are not UTF-8, and the letters there are lost. The rest could be read.
    BadBytes(T),
    Damaged {
        cause: Text,
    },
}

impl<T> Found<T> {
    /// The content, if there is any to be had.
    pub fn content(self) -> Option<T> {
        if let Found::Sound(content) | Found::BadBytes(content) = self { Some(content) } else { None }
    }
}

impl VersionedFile {
    /// It needs no lock, since the file is only ever replaced whole. After an error the file must be left as it is.
    pub fn read<T: DeserializeOwned>(&self) -> Result<Found<T>, StoreError> {
        let limit = SizeLimit { kind: "file", bytes: self.most_bytes };
        let decoded = match self.file.storage.read(&self.file.path, limit, Author::Game) {
            Ok(Some(decoded)) => decoded,
            Ok(None) => return Ok(Found::Nothing),
            Err(ReadError::Storage(error)) => return Err(error.into()),
            // It is not called damaged, because a newer version may allow more.
            Err(ReadError::TooLarge(_)) => return Err(StoreError::TooLarge(self.most_bytes)),
            Err(ReadError::NotText(_)) => return Ok(Found::Damaged { cause: text!("cause-no-utf8") }),
        };
        let content = match serde_json::from_slice::<Map<String, Value>>(decoded.text.as_bytes()) {
            Ok(fields) => match fields.get("version").and_then(Value::as_u64) {
                Some(version) if version > self.version => return Err(StoreError::Newer(version)),
                Some(1..) => serde_json::from_slice(decoded.text.as_bytes()),
                _ => return Ok(Found::Damaged { cause: text!("cause-no-version") }),
            },
            Err(error) => Err(error),
        };
        Ok(match content {
            Ok(content) if decoded.doubt.is_some() => Found::BadBytes(content),
            Ok(content) => Found::Sound(content),
            Err(error) => Found::Damaged { cause: error.to_string().into() },
        })
    }

    /// The caller must hold the lock, unless no other running copy writes this file.
    pub fn write(&self, content: &impl Serialize) -> Result<(), StoreError> {
        let text =
            serde_json::to_string_pretty(&Stamped { version: self.version, content }).map_err(io::Error::from)? + "\n";
        if text.len() > self.most_bytes {
            return Err(StoreError::TooLarge(self.most_bytes));
        }
        Ok(self.file.storage.write(&self.file.path, &text)?)
    }

    pub fn lock(&self) -> io::Result<Option<File>> {
        self.file.storage.lock(&self.file.path)
    }

    /// Moves the file to a name that is not taken, and returns that name. Hold the lock.
    pub fn set_aside(&self) -> io::Result<String> {
        let StoredFile { storage, path } = &self.file;
        let mut paths = (1..10_000).map(|number| path.with_extension(format!("damaged-{number}.json")));
        let free = paths.find(|path| !storage.exists(path)).ok_or(io::ErrorKind::AlreadyExists)?;
        storage.rename(path, &free)?;
        Ok(free.file_name().unwrap_or_default().display().to_string())
    }

    pub fn make_private(&self) -> io::Result<()> {
        self.file.storage.make_private(&self.file.path)
    }
}
