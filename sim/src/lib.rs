//! Powderkeg's rules: a deterministic match that advances only by [`Match::step`].
//!
//! A [`Setup`] makes a [`Match`], and a bot is any function from a [`View`] to an [`Input`]:
//!
//! ```
//! use powderkeg_sim::{Bots, Input, Inputs, Match, RoundResult, Seat, Setup, Skill, View};
//!
//! fn stand_still(_: &View<'_>) -> Input {
//!     Input::default()
//! }
//!
//! let setup = Setup::battle(7, 2, 1).with_arena("courtyard")?.with_preset("party")?.with_goal("paint")?;
//! let mut game = Match::new(setup.with_class(Seat(0), "monk")?.with_bot(Seat(1), Skill::Hard))?;
//! let mut bots = Bots::new(&game);
//! while !game.is_over() {
//!     let mut inputs = Inputs::default();
//!     inputs[0] = stand_still(&game.view(Seat(0)));
//!     bots.play(&game, &mut inputs);
//!     game.step(&inputs);
//! }
//! assert_eq!(game.view(Seat(0)).round_result(), Some(RoundResult::Lost));
//! # Ok::<(), powderkeg_sim::SetupError>(())
//! ```
//!
//! To keep a replay, step a `powderkeg_replay::Recording` in place of the match.
//!
//! # What is supported
//!
//! Only the items re-exported here at the root are supported, apart from [`RULES_VERSION`], [`StateHash`], [`Watch`] and the
//! methods and fields that say otherwise. The modules are not: they serve the game's own crates, and change with them.

mod bots;
mod flood;
mod game;
mod hash;
mod input;
mod shipped;
mod units;
mod view;
mod watch;

pub mod content;
pub mod daily;
pub mod feats;
pub mod map;
pub mod modes;
pub mod names;
pub mod puzzle;
pub mod random;
pub mod setup;
pub mod sorting;
pub mod state;
pub mod text;
pub mod tuning;
pub mod wages;
pub mod world;

pub use bots::{Bots, review};
pub use game::Match;
pub use hash::StateHash;
pub use input::{Input, Inputs};
#[doc(inline)]
pub use setup::{RULES_VERSION, Setup, SetupError, Skill};
pub use units::{Direction, MAX_SEATS, Position, Seat, Ticks, Tile};
pub use view::{Card, RoundResult, SeenBomb, SeenEvent, SeenMonster, SeenPlayer, View};
pub use watch::Watch;
