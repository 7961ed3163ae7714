//! Any bytes as a puzzle; one that is accepted must read the same once it is written, and play without a panic.
#![no_main]

use powderkeg_sim::puzzle::{Attempt, Puzzle, Solver};
use powderkeg_sim::text;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(source) = text::decode(bytes).map(|it| it.made_plain().text) else { return };
    let Ok(puzzle) = Puzzle::parse(&source) else { return };
    let written = puzzle.to_string();
    let again = Puzzle::parse(&written).unwrap();
    assert_eq!(again.to_string(), written);
    assert!(again.map.marks().eq(puzzle.map.marks()));
    let start = Attempt::of(&puzzle).unwrap();
    start.is_won_by(&puzzle.solution);
    Solver::new(&start).run(300);
});
