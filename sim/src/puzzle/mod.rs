//! Puzzles: a position with one task, its file, and the search that proves it. The referee is in `modes`.

mod attempt;
mod file;
mod moves;
mod position;
mod prover;
pub mod sets;
mod solver;
mod writing;

use powderkeg_words::Text;

pub use attempt::Attempt;
pub use moves::{Move, MoveUnderWay, WAIT};
pub use prover::{Prover, Unproved};
pub use solver::{Progress, Solver, does_anything};

use crate::content::{Item, Stats};
use crate::map::Map;
use crate::setup::{MapSource, Rules, SeatSetup};
use crate::{Seat, Setup, Skill, Ticks, Tile};

/// The seat of whoever solves a puzzle.
pub const PLAYER: Seat = Seat(0);
/// The seat of the expert that is to be trapped.
pub const RIVAL: Seat = Seat(1);
/// A puzzle that is not won by this tick is lost.
pub const TIME_LIMIT: Ticks = Ticks::seconds(60);
/// Monsters and the rival take their luck from this, whatever the match's seed, so that a solution always works.
pub(crate) const SEED: u64 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    /// Survive what is lit.
    Escape,
    /// Knock the rival out, and survive.
    Trap,
    /// Kill every monster, and survive.
    Clear,
}

impl Task {
    pub const NAMES: [(&str, Task); 3] = [("escape", Task::Escape), ("trap", Task::Trap), ("clear", Task::Clear)];

    pub fn slug(self) -> &'static str {
        Self::NAMES[self as usize].0
    }

    pub fn name(self) -> Text {
        Text::member("task", self.slug())
    }

    pub(crate) fn seats(self) -> usize {
        if self == Task::Trap { 2 } else { 1 }
    }
}

/// What the player or the rival begins with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Kit {
    /// For the player, `bombs` is how many they have in all: one that has gone off does not come back.
    pub stats: Stats,
    pub item: Option<Item>,
}

impl Kit {
    /// What a file means when it says nothing.
    pub const BARE: Kit = Kit { stats: Stats::new(5, 0, 2), item: None };
}

/// A bomb that burns as the puzzle begins. It is nobody's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LitBomb {
    pub tile: Tile,
    /// The tick in which it goes off.
    pub fuse: Ticks,
    pub range: u8,
    pub pierces: bool,
}

/// What a `.puzzle` file holds. [`Puzzle::parse`] reads one, and `to_string` writes it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub task: Task,
    /// The player is on start 1, and the rival on start 2. Of its keys, only the name and the theme count.
    pub map: Map,
    /// A line on what the puzzle is about.
    pub idea: Option<String>,
    pub player: Kit,
    pub rival: Kit,
    pub lit: Vec<LitBomb>,
    /// How many moves deep the search had to go.
    pub grade: Option<u8>,
    /// After these moves, waiting wins. It is empty until the puzzle is proved.
    pub solution: Vec<Move>,
}

impl Puzzle {
    /// A puzzle on a map, with no bombs yet.
    pub fn new(task: Task, map: Map) -> Puzzle {
        let (player, rival) = (Kit::BARE, Kit::BARE);
        Puzzle { task, map, idea: None, player, rival, lit: Vec::new(), grade: None, solution: Vec::new() }
    }

    pub fn name(&self) -> Option<Text> {
        self.map.keys.name.as_deref().map(sets::title_written_as)
    }

    pub fn setup(&self) -> Setup {
        Setup::puzzle(MapSource { origin: "puzzle".to_owned(), text: self.to_string() })
    }
}

/// Not supported: this serves the game's own crates, and may change.
impl Setup {
    /// A match of the puzzle in a file's text. [`Match::new`](crate::Match::new) finds its faults.
    pub fn puzzle(source: MapSource) -> Setup {
        let seats = Puzzle::parse(&source.text).map_or(1, |puzzle| puzzle.task.seats());
        let seats = (0..seats).map(SeatSetup::numbered).collect();
        Setup::new(SEED, Rules::Puzzle { puzzle: source }, seats).with_bot(RIVAL, Skill::Expert)
    }
}
