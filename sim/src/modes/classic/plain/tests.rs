//! What the plain levels promise.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::level;
use crate::content::Mark;
use crate::map::Map;
use crate::{Direction, Setup, Tile};

const LEVELS: std::ops::RangeInclusive<u32> = 1..=2;

/// The tiles that can be walked to from `from` over marks that are `passable`.
fn region(map: &Map, from: Tile, passable: impl Fn(Mark) -> bool) -> Vec<Tile> {
    let mut found = vec![from];
    let mut next = 0;
    while let Some(&tile) = found.get(next) {
        for neighbour in Direction::ALL.map(|way| tile.step(way)) {
            if passable(map.mark(neighbour)) && !found.contains(&neighbour) {
                found.push(neighbour);
            }
        }
        next += 1;
    }
    found
}

fn is_open(mark: Mark) -> bool {
    !matches!(mark, Mark::Wall | Mark::Block | Mark::MaybeBlock | Mark::HiddenExit)
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn the_start_is_shut_to_enemies_and_has_cover_from_a_bomb_anywhere_in_it(seed: u64) {
        for number in LEVELS {
            let map = level(&Setup::classic(seed), number);
            let pocket = region(&map, map.starts()[0], is_open);
            prop_assert!(map.monsters().all(|(tile, _)| !pocket.contains(&tile)), "level {number}");
            for bomb in &pocket {
                let has_cover = pocket.iter().any(|tile| tile.x != bomb.x && tile.y != bomb.y);
                prop_assert!(has_cover, "level {number}, {bomb:?}");
            }
        }
    }

    #[test]
    fn enemies_start_six_tiles_away_or_more(seed: u64) {
        for number in LEVELS {
            let map = level(&Setup::classic(seed), number);
            prop_assert_eq!(map.monsters().count() as u32, number + 2);
            prop_assert!(map.monsters().all(|(tile, _)| tile.distance(map.starts()[0]) >= 6), "level {number}");
        }
    }

    #[test]
    fn the_one_exit_is_under_a_block_and_can_be_dug_to_as_can_every_enemy(seed: u64) {
        for number in LEVELS {
            let map = level(&Setup::classic(seed), number);
            let exits: Vec<_> = map.marks().filter(|(_, mark)| matches!(mark, Mark::Exit | Mark::HiddenExit)).collect();
            prop_assert!(matches!(exits[..], [(_, Mark::HiddenExit)]), "level {number}: {exits:?}");
            let reached = region(&map, map.starts()[0], |mark| mark != Mark::Wall);
            prop_assert!(reached.contains(&exits[0].0), "level {number}");
            prop_assert!(map.monsters().all(|(tile, _)| reached.contains(&tile)), "level {number}");
        }
    }

    #[test]
    fn level_one_has_only_slimes_and_level_two_has_a_sentry(seed: u64) {
        let setup = Setup::classic(seed);
        let first_level = |slug: &str| {
            let mut numbers = LEVELS;
            numbers.find(|&number| level(&setup, number).monsters().any(|(_, kind)| setup.tuning.kind(kind).slug == slug))
        };
        prop_assert_eq!(["slime", "sentry"].map(first_level), [1, 2].map(Some));
        prop_assert!(level(&setup, 1).monsters().all(|(_, kind)| setup.tuning.kind(kind).slug == "slime"));
    }
}
