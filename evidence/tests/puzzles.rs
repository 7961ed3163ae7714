//! The puzzles that come with the game, and the search that proves them.

use std::collections::BTreeSet;

use powderkeg_evidence::mining::{is_obvious, is_playable_by_people};
use powderkeg_sim::modes::Phase;
use powderkeg_sim::puzzle::sets::{PuzzleSet, SETS};
use powderkeg_sim::puzzle::{Attempt, Move, Progress, Prover, Puzzle, Solver, TIME_LIMIT, Task, Unproved};
use powderkeg_sim::{Input, Match};

fn puzzles_of(set: &PuzzleSet) -> impl Iterator<Item = Puzzle> {
    set.puzzles.iter().map(|text| Puzzle::parse(text).unwrap())
}

#[test]
fn every_shipped_puzzle_is_won_by_its_solution_and_lost_by_waiting() {
    for set in &SETS {
        for (index, puzzle) in puzzles_of(set).enumerate() {
            let id = set.id(index);
            let mut attempt = Attempt::new(Match::new(set.setup(index)).unwrap());
            assert!(attempt.is_won_by(&puzzle.solution), "{id}");
            assert!(is_playable_by_people(&puzzle) && !is_obvious(&puzzle), "{id}");
            while !attempt.game.is_over() && attempt.game.tick() < TIME_LIMIT {
                attempt.step(Input::default());
            }
            assert_eq!(attempt.game.phase(), Phase::GameOver, "{id}");
            assert_eq!(puzzle.to_string(), set.puzzles[index], "{id} is not written as it is read");
        }
    }
}

#[test]
fn there_are_ten_rising_sets_of_fifteen_different_puzzles_with_every_task() {
    let grades = |set: &PuzzleSet| puzzles_of(set).map(|it| u32::from(it.grade.unwrap())).collect::<Vec<u32>>();
    assert!(SETS.iter().all(|set| set.puzzles.len() == 15 && grades(set).is_sorted()));
    assert!(SETS.iter().map(|set| grades(set).iter().sum::<u32>()).is_sorted());
    let all = || SETS.iter().flat_map(puzzles_of);
    let grids: BTreeSet<String> = all().map(|it| it.to_string().split_once("\n\n").unwrap().1.to_owned()).collect();
    assert_eq!(grids.len(), 150);
    assert!(Task::NAMES.iter().all(|&(_, task)| all().filter(|it| it.task == task).count() >= 30));
}

#[test]
fn the_search_finds_a_way_on_from_the_middle_of_a_puzzle_in_slices() {
    for set in &SETS {
        let puzzle = puzzles_of(set).next().unwrap();
        let mut attempt = Attempt::of(&puzzle).unwrap();
        attempt.play(puzzle.solution[0]);
        let mut solver = Solver::new(&attempt);
        let moves = loop {
            let before = solver.ticks_played();
            match solver.run(100) {
                Progress::Searching => assert!(solver.ticks_played() - before < 1000),
                Progress::Solved(moves) => break moves,
                other => panic!("{}: {other:?}", set.slug),
            }
        };
        assert!(moves.len() < puzzle.solution.len() && attempt.is_won_by(&moves), "{}", set.slug);
    }
}

#[test]
fn the_prover_tells_a_puzzle_from_what_is_none() {
    let prove = |lit: &str| {
        let puzzle = Puzzle::parse(&format!("puzzle: 1\ntask: escape\nlit: {lit}\n1....\n.####\n.####")).unwrap();
        Prover::new(puzzle).unwrap().run(u32::MAX).unwrap().map(|proved| (proved.grade, proved.solution))
    };
    assert_eq!(prove("4 0, range 1"), Err(Unproved::WaitingWins));
    assert_eq!(prove("0 0, range 4"), Err(Unproved::NoSolution));
    assert_eq!(prove("0 0, range 2"), Ok((Some(3), vec![Move::Step(powderkeg_sim::Direction::Right); 3])));
}
