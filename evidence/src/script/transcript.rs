//! Writes a recorded match out as a script, so that what was seen once can be checked from then on.

use std::fmt::Write;
use std::sync::Arc;

use powderkeg_replay::Recording;
use powderkeg_session::{Playhead, Tape};
use powderkeg_sim::world::Event;
use powderkeg_sim::{Inputs, Match, Setup, state};

use super::DIRECTIONS;

/// A script that presses what every seat pressed, a bot's too, and then checks how the match stood.
#[derive(Debug)]
pub struct Transcript {
    setup: Arc<Setup>,
    commands: String,
    held: Inputs,
    /// The frames that have passed since the last command.
    frames: u32,
}

impl Transcript {
    /// The transcript of the match that is on at tick `to`, from its start up to then.
    pub fn of(tape: &Tape, to: u32) -> Transcript {
        let mut playhead = Playhead::new(tape);
        let mut transcript = Transcript::begin(playhead.game());
        // The script's own match: a session does not tick after a result has settled, though a recording may have.
        let mut game = playhead.game().clone();
        while playhead.tick() < to.min(tape.length()) {
            if playhead.game().tick().0 == 0 {
                game = playhead.game().clone();
                transcript = Transcript::begin(&game);
            }
            let mut inputs = *playhead.inputs();
            inputs[0].confirm &= game.standing().awaits_confirm;
            if inputs[0].confirm || !game.is_settled() {
                transcript.add_presses(&game, &inputs);
                game.step(&inputs);
                transcript.add_tick(&game);
            }
            playhead.step(tape);
        }
        transcript.add_checks(&game);
        transcript
    }

    fn begin(game: &Match) -> Transcript {
        Transcript { setup: Arc::clone(game.setup()), commands: String::new(), held: Inputs::default(), frames: 0 }
    }

    /// The text of the file that the script's `--setup` names. It is a replay with no ticks.
    pub fn setup_text(&self) -> String {
        Recording::new(Setup::clone(&self.setup)).expect("the setup has made a match").text()
    }

    pub fn script_text(&self, setup_file: &str) -> Result<String, shlex::QuoteError> {
        let (file, seats) = (shlex::try_quote(setup_file)?, self.setup.seats.len());
        let note = "# Written from a recorded match. Change the checks at the end to what should have happened.";
        Ok(format!("{note}\noptions --setup={file} --players {seats}\n{}", self.commands))
    }

    fn add_presses(&mut self, game: &Match, inputs: &Inputs) {
        if inputs[0].confirm {
            self.add_line("confirm");
        }
        // Outside play the rules ignore presses, and after a result a session would act on them.
        for seat in game.world().seats().filter(|_| game.phase().is_live()) {
            let input = inputs[seat.index()];
            let held = std::mem::replace(&mut self.held[seat.index()], input).direction;
            let turns = held != input.direction;
            let way = DIRECTIONS.iter().find(|(_, way)| turns && Some(*way) == input.direction);
            let commands = [
                (turns && held.is_some()).then(|| "release".to_owned()),
                way.map(|(word, _)| format!("hold {word}")),
                input.bomb.then(|| "bomb".to_owned()),
                input.item.then(|| "item".to_owned()),
            ];
            let who = if self.setup.seats.len() > 1 { format!("p{} ", seat.0 + 1) } else { String::new() };
            commands.into_iter().flatten().for_each(|command| self.add_line(&format!("{who}{command}")));
        }
    }

    fn add_tick(&mut self, game: &Match) {
        self.frames += 1;
        for event in game.world().last_events() {
            if let Event::Killed { seat, .. } = event {
                self.add_line(&format!("# Player {} is knocked out, in tick {}.", seat.0 + 1, game.tick().0));
            }
        }
    }

    fn add_checks(&mut self, game: &Match) {
        let state = state::describe(game);
        self.add_line("shot end");
        for field in ["tick", "state", "level", "score", "winner", "soft_blocks_remaining", "enemies_remaining"] {
            self.add_line(&format!("expect {field} = {}", state[field]));
        }
        for seat in 0..self.setup.seats.len() {
            for field in ["state", "pos"] {
                self.add_line(&format!("expect players.{seat}.{field} = {}", state["players"][seat][field]));
            }
        }
    }

    fn add_line(&mut self, line: &str) {
        let wait = match std::mem::take(&mut self.frames) {
            0 => String::new(),
            frames => format!("wait {frames}\n"),
        };
        writeln!(self.commands, "{wait}{line}").expect("a string can be written");
    }
}
