//! Proves a puzzle: waiting loses it, and a search finds moves that win it.

use super::{Attempt, Progress, Puzzle, Solver};
use crate::SetupError;

/// Why a position is no puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unproved {
    WaitingWins,
    NoSolution,
    /// The search gave up.
    TooDeep,
}

#[derive(Clone, Debug)]
pub struct Prover {
    puzzle: Puzzle,
    solver: Solver,
}

impl Prover {
    pub fn new(puzzle: Puzzle) -> Result<Prover, SetupError> {
        Ok(Prover { solver: Solver::new(&Attempt::of(&puzzle)?), puzzle })
    }

    /// Searches on for about so many ticks of play. In the end it returns the puzzle with its solution and its grade.
    pub fn run(&mut self, ticks: u32) -> Option<Result<Puzzle, Unproved>> {
        Some(match self.solver.run(ticks) {
            Progress::Searching => return None,
            Progress::Solved(moves) if moves.is_empty() => Err(Unproved::WaitingWins),
            Progress::Solved(moves) => Ok(self.puzzle.clone().solved_by(moves)),
            Progress::NoSolution => Err(Unproved::NoSolution),
            Progress::GaveUp => Err(Unproved::TooDeep),
        })
    }
}

impl Puzzle {
    /// The puzzle with the solution that a search has found, and the grade that follows from it.
    #[must_use]
    pub fn solved_by(self, solution: Vec<super::Move>) -> Puzzle {
        Puzzle { grade: Some(solution.len().clamp(1, super::file::MOST_MOVES) as u8), solution, ..self }
    }
}
