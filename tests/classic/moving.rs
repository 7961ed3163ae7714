//! Units, and walking by keys.

use crate::harness::check;

const YARD: &str = "
    #######
    #1...+#
    #.#.###
    #...#x#
    #######";

#[test]
fn base_speed_crosses_a_tile_in_20_ticks() {
    check(
        "",
        YARD,
        "expect players.0.pos = [100,100], move right 20, expect players.0.pos = [200,100], expect tick = 20",
    );
}

#[test]
fn a_body_is_on_the_tile_that_holds_its_centre() {
    check(
        "",
        YARD,
        "move right 9, expect players.0.tile = [1,1]
         move right 1, expect players.0.tile = [2,1]",
    );
}

#[test]
fn the_edge_is_solid_without_a_wall() {
    check(
        "",
        "1..
         ...
         x..",
        "move up 5, move left 5, expect players.0.pos = [0,0]
         move right 60, move down 60, expect players.0.pos = [200,200]",
    );
}

#[test]
fn a_player_stops_where_the_key_is_released() {
    check("", YARD, "move right 7, wait 30, expect players.0.pos = [135,100]");
}

#[test]
fn a_player_moves_on_one_axis_a_tick() {
    check("", YARD, "hold right, hold down, wait 1, expect players.0.pos = [100,105]");
}

#[test]
fn a_wall_stops_a_player_flush_at_any_speed() {
    check(
        "",
        "speed: 7
         ######
         #1.#x#
         ######",
        "move right 40, expect players.0.pos = [200,100]",
    );
}

#[test]
fn a_soft_block_stops_a_player() {
    check("", YARD, "move right 100, expect players.0.pos = [400,100]");
}

#[test]
fn corner_assist_slides_to_the_lane_and_then_turns() {
    check(
        "",
        YARD,
        "move right 36, hold down
         wait 1, expect players.0.pos = [285,100]
         wait 3, expect players.0.pos = [300,100]
         wait 1, expect players.0.pos = [300,105]",
    );
}

#[test]
fn corner_assist_ignores_a_turn_into_a_wall() {
    check("", YARD, "move right 17, move down 10, expect players.0.pos = [185,100]");
}

#[test]
fn the_newest_held_direction_wins() {
    check("", YARD, "hold right, wait 10, hold left, wait 4, expect players.0.pos = [130,100]");
}

#[test]
fn an_older_held_direction_applies_while_the_newest_is_blocked() {
    check(
        "",
        YARD,
        "hold right, wait 20, hold down
         wait 5, expect players.0.pos = [225,100]
         wait 25, expect players.0.pos = [300,150]",
    );
}

#[test]
fn a_single_held_key_gets_no_turn_buffering() {
    check("", YARD, "move right 20, move down 40, expect players.0.pos = [200,100]");
}
