//! The sudden death of party and chaos.

use powderkeg_sim::modes::Phase;
use powderkeg_sim::setup::{BattleRules, Preset};
use powderkeg_sim::world::{Event, Ground};
use powderkeg_sim::{Input, Match, Tile};

use super::{battle, on, press, tuned};
use crate::harness::check;

/// The walls close over its outer ring of 32 tiles by tick 380, and then wait.
const SQUARE: &str = "
    time: 1
    .........
    .........
    .........
    ...#.#...
    ..+1#2#..
    ...#.#...
    .........
    .........
    .........";

fn party(seed: u64, map: &str) -> Match {
    battle(seed, 2, BattleRules { preset: Preset::Party, ..on(map) })
}

/// The ticks in which the first bombs begin to fall, and where.
fn falls(mut game: Match, count: usize) -> Vec<(u32, Tile)> {
    let mut falls = Vec::new();
    while falls.len() < count {
        assert_eq!(game.phase(), Phase::Playing);
        press(&mut game, Input::default(), 1);
        let tile = game
            .world()
            .last_events()
            .find_map(|event| if let Event::Falling { tile } = event { Some(tile) } else { None });
        falls.extend(tile.map(|tile| (game.tick().0, tile)));
    }
    falls
}

#[test]
fn the_walls_stop_with_room_to_dodge_and_a_bomb_that_is_nobodys_falls_for_60_ticks() {
    check(
        "--preset party --players 2",
        SQUARE,
        &format!(
            "wait 380, expect tiles.1 = \"#.......#\", expect bombs.length = 0
             wait 1, expect bombs.0.flying = true, expect bombs.0.owner = null, expect bombs.0.range = {}
             wait 58, expect bombs.0.flying = true, wait 1, expect bombs.0.flying = false, expect bombs.0.fuse = 120
             expect tiles.1 = \"#.......#\"",
            tuned("rain/range")
        ),
    );
}

#[test]
fn under_standard_rules_the_walls_go_on_and_nothing_falls() {
    check("--mode battle --players 2", SQUARE, "wait 400, expect tiles.1 = \"###.....#\", expect bombs.length = 0");
}

#[test]
fn bombs_fall_ever_faster() {
    let (first, falls) = (tuned("rain/first_gap_ticks"), falls(party(1, SQUARE), 4));
    assert_eq!(Vec::from_iter(falls.windows(2).map(|pair| pair[1].0 - pair[0].0)), [first, first - 1, first - 2]);
}

#[test]
fn the_seed_decides_where_bombs_fall() {
    let places = |seed: u64| falls(party(seed, SQUARE), 4);
    assert_eq!(places(1), places(1));
    assert_ne!(places(1), places(2));
}

#[test]
fn on_a_small_map_bombs_fall_at_once_and_a_fallen_bomb_stuns_and_traps() {
    check(
        "--preset party --players 2",
        "time: 1\n1#2\n###\n###",
        "wait 61, expect bombs.0.flying = true, wait 105, expect players.0.state = alive
         wait 180, expect players.0.state = trapped, expect players.1.state = trapped",
    );
    let mut game = party(1, "time: 1\n1#2\n###\n###");
    press(&mut game, Input::default(), 120);
    assert!(game.world().players.iter().any(|player| player.is_stunned(game.world().now)));
}

#[test]
fn a_falling_bomb_whose_tile_has_been_taken_is_gone() {
    let (_, tile) = falls(party(1, "time: 1\n1#2\n###\n###"), 1)[0];
    let seat = if tile.x == 0 { "p1" } else { "p2" };
    check(
        "--preset party --players 2",
        "time: 1\n1#2\n###\n###",
        &format!("wait 100, {seat} bomb, wait 19, expect bombs.0.owner = null, wait 1, expect bombs.length = 2"),
    );
}

#[test]
fn the_walls_go_on_after_their_wait_so_that_every_round_ends() {
    let game = party(1, SQUARE);
    let coming = Vec::from_iter(game.world().closing.as_ref().unwrap().coming());
    assert_eq!(coming.len(), game.world().grid.iter().filter(|(_, cell)| cell.ground != Ground::Wall).count());
    assert_eq!(coming[32].1.0 - coming[31].1.0, 10 + 60 * tuned("rain/seconds"));
}
