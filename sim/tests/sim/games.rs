//! Matches and inputs for the properties to range over.

use powderkeg_sim::setup::{MapSource, Rules};
use powderkeg_sim::{Direction, Input, Inputs, Match, Setup};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// Every kind of monster and pickup, open floor where bodies leave the lanes, and lives enough to last.
const YARD: &str = "
    lives: 99
    drops: 100
    bombs: 2
    1.b..?.+..e
    .#...#..#..
    z..?...+..s
    ..#..#.?...
    f.?.+..#.#g
    .b...?..t.%
";

/// The same cases on every run, and no files left behind.
pub fn seeded() -> ProptestConfig {
    ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() }
}

pub fn on_map(seed: u64, text: &str) -> Match {
    let mut setup = Setup::classic(seed);
    setup.rules =
        Rules::Classic { map: Some(MapSource { origin: "test".to_owned(), text: text.to_owned() }), skipped_levels: 0 };
    Match::new(setup).unwrap()
}

pub fn generated(seed: u64) -> Match {
    Match::new(Setup::classic(seed)).unwrap()
}

pub fn yard(seed: u64, speed: u8) -> Match {
    on_map(seed, &format!("speed: {speed}\n{YARD}"))
}

/// Where a random game is played; small, so that a failure prints only what reproduces it.
#[derive(Clone, Copy, Debug)]
pub enum Arena {
    Generated { seed: u64 },
    Yard { seed: u64, speed: u8 },
}

impl Arena {
    pub fn start(self) -> Match {
        match self {
            Arena::Generated { seed } => generated(seed),
            Arena::Yard { seed, speed } => yard(seed, speed),
        }
    }
}

pub fn arenas() -> impl Strategy<Value = Arena> {
    prop_oneof![
        any::<u64>().prop_map(|seed| Arena::Generated { seed }),
        (any::<u64>(), 1..=10u8).prop_map(|(seed, speed)| Arena::Yard { seed, speed }),
    ]
}

/// A direction held for some ticks, with or without a bomb in the first.
#[derive(Clone, Copy, Debug)]
pub struct Stride {
    pub direction: Option<Direction>,
    pub bomb: bool,
    pub ticks: u32,
}

pub fn strides() -> impl Strategy<Value = Vec<Stride>> {
    let direction = prop::option::weighted(0.9, prop::sample::select(&Direction::ALL[..]));
    let stride = (direction, prop::bool::weighted(0.3), 1..40u32);
    prop::collection::vec(stride.prop_map(|(direction, bomb, ticks)| Stride { direction, bomb, ticks }), 1..120)
}

pub fn first_seat(input: Input) -> Inputs {
    let mut inputs = Inputs::default();
    inputs[0] = input;
    inputs
}

/// One input a tick. Confirm is always down, so that a win leads on to the next level.
pub fn ticks(strides: &[Stride]) -> impl Iterator<Item = Inputs> {
    strides.iter().flat_map(|stride| {
        (0..stride.ticks).map(|tick| {
            let mut input = Input::walking(stride.direction);
            input.bomb = stride.bomb && tick == 0;
            input.confirm = true;
            first_seat(input)
        })
    })
}

pub fn play(game: &mut Match, strides: &[Stride]) {
    ticks(strides).for_each(|inputs| game.step(&inputs));
}
