//! What goes on around a daily challenge's match: its inputs are noted, and a ghost may play beside it.

use powderkeg_sim::daily::{Day, RUN_TICKS, Run};
use powderkeg_sim::{Input, Match};

/// Someone's run, as it is played again. It has a match of its own, so it cannot touch the player's.
#[derive(Clone, Debug)]
pub(crate) struct Ghost {
    pub run: Run,
    pub game: Match,
}

impl Ghost {
    pub fn new(run: Run) -> Ghost {
        Ghost { game: run.start(), run }
    }

    pub fn step(&mut self) {
        self.run.step(&mut self.game);
    }
}

#[derive(Debug)]
pub(crate) struct DailyAttempt {
    pub day: Day,
    pub ghost: Option<Ghost>,
    /// Whether it counts for a profile's best and streak, as only a run that begins on its day does.
    pub counts: bool,
    /// The profile's best score of that day before this attempt.
    pub best_before: Option<u32>,
    inputs: Vec<Input>,
    /// The code of the run, once a person has played all of it.
    pub code: Option<String>,
}

impl DailyAttempt {
    /// None unless the match is a day's challenge at its first tick.
    pub fn of(game: &Match) -> Option<DailyAttempt> {
        let day = game.setup().day().filter(|_| game.tick().0 == 0)?;
        Some(DailyAttempt { day, ghost: None, counts: false, best_before: None, inputs: Vec::new(), code: None })
    }

    #[must_use]
    pub fn against(self, run: Option<Run>) -> DailyAttempt {
        DailyAttempt { ghost: run.map(Ghost::new), ..self }
    }

    /// Records the player's input for one tick, and returns whether that was the run's last tick.
    pub fn note(&mut self, input: Input) -> bool {
        if self.code.is_some() {
            return false;
        }
        self.ghost.iter_mut().for_each(Ghost::step);
        self.inputs.push(input);
        if self.inputs.len() == RUN_TICKS {
            self.code = Run::new(self.day, std::mem::take(&mut self.inputs)).map(|run| run.code());
        }
        self.code.is_some()
    }
}
