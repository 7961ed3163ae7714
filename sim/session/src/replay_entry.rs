//! A replay as the menu lists it.

use std::path::{Path, PathBuf};

/// The pattern that starts a file name which the game has generated. A 0 stands for any digit.
const DATE_SHAPE: &str = "0000-00-00-000000-";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReplayEntry {
    pub title: String,
    pub path: PathBuf,
    pub saved: bool,
}

impl ReplayEntry {
    /// The title spaces out a name that the game gave, and leaves alone one that a person gave.
    pub fn new(saved: bool, path: PathBuf) -> ReplayEntry {
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        let title = match ReplayEntry::has_dated_name(&path) {
            true => format!("{} {}:{} UTC  {}", &stem[..10], &stem[11..13], &stem[13..15], &stem[DATE_SHAPE.len()..]),
            false => stem.into_owned(),
        };
        ReplayEntry { title, path, saved }
    }

    /// Whether a file has a name that the game gave it.
    pub fn has_dated_name(path: &Path) -> bool {
        let stem = path.file_stem().unwrap_or_default().as_encoded_bytes();
        let fits = |(&own, wanted): (&u8, u8)| if wanted == b'0' { own.is_ascii_digit() } else { own == wanted };
        stem.len() > DATE_SHAPE.len() && stem.iter().zip(DATE_SHAPE.bytes()).all(fits)
    }
}
