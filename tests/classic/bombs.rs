//! Placing bombs, and what their fire does.

use crate::harness::check;

const HALL: &str = "
    bombs: 2
    ###########
    #1........#
    #.#.#####.#
    #...#x#...#
    ###########";

#[test]
fn a_bomb_is_centred_on_the_players_tile() {
    check("", HALL, "move right 13, bomb, wait 1, expect bombs.0.pos = [200,100], expect bombs.0.owner = 0");
}

#[test]
fn one_press_places_one_bomb() {
    check("", HALL, "bomb, move right 60, expect bombs.length = 1");
}

#[test]
fn a_tile_holds_one_bomb() {
    check("", HALL, "bomb, wait 1, bomb, wait 1, expect bombs.length = 1, expect players.0.active_bombs = 1");
}

#[test]
fn capacity_limits_live_bombs() {
    check(
        "",
        HALL,
        "bomb, move right 60, bomb, move right 40, bomb, move right 19, expect bombs.length = 2
         wait 1, expect players.0.active_bombs = 1
         bomb, wait 1, expect bombs.length = 2",
    );
}

#[test]
fn a_player_walks_off_a_new_bomb_and_not_back_on() {
    check(
        "",
        HALL,
        "bomb, move right 30, expect players.0.pos = [250,100]
         move left 30, expect players.0.pos = [200,100]",
    );
}

#[test]
fn the_fuse_is_120_ticks() {
    check(
        "",
        HALL,
        "bomb, wait 119, expect bombs.0.fuse = 1, expect explosions.length = 0
         wait 1, expect bombs.length = 0, expect explosions.length = 1",
    );
}

#[test]
fn fire_lasts_30_ticks() {
    check(
        "",
        HALL,
        "bomb, wait 120, expect explosions.0.ticks_left = 30
         wait 29, expect explosions.length = 1
         wait 1, expect explosions.length = 0",
    );
}

#[test]
fn fire_reaches_its_range_in_four_directions() {
    check(
        "",
        "x..b...
         ...b...
         .......
         bb.1.bb
         .......
         ...b...
         ...b...",
        "bomb, wait 120, expect explosions.0.cells.length = 9, expect tiles.3 = b.....b
         expect tiles.0.3 = b, expect tiles.1.3 = ., expect tiles.5.3 = ., expect tiles.6.3 = b",
    );
}

#[test]
fn a_wall_stops_a_ray() {
    check(
        "",
        "######
         #1#+x#
         ######",
        "bomb, wait 120, expect explosions.0.cells = [[1,1]], expect soft_blocks_remaining = 1",
    );
}

#[test]
fn a_soft_block_burns_and_stops_a_ray() {
    check(
        "",
        "drops: 0
         ######
         #1++x#
         ######",
        "bomb, wait 120, expect explosions.0.cells.length = 2, expect tiles.1 = #..+x#",
    );
}

#[test]
fn players_pickups_and_the_exit_do_not_stop_a_ray() {
    check(
        "",
        "range: 4
         ########
         #1.bx+.#
         ########",
        "bomb, move right 20, wait 100, expect soft_blocks_remaining = 0",
    );
}

#[test]
fn fire_destroys_a_loose_powerup_and_never_the_exit() {
    check(
        "",
        "#####
         #1bx#
         #####",
        "bomb, wait 150, expect tiles.1 = #..x#",
    );
}

#[test]
fn a_chain_goes_off_in_one_tick() {
    check(
        "",
        "bombs: 3
         ###########
         #1.......x#
         ###########",
        "bomb, move right 40, bomb, move right 40, bomb, wait 39, expect bombs.length = 3
         wait 1, expect bombs.length = 0, expect explosions.length = 3",
    );
}

#[test]
fn two_rays_into_one_block_both_stop_there_and_score_once() {
    check(
        "",
        "bombs: 2
         range: 4
         drops: 0
         ########
         #1.++#x#
         ########",
        "bomb, move right 20, bomb, wait 100, expect explosions.length = 2
         expect soft_blocks_remaining = 1, expect score = 10",
    );
}

#[test]
fn a_player_is_hit_only_when_their_tile_burns() {
    check(
        "",
        HALL,
        "bomb, move right 50, wait 70, expect players.0.state = alive
         move left 1, expect players.0.state = dying",
    );
}

#[test]
fn fire_is_lethal_on_its_last_tick() {
    check("", HALL, "bomb, move right 50, wait 98, move left 1, expect players.0.state = dying");
}

#[test]
fn fire_is_harmless_once_it_ends() {
    check(
        "",
        HALL,
        "bomb, move right 50, wait 99, move left 1, expect players.0.tile = [3,1], expect players.0.state = alive",
    );
}

#[test]
fn a_tile_burns_until_its_last_fire_ends() {
    check(
        "",
        "bombs: 2
         range: 1
         speed: 10
         #######
         #1..#x#
         ##.####
         ##.####
         #######",
        "bomb, move right 20, bomb, move left 10, move down 5, expect players.0.tile = [2,2]
         wait 120, expect explosions.length = 1, expect players.0.state = alive
         move up 1, expect players.0.state = dying",
    );
}

#[test]
fn a_drop_appears_only_when_the_fire_ends() {
    check(
        "",
        "drops: 100
         ######
         #1+#x#
         ######",
        "bomb, wait 149, expect tiles.1.2 = .
         wait 1, expect tiles.1.2 != ., expect tiles.1.2 != +",
    );
}

#[test]
fn a_bomb_placed_in_fire_explodes_at_once() {
    // Only a shielded player lives to place one there.
    check(
        "",
        "1h..\n####\nx###",
        "move right 20, item, bomb, wait 125, expect explosions.length = 1
         bomb, wait 1, expect bombs.length = 0, expect explosions.length = 2",
    );
}
