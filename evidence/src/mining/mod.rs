//! Mines puzzles from matches between bots: it finds a moment, proves it, and cuts away what does not matter.

mod cutting;
mod moments;
mod obvious;
mod proof;
mod script;

use std::collections::BTreeSet;

use powderkeg_sim::puzzle::{Puzzle, Task};
use powderkeg_sim::random::{Purpose, Stream};

pub use self::proof::{is_obvious, is_playable_by_people};
pub use self::script::solution_script;

/// An endless row of different puzzles, which takes the tasks in turn. A seed always gives the same row.
#[derive(Debug)]
pub struct Miner {
    stream: Stream,
    /// The texts of the puzzles so far.
    found: BTreeSet<String>,
}

impl Miner {
    pub fn new(seed: u64) -> Miner {
        Miner { stream: Stream::new(seed, 0, Purpose::Map), found: BTreeSet::new() }
    }

    /// Plays matches until one has a new puzzle. Each gives one at most, since its moments are much alike.
    pub fn next_puzzle(&mut self) -> Puzzle {
        let (_, task) = Task::NAMES[self.found.len() % Task::NAMES.len()];
        loop {
            let venue = self.stream.pick(&moments::VENUES).expect("there are venues");
            let seed = self.stream.below(u32::MAX).into();
            let mut proved = moments::of_match(task, venue, seed).into_iter().filter_map(proof::prove);
            if let Some(puzzle) = proved.next().map(cutting::cut)
                && self.found.insert(puzzle.to_string())
            {
                return puzzle;
            }
        }
    }
}
