//! A puzzle in play, with the mind of its rival, so that a copy plays on exactly as the original would.

use super::{Move, PLAYER, Puzzle};
use crate::modes::Phase;
use crate::{Bots, Input, Inputs, Match, SetupError};

#[derive(Clone, Debug)]
pub struct Attempt {
    pub game: Match,
    /// They must have seen every tick of `game`, since the rival remembers its plans.
    pub bots: Bots,
}

impl Attempt {
    /// `game` is at tick 0.
    pub fn new(game: Match) -> Attempt {
        Attempt { bots: Bots::new(&game), game }
    }

    pub fn of(puzzle: &Puzzle) -> Result<Attempt, SetupError> {
        Match::new(puzzle.setup()).map(Attempt::new)
    }

    /// Plays one tick, and returns every seat's input in it.
    pub fn step(&mut self, input: Input) -> Inputs {
        let mut inputs = Inputs::default();
        self.bots.play(&self.game, &mut inputs);
        inputs[PLAYER.index()] = input;
        self.game.step(&inputs);
        inputs
    }

    /// Plays a whole move, or as much of it as comes before the result.
    pub fn play(&mut self, what: Move) {
        let mut under_way = what.begin(self.game.world());
        while let Some(input) = under_way.next_input(self.game.world()).filter(|_| !self.game.is_over()) {
            self.step(input);
        }
    }

    /// Waits until nothing is lit or burning, or there is a result.
    pub fn wait_out(&mut self) {
        while !self.game.is_over() && !self.game.world().is_quiet() {
            self.step(Input::default());
        }
    }

    pub fn is_won(&self) -> bool {
        self.game.phase() == Phase::Won
    }

    /// Whether these moves win from here, with waiting after them.
    pub fn is_won_by(&self, moves: &[Move]) -> bool {
        let mut attempt = self.clone();
        moves.iter().for_each(|&what| attempt.play(what));
        attempt.wait_out();
        attempt.is_won()
    }
}
