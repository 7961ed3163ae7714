//! Ice.

use super::{duel, hall, hall_with};

#[test]
fn a_player_who_lets_go_slides_at_their_speed_until_their_tile_is_not_ice() {
    duel(
        &hall("1~~~.."),
        "move right 10, wait 20, expect players.0.pos.0 = 150, wait 90, expect players.0.pos.0 = 350",
    );
}

#[test]
fn a_wall_a_block_or_a_bomb_ends_a_slide() {
    for row in ["1~~#", "1~~+"] {
        duel(&hall(row), "move right 10, wait 90, expect players.0.pos.0 = 200");
    }
    duel(&hall("1~~2......"), "p2 bomb, p2 move right 60, move right 10, wait 45, expect players.0.pos.0 = 200");
}

#[test]
fn a_slide_that_has_ended_does_not_begin_again_when_the_way_clears() {
    duel(
        "drops: 0\nrange: 1\n1~~+~\n###2#\n#####",
        "move right 10, p2 bomb, wait 200, expect tiles.0.3 = ., expect players.0.pos.0 = 200",
    );
}

#[test]
fn a_held_direction_steers_on_ice_as_on_floor() {
    duel("1~~~\n#~##\n#~##\n#.#2", "move right 20, move down 1, wait 90, expect players.0.pos = [100,250]");
}

#[test]
fn pressing_against_a_wall_stops_a_slide() {
    duel(&hall("1~~~."), "move right 20, move up 1, wait 60, expect players.0.pos = [100,0]");
}

#[test]
fn a_sliding_player_can_place_a_bomb_and_slides_off_it() {
    duel(&hall("1~~~~."), "move right 20, bomb, wait 90, expect bombs.0.pos = [100,0], expect players.0.pos.0 = 450");
}

#[test]
fn a_slide_does_not_kick() {
    duel(
        &hall("1k~~2......"),
        "move right 30, p2 bomb, p2 move right 90, expect bombs.0.pos.0 = 400, expect players.0.pos.0 = 300",
    );
}

#[test]
fn a_belt_sends_a_player_on_across_ice() {
    duel("1>v#\n##~#\n##~#\n2#.#", "move right 10, wait 200, expect players.0.tile = [2,3]");
}

#[test]
fn a_slide_into_a_warp_ends_on_the_next_warp() {
    duel(&hall("1~~@#@~~."), "move right 10, wait 120, expect players.0.pos = [500,0]");
}

#[test]
fn a_slide_under_reverse_goes_the_way_that_the_body_went() {
    duel(&hall_with("curse: reverse", "10~~."), "move right 10, move left 20, wait 90, expect players.0.pos.0 = 350");
}

#[test]
fn a_bubble_does_not_slide_and_fire_does_not_melt_ice() {
    duel(
        &hall_with("range: 8", "1~~~~~~~."),
        "bomb, wait 90, move right 10, wait 60, expect players.0.state = trapped, expect players.0.pos.0 = 150
         expect tiles.0 = .~~~~~~~.",
    );
}

#[test]
fn a_bomb_that_lands_on_a_sliding_player_stops_them() {
    duel(
        &hall("1).~~~2"),
        "move right 20, bomb, wait 1, p2 move left 11, wait 5, bomb, wait 24, expect players.1.stunned = true
         wait 60, expect players.1.pos.0 = 400",
    );
}
