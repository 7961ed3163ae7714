//! Kelp, the needle and the shield.

use super::{duel, hall};

#[test]
fn a_new_item_replaces_the_old() {
    duel(
        &hall("1inh"),
        "expect players.0.item = null, move right 20, expect players.0.item = kelp
         move right 20, expect players.0.item = needle, move right 20, expect players.0.item = shield",
    );
}

#[test]
fn kelp_enrages_the_turtle() {
    duel(
        &hall("1io."),
        "move right 30, expect players.0.mount = turtle
         item, wait 1, expect players.0.mount = rage_turtle, expect players.0.speed = 10, expect players.0.item = null",
    );
}

#[test]
fn kelp_is_kept_without_a_turtle() {
    duel(
        &hall("1ip."),
        "move right 20, item, wait 1, expect players.0.item = kelp
         move right 20, item, wait 1, expect players.0.item = kelp, expect players.0.mount = pig",
    );
}

#[test]
fn the_needle_frees_its_holder_even_in_fire() {
    duel(
        &hall("1n.."),
        "move right 20, bomb, wait 121, expect players.0.state = trapped
         item, wait 1, expect players.0.state = alive, expect players.0.item = null
         wait 300, expect players.0.state = alive",
    );
}

#[test]
fn the_needle_is_kept_outside_a_bubble() {
    duel(&hall("1n.."), "move right 20, item, wait 1, expect players.0.item = needle");
}

#[test]
fn the_shield_keeps_fire_off_for_180_ticks() {
    duel(
        &hall("1h.."),
        "move right 20, item, wait 50, expect players.0.item = null, bomb, wait 130
         expect explosions.length = 1, expect players.0.state = alive, wait 1, expect players.0.state = trapped",
    );
}

#[test]
fn the_shield_saves_the_mount() {
    duel(&hall("1hp."), "move right 40, item, bomb, wait 160, expect players.0.mount = pig");
}

#[test]
fn the_shield_is_kept_in_a_bubble() {
    duel(
        &hall("1h.."),
        "move right 20, bomb, wait 121, item, wait 1, expect players.0.state = trapped, expect players.0.item = shield",
    );
}

#[test]
fn an_item_is_used_before_a_bomb_is_placed() {
    duel(&hall("1n.."), "move right 20, bomb, wait 160, bomb, item, wait 1, expect bombs.length = 1");
}
