//! Generated levels, as a player meets them. Later levels' layouts are checked beside the generator.

use powderkeg_sim::Direction::{Down, Left, Right};
use powderkeg_sim::world::{FIRE, FUSE};
use powderkeg_sim::{Direction, Match};
use proptest::prelude::*;

use crate::games::{Stride, generated, on_map, play, seeded};

fn walk(direction: Direction, tiles: u32, bomb: bool) -> Stride {
    Stride { direction: Some(direction), bomb, ticks: tiles * 20 }
}

fn wait(ticks: u32) -> Stride {
    Stride { direction: None, bomb: false, ticks }
}

fn second_level(seed: u64) -> Match {
    let mut game = on_map(seed, "1x.\n...\n...");
    play(&mut game, &[Stride { direction: Some(Right), bomb: false, ticks: 10 }, wait(1)]);
    assert_eq!(game.standing().level, 2);
    game
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_player_who_stays_at_the_start_is_safe(seed: u64) {
        for mut game in [generated(seed), second_level(seed)] {
            play(&mut game, &[wait(3600)]);
            prop_assert_eq!(game.standing().lives, Some(3));
        }
    }

    #[test]
    fn the_first_bomb_can_break_a_block_and_be_survived(seed: u64) {
        for mut game in [generated(seed), second_level(seed)] {
            let blocks = game.world().grid.blocks_left();
            play(&mut game, &[walk(Right, 2, false), walk(Left, 2, true), walk(Down, 1, false)]);
            play(&mut game, &[wait(FUSE.0 + FIRE.0 - 60)]);
            prop_assert!(game.world().bombs.is_empty() && game.world().explosions.is_empty());
            prop_assert!(game.world().grid.blocks_left() < blocks);
            prop_assert_eq!(game.standing().lives, Some(3));
        }
    }

    #[test]
    fn neighbouring_seeds_give_different_levels(seed: u64) {
        let (one, next) = (generated(seed), generated(seed.wrapping_add(1)));
        prop_assert!(one.world().grid.iter().ne(next.world().grid.iter()));
    }
}
