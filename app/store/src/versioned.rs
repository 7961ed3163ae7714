//! A JSON file with a version.

use std::io;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use crate::SaveFile;

/// Holds one object: `version`, and the content's fields.
pub struct VersionedFile<F> {
    pub path: F,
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
pub struct Locked<'a, F: SaveFile> {
    file: &'a VersionedFile<F>,
    _lock: F::Lock,
}

impl<F: SaveFile> VersionedFile<F> {
    /// Needs no lock, since the file is only ever replaced whole.
    pub fn read<T: DeserializeOwned>(&self) -> Result<Found<T>, Trouble> {
        let Some(bytes) = self.path.read(self.most_bytes + 1)? else { return Ok(Found::Nothing) };
        // It is not called damaged, because a newer version may allow more.
        if bytes.len() > self.most_bytes {
            return Err(Trouble::TooLarge(self.most_bytes));
        }
        let json = match F::decode(&bytes) {
            Ok(json) => json,
            Err(faults) => return Ok(Found::Damaged { cause: faults.in_file("line") }),
        };
        let content = match serde_json::from_slice::<Map<String, Value>>(json.as_bytes()) {
            Ok(fields) => match fields.get("version").and_then(Value::as_u64) {
                Some(version) if version > self.version => return Err(Trouble::Newer(version)),
                Some(version) if version == self.version => serde_json::from_value(Value::Object(fields)),
                _ => return Ok(Found::Damaged { cause: "it has no known version".to_owned() }),
            },
            Err(error) => Err(error),
        };
        Ok(content.map_or_else(|error| Found::Damaged { cause: error.to_string() }, Found::Sound))
    }

    /// Without the lock, it is only for a file that no other running copy writes.
    pub fn replace(&self, content: &impl Serialize) -> Result<(), Trouble> {
        let text =
            serde_json::to_string_pretty(&Stamped { version: self.version, content }).map_err(io::Error::from)? + "\n";
        if text.len() > self.most_bytes {
            return Err(Trouble::TooLarge(self.most_bytes));
        }
        Ok(self.path.write(&text)?)
    }

    pub fn lock(&self) -> io::Result<Locked<'_, F>> {
        Ok(Locked { file: self, _lock: self.path.lock()? })
    }
}

impl<F: SaveFile> Locked<'_, F> {
    pub fn write(&self, content: &impl Serialize) -> Result<(), Trouble> {
        self.file.replace(content)
    }

    /// Returns its new name.
    pub fn set_aside(&self) -> io::Result<String> {
        self.file.path.set_aside()
    }
}
