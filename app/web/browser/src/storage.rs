//! The browser's local storage, as the store uses it. A file's key is the path that it has in a desktop's data folder.

use std::io;
use std::path::{Path, PathBuf};

use powderkeg_sim::text::{Decoded, SizeLimit};
use powderkeg_store::{Author, Listed, ReadError, ReplayLimits, Storage, resolved};
use powderkeg_words::{Text, text};

use crate::browser;

/// Other programs may share the site's address, and so its storage.
const PREFIX: &str = "powderkeg/";

/// It has no locks. A change is read, made and written within one turn of the page.
pub struct LocalStorage;

fn key(path: &Path) -> String {
    format!("{PREFIX}{}", resolved(path).display())
}

fn text(path: &Path) -> io::Result<Option<String>> {
    browser::get_item(&key(path)).map_err(|_| refused())
}

fn refused() -> io::Error {
    io::Error::other(text!("io-browser"))
}

impl Storage for LocalStorage {
    fn list(&self, folder: &Path) -> Vec<Listed> {
        let keys = (0..).map_while(|index| browser::key_at(index).ok().flatten());
        let paths = keys.filter_map(|key| key.strip_prefix(PREFIX).map(PathBuf::from));
        let mut paths: Vec<PathBuf> = paths.filter(|path| path.parent() == Some(folder)).collect();
        paths.sort_unstable();
        let bytes = |path: &Path| text(path).ok().flatten().map_or(0, |text| text.len());
        paths.into_iter().map(|path| Listed { bytes: bytes(&path), path, modified_ms: 0 }).collect()
    }

    fn exists(&self, path: &Path) -> bool {
        text(path).is_ok_and(|text| text.is_some())
    }

    fn read(&self, path: &Path, limit: SizeLimit, _: Author) -> Result<Option<Decoded>, ReadError> {
        match text(path)? {
            Some(text) if text.len() > limit.bytes => Err(ReadError::TooLarge(limit)),
            found => Ok(found.map(|text| Decoded { text, doubt: None })),
        }
    }

    fn write(&self, path: &Path, text: &str) -> io::Result<()> {
        browser::set_item(&key(path), text).map_err(|_| refused())
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        browser::remove_item(&key(path)).map_err(|_| refused())
    }

    fn now_ms(&self) -> u64 {
        browser::unix_ms() as u64
    }

    fn place_of(&self, path: &Path) -> Text {
        text!("place-in-browser", file = path.file_name().unwrap_or_default().display().to_string())
    }

    /// Browsers give a site about five million letters, and the profiles must always fit beside the replays.
    fn replay_limits(&self) -> ReplayLimits {
        ReplayLimits { most_unsaved: 10, most_bytes: 2_000_000, seconds_per_write: 5 }
    }
}
