//! What a tick, a bot, a clone and a hash cost: `cargo bench -p powderkeg-sim`.

use std::collections::VecDeque;

use divan::counter::ItemsCount;
use divan::{Bencher, black_box};
use powderkeg_sim::review::{Review, SMALL_EFFORT};
use powderkeg_sim::setup::{CampaignRules, CampaignSource, MapSource, Rules, SeatSetup};
use powderkeg_sim::world::Life;
use powderkeg_sim::{Bots, Inputs, Match, Seat, Setup, Skill};

const TICKS: usize = 1800;
const KNOCKOUTS: usize = 200;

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

/// A review, yet to begin, for each of the first hits in a scene's matches. The crowd is slow to play, so it gives fewer.
fn reviews(name: &str) -> impl FnMut() -> Review {
    let (wanted, mut found) = (if name.starts_with("crowd") { 16 } else { KNOCKOUTS }, Vec::new());
    let mut setup = Setup::clone(scene(name).setup());
    while found.len() < wanted {
        setup.seed += 1;
        let mut game = Match::new(setup.clone()).unwrap();
        let (mut bots, mut recent) = (Bots::new(&game), VecDeque::new());
        while !game.is_over() && found.len() < wanted {
            let mut inputs = Inputs::default();
            bots.play(&game, &mut inputs);
            // The game reviews seven seconds, of which the last five are searched.
            recent.push_back((game.clone(), inputs));
            recent.drain(..recent.len().saturating_sub(7 * 60));
            game.step(&inputs);
            let was_alive = |seat: Seat| recent[recent.len() - 1].0.world().player(seat).life == Life::Alive;
            let hit = game.world().players.iter().filter(|it| it.life != Life::Alive && was_alive(it.seat));
            let inputs = || recent.iter().map(|&(_, inputs)| inputs).collect::<Vec<Inputs>>();
            found.extend(hit.map(|player| (recent[0].0.clone(), inputs(), player.seat)));
        }
    }
    let mut found = found.into_iter().cycle();
    move || found.next().map(|(start, inputs, seat)| Review::new(start, inputs, seat)).unwrap()
}

const REVIEWED: [&str; 4] = ["classic", "battle_4", "battle_8", "crowd_in_bushes"];

/// Each sample is the whole answer for another knockout.
#[divan::bench(args = REVIEWED, sample_count = KNOCKOUTS as u32, sample_size = 1)]
fn review(bencher: Bencher, name: &str) {
    bencher.with_inputs(reviews(name)).bench_local_refs(|review| review.work(u32::MAX).is_some());
}

/// Each sample is what a phone does of a review in one frame.
#[divan::bench(args = REVIEWED, sample_count = 1000, sample_size = 1)]
fn review_frame(bencher: Bencher, name: &str) {
    let mut next = reviews(name);
    let mut review = next();
    bencher.bench_local(|| review.work(SMALL_EFFORT).is_some().then(|| std::mem::replace(&mut review, next())));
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
