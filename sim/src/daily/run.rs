//! A finished run, and playing it again.

use std::sync::Arc;

use super::Day;
use crate::modes::daily::END;
use crate::{Input, Inputs, Match, StateHash};

/// How many ticks every run has, with its countdown.
pub const RUN_TICKS: usize = END.0 as usize;

/// A day, and what its player did in each tick. It holds no score: [`Run::play`] works that out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Run {
    day: Day,
    inputs: Arc<[Input]>,
}

/// How a run ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub score: u32,
    pub levels_cleared: u32,
    pub hash: StateHash,
}

impl Run {
    /// None unless there are [`RUN_TICKS`] inputs.
    pub fn new(day: Day, mut inputs: Vec<Input>) -> Option<Run> {
        // The daily's rules do not read this button, so a code does not hold it.
        inputs.iter_mut().for_each(|input| input.confirm = false);
        (inputs.len() == RUN_TICKS).then(|| Run { day, inputs: inputs.into() })
    }

    pub fn day(&self) -> Day {
        self.day
    }

    pub fn inputs(&self) -> &[Input] {
        &self.inputs
    }

    /// The day's match, at tick 0.
    pub fn start(&self) -> Match {
        Match::new(self.day.setup()).expect("every day's setup makes a match")
    }

    /// Steps a match that came from [`Run::start`] by the run's next input. Returns false once there is none.
    pub fn step(&self, game: &mut Match) -> bool {
        let Some(&input) = self.inputs.get(game.tick().0 as usize) else { return false };
        let mut inputs = Inputs::default();
        inputs[0] = input;
        game.step(&inputs);
        true
    }

    /// Plays all of it with the real step. That is [`RUN_TICKS`] steps, whatever the inputs are.
    pub fn play(&self) -> Outcome {
        let mut game = self.start();
        while self.step(&mut game) {}
        Outcome::of(&game)
    }
}

impl Outcome {
    /// How a daily match stands.
    pub fn of(game: &Match) -> Outcome {
        let levels_cleared = game.daily().map_or(0, |daily| daily.levels_cleared);
        Outcome { score: game.standing().score, levels_cleared, hash: game.hash() }
    }
}
