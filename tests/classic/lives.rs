//! Dying, coming back, game over, pause and restart.

use crate::harness::check;

const CORRIDOR: &str = "
    #########
    #1b...#x#
    #########";

const LAST_LIFE: &str = "
    lives: 1
    drops: 0
    ######
    #1+#x#
    ######";

#[test]
fn a_game_starts_with_3_lives_1_bomb_range_2_and_speed_5() {
    check(
        "",
        "",
        "expect players.0.lives = 3, expect players.0.bomb_capacity = 1
         expect players.0.blast_range = 2, expect players.0.speed = 5, expect level = 1, expect score = 0",
    );
}

#[test]
fn fire_costs_a_life_and_45_ticks_later_the_player_is_back_at_the_start() {
    check(
        "",
        CORRIDOR,
        "move right 40, bomb, wait 120, expect players.0.lives = 2
         move right 44, expect players.0.state = dying, expect players.0.pos = [300,100]
         wait 1, expect players.0.state = alive, expect players.0.pos = [100,100], expect players.0.lives = 2",
    );
}

#[test]
fn a_player_who_is_back_is_safe_for_120_ticks() {
    check(
        "",
        CORRIDOR,
        "bomb, wait 165, bomb, wait 120, expect explosions.length = 1, expect players.0.state = alive
         wait 1, expect players.0.state = dying",
    );
}

#[test]
fn enemies_block_a_safe_player_instead_of_killing() {
    check(
        "",
        "#######
         #1...e#
         #######",
        "wait 166, expect players.0.lives = 2, wait 45, expect players.0.state = alive
         move right 100, expect players.0.lives = 2, expect players.0.pos.0 < 280, expect players.0.pos.0 > 100",
    );
}

#[test]
fn no_lives_left_is_game_over() {
    check(
        "",
        LAST_LIFE,
        "bomb, wait 165, expect state = game_over, expect players.0.lives = 0
         wait 300, expect state = game_over, expect players.0.alive = false",
    );
}

#[test]
fn pause_freezes_everything() {
    check(
        "",
        "#######
         #1...g#
         #######",
        "bomb, wait 10, pause, move right 200, expect state = paused, expect tick = 10
         expect bombs.0.fuse = 110, expect players.0.pos = [100,100], expect enemies.0.pos = [470,100]
         pause, wait 1, expect state = playing, expect bombs.0.fuse = 109",
    );
}

#[test]
fn restart_does_nothing_during_play() {
    check("", CORRIDOR, "move right 20, restart, wait 1, expect tick = 21, expect score = 50");
}

#[test]
fn restart_works_while_paused() {
    check(
        "",
        CORRIDOR,
        "move right 20, pause, wait 1, restart, wait 1
         expect state = playing, expect tick = 1, expect players.0.bomb_capacity = 1",
    );
}

#[test]
fn restart_after_game_over_starts_afresh_with_the_same_seed() {
    check(
        "--seed 9",
        LAST_LIFE,
        "bomb, wait 170, expect score = 10, restart, wait 1, expect state = playing
         expect score = 0, expect players.0.lives = 1, expect soft_blocks_remaining = 1, expect seed = 9",
    );
}
