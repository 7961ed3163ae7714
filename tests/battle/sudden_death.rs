//! The closing walls. With `time: 1` the nth lands in tick 60 + 10n.

use super::duel;

#[test]
fn a_round_has_120_seconds_by_default() {
    duel("1..\n...\n..2", "expect time_left = 7200, wait 200, expect time_left = 7000");
}

#[test]
fn walls_close_clockwise_from_the_top_left_one_every_10_ticks() {
    duel(
        "time: 1
         ....
         .12.
         ....",
        r###"wait 69, expect time_left = 0, expect tiles.0 = "....", wait 1, expect tiles.0 = "#..."
           wait 9, expect tiles.0 = "#...", wait 1, expect tiles.0 = "##.."
           wait 30, expect tiles.1 = "...#", wait 20, expect tiles.2 = "..##"
           wait 30, expect tiles.1 = "#..#", expect state = playing
           wait 10, expect players.0.state = dead, expect winner = 2"###,
    );
}

#[test]
fn the_spiral_skips_walls_and_crushes_blocks_pickups_and_traps() {
    duel(
        "time: 1
         #+b>*
         .1.2.
         .....",
        r######"wait 100, expect tiles.0 = "#####", expect soft_blocks_remaining = 0"######,
    );
}

#[test]
fn a_crushed_bomb_returns_to_its_owner_and_never_explodes() {
    duel(
        "time: 1
         1....
         ...2.
         .....",
        "bomb, move right 20, move down 20, wait 29, expect bombs.length = 1
         wait 1, expect bombs.length = 0, expect players.0.active_bombs = 0, wait 55, expect explosions.length = 0",
    );
}

#[test]
fn a_wall_that_lands_on_fire_stays_and_uncovers_no_drop() {
    duel(
        "time: 2
         drops: 100
         +1...
         .....
         ...2.
         .....",
        r##"bomb, move right 20, move down 20, wait 89, expect explosions.length = 1
           wait 1, expect tiles.0.0 = "#", wait 30, expect explosions.length = 0, expect tiles.0.0 = "#""##,
    );
}

#[test]
fn a_wall_kills_a_player_in_a_bubble() {
    duel(
        "time: 2\n1..\n...\n..2",
        "bomb, wait 129, expect players.0.state = trapped, wait 1, expect players.0.state = dead",
    );
}

#[test]
fn neither_a_shield_nor_a_mount_stops_a_wall() {
    duel(
        "time: 1\nph1\n...\n..2",
        "move left 40, item, wait 29, expect players.0.mount = pig, wait 1, expect players.0.state = dead",
    );
}

#[test]
fn a_player_who_only_overlaps_a_closing_wall_is_set_on_their_tiles_centre() {
    duel(
        "time: 1\n1..\n...\n..2",
        "move down 12, wait 58, expect players.0.state = alive, expect players.0.pos = [0,100]",
    );
}

#[test]
fn a_wall_on_the_last_two_players_is_a_draw() {
    duel("time: 1\n12.\n...\n...", "p2 move left 20, wait 50, expect winner = draw");
}

#[test]
fn a_gate_that_has_opened_is_no_shelter() {
    duel(
        "time: 2\n1_[..\n.....\n..2..",
        "goto 1 0, goto 2 0, wait 105, expect players.0.alive = true, until players.0.alive = false within 10",
    );
}
