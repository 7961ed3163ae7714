//! What a recorder needs to hear of a room's or a client's matches.

use std::sync::Arc;

use powderkeg_sim::{Inputs, Match, Setup, StateHash};

/// Called round each tick that counts, and never for a predicted one.
pub trait TickHook {
    /// Comes before the step, so that a crash in it leaves its own reproduction.
    fn before(&mut self, inputs: &Inputs);
    fn after(&mut self, game: &Match);
}

impl TickHook for () {
    fn before(&mut self, _: &Inputs) {}
    fn after(&mut self, _: &Match) {}
}

/// A match begins at its tick 0.
#[derive(Clone, Debug, PartialEq)]
pub struct MatchStart {
    pub setup: Arc<Setup>,
    /// The last state of the match that this one replaces.
    pub previous: Option<StateHash>,
    /// Whether it is that match played again.
    pub is_restart: bool,
}

impl MatchStart {
    pub fn of(game: &Match, previous: Option<&Match>, is_restart: bool) -> MatchStart {
        MatchStart { setup: Arc::clone(game.setup()), previous: previous.map(Match::hash), is_restart }
    }
}
