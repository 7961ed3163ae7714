//! A replay as the menu lists it.

use std::path::{Path, PathBuf};

use powderkeg_words::{Text, text};

use crate::zone::Zone;

/// The pattern that starts a file name which the game has generated. A 0 stands for any digit.
const DATE_SHAPE: &str = "0000-00-00-000000-";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReplayEntry {
    pub path: PathBuf,
    pub saved: bool,
}

impl ReplayEntry {
    pub fn title(&self, zone: Zone) -> Text {
        title_of(&self.path.file_stem().unwrap_or_default().to_string_lossy(), zone)
    }

    /// Whether a file has a name that the game gave it.
    pub fn has_dated_name(path: &Path) -> bool {
        is_dated(path.file_stem().unwrap_or_default().as_encoded_bytes())
    }
}

/// The title for a file's name without its extension. A name that the game gave tells the time and the mode, and one that
/// a person gave is left alone.
pub(crate) fn title_of(stem: &str, zone: Zone) -> Text {
    let Some(time) = zone.date_and_time(stem).filter(|_| is_dated(stem.as_bytes())) else { return stem.into() };
    let rest = &stem[DATE_SHAPE.len()..];
    let (slug, number) = rest.split_at(rest.find(|letter: char| !letter.is_alphabetic()).unwrap_or(rest.len()));
    let mode = match slug {
        "classic" => text!("replay-of-classic"),
        "battle" => text!("replay-of-battle"),
        "campaign" => text!("replay-of-campaign"),
        "daily" => text!("replay-of-daily"),
        "puzzle" => text!("replay-of-puzzle"),
        other => other.into(),
    };
    text!("replay-dated", time = time, mode = mode, number = number)
}

fn is_dated(stem: &[u8]) -> bool {
    let fits = |(&own, wanted): (&u8, u8)| if wanted == b'0' { own.is_ascii_digit() } else { own == wanted };
    stem.len() > DATE_SHAPE.len() && stem.iter().zip(DATE_SHAPE.bytes()).all(fits)
}
