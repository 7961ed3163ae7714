//! What a mined puzzle must be: lost by waiting and by the obvious move, and won by moves that a person can make.

use powderkeg_sim::puzzle::{Attempt, Move, Progress, Puzzle, Solver, Task, WAIT};
use powderkeg_sim::{Bots, Input};

use super::obvious;

/// A solution with fewer moves takes no thought.
const LEAST_MOVES: usize = 3;
/// How many of the search's solutions are tried for one that a person can play.
const MOST_SOLUTIONS: usize = 12;

/// How far a person's timing is off, in ticks: before the first move, after each step, and in the length of a wait.
struct TimingError {
    delay: u32,
    pause: u32,
    wait: u32,
}

const PACES: [TimingError; 4] = [
    TimingError { delay: 3, pause: 0, wait: WAIT.0 },
    TimingError { delay: 6, pause: 0, wait: WAIT.0 },
    TimingError { delay: 0, pause: 1, wait: WAIT.0 + 2 },
    TimingError { delay: 0, pause: 0, wait: WAIT.0 - 2 },
];

/// A tick with a rival costs many times more than one without.
fn most_ticks(task: Task) -> u32 {
    match task {
        Task::Escape => 100_000,
        Task::Trap => 60_000,
        Task::Clear => 400_000,
    }
}

/// The puzzle with its solution and grade, if it is a good one.
pub fn prove(puzzle: Puzzle) -> Option<Puzzle> {
    let start = Attempt::of(&puzzle).ok().filter(|start| !obvious::wins(start, puzzle.task))?;
    let mut solver = Solver::limited(&start, most_ticks(puzzle.task));
    let mut solutions =
        std::iter::from_fn(|| if let Progress::Solved(moves) = solver.run(u32::MAX) { Some(moves) } else { None });
    let shortest = solutions.next().filter(|moves| moves.len() >= LEAST_MOVES)?;
    // Much longer solutions than the shortest are detours round a tight spot, and would make the grade a lie.
    let most_moves = shortest.len() + 1;
    let near = [shortest].into_iter().chain(solutions).take(MOST_SOLUTIONS);
    let solution = near.take_while(|moves| moves.len() <= most_moves).find(|moves| is_playable(&start, moves))?;
    // Otherwise the target is doomed from the start, and the puzzle is an escape under another name.
    let strikes = puzzle.task == Task::Escape || solution.contains(&Move::Bomb) || puzzle.player.stats.kick;
    strikes.then(|| puzzle.solved_by(solution))
}

/// Whether waiting or an obvious move wins a puzzle.
pub fn is_obvious(puzzle: &Puzzle) -> bool {
    Attempt::of(puzzle).is_ok_and(|start| obvious::wins(&start, puzzle.task))
}

/// Whether a puzzle's solution wins, and still does when it is played a little late or early.
pub fn is_playable_by_people(puzzle: &Puzzle) -> bool {
    Attempt::of(puzzle).is_ok_and(|start| start.is_won_by(&puzzle.solution) && is_playable(&start, &puzzle.solution))
}

fn is_playable(start: &Attempt, moves: &[Move]) -> bool {
    needs_no_blunder(start, moves) && has_slack(start, moves)
}

/// The moves must also catch a rival who stands still, since nobody can foresee that an expert will walk into a trap.
fn needs_no_blunder(start: &Attempt, moves: &[Move]) -> bool {
    Attempt { game: start.game.clone(), bots: Bots::none() }.is_won_by(moves)
}

fn has_slack(start: &Attempt, moves: &[Move]) -> bool {
    PACES.iter().all(|pace| {
        let mut attempt = start.clone();
        stand(&mut attempt, pace.delay);
        for &what in moves {
            if what == Move::Wait {
                stand(&mut attempt, pace.wait);
            } else {
                attempt.play(what);
                stand(&mut attempt, pace.pause);
            }
        }
        attempt.is_won_by(&[])
    })
}

fn stand(attempt: &mut Attempt, ticks: u32) {
    for _ in 0..ticks {
        attempt.step(Input::default());
    }
}
