//! The puzzles that come with the game, in sets that rise in difficulty.

use powderkeg_words::{Text, text};

use crate::Setup;
use crate::setup::MapSource;

#[derive(Debug)]
pub struct PuzzleSet {
    /// The name of its folder. Profiles keep their progress under it, so it never changes.
    pub slug: &'static str,
    /// The files' texts. A puzzle is known by its set and its place here, so a new one goes last.
    pub puzzles: &'static [&'static str],
}

impl PuzzleSet {
    pub fn name(&self) -> Text {
        Text::member("set", self.slug)
    }

    /// A line on what its puzzles are about.
    pub fn idea(&self) -> Text {
        Text::member("set-idea", self.slug)
    }

    /// A puzzle's name, such as "Kick 3". The index counts from 0.
    pub fn title(&self, index: usize) -> Text {
        text!("set-puzzle", set = self.name(), number = index + 1)
    }

    /// What a profile keeps a puzzle's progress under, such as `kick/3`. The index counts from 0, and the id from 1.
    pub fn id(&self, index: usize) -> String {
        format!("{}/{}", self.slug, index + 1)
    }

    pub fn setup(&self, index: usize) -> Setup {
        Setup::puzzle(MapSource { origin: self.id(index), text: self.puzzles[index].to_owned() })
    }
}

macro_rules! set {
    ($slug:literal) => { set!($slug: 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15) };
    ($slug:literal: $($number:literal)*) => {
        PuzzleSet {
            slug: $slug,
            puzzles: &[$(include_str!(concat!("../../puzzles/", $slug, "/", $number, ".puzzle"))),*],
        }
    };
}

pub static SETS: [PuzzleSet; 10] = [
    set!("way-out"),
    set!("one-bomb"),
    set!("cornered"),
    set!("timing"),
    set!("pincers"),
    set!("kick"),
    set!("glove"),
    set!("crates"),
    set!("ice-and-warps"),
    set!("big-bangs"),
];

/// What a puzzle's file calls it, which is translated if one of the game's is called so.
pub(super) fn title_written_as(written: &str) -> Text {
    let shipped = written.rsplit_once(' ').and_then(|(name, number)| {
        let index = number.parse::<usize>().ok()?.checked_sub(1)?;
        Some(SETS.iter().find(|set| set.name() == name)?.title(index))
    });
    shipped.unwrap_or_default().if_written_as(written)
}

/// Whether a text is that of one of the game's puzzles.
pub(crate) fn has(text: &str) -> bool {
    SETS.iter().any(|set| set.puzzles.contains(&text))
}
