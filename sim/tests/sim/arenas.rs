//! Battle's arenas, embedded and generated, are fair to their starts.

use powderkeg_sim::content::Goal;
use powderkeg_sim::map::{Keys, Map, Theme};
use powderkeg_sim::setup::{BattleRules, MOST_SHUFFLED, MapSource, Preset, Rules, SeatSetup, arenas};
use powderkeg_sim::tuning::Tuning;
use powderkeg_sim::world::{Fixture, Grid, Ground, World};
use powderkeg_sim::{Direction, Match, Setup, Tile};
use proptest::prelude::*;

use crate::games::seeded;

fn parsed(source: &MapSource) -> Map {
    Map::parse(&source.text, &Tuning::current()).unwrap_or_else(|faults| panic!("{}", faults.in_file(&source.origin)))
}

/// The letter that a half turn of the arena makes of another. Each odd start faces the next.
fn half_turned(letter: char) -> char {
    let pairs = ["^v", "<>", "ud", "lr", "12", "34", "56", "78"];
    let pair = pairs.into_iter().find(|pair| pair.contains(letter));
    pair.and_then(|pair| pair.chars().find(|&other| other != letter)).unwrap_or(letter)
}

/// The plain floor that can be walked to from a tile.
fn pocket(grid: &Grid, start: Tile) -> Vec<Tile> {
    let mut tiles = vec![start];
    let mut visited = 0;
    while let Some(&tile) = tiles.get(visited) {
        visited += 1;
        for next in Direction::ALL.map(|way| tile.step(way)) {
            if grid[next].is_open() && grid[next].fixture == Fixture::None && !tiles.contains(&next) {
                tiles.push(next);
            }
        }
    }
    tiles
}

/// Whether every player has somewhere to bomb a block from, and a tile off that bomb's row and column to hide on.
fn everyone_can_dig_out(world: &World) -> bool {
    world.players.iter().all(|player| {
        let pocket = pocket(&world.grid, player.tile());
        pocket.iter().any(|bomb| {
            Direction::ALL.iter().any(|&way| world.grid[bomb.step(way)].ground == Ground::Block)
                && pocket.iter().any(|cover| cover.x != bomb.x && cover.y != bomb.y)
        })
    })
}

/// Whether some mirroring or turning of the grid that changes nothing takes one tile to the other.
fn are_alike(grid: &Grid, one: Tile, other: Tile) -> bool {
    (0..8).any(|bits| {
        let image = |tile: Tile| {
            let x = if bits & 1 == 0 { tile.x } else { grid.width - 1 - tile.x };
            let y = if bits & 2 == 0 { tile.y } else { grid.height - 1 - tile.y };
            if bits & 4 == 0 { Tile::new(x, y) } else { Tile::new(y, x) }
        };
        image(one) == other && grid.iter().all(|(tile, cell)| grid[image(tile)] == *cell)
    })
}

fn maps() -> Vec<Map> {
    arenas::all().map(|source| parsed(&source)).collect()
}

#[test]
fn there_are_thirty_arenas_and_eighteen_seat_eight() {
    let seats: Vec<usize> = maps().iter().map(|map| map.starts().len()).collect();
    assert!(seats.len() >= 30 && seats.iter().all(|&count| count >= 2), "{seats:?}");
    assert!(seats.iter().filter(|&&count| count == 8).count() >= 18, "{seats:?}");
}

#[test]
fn every_goal_and_every_theme_has_an_arena_for_eight() {
    let keys: Vec<Keys> = maps().into_iter().filter(|map| map.starts().len() == 8).map(|map| map.keys).collect();
    for (name, goal) in Goal::NAMES {
        assert!(keys.iter().any(|keys| keys.goal.unwrap_or_default() == goal), "{name}");
    }
    for (name, theme) in Theme::NAMES {
        assert!(keys.iter().any(|keys| keys.theme == Some(theme)), "{name}");
    }
}

#[test]
fn every_arena_fits_a_phone() {
    for map in maps() {
        assert!(map.width <= 19 && map.height <= 13, "{:?}", map.keys.name);
    }
}

#[test]
fn a_shuffle_has_room_for_a_dozen_of_the_players_own_maps() {
    assert!(arenas::all().count() + 12 <= MOST_SHUFFLED);
}

#[test]
fn every_arena_is_the_same_from_opposite_starts() {
    for source in arenas::all() {
        let rows = source.text.lines().filter(|line| !line.starts_with(';') && !line.contains(':'));
        let drawn: String = rows.collect();
        assert_eq!(drawn, String::from_iter(drawn.chars().rev().map(half_turned)), "{}", source.origin);
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn every_start_of_every_arena_can_survive_its_first_bomb(seed: u64) {
        for source in arenas::all() {
            let seats = (0..parsed(&source).starts().len()).map(SeatSetup::numbered).collect();
            let rules = Rules::Battle(BattleRules { map: Some(source.clone()), ..BattleRules::default() });
            let game = Match::new(Setup::new(seed, rules, seats)).unwrap();
            let is_open_from_the_start = matches!(game.world().goal(), Goal::Potato | Goal::Ball);
            prop_assert!(is_open_from_the_start || everyone_can_dig_out(game.world()), "{}", source.origin);
        }
    }

    #[test]
    fn a_generated_arena_is_the_same_from_every_start(seed: u64) {
        for seats in 2..=8 {
            let game = Match::new(Setup::battle(seed, seats, 1)).unwrap();
            let World { grid, players, .. } = game.world();
            prop_assert_eq!(players.len(), seats);
            prop_assert!(players.iter().all(|other| are_alike(grid, players[0].tile(), other.tile())), "{seats} seats");
        }
    }

    #[test]
    fn generated_starts_are_apart_and_can_survive_their_first_bomb(seed: u64, is_party: bool) {
        for seats in 2..=8 {
            let mut setup = Setup::battle(seed, seats, 1);
            if is_party {
                setup.rules = Rules::Battle(BattleRules { preset: Preset::Party, ..BattleRules::default() });
            }
            let game = Match::new(setup).unwrap();
            let world = game.world();
            prop_assert!(everyone_can_dig_out(world), "{seats} seats");
            for player in &world.players {
                let pocket = pocket(&world.grid, player.tile());
                prop_assert_eq!(world.players.iter().filter(|other| pocket.contains(&other.tile())).count(), 1);
            }
        }
    }
}
