//! The glove, and bombs in the air.

use super::{duel, hall, hall_with, trio, tuned};

/// Takes the glove at (1, 0), places a bomb and throws it to the right. The throw's first tick is the 22nd.
const THROW: &str = "move right 20, bomb, wait 1, bomb, wait 1";

#[test]
fn a_thrown_bomb_lands_3_tiles_on_in_its_24th_tick() {
    duel(
        &hall("1)......"),
        &format!(
            "{THROW}, expect players.0.hand = glove, wait 7, expect bombs.0.pos = [200,0]
             wait 15, expect bombs.0.flying = true, wait 1, expect bombs.0.flying = false, expect bombs.0.pos = [400,0]"
        ),
    );
}

#[test]
fn a_bomb_is_thrown_the_way_that_the_player_faces() {
    let map = "...2...\n.......\n.......\n..1)...\n.......\n.......\n.......";
    for (way, tile) in [("right", "[6,3]"), ("down", "[3,6]"), ("left", "[0,3]"), ("up", "[3,0]")] {
        duel(
            map,
            &format!(
                "move right 20, move {way} 1, expect players.0.facing = {way}, bomb, wait 1, bomb, wait 24
                 expect bombs.0.tile = {tile}"
            ),
        );
    }
}

#[test]
fn a_turn_in_the_tick_of_a_throw_comes_after_it() {
    duel(&hall("1)......"), "move right 20, bomb, wait 1, bomb, move left 24, expect bombs.0.tile = [4,0]");
}

#[test]
fn a_thrown_bomb_flies_over_walls_and_bodies() {
    duel(&hall("1)#2.."), &format!("{THROW}, wait 23, expect bombs.0.tile = [4,0], expect players.1.stunned = false"));
}

#[test]
fn a_thrown_bomb_flies_a_tile_more_for_each_wall_block_crate_and_bomb() {
    duel(
        &hall("1)..#+q2.."),
        &format!(
            "p2 bomb, {THROW}, wait 54, expect bombs.1.flying = true
             wait 1, expect bombs.1.flying = false, expect bombs.1.tile = [8,0]"
        ),
    );
}

#[test]
fn past_the_edge_a_bomb_comes_in_on_the_other_side() {
    duel(&hall("....1)."), &format!("{THROW}, wait 23, expect bombs.0.flying = false, expect bombs.0.tile = [1,0]"));
}

#[test]
fn a_fuse_stands_still_in_the_air() {
    duel(
        &hall("1)......"),
        &format!(
            "{THROW}, expect bombs.0.fuse = 119, wait 23, expect bombs.0.fuse = 119, wait 1, expect bombs.0.fuse = 118"
        ),
    );
}

#[test]
fn neither_fire_nor_a_fire_trap_sets_off_a_bomb_in_the_air() {
    duel(
        "range: 1\n1)*...\n###2##\n######",
        &format!(
            "p2 bomb, wait 100, {THROW}, wait 23, expect tiles.0.2 = *, expect explosions.0.cells.1 = [3,0], expect bombs.0.pos = [400,0]"
        ),
    );
}

#[test]
fn a_bomb_that_lands_in_fire_or_on_a_fire_trap_explodes_at_once() {
    duel(
        &hall("1)..*."),
        &format!("{THROW}, wait 22, expect explosions.length = 0, wait 1, expect explosions.length = 1"),
    );
    duel(
        &hall_with("range: 1", "1)...2"),
        &format!(
            "p2 bomb, wait 90, {THROW}, wait 22, expect explosions.length = 1, wait 1, expect explosions.length = 2"
        ),
    );
}

#[test]
fn a_bomb_in_the_air_blocks_nobody_and_is_still_its_owners() {
    duel(
        &hall("1)#2......"),
        &format!("{THROW}, bomb, wait 12, expect bombs.length = 1, expect players.0.active_bombs = 1"),
    );
    duel(&hall("1)..2..."), &format!("{THROW}, wait 11, p2 move left 10, expect players.1.pos = [350,0]"));
}

