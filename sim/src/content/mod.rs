//! What an arena can hold, as one table for each kind. Tuning, maps and the world all build on these.

mod blast;
mod curses;
mod gear;
mod goals;
mod letters;
mod objectives;
mod pickups;
mod props;
mod stats;
mod terrain;
mod traps;

use powderkeg_words::Phrase;

pub use blast::FUSE;
pub(crate) use blast::{Blast, Firepower};
pub use curses::Curse;
pub use gear::{Hand, Item, Mount};
pub use goals::Goal;
pub use letters::{KindId, Mark};
pub use objectives::{Deed, Objective};
pub use pickups::Pickup;
pub use props::Prop;
pub use stats::{MAX_BOMBS, MAX_RANGE, MAX_SPEED, Stats};
pub use terrain::{Ground, Terrain};
pub use traps::Trap;

/// What the game says about one thing in an arena.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    /// The name of its sprite, and its name in files.
    pub slug: &'static str,
    /// Its letter in maps and in the state's tiles.
    pub letter: char,
    pub name: Phrase,
    /// Its line in How to play.
    pub help: Phrase,
}
