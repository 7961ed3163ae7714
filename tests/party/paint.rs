//! Paint.

use super::{duel, hall, hall_with, trio, two_on_one};

fn canvas(row: &str) -> String {
    hall_with("goal: paint, time: 10", row)
}

#[test]
fn fire_paints_the_floor_that_it_covers_and_the_tile_of_a_block_that_it_breaks() {
    duel(&canvas("#.1+.."), "bomb, wait 119, expect players.0.points = 0, wait 1, expect players.0.points = 3");
}

#[test]
fn ice_bushes_warps_and_traps_take_paint() {
    duel(&canvas("@~1y>#@"), "bomb, wait 120, expect players.0.points = 5");
}

#[test]
fn under_other_goals_fire_paints_nothing() {
    duel(&hall("1..y"), "bomb, wait 120, expect players.0.points = 0");
}

#[test]
fn later_fire_takes_a_tile_over() {
    duel(&canvas("1...2"), "bomb, wait 1, p2 bomb, wait 120, expect players.0.points = 2, expect players.1.points = 3");
}

#[test]
fn a_tile_that_is_painted_twice_counts_once() {
    duel(
        &hall_with("goal: paint, bombs: 2", "1..."),
        "bomb, move right 20, bomb, wait 100, expect players.0.points = 4",
    );
}

#[test]
fn in_a_chain_each_bomb_paints_for_its_owner_and_the_later_wins() {
    duel(&canvas("1.2.."), "bomb, wait 60, p2 bomb, wait 60, expect players.0.points = 0, expect players.1.points = 5");
}

#[test]
fn a_thrown_bomb_paints_for_its_owner_and_not_for_its_thrower() {
    duel(
        &canvas("1)2#...#"),
        "move right 40, p2 bomb, wait 1, bomb, wait 150, expect players.0.points = 0, expect players.1.points = 3",
    );
}

#[test]
fn a_crate_rubs_out_the_paint_that_it_is_pushed_onto() {
    duel(
        &canvas("2q..1"),
        "bomb, wait 160, expect players.0.points = 3, p2 move right 15, expect players.0.points = 2",
    );
}

#[test]
fn the_most_tiles_win_when_the_time_is_up_even_for_the_dead() {
    duel(
        &canvas("1..#.2"),
        "p2 bomb, wait 200, bomb, wait 399, expect state = playing, wait 1, expect players.0.state = dead, expect winner = 1",
    );
}

#[test]
fn the_tiles_of_teammates_add_up() {
    let (map, script) = (canvas("1.#2.#3.."), "bomb, p2 bomb, p3 bomb, wait 600");
    two_on_one(&map, &format!("{script}, expect winner = 1"));
    trio(&map, &format!("{script}, expect winner = 3"));
}

#[test]
fn equal_tiles_draw_and_the_next_round_begins_unpainted() {
    duel(
        &canvas("1.#.2"),
        "bomb, p2 bomb, wait 600, expect winner = draw, wait 180, expect level = 2, expect players.0.points = 0",
    );
}
