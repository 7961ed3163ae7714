//! Plugs a bot of your own into a seat, and plays it against one of the game's.
//!
//! ```sh
//! cargo run --release -p powderkeg-sim --example own_bot
//! ```
//!
//! A bot is any function from a [`View`] to an [`Input`]. This one digs and hides; change [`digger`] to do better.

use std::collections::VecDeque;

use powderkeg_sim::{Bots, Direction, Input, Inputs, Match, Seat, Setup, SetupError, Skill, Tile, View};

const MINE: Seat = Seat(0);
const MATCHES: u64 = 20;

fn main() -> Result<(), SetupError> {
    let mut wins = 0;
    for seed in 0..MATCHES {
        let mut game = Match::new(Setup::battle(seed, 2, 1).with_bot(Seat(1), Skill::Easy))?;
        let mut bots = Bots::new(&game);
        while !game.is_over() {
            let mut inputs = Inputs::default();
            inputs[MINE.index()] = digger(&game.view(MINE));
            bots.play(&game, &mut inputs);
            game.step(&inputs);
        }
        wins += u32::from(game.is_won_by(MINE));
    }
    println!("the digger won {wins} of {MATCHES} against an easy bot");
    Ok(())
}

fn digger(view: &View<'_>) -> Input {
    let Some(me) = view.me() else { return Input::default() };
    let here = me.position.tile();
    let danger: Vec<Tile> = view.bombs().flat_map(|bomb| view.blast(bomb.tile, bomb.range)).collect();
    let walkable = |tile: Tile| view.is_open(tile) && !view.is_burning(tile);
    let safe = |tile: Tile| walkable(tile) && !danger.contains(&tile);
    if danger.contains(&here) {
        return Input::walking(first_step(here, walkable, safe));
    }
    let worth_bombing = |spot: Tile| {
        let blast: Vec<Tile> = view.blast_with(spot, me.range, me.pierces).collect();
        blast.iter().any(|&tile| view.letter(tile) == '+')
            && first_step(spot, safe, |tile| !blast.contains(&tile)).is_some()
    };
    match me.spare_bombs {
        0 => Input::default(),
        _ if worth_bombing(here) => Input::bombing(),
        _ => Input::walking(first_step(here, safe, worth_bombing)),
    }
}

/// The first step of the shortest way to a goal.
fn first_step(from: Tile, passable: impl Fn(Tile) -> bool, is_goal: impl Fn(Tile) -> bool) -> Option<Direction> {
    let mut seen: Vec<Tile> = vec![from];
    let mut queue: VecDeque<(Tile, Direction)> = Direction::ALL.map(|way| (from.step(way), way)).into();
    while let Some((tile, first)) = queue.pop_front() {
        if seen.contains(&tile) || !passable(tile) {
            continue;
        }
        if is_goal(tile) {
            return Some(first);
        }
        seen.push(tile);
        queue.extend(Direction::ALL.map(|way| (tile.step(way), first)));
    }
    None
}