#[test]
fn the_bomb_of_another_can_be_thrown_and_stays_theirs() {
    duel(
        &hall("1)2...."),
        "move right 40, p2 bomb, wait 1, bomb, wait 24, expect bombs.0.tile = [5,0], expect bombs.0.owner = 1",
    );
}

#[test]
fn a_bomb_that_a_belt_is_moving_cannot_be_thrown() {
    duel(&hall("1)>>>>.."), "move right 32, bomb, wait 1, bomb, wait 1, expect bombs.0.flying = false");
}

#[test]
fn a_belt_carries_off_a_bomb_that_lands_on_it() {
    duel(&hall("1)..>>.."), &format!("{THROW}, wait 100, expect bombs.0.pos = [600,0]"));
}

#[test]
fn a_bomb_lands_on_a_pickup_a_bush_ice_or_a_warp_and_stays_there() {
    for ground in ['f', 'y', '~', '@'] {
        duel(
            &hall(&format!("1)..{ground}.#@@")),
            &format!("{THROW}, wait 60, expect bombs.0.pos = [400,0], expect tiles.0.4 = {ground}"),
        );
    }
}

#[test]
fn a_player_whom_a_bomb_lands_on_can_do_nothing_until_the_stun_ends() {
    let stun = tuned("stun_ticks");
    duel(
        &hall("1)..h2.."),
        &format!(
            "p2 move left 20, {THROW}, wait 23, expect players.1.stunned = true, p2 item, p2 move right {stun}
             expect players.1.pos = [400,0], expect players.1.item = shield
             p2 move right 1, expect players.1.pos = [405,0], expect players.1.stunned = false"
        ),
    );
}

#[test]
fn a_stunned_rider_keeps_the_mount() {
    duel(
        &hall("1)..p2.."),
        &format!("p2 move left 20, {THROW}, wait 23, expect players.1.stunned = true, expect players.1.mount = pig"),
    );
}

#[test]
fn a_belt_carries_a_stunned_player() {
    duel(
        &hall("1).2>>>.."),
        &format!(
            "{THROW}, p2 move right 12, wait 11, expect players.1.stunned = true, p2 move left 10, expect players.1.pos = [432,0]"
        ),
    );
}

#[test]
fn a_player_who_is_safe_after_coming_back_is_not_stunned() {
    duel(
        &hall_with("goal: crown, range: 1", "1)..2."),
        &format!(
            "p2 bomb, wait 480, {THROW}, wait 23, expect bombs.0.tile = [4,0], expect players.1.state = alive, expect players.1.stunned = false"
        ),
    );
}

#[test]
fn a_thrown_bomb_flies_on_past_a_wall_that_has_closed_under_it() {
    duel(
        "time: 1\n.....\n.....\n.....\n1)...\n.....\n....2",
        "move right 20, move up 1, wait 40, bomb, wait 1, bomb, wait 24, expect tiles.0.1 = \"#\"
         expect bombs.0.flying = true, wait 8, expect bombs.0.flying = false, expect bombs.0.tile = [1,5]",
    );
}

#[test]
fn a_wall_that_closes_on_a_thrown_bomb_gives_it_back() {
    duel(
        "time: 1\n.....\n.....\n.....\n1)...\n.....\n....2",
        "move right 20, move up 1, bomb, wait 1, bomb, wait 57, expect bombs.0.tile = [1,0]
         wait 1, expect bombs.length = 0, expect players.0.active_bombs = 0, expect explosions.length = 0",
    );
}

#[test]
fn a_bomb_with_nowhere_to_land_goes_back_to_its_owner_after_two_laps() {
    trio(
        "bombs: 2\n#)##\n#1##\n2##3",
        "move up 20, move right 1, bomb, wait 1, bomb, wait 1, bomb, wait 62, expect bombs.0.flying = true
         wait 1, expect bombs.length = 1, expect players.0.active_bombs = 1",
    );
}
