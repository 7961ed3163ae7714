//! Writes a puzzle's solution as a script for `evidence`.

use std::fmt::Write;

use powderkeg_sim::SetupError;
use powderkeg_sim::puzzle::{Attempt, Move, Puzzle};

/// `file` is the puzzle's file beside the script, and needs no quotes.
pub fn solution_script(puzzle: &Puzzle, file: &str) -> Result<String, SetupError> {
    let mut attempt = Attempt::of(puzzle)?;
    let mut script = format!("# The solution of {file}.\noptions --puzzle {file}\nshot start\n");
    for run in puzzle.solution.chunk_by(|one, other| one == other && !matches!(one, Move::Bomb | Move::Item)) {
        let began = attempt.game.tick();
        run.iter().for_each(|&what| attempt.play(what));
        let (name, ticks) = (run[0].slug(), (attempt.game.tick() - began).0);
        let written = match run[0] {
            Move::Step(_) => writeln!(script, "move {name} {ticks}"),
            Move::Bomb | Move::Item => writeln!(script, "{name}\nwait {ticks}"),
            Move::Wait => writeln!(script, "wait {ticks}"),
        };
        written.expect("a string can be written");
    }
    Ok(script + "until state = won\n")
}
