//! What a tick, a bot, a clone and a hash cost: `cargo bench -p powderkeg-sim`.

use divan::counter::ItemsCount;
use divan::{Bencher, black_box};
use powderkeg_sim::setup::{CampaignRules, CampaignSource, MapSource, Rules, SeatSetup};
use powderkeg_sim::{Bots, Inputs, Match, Seat, Setup, Skill};

const TICKS: usize = 1800;

fn main() {
    divan::main();
}

fn with_bots(setup: Setup, skill: Skill) -> Match {
    let seats = Seat::first(setup.seats.len());
    Match::new(seats.fold(setup, |setup, seat| setup.with_bot(seat, skill))).unwrap()
}

/// Eight experts on the largest map, among 500 monsters. Where there are bushes, each bot has forecasts of its own.
fn crowd(ground: &str) -> Match {
    let map = include_str!("crowd.map").replace('y', ground);
    with_bots(Setup::battle(1, 8, 3).with_maps(&[&map]).unwrap(), Skill::Expert)
}

/// A square of pillars in which monsters chase a player who walks to and fro behind a wall.
fn stage(side: usize, monsters: &str) -> Match {
    let mut grid: Vec<Vec<char>> =
        (0..side).map(|y| (0..side).map(|x| if x % 3 == 2 && y % 3 == 2 { '#' } else { '.' }).collect()).collect();
    grid[0][..5].copy_from_slice(&['1', '.', '.', '.', '#']);
    grid[1][..5].fill('#');
    let spots = (1..side / 3).flat_map(|y| (0..side / 3).map(move |x| (3 * x, 3 * y)));
    spots.zip(monsters.chars()).for_each(|((x, y), letter)| grid[y][x] = letter);
    let rows: Vec<String> = grid.iter().map(String::from_iter).collect();
    let stages = vec![MapSource { origin: "bench".to_owned(), text: rows.join("\n") }];
    let rules = CampaignRules::of(CampaignSource::new("bench", stages));
    Match::new(Setup::new(1, Rules::Campaign(rules), vec![SeatSetup::numbered(0)])).unwrap()
}

fn scene(name: &str) -> Match {
    match name {
        "classic" => with_bots(Setup::classic(1), Skill::Hard),
        "battle_4" => with_bots(Setup::battle(1, 4, 3), Skill::Hard),
        "battle_8" => with_bots(Setup::battle(1, 8, 3), Skill::Hard),
        "crowd_on_floor" => crowd("."),
        "crowd_in_bushes" => crowd("y"),
        "boss_and_six" => stage(15, "wmmmmmm"),
        "monsters_15x15" => stage(15, &"egstm".repeat(2)),
        "monsters_45x45" => stage(45, &"egstm".repeat(20)),
        _ => stage(63, &"egstm".repeat(84)),
    }
}

/// The inputs of the first half minute. A seat without a bot paces.
fn inputs_of(game: &Match) -> Vec<Inputs> {
    let (mut game, mut bots) = (game.clone(), Bots::new(game));
    let tick = |tick: usize| {
        let mut inputs = Inputs::default();
        inputs[0].direction = Some(powderkeg_sim::Direction::ALL[tick / 60 % 2 * 2]);
        bots.play(&game, &mut inputs);
        game.step(&inputs);
        inputs
    };
    (0..TICKS).map(tick).collect()
}

#[divan::bench(args = ["classic", "battle_4", "battle_8", "boss_and_six", "monsters_15x15", "monsters_45x45", "monsters_63x63"], max_time = 1)]
fn step(bencher: Bencher, name: &str) {
    let game = scene(name);
    let inputs = inputs_of(&game);
    let run = |game: &mut Match| inputs.iter().for_each(|inputs| game.step(inputs));
    bencher.counter(ItemsCount::new(TICKS)).with_inputs(|| game.clone()).bench_local_refs(run);
}

#[divan::bench(args = ["classic", "battle_4", "battle_8", "crowd_on_floor", "crowd_in_bushes"], max_time = 1)]
fn bots_and_step(bencher: Bencher, name: &str) {
    let game = scene(name);
    bencher.counter(ItemsCount::new(TICKS)).bench_local(|| inputs_of(&game));
}

fn mid_battle() -> Match {
    let mut game = scene("battle_4");
    inputs_of(&game).iter().for_each(|inputs| game.step(inputs));
    game
}

#[divan::bench(max_time = 1)]
fn clone(bencher: Bencher) {
    let game = mid_battle();
    bencher.bench_local(|| black_box(&game).clone());
}

#[divan::bench(max_time = 1)]
fn hash(bencher: Bencher) {
    let game = mid_battle();
    bencher.bench_local(|| black_box(&game).hash());
}
