//! Crates.

use super::{duel, hall, hall_with};
use crate::harness::check;

#[test]
fn a_crate_moves_a_tile_in_the_15th_tick_of_walking_against_it() {
    duel(
        &hall("1q.."),
        "move right 14, expect tiles.0 = .q.., move right 1, expect tiles.0 = ..q., expect players.0.pos.0 = 0",
    );
}

#[test]
fn a_crate_can_be_pushed_each_way() {
    let map = "2....\n..q..\n.q1q.\n..q..\n.....";
    for (way, tile) in [("right", "2.4"), ("down", "4.2"), ("left", "2.0"), ("up", "0.2")] {
        duel(map, &format!("move {way} 15, expect tiles.{tile} = q"));
    }
}

#[test]
fn letting_go_starts_the_count_again() {
    duel(
        &hall("1q.."),
        "move right 14, wait 1, move right 14, expect tiles.0 = .q.., move right 1, expect tiles.0 = ..q.",
    );
}

#[test]
fn a_crate_does_not_move_onto_anything_solid_a_pickup_a_body_a_bush_a_warp_or_the_exit() {
    for row in ["1q#", "1q+", "1qq.", "1qf", "1q2", "1qy", "1q@@", "1qx", ".1q"] {
        let column = row.find('q').unwrap();
        duel(&hall(row), &format!("move right 60, expect tiles.0.{column} = q"));
    }
}

#[test]
fn a_crate_does_not_move_onto_a_bomb_or_the_crown() {
    duel(&hall("1q2...."), "p2 bomb, p2 move right 60, move right 30, expect tiles.0.1 = q");
    duel("goal: crown\n#####\n1q..2\n#####", "move right 30, expect crown.tile = [2,1], expect tiles.1.1 = q");
}

#[test]
fn a_crate_waits_for_a_body_to_be_wholly_out_of_its_way() {
    duel(
        &hall("1q2.."),
        "hold right, p2 move right 19, wait 5, expect tiles.0.1 = q, p2 move right 1, wait 1, expect tiles.0.2 = q",
    );
}

#[test]
fn a_crate_does_not_move_onto_a_monster() {
    check("", "1qe\n###\n###", "move right 60, expect tiles.0 = .q.");
}

#[test]
fn a_crate_stands_still_on_a_belt_or_ice_which_shows_again_when_it_is_pushed_on() {
    for ground in ['>', '~', '*'] {
        duel(
            &hall(&format!("1q{ground}.")),
            &format!(
                "move right 15, wait 90, expect tiles.0 = ..q.
                 move right 35, expect tiles.0 = ..{ground}q"
            ),
        );
    }
}

#[test]
fn a_crate_can_be_pushed_from_a_belt_that_runs_the_other_way() {
    duel(&hall("1<q."), "move right 70, expect tiles.0 = .<.q");
}

#[test]
fn neither_a_belt_nor_a_slide_on_ice_pushes_a_crate() {
    for row in ["1>q.", "1~q."] {
        duel(&hall(row), "move right 10, wait 90, expect players.0.pos.0 = 100, expect tiles.0.2 = q");
    }
}

#[test]
fn a_crate_stops_fire_breaks_and_drops_as_a_block_does() {
    duel(
        "drops: 100\nrange: 3\n1qq.\n####\n2###",
        "expect soft_blocks_remaining = 2, bomb, wait 150, expect tiles.0.2 = q, expect tiles.0.1 != q, expect tiles.0.1 != .",
    );
}

#[test]
fn a_crate_that_is_pushed_into_fire_breaks() {
    duel(
        "drops: 0\n1q..\n##2#\n####",
        "p2 bomb, wait 120, expect tiles.0 = .q.., move right 15, expect tiles.0 = ...., expect soft_blocks_remaining = 0",
    );
}

#[test]
fn a_crate_stops_a_kicked_bomb() {
    duel(&hall("1k...q."), "move right 40, bomb, move left 20, move right 1, wait 60, expect bombs.0.pos = [400,0]");
}

#[test]
fn a_spider_climbs_over_a_crate_and_does_not_push_it() {
    duel(&hall("1aq.."), "move right 60, expect players.0.tile = [4,0], expect tiles.0.2 = q");
}

#[test]
fn a_crate_on_a_start_breaks_when_its_player_comes_back() {
    duel(
        &hall_with("goal: paint, range: 1", "2q1..."),
        "p1 move right 60, bomb, p2 move right 15, expect tiles.0.2 = q, wait 464, expect tiles.0.2 = q
         wait 1, expect players.0.tile = [2,0], expect tiles.0.2 = .",
    );
}
