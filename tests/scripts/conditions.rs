//! `until`, `has`, `lacks`, `@shot` and `hud`.

use super::assert_fails;
use crate::harness::check;

const MAP: &str = "1.f..#@\n.#.#.#x\n.....#@";

#[test]
fn until_stops_in_the_first_frame_in_which_it_holds() {
    check(
        "",
        MAP,
        "until tick = 0 within 0, until tick >= 7, expect tick = 7, UNTIL tick = 12 WITHIN 5 # just in time",
    );
}

#[test]
fn until_fails_after_its_frames_and_the_script_goes_on() {
    for (within, frames) in [("within 4", 4), ("", 3600)] {
        let message = format!("a.script:1: until state = \"won\": got \"playing\" after {frames} frames");
        let sandbox = assert_fails(1, MAP, &format!("until state = won {within}, expect tick = {frames}"), &message);
        assert_eq!(sandbox.json("out/outcome.json")["checks_passed"], 1);
    }
}

#[test]
fn until_waits_for_a_path_that_is_not_there_yet() {
    check("", MAP, "bomb, until explosions.0.cells has [0,2], expect tick = 120");
    assert_fails(1, MAP, "until scor = 1 within 2", "did you mean \"score\"?");
}

#[test]
fn has_and_lacks_look_in_lists_and_strings() {
    check("", MAP, "expect tiles.0 has f, expect tiles.0 has @, expect tiles.0 lacks +, expect players.0.tile has 0");
    assert_fails(1, MAP, "expect tiles.0 has +", "expect tiles.0 has \"+\": got \"..f..#@\"");
    assert_fails(1, MAP, "expect players.0.tile lacks 0", "got [0,0]");
    for operator in ["has", "lacks"] {
        assert_fails(1, MAP, &format!("expect tick {operator} 1"), "0 is neither a list nor a string");
    }
}

#[test]
fn a_value_may_be_that_of_an_earlier_shot() {
    check(
        "",
        MAP,
        "shot At First, until tick > @at first within 1, expect tiles = @AT FIRST, expect tiles.0 lacks \"@a\"",
    );
    assert_fails(1, MAP, "shot a, wait 3, expect tick = @a", "got 3, wanted = 0, as in shot a");
    assert_fails(1, MAP, "shot a, bomb, wait 1, expect players = @a", "got a difference at players.0.active_bombs in");
    assert_fails(1, MAP, "shot a, bomb, wait 1, expect bombs.0.fuse != @a", "in shot a, no item 0 in a list of 0");
}

#[test]
fn the_hud_is_for_scripts_only() {
    let script = "goto 2 0, bomb, wait 1, expect hud.range = 3, expect hud.bombs = 0/1, expect hud.lives = 3";
    assert!(check("", MAP, script).json("out/final.json").get("hud").is_none());
}

#[test]
fn a_faulty_condition_is_refused_before_play() {
    let faults = [
        ("until tick", "until PATH OP VALUE [within N]"),
        ("until tick = 1 within", "the number of frames"),
        ("until tick = 1 within -1", "the number of frames"),
        ("until tick = 1 within 99999999", "the number of frames"),
        ("until tick = 1 inside 4", "neither JSON nor one word"),
        ("until tick holds 1", "unknown operator"),
        ("expect tick = 1 within 4", "write \"until\""),
        ("expect tick = @later, shot later", "there is no shot \"later\" before this line"),
    ];
    for (script, message) in faults {
        assert!(!assert_fails(2, MAP, script, message).path("out").exists());
    }
}
