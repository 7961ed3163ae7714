//! Difficulties, and what the dead can still do.

use crate::harness::check;

const YARD: &str = "
    #########
    #1.....2#
    #.#####.#
    #.#e#...#
    #########";
const TWO: &str = "--mode campaign --players 2 --bots 0";
const DIES: &str = "bomb, until players.0.state = dead, until players.0.cart != null";

#[test]
fn a_carts_bomb_kills_a_monster_and_spares_a_partner() {
    let map = "#######\n#1#####\n##2####\n##..#e#\n#######";
    let throw = "hold left, until players.0.cart = [0,0], hold down, until players.0.cart = [0,3], release, bomb";
    let script = format!(
        "{DIES}, p2 goto 2 3, {throw}, until explosions.length = 1, expect explosions.0.cells has [2,3], wait 40, expect players.1.state = alive"
    );
    check(TWO, map, &script);
    let script = format!("{DIES}, {throw}, until state = won within 400");
    check(TWO, "time: 60\n#######\n#1###2#\n#######\n##e.###\n#######", &script);
}

#[test]
fn only_on_easy_a_touch_brings_the_dead_back() {
    check(
        &format!("{TWO} --difficulty easy"),
        YARD,
        &format!("{DIES}, p2 goto 1 1, expect players.0.state = alive, expect players.0.cart = null"),
    );
    check(TWO, YARD, &format!("{DIES}, p2 goto 1 1, wait 5, expect players.0.state = dead"));
}

#[test]
fn the_difficulty_sets_a_bosss_points_and_the_clock() {
    let map = "time: 100\n1#w.\n.#..\n.###";
    for (difficulty, hp, ticks) in [("easy", 10, 9000), ("normal", 15, 6000), ("hard", 21, 5100)] {
        let script =
            format!("expect enemies.0.hp = {hp}, expect time_left = {ticks}, expect stage.difficulty = {difficulty}");
        check(&format!("--difficulty {difficulty}"), map, &script);
    }
}
