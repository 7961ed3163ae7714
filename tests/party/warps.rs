//! Warps.

use super::{duel, hall};
use crate::harness::check;

#[test]
fn a_player_whose_centre_enters_a_warp_is_on_the_middle_of_the_next_and_stays() {
    duel(
        &hall("1@#.@."),
        "move right 9, expect players.0.pos.0 = 45, move right 1, expect players.0.pos = [400,0]
         wait 400, expect players.0.pos = [400,0]",
    );
}

#[test]
fn warps_lead_on_in_reading_order_and_the_last_to_the_first() {
    let again = "move right 10, move left 1";
    duel(
        "###@.\n1@.##\n#####\n@.##2",
        &format!(
            "move right 10, expect players.0.tile = [0,3], {again}, expect players.0.tile = [3,0]
             {again}, expect players.0.tile = [1,1]"
        ),
    );
}

#[test]
fn a_bomb_on_the_next_warp_shuts_it_until_the_player_enters_anew() {
    duel(
        "range: 1\n1@.#####\n########\n...@#2@.",
        "p2 move right 10, expect players.1.tile = [1,0], p2 move right 10, p2 move left 1, expect players.1.tile = [3,2]
         p2 bomb, p2 move left 50, move right 20, expect players.0.pos = [100,0]
         wait 300, expect players.0.pos = [100,0], move left 11, move right 1, expect players.0.tile = [3,2]",
    );
}

#[test]
fn a_player_on_the_next_warp_does_not_shut_it() {
    duel(
        &hall("12@#@."),
        "p2 move right 10, move right 30, expect players.0.tile = [4,0], expect players.1.tile = [4,0]",
    );
}

#[test]
fn a_player_who_comes_out_in_fire_is_trapped() {
    duel(&hall("1@#@2"), "p2 bomb, wait 115, move right 10, expect players.0.state = trapped, expect tiles.0.3 = @");
}

#[test]
fn a_belt_carries_a_player_into_a_warp_but_a_bubble_stays_on_it() {
    duel(&hall("1>@#@."), "move right 10, wait 60, expect players.0.pos = [400,0]");
    duel(
        &hall("1>@#@."),
        "bomb, wait 100, move right 10, wait 60, expect players.0.state = trapped, expect players.0.tile = [2,0]",
    );
}

#[test]
fn neither_bombs_nor_fire_go_through_a_warp() {
    duel(
        &hall("1k..@.#@."),
        "move right 40, bomb, move left 20, move right 1, wait 99, expect explosions.0.cells = [[5,0],[4,0],[3,0]]",
    );
}

#[test]
fn a_rider_warps_with_the_mount() {
    duel(&hall("1p@#@."), "move right 30, expect players.0.tile = [4,0], expect players.0.mount = pig");
}

#[test]
fn monsters_walk_over_warps_and_ice() {
    check("", "g@~y..\n######\n1#@###", "wait 150, expect enemies.0.pos = [450,0]");
}

#[test]
fn a_warp_with_no_way_off_sends_on_a_player_who_tries_to_leave_after_180_ticks() {
    for row in ["1@#@#", "1@#@+"] {
        duel(
            &hall(row),
            "move right 10, move up 179, expect players.0.tile = [3,0], move up 1, expect players.0.tile = [1,0]",
        );
        duel(&hall(row), "move right 10, wait 400, expect players.0.tile = [3,0]");
    }
}

#[test]
fn a_warp_whose_only_way_off_leads_back_to_it_sends_its_player_on_too() {
    duel(&hall("1@@#"), "move right 10, expect players.0.tile = [2,0], move up 180, expect players.0.tile = [1,0]");
}

#[test]
fn a_warp_that_closing_walls_have_left_alone_is_floor() {
    duel(
        "time: 1\n@....\n.....\n.1@..\n..2..\n.....",
        "wait 70, expect tiles.0.0 = \"#\", move right 20, expect players.0.pos = [200,200]",
    );
}

#[test]
fn a_bomb_across_the_only_way_off_a_warp_sends_nobody_on() {
    duel(
        &hall("1@#@2...."),
        "move right 10, wait 200, p2 bomb, p2 move right 100, move up 5, expect players.0.tile = [3,0]",
    );
}
