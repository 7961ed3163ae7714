//! Pierce.

use super::{duel, hall_with};

#[test]
fn piercing_fire_breaks_every_block_and_crate_in_its_range_and_no_more() {
    duel(
        &hall_with("range: 4", "1/+q.++"),
        "move right 20, expect players.0.pierce = true, bomb, wait 120, expect tiles.0 = ......+",
    );
}

#[test]
fn a_wall_stops_piercing_fire() {
    duel(&hall_with("range: 6", "1/+#+"), "move right 20, bomb, wait 120, expect tiles.0 = ...#+");
}

#[test]
fn piercing_fire_traps_a_player_behind_a_block() {
    duel(&hall_with("range: 2", "1/+2"), "move right 20, bomb, wait 120, expect players.1.state = trapped");
}

#[test]
fn a_bomb_from_before_the_pickup_does_not_pierce() {
    duel(&hall_with("range: 4", "1/++."), "bomb, move right 20, wait 100, expect tiles.0 = ...+.");
}

#[test]
fn a_plain_bomb_that_piercing_fire_sets_off_stays_plain() {
    duel(
        &hall_with("range: 3", "1/+.2++"),
        "move right 20, bomb, wait 10, p2 bomb, wait 110, expect explosions.length = 2, expect tiles.0 = ......+",
    );
}

#[test]
fn every_pierced_block_can_drop_a_pickup() {
    duel(
        "drops: 100\nrange: 3\n1/+++\n#####\n2####",
        "move right 20, bomb, wait 150, expect tiles.0.2 != ., expect tiles.0.3 != ., expect tiles.0.4 != .
         expect soft_blocks_remaining = 0",
    );
}
