//! A replay as the menu lists it.

use std::path::PathBuf;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReplayEntry {
    pub title: String,
    pub path: PathBuf,
    pub saved: bool,
}

impl ReplayEntry {
    pub fn new(path: PathBuf, saved: bool) -> ReplayEntry {
        ReplayEntry { title: title(&path.file_stem().unwrap_or_default().to_string_lossy()), path, saved }
    }
}

/// Spaces out a name that the game gave, and leaves alone one that a person gave.
fn title(stem: &str) -> String {
    const SHAPE: &str = "0000-00-00-000000-";
    let fits = |(own, wanted): (u8, u8)| if wanted == b'0' { own.is_ascii_digit() } else { own == wanted };
    match stem.len() > SHAPE.len() && stem.bytes().zip(SHAPE.bytes()).all(fits) {
        true => format!("{} {}:{} UTC  {}", &stem[..10], &stem[11..13], &stem[13..15], &stem[SHAPE.len()..]),
        false => stem.to_owned(),
    }
}
