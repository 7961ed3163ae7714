//! What fire does to monsters, and monsters to players.

use super::{LAIR, TO_THE_TRAP, alone, blasts};

#[test]
fn an_explosion_takes_1_hp_however_long_it_burns() {
    alone(
        "range: 8
         1h*....m",
        &format!(
            "{TO_THE_TRAP}, bomb, wait 1, expect enemies.0.hp = 2, wait 40, expect enemies.0.hp = 2
             bomb, wait 1, expect enemies.0.alive = true, bomb, wait 1, expect enemies.0.alive = false"
        ),
    );
}

#[test]
fn each_bomb_of_a_chain_takes_1_hp() {
    alone(
        &format!("bombs: 2\nrange: 3{LAIR}"),
        "move right 20, bomb, move right 20, item, bomb, wait 1, expect enemies.0.hp = 13",
    );
}

#[test]
fn an_explosion_on_two_of_a_bosss_tiles_takes_1_hp() {
    alone(&format!("range: 3{LAIR}"), &format!("{TO_THE_TRAP}, bomb, wait 30, expect enemies.0.hp = 14"));
}

#[test]
fn a_boss_is_hurt_on_its_bottom_right_tile_too() {
    alone(
        "w.####
         ...*h1",
        "move left 40, item, bomb, wait 1, expect enemies.0.hp = 14",
    );
}

#[test]
fn the_warlord_dies_of_the_15th_explosion() {
    alone(
        LAIR,
        &format!(
            "expect enemies.0.kind = warlord, {TO_THE_TRAP}, {}, expect enemies.0.hp = 1
             bomb, wait 1, expect enemies.0.alive = false",
            blasts(14)
        ),
    );
}

#[test]
fn a_bosss_box_is_170_units() {
    alone(
        "1...w.
         ......",
        "wait 165, expect enemies.0.pos = [70,0], expect players.0.alive = true
         wait 1, expect players.0.alive = false",
    );
}

#[test]
fn touch_kills_with_no_bubble_despite_a_mount_and_a_shield() {
    alone(
        "1ph..m",
        "move right 40, item, wait 75, expect players.0.mount = pig, expect players.0.state = alive
         wait 1, expect players.0.alive = false",
    );
}

#[test]
fn traps_do_nothing_to_a_monster() {
    alone("m<*l<....1", "wait 225, expect enemies.0.pos = [450,0], expect enemies.0.hp = 3");
}
