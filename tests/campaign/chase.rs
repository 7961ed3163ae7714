//! How minotaurs and bosses hunt.

use super::{alone, floored, together};
use crate::harness::check;

#[test]
fn a_minotaur_has_3_hp_and_speed_2() {
    alone(
        "m....1",
        "wait 10, expect enemies.0.kind = minotaur, expect enemies.0.hp = 3, expect enemies.0.pos = [20,0]",
    );
}

#[test]
fn a_chaser_takes_the_shortest_way_round_a_wall() {
    alone(
        "m#1
         .#.
         ...
         .#.
         ...",
        "wait 125, expect enemies.0.pos = [50,200]",
    );
}

#[test]
fn a_chaser_passes_over_a_nearer_player_that_it_cannot_reach() {
    together("2....m.#1", "wait 60, expect enemies.0.pos = [400,0]");
}

#[test]
fn searches_are_staggered_by_index() {
    // Each sets out to the right, and turns at its first search.
    let first_searches = [6, 5, 4, 3, 2, 1, 6];
    let mut script = String::new();
    for tick in 1..=6 {
        script += "wait 1\n";
        for (index, first) in first_searches.into_iter().enumerate() {
            script += &format!("expect enemies.{index}.direction = {}\n", if tick < first { "right" } else { "left" });
        }
    }
    alone("1...m.m.m.m.m.m.m.", &script);
}

#[test]
fn a_chaser_keeps_its_direction_until_the_next_6th_tick() {
    together(
        "speed: 10
         1....m.......2",
        "p2 hold left, wait 26, expect players.1.tile = [10,0]
         wait 3, expect enemies.0.direction = left
         wait 1, expect enemies.0.direction = right",
    );
}

#[test]
fn with_no_path_a_chaser_heads_straight_for_the_nearest_player_and_stalls() {
    together("2#...m.....#1", "wait 160, expect enemies.0.pos = [200,0], wait 60, expect enemies.0.pos = [200,0]");
}

#[test]
fn a_blocked_chaser_tries_the_side_that_leads_toward_the_player() {
    alone(
        "1#####
         #####.
         #####m
         #####.",
        "wait 200, expect enemies.0.pos = [500,100], wait 60, expect enemies.0.pos = [500,100]",
    );
}

#[test]
fn with_no_players_a_chaser_patrols() {
    check(
        "",
        &floored("1.m"),
        "wait 105, expect players.0.state = dying, expect enemies.0.pos = [10,0], expect enemies.0.direction = right",
    );
}

#[test]
fn a_bubbled_player_is_chased_and_killed() {
    alone(
        "m.....
         #.####
         #.####
         #1####
         #*####",
        "move down 20, bomb, wait 40, expect players.0.state = trapped, expect enemies.0.pos = [100,20]
         wait 155, expect players.0.state = trapped
         wait 1, expect players.0.alive = false",
    );
}

#[test]
fn a_dead_player_is_chased_no_longer() {
    together("1.m.........2", "wait 90, expect players.0.alive = false, expect enemies.0.direction = right");
}

#[test]
fn a_boss_takes_only_ways_that_are_two_tiles_wide() {
    alone(
        "w.....1
         ..###..
         ..###..
         .......
         .......",
        "wait 175, expect enemies.0.pos = [50,300]",
    );
}
