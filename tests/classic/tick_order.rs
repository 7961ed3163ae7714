//! What comes first within one tick.

use crate::harness::check;

#[test]
fn a_player_places_a_bomb_before_moving() {
    check(
        "",
        "######
         #1..x#
         ######",
        "move right 9, bomb, move right 1, expect players.0.tile = [2,1], expect bombs.0.tile = [1,1]",
    );
}

#[test]
fn a_player_moves_before_the_fuse_ends() {
    check(
        "",
        "########
         #1....x#
         ########",
        "bomb, move right 49, wait 70, expect players.0.tile = [3,1]
         move right 1, expect explosions.length = 1, expect players.0.state = alive",
    );
}

#[test]
fn fire_comes_before_pickups() {
    check(
        "",
        "#######
         #1.b.x#
         #######",
        "bomb, move right 29, wait 90, move right 1
         expect players.0.state = dying, expect players.0.bomb_capacity = 1, expect score = 0",
    );
}

#[test]
fn the_mode_judges_after_all_of_the_ticks_deaths() {
    check(
        "",
        "lives: 1
         ######
         #1..e#
         ######",
        "bomb, wait 120, expect enemies_remaining = 0, expect players.0.state = dying, expect state != won
         wait 45, expect state = game_over, expect score = 100",
    );
}

#[test]
fn monsters_are_listed_row_by_row() {
    check(
        "",
        "#######
         #1#t#g#
         #######
         #s#e###
         #######",
        "expect enemies.0.kind = thief, expect enemies.1.kind = sentry
         expect enemies.2.kind = skull, expect enemies.3.kind = slime",
    );
}

#[test]
fn monsters_move_before_the_fuse_ends() {
    // The block that shuts the sentry in is still there when the sentry has its turn.
    check(
        "",
        "1.+g
         ####
         x###",
        "bomb, wait 120, expect soft_blocks_remaining = 0, expect enemies.0.pos = [300,0]
         wait 1, expect enemies.0.pos = [297,0]",
    );
}
