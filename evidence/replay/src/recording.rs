//! A match that keeps its own replay, for programs that drive the rules themselves.

use powderkeg_sim::{Inputs, Match, Setup, SetupError, Ticks};

use crate::Writer;
use crate::format::{LEFT, MATCH_OVER};

/// A match that is recorded as it is stepped. `powderkeg replay` plays, verifies and exports what it writes.
///
/// ```
/// use powderkeg_replay::Recording;
/// use powderkeg_sim::{Bots, Inputs, Seat, Setup, Skill};
///
/// let setup = Setup::battle(1, 2, 1).with_bot(Seat(0), Skill::Hard).with_bot(Seat(1), Skill::Easy);
/// let mut recording = Recording::new(setup)?;
/// let mut bots = Bots::new(recording.game());
/// while !recording.game().is_over() {
///     let mut inputs = Inputs::default();
///     bots.play(recording.game(), &mut inputs);
///     recording.step(&inputs);
/// }
/// std::fs::write(std::env::temp_dir().join("duel.replay"), recording.text())?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Recording {
    game: Match,
    writer: Writer<Vec<u8>>,
}

const IN_MEMORY: &str = "memory can be written";

impl Recording {
    /// Starts a match at tick 0.
    pub fn new(setup: Setup) -> Result<Recording, SetupError> {
        let game = Match::new(setup)?;
        let mut writer = Writer::new(Vec::new());
        writer.start(game.setup()).expect(IN_MEMORY);
        Ok(Recording { game, writer })
    }

    /// The match as it stands.
    pub fn game(&self) -> &Match {
        &self.game
    }

    /// Advances by one tick. The replay ends, marked truncated, after a day of play or at 256 MiB.
    pub fn step(&mut self, inputs: &Inputs) {
        self.writer.tick(inputs).expect(IN_MEMORY);
        self.game.step(inputs);
        if self.game.tick().0.is_multiple_of(Ticks::PER_SECOND) {
            self.writer.hash(self.game.hash()).expect(IN_MEMORY);
        }
    }

    /// The whole text of a replay file, up to now.
    pub fn text(&self) -> String {
        self.writer.text_ended(self.game.hash(), if self.game.is_over() { MATCH_OVER } else { LEFT })
    }
}
