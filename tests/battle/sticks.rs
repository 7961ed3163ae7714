//! Turn buffering.

use super::duel;

const JUNCTION: &str = "
    1....
    ##.##
    ##.#2";

#[test]
fn a_stick_keeps_going_until_its_turn_is_open() {
    duel(JUNCTION, "stick right, wait 5, stick down, wait 75, expect players.0.pos = [200,200]");
}

#[test]
fn a_buffered_turn_loses_no_tick() {
    duel(JUNCTION, "stick right, wait 5, stick down, wait 36, expect players.0.pos = [200,5]");
}

#[test]
fn a_single_key_gets_no_buffering() {
    duel(JUNCTION, "move right 5, move down 75, expect players.0.pos = [25,0]");
}

#[test]
fn a_stick_that_was_let_go_remembers_no_direction() {
    duel(JUNCTION, "stick right, wait 5, release, wait 1, stick down, wait 40, expect players.0.pos = [25,0]");
}

#[test]
fn a_stick_does_not_turn_into_a_bomb() {
    duel(
        "1....
         #2#.#
         #.#.#",
        "p2 bomb, stick right, wait 5, stick down, wait 95, expect players.0.pos = [300,200]",
    );
}

#[test]
fn a_buffered_turn_replays() {
    let run = duel(JUNCTION, "stick right, wait 5, stick down, wait 75");
    assert!(run.succeed("replay out/run.replay --verify").stdout.contains("verified"));
}
