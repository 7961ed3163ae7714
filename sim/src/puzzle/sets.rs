//! The puzzles that come with the game, in sets that rise in difficulty.

use crate::Setup;
use crate::setup::MapSource;

#[derive(Debug)]
pub struct PuzzleSet {
    /// The name of its folder. Profiles keep their progress under it, so it never changes.
    pub slug: &'static str,
    pub name: &'static str,
    /// A line on what its puzzles are about.
    pub idea: &'static str,
    /// The files' texts. A puzzle is known by its set and its place here, so a new one goes last.
    pub puzzles: &'static [&'static str],
}

impl PuzzleSet {
    /// What a profile keeps a puzzle's progress under, such as `kick/3`. The index counts from 0, and the id from 1.
    pub fn id(&self, index: usize) -> String {
        format!("{}/{}", self.slug, index + 1)
    }

    pub fn setup(&self, index: usize) -> Setup {
        Setup::puzzle(MapSource { origin: self.id(index), text: self.puzzles[index].to_owned() })
    }
}

macro_rules! set {
    ($slug:literal, $name:literal, $idea:literal) => { set!($slug, $name, $idea: 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15) };
    ($slug:literal, $name:literal, $idea:literal: $($number:literal)*) => {
        PuzzleSet {
            slug: $slug,
            name: $name,
            idea: $idea,
            puzzles: &[$(include_str!(concat!("../../puzzles/", $slug, "/", $number, ".puzzle"))),*],
        }
    };
}

pub static SETS: [PuzzleSet; 10] = [
    set!("way-out", "Way out", "The nearest cover is not always cover."),
    set!("one-bomb", "One bomb", "Put it where the monsters will be."),
    set!("cornered", "Cornered", "One bomb can shut the last door."),
    set!("timing", "Timing", "Let the fire pass, and go where it has been."),
    set!("pincers", "Pincers", "It takes two bombs, and one may be lit already."),
    set!("kick", "Kick", "A bomb need not stay where it lies."),
    set!("glove", "Glove", "Stand on a bomb, and throw it three tiles."),
    set!("crates", "Crates", "A crate is a wall that you can move."),
    set!("ice-and-warps", "Ice and warps", "The ground moves you too."),
    set!("big-bangs", "Big bangs", "Pick the moment, or burn through blocks."),
];

/// Whether a text is that of one of the game's puzzles.
pub(crate) fn has(text: &str) -> bool {
    SETS.iter().any(|set| set.puzzles.contains(&text))
}
