//! The party rules, and what happens where two of them meet: most tests are a small map and a script.

mod ball;
mod barrage;
mod belts;
mod bushes;
mod crates;
mod crown;
mod curses;
mod detonator;
mod falling_bombs;
mod glove;
mod gold;
mod ice;
mod line;
mod map_keys;
mod other_modes;
mod paint;
mod pierce;
mod potato;
mod presets;
mod revenge;
mod spoils;
mod starts;
mod twists;
mod warps;

use powderkeg_sim::setup::{BattleRules, MapSource, Rules, SeatSetup};
use powderkeg_sim::tuning::Tuning;
use powderkeg_sim::{Direction, Input, Inputs, Match, Setup};
use serde_json::Value;

use crate::battle::{duel, hall, two_on_one};
use crate::harness::{Sandbox, check};

/// Three players, each for themselves, so that a round outlasts the first death.
#[track_caller]
fn trio(map: &str, script: &str) -> Sandbox {
    check("--mode battle --players 3", map, script)
}

/// A [`hall`] with some keys, which a comma and a space separate.
fn hall_with(keys: &str, row: &str) -> String {
    format!("{}\n{}", keys.replace(", ", "\n"), hall(row))
}

/// A number from the tuning's `[party]`, such as `rain/range`.
fn tuned(path: &str) -> u32 {
    serde_json::to_value(Tuning::current()).unwrap()["party"].pointer(&format!("/{path}")).unwrap().as_u64().unwrap()
        as u32
}

fn last_state(run: &Sandbox) -> Value {
    run.json("out/final.json")
}

fn source(text: &str) -> MapSource {
    MapSource { origin: "test".to_owned(), text: text.to_owned() }
}

/// A Battle in this process, for rules that no option reaches and for sweeps too wide for a run each.
fn battle(seed: u64, seats: usize, rules: BattleRules) -> Match {
    Match::new(Setup::new(seed, Rules::Battle(rules), (0..seats).map(SeatSetup::numbered).collect())).unwrap()
}

fn on(map: &str) -> BattleRules {
    BattleRules { map: Some(source(map)), ..BattleRules::default() }
}

/// Steps with an input for the first seat, while the others stand still.
fn press(game: &mut Match, input: Input, ticks: u32) {
    let mut inputs = Inputs::default();
    inputs[0] = input;
    (0..ticks).for_each(|_| game.step(&inputs));
}

/// One tick of the first player going a way, whatever a curse makes of the keys.
fn go(game: &mut Match, way: Direction) {
    press(game, Input::walking(Some(game.world().players[0].heading(way))), 1);
}
