//! Powderkeg's rules: a deterministic match that advances only by [`Match::step`].
//!
//! The items listed here are the supported interface. Modules hidden from this documentation serve the game's other
//! crates, and change with them.

mod bots;
mod game;
mod hash;
mod input;
mod units;
mod view;

#[doc(hidden)]
pub mod content;
#[doc(hidden)]
pub mod map;
#[doc(hidden)]
pub mod modes;
#[doc(hidden)]
pub mod random;
#[doc(hidden)]
pub mod setup;
#[doc(hidden)]
pub mod state;
#[doc(hidden)]
pub mod text;
#[doc(hidden)]
pub mod tuning;
#[doc(hidden)]
pub mod world;

pub use bots::Bots;
pub use game::Match;
#[doc(hidden)]
pub use game::RULES_VERSION;
#[doc(hidden)]
pub use hash::StateHash;
pub use input::{Input, Inputs};
pub use setup::{Setup, SetupError, Skill};
pub use units::{Direction, MAX_SEATS, Position, Seat, Ticks, Tile};
pub use view::{SeenBomb, SeenPlayer, View};
