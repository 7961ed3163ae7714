//! How slimes, sentries, skulls and thieves move and kill.

use crate::harness::check;

#[test]
fn each_kind_has_its_speed() {
    check(
        "",
        "1####
         #####
         e....
         #####
         g....
         #####
         s....
         #####
         t....",
        "wait 10, expect enemies.0.pos = [20,200], expect enemies.1.pos = [30,400]
         expect enemies.2.pos = [30,600], expect enemies.3.pos = [60,800]",
    );
}

#[test]
fn a_monster_first_faces_right_down_left_or_up() {
    check(
        "",
        "1##########.
         #.g.#.g#.g#g
         ##.###.#####",
        "expect enemies.0.direction = right, expect enemies.1.direction = down
         expect enemies.2.direction = left, expect enemies.3.direction = up",
    );
}

#[test]
fn a_monster_that_is_shut_in_stands() {
    check(
        "",
        "#####
         #1#e#
         #####",
        "wait 60, expect enemies.0.pos = [300,100]",
    );
}

#[test]
fn a_sentry_turns_round_at_a_block_and_at_the_edge() {
    check(
        "",
        "g..+
         ##.#
         1###",
        "wait 70, expect enemies.0.pos = [190,0], expect enemies.0.direction = left
         wait 70, expect enemies.0.pos = [20,0], expect enemies.0.direction = right",
    );
}

#[test]
fn a_monster_turns_round_at_a_bomb() {
    check(
        "",
        "######
         #1..g#
         ######",
        "bomb, wait 70, expect enemies.0.pos = [210,100], expect enemies.0.direction = right",
    );
}

#[test]
fn skulls_and_thieves_try_the_sides_before_turning_round() {
    check(
        "",
        "s.##.#1
         #.#t.##
         #######",
        "wait 20, expect enemies.1.pos = [400,80]
         wait 20, expect enemies.0.pos = [100,20]",
    );
}

#[test]
fn a_skull_passes_a_side_turning_and_turns_round_at_a_dead_end() {
    check(
        "",
        "s..#1
         #.###
         #####",
        "wait 70, expect enemies.0.pos = [190,0], expect enemies.0.direction = left",
    );
}

#[test]
fn a_slime_turns_back_only_at_a_dead_end() {
    check(
        "",
        "e.#1
         #.##
         ####",
        "wait 100, expect enemies.0.pos = [100,100]
         wait 10, expect enemies.0.pos = [100,80]",
    );
}

#[test]
fn a_slime_chooses_by_seed_at_a_junction() {
    let map = "#.##1
               e..##
               #.###";
    let way = |seed| {
        let state = check(&format!("--seed {seed}"), map, "wait 60").json("out/final.json");
        state["enemies"][0]["direction"].as_str().unwrap().to_owned()
    };
    let ways: std::collections::BTreeSet<String> = (1..=16).map(way).collect();
    assert_eq!(Vec::from_iter(ways), ["down", "right", "up"]);
}

#[test]
fn monsters_pass_through_each_other() {
    check(
        "",
        "g..g
         ####
         1###",
        "wait 70, expect enemies.0.pos = [210,0], expect enemies.1.pos = [90,0]",
    );
}

#[test]
fn touch_is_the_overlap_of_70_unit_boxes() {
    check(
        "",
        "#####
         #1.e#
         #####",
        "wait 65, expect enemies.0.pos = [170,100], expect players.0.state = alive
         wait 1, expect enemies.0.tile = [2,1], expect players.0.state = dying",
    );
}

#[test]
fn fire_kills_a_monster_and_scores_100_once() {
    check(
        "",
        "#######
         #1..e##
         #.#####
         #..##x#
         #######",
        "bomb, move down 40, move right 20, wait 59, expect enemies.0.hp = 1
         wait 1, expect enemies.0.hp = 0, expect enemies.0.alive = false
         wait 30, expect score = 100",
    );
}
