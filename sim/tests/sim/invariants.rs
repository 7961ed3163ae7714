//! What holds after every tick, whatever is pressed.

use powderkeg_sim::content::{MAX_BOMBS, MAX_RANGE};
use powderkeg_sim::world::{Ground, World};
use powderkeg_sim::{Position, Tile};
use proptest::prelude::*;

use crate::games::{arenas, seeded, strides, ticks};

/// Whether a body, which is a tile wide, reaches into no wall or block.
pub fn is_clear(world: &World, pos: Position) -> bool {
    let span = |units: i32| [units, units + Tile::UNITS - 1].map(|edge| edge.div_euclid(Tile::UNITS));
    span(pos.x).iter().all(|&x| span(pos.y).iter().all(|&y| world.grid[Tile::new(x, y)].ground == Ground::Floor))
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn nobody_is_ever_inside_a_wall_or_block(arena in arenas(), strides in strides()) {
        let mut game = arena.start();
        for inputs in ticks(&strides) {
            game.step(&inputs);
            let world = game.world();
            for pos in world.players.iter().map(|p| p.pos).chain(world.monsters.iter().map(|m| m.pos)) {
                prop_assert!(is_clear(world, pos), "{pos:?} at {:?}", game.tick());
            }
        }
    }

    #[test]
    fn nobody_is_ever_over_capacity(arena in arenas(), strides in strides()) {
        let mut game = arena.start();
        for inputs in ticks(&strides) {
            game.step(&inputs);
            let world = game.world();
            for player in &world.players {
                let lit = world.all_bombs().filter(|bomb| bomb.owner == Some(player.seat)).count();
                prop_assert_eq!(lit, usize::from(player.live_bombs), "at {:?}", game.tick());
                prop_assert!(player.live_bombs <= player.stats.bombs, "at {:?}", game.tick());
                prop_assert!(player.stats.bombs <= MAX_BOMBS && player.stats.range <= MAX_RANGE);
            }
        }
    }

    #[test]
    fn every_bomb_has_a_floor_tile_to_itself(arena in arenas(), strides in strides()) {
        let mut game = arena.start();
        for inputs in ticks(&strides) {
            game.step(&inputs);
            let world = game.world();
            for (index, bomb) in world.bombs.iter().enumerate() {
                prop_assert!(is_clear(world, bomb.pos), "at {:?}", game.tick());
                prop_assert!(world.bombs[..index].iter().all(|other| other.tile() != bomb.tile()));
            }
        }
    }
}
