//! Plays four-seat Battles for callgrind to count in. Divide its total by the number of calls that this prints.
//!
//! ```sh
//! cargo build --release -p powderkeg-sim --example instructions
//! valgrind --tool=callgrind --callgrind-out-file=/dev/null --toggle-collect='*::counted_*' \
//!     target/release/examples/instructions step
//! ```
//!
//! | argument | what is counted |
//! |---|---|
//! | `step` | each tick of hard bots' matches |
//! | `walking` | each of 20 ticks in which all four walk, on a copy taken every 20 ticks while all four are alive |

use std::hint::black_box;

use powderkeg_sim::world::Life;
use powderkeg_sim::{Bots, Direction, Input, Inputs, Match, Seat, Setup, Skill, Ticks};

const MATCHES: u64 = 8;
const SEATS: usize = 4;
const SPAN: Ticks = Ticks(20);

fn main() {
    let what = std::env::args().nth(1).unwrap_or_default();
    if !["step", "walking"].contains(&what.as_str()) {
        eprintln!("say what to count: step or walking");
        std::process::exit(2);
    }
    let mut calls = 0;
    for seed in 0..MATCHES {
        let setup = Seat::first(SEATS).fold(Setup::battle(seed, SEATS, 1), |all, seat| all.with_bot(seat, Skill::Hard));
        let mut game = Match::new(setup).expect("a standard Battle is valid");
        let mut bots = Bots::new(&game);
        while !game.is_over() {
            let mut inputs = Inputs::default();
            bots.play(&game, &mut inputs);
            let all_alive = game.world().players.iter().all(|player| player.life == Life::Alive);
            let is_sample = all_alive && game.tick().0.is_multiple_of(SPAN.0);
            if what == "step" {
                counted_step(&mut game, &inputs, &mut calls);
                continue;
            }
            if is_sample {
                walk_on(game.clone(), inputs, &mut calls);
            }
            game.step(&inputs);
        }
    }
    println!("{calls} calls");
}

/// Whoever stands or is stopped takes the first way that is open.
fn walk_on(mut game: Match, mut inputs: Inputs, calls: &mut u32) {
    for _ in 0..SPAN.0 {
        for (player, input) in game.world().players.iter().zip(&mut inputs) {
            let open =
                input.direction.into_iter().chain(Direction::ALL).find(|&way| game.world().can_walk(player, way));
            input.direction = open.or(Some(player.facing));
        }
        counted_step(&mut game, &inputs, calls);
        inputs = inputs.map(|input| Input::walking(input.direction));
    }
}

#[inline(never)]
fn counted_step(game: &mut Match, inputs: &Inputs, calls: &mut u32) {
    black_box(game).step(inputs);
    *calls += 1;
}
