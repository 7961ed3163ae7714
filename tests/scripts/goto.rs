//! `goto`.

use super::assert_fails;
use crate::harness::check;

const MAZE: &str = "1..#...\n##.#.#.\n...#.#.\n.###.#.\n.....#x";

#[test]
fn it_goes_round_corners_by_the_shortest_way_and_lets_go() {
    check("", MAZE, "hold left, goto 6 0, expect tick = 360, wait 9, expect players.0.pos = [600,0]");
    check("", MAZE, "goto 0 0, expect tick = 0");
}

#[test]
fn at_every_speed_it_stops_within_half_a_step_of_the_middle() {
    for speed in 1..=10 {
        let sandbox = check("", &format!("speed: {speed}\n{MAZE}"), "goto 6 2, goto 0 3, goto 2 4, wait 5");
        let pos = &sandbox.json("out/final.json")["players"][0]["pos"];
        let off = (pos[0].as_i64().unwrap() - 200).abs() + (pos[1].as_i64().unwrap() - 400).abs();
        assert!(off <= speed / 2, "speed {speed}: {pos}");
    }
}

#[test]
fn it_goes_through_warps_and_a_warp_as_the_goal_takes_the_player_on() {
    let map = "1.@#...\n...#.@.\n####..x";
    check("", map, "goto 4 0, expect players.0.pos = [400,0], goto 0 1, expect players.0.pos = [0,100]");
    check("", map, "goto 2 0, expect players.0.tile = [5,1]");
}

#[test]
fn it_goes_along_against_across_and_onto_belts_and_ice() {
    for ground in [">", "<", "^", "v", "~"] {
        for speed in [2, 5, 7] {
            let map = format!("speed: {speed}\n1.___.#x\n..___.##\n..___.##").replace('_', ground);
            let there_and_back = "goto 5 1, expect players.0.tile = [5,1], goto 0 2, expect players.0.tile = [0,2]";
            check("--size 384x224", &map, &format!("{there_and_back}, goto 3 1, expect players.0.tile = [3,1]"));
        }
    }
}

#[test]
fn a_belt_that_undoes_every_step_toward_its_middle_does_not_hold_the_walk_up() {
    for speed in 1..=10 {
        let map = format!("speed: {speed}\n1.<#x\n...##\n>.v##");
        let script = "goto 2 0, expect players.0.tile = [2,0], goto 0 2, expect players.0.tile = [0,2], goto 2 2";
        check("--size 384x224", &map, script);
    }
}

#[test]
fn it_finds_its_way_under_the_reverse_curse() {
    let map = format!("curse: reverse\n{}", MAZE.replace("1.", "10"));
    check("", &map, "goto 0 4, expect players.0.curse = reverse, expect players.0.pos = [0,400]");
}

#[test]
fn the_exit_ends_a_walk_onto_it_and_fails_one_past_it() {
    check("", MAZE, "goto 6 4, expect state = won");
    assert_fails(1, "1.x..\n#####\n#####", "goto 4 0", "a.script:1: goto 4 0: the state is won at [2,0]");
}

#[test]
fn with_no_way_it_fails_at_once_and_the_script_goes_on() {
    for goal in ["1 1", "4 0", "6 0", "999 999"] {
        let message = format!("a.script:1: goto {goal}: there is no open way from [0,0]");
        let sandbox = assert_fails(1, "1...+.x\n.#..###\n....###", &format!("goto {goal}, expect tick = 0"), &message);
        let outcome = sandbox.json("out/outcome.json");
        assert!(outcome["checks_passed"] == 1 && outcome["checks_failed"] == 1, "{outcome}");
    }
    assert_fails(1, MAZE, "bomb, goto 2 0, goto 0 0", "no open way from [2,0]");
}

#[test]
fn it_fails_in_a_menu_and_when_the_player_is_knocked_out() {
    assert_fails(1, MAZE, "pause, goto 2 0", "a menu is open");
    assert_fails(1, "1....g.\n#######\n#######", "goto 6 0", "the player is knocked out at");
}

#[test]
fn another_seat_walks_and_is_named_when_it_fails() {
    let map = "1....\n.#.#.\n....2";
    check(
        "--mode battle --players 2",
        map,
        "p2 goto 2 0, expect players.1.pos = [200,0], expect players.0.pos = [0,0]",
    );
    assert_fails(1, map, "options --mode battle --players 2, p2 goto 1 1", ":2: p2 goto 1 1: there is no open way");
    assert_fails(2, MAZE, "p2 goto 1 0", "p2 has no seat");
}

#[test]
fn a_goal_that_is_not_two_numbers_is_refused() {
    for line in ["goto", "goto 1", "goto 1 2 3", "goto -1 0", "goto a b", "goto 1 1000"] {
        assert_fails(2, MAZE, line, "a.script:1: ");
    }
}
