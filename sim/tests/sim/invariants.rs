//! What holds after every tick of Classic, whatever is pressed.

use powderkeg_sim::world::Ground;
use proptest::prelude::*;

use crate::games::{arenas, seeded, strides, ticks};

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn the_invariants_hold_and_no_bomb_is_over_capacity_or_reaches_into_a_wall(arena in arenas(), strides in strides()) {
        let mut game = arena.start();
        for inputs in ticks(&strides) {
            game.step(&inputs);
            let world = game.world();
            world.assert_invariants();
            // Spoils and closing walls can bring these two about, but not in Classic.
            prop_assert!(world.players.iter().all(|it| it.live_bombs <= it.stats.bombs), "at {:?}", game.tick());
            let mut under_bombs = world.bombs.iter().flat_map(|bomb| world.ground_under(bomb.pos, 1));
            prop_assert!(under_bombs.all(|ground| ground == Ground::Floor), "at {:?}", game.tick());
        }
    }
}
