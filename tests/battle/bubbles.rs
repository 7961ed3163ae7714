//! What fire does to a player in Battle.

use super::{duel, hall, two_on_one};
use crate::harness::check;

#[test]
fn fire_traps_a_player_for_240_ticks_and_then_they_are_dead() {
    duel(
        &hall("1..."),
        "bomb, wait 119, expect players.0.state = alive, wait 1, expect players.0.state = trapped
         wait 239, expect players.0.state = trapped, expect state = playing, wait 1, expect players.0.state = dead",
    );
}

#[test]
fn a_trapped_player_neither_walks_nor_bombs() {
    duel(&hall("1..."), "bomb, wait 160, bomb, move right 20, expect players.0.pos = [0,0], expect bombs.length = 0");
}

#[test]
fn more_fire_does_nothing_to_a_bubble() {
    duel(
        &hall("1.2..."),
        "bomb, p2 move right 20, wait 130, p2 move left 20, p2 bomb, p2 move right 60, wait 60
         expect explosions.length = 1, wait 69, expect players.0.state = trapped, wait 1, expect players.0.state = dead",
    );
}

#[test]
fn an_opponent_within_70_units_pops_a_bubble() {
    duel(
        &hall("1..2"),
        "bomb, wait 150, p2 move left 46, expect players.1.pos = [70,0], expect players.0.state = trapped
         p2 move left 1, expect players.0.state = dead",
    );
}

#[test]
fn a_teammate_within_70_units_frees_a_player() {
    two_on_one(
        &hall("1..2"),
        "bomb, wait 150, p2 move left 46, expect players.0.state = trapped
         p2 move left 1, expect players.0.state = alive, wait 300, expect players.0.state = alive",
    );
}

#[test]
fn a_teammates_touch_beats_an_opponents_in_the_same_tick() {
    for teams in ["1,1,2", "1,2,1"] {
        check(
            &format!("--mode battle --players 3 --teams {teams}"),
            &hall("2..1..3"),
            "bomb, wait 150, p2 hold right, p3 move left 47, expect players.0.state = alive",
        );
    }
}

#[test]
fn a_freed_player_is_safe_from_fire_for_40_ticks() {
    // The rescue is in tick 197, and the third player's bomb burns from tick 220 to 249.
    two_on_one(
        "1..2#
         .####
         .####
         .f3..",
        "bomb, wait 60, p3 move left 40, p3 bomb, p3 move right 50, p3 hold right, p2 move left 47
         expect players.0.state = alive, p2 move right 39, expect players.0.state = alive
         wait 1, expect players.0.state = trapped",
    );
}

#[test]
fn bubbles_neither_pop_nor_free_each_other() {
    for teams in ["1,1,2", "1,2,3"] {
        check(
            &format!("--mode battle --players 3 --teams {teams}"),
            &hall("12.."),
            "move right 20, bomb, wait 300, expect players.0.state = trapped, expect players.1.state = trapped",
        );
    }
}

#[test]
fn a_teammates_fire_traps_too() {
    two_on_one(&hall("21...."), "bomb, move right 120, expect players.1.state = trapped");
}

#[test]
fn a_monster_kills_at_once_mounted_or_not() {
    for row in ["1..g", "1p.g"] {
        duel(&hall(row), "move right 10, wait 65, expect players.0.state = dead");
    }
}
