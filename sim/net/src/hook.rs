//! What the program around a match does in each tick, and hears of each start.

use std::sync::Arc;

use powderkeg_sim::setup::Latecomer;
use powderkeg_sim::{Inputs, MAX_SEATS, Match, Seat, Setup, StateHash};
use powderkeg_timing::{Part, Stopwatch};

/// The seat of each agent, by the agent's number. An agent is a program outside the game that plays a seat.
pub type AgentSeats = [Option<Seat>; MAX_SEATS];

/// Called around each tick that counts, and never for a predicted one.
pub trait TickHook {
    /// Has the agents write their seats' inputs for the next tick.
    fn ask_agents(&mut self, _game: &Match, _seats: &AgentSeats, _inputs: &mut Inputs) {}
    /// Comes before the step, so that a crash in it leaves its own reproduction.
    fn before(&mut self, inputs: &Inputs);
    fn after(&mut self, game: &Match);
    /// A latecomer has taken a bot's seat, after the last tick.
    fn hand_over(&mut self, _latecomer: &Latecomer) {}
    /// What times the tick's parts, if anything does.
    fn stopwatch(&mut self) -> Option<&mut Stopwatch> {
        None
    }
}

/// Runs one part of a tick, on the hook's stopwatch if it has one.
pub(crate) fn timed(hook: &mut dyn TickHook, part: Part, work: impl FnOnce(&mut dyn TickHook)) {
    let Some(stopwatch) = hook.stopwatch() else { return work(hook) };
    stopwatch.enter(part);
    work(hook);
    hook.stopwatch().into_iter().for_each(Stopwatch::leave);
}

/// Steps a tick that counts, and tells the hook of it.
pub(crate) fn step(game: &mut Match, inputs: &Inputs, hook: &mut dyn TickHook) {
    timed(hook, Part::Record, |hook| hook.before(inputs));
    match hook.stopwatch() {
        Some(stopwatch) => stopwatch.time(Part::Rules, |watch| game.step_watched(inputs, watch)),
        None => game.step(inputs),
    }
    timed(hook, Part::Record, |hook| hook.after(game));
}

/// Tells `first` of each tick, and leaves all else to `next`, which hears of the tick after it.
pub struct Chained<'a, H> {
    pub first: &'a mut H,
    pub next: &'a mut dyn TickHook,
}

impl<H: TickHook> TickHook for Chained<'_, H> {
    fn ask_agents(&mut self, game: &Match, seats: &AgentSeats, inputs: &mut Inputs) {
        self.next.ask_agents(game, seats, inputs);
    }

    fn before(&mut self, inputs: &Inputs) {
        self.first.before(inputs);
        self.next.before(inputs);
    }

    fn after(&mut self, game: &Match) {
        self.first.after(game);
        self.next.after(game);
    }

    fn hand_over(&mut self, latecomer: &Latecomer) {
        self.next.hand_over(latecomer);
    }

    fn stopwatch(&mut self) -> Option<&mut Stopwatch> {
        self.next.stopwatch()
    }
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
