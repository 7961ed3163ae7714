//! The party rules' keys and letters in a map, and their faults.

use super::{duel, hall};
use crate::harness::Sandbox;

#[track_caller]
fn assert_fault(map: &str, words: &[&str]) {
    let sandbox = Sandbox::new();
    sandbox.write("bad.map", map);
    let run = sandbox.run("check bad.map");
    let said = run.stdout + &run.stderr;
    assert!(run.status == Some(2) && words.iter().all(|word| said.contains(word)), "{words:?}: {said}");
}

#[test]
fn the_state_shows_each_new_letter() {
    duel(&hall("1!/)=0yq~@@"), "expect tiles.0 = \".!/)=0yq~@@\"");
}

#[test]
fn a_player_starts_with_nothing_in_the_new_fields() {
    duel(
        &hall("1.."),
        "expect players.0.facing = down, expect players.0.pierce = false, expect players.0.hand = null
         expect players.0.curse = null, expect players.0.cart = null, expect players.0.points = 0
         expect players.0.stunned = false, bomb, wait 1, expect bombs.0.flying = false",
    );
}

#[test]
fn keys_and_their_values_may_be_in_any_letter_case() {
    duel(
        "GOAL: Paint\nCurse: DAMP\n10Y\nQ..\n..2",
        "move right 10, expect goal = paint, expect players.0.curse = damp",
    );
}

#[test]
fn a_wrong_value_is_refused_with_the_right_ones() {
    for (key, known) in [("goal", "crown"), ("spoils", "off"), ("revenge", "off"), ("curse", "reverse")] {
        assert_fault(&format!("{key}: maybe\n{}", hall("1..")), &["bad.map:1:", "\"maybe\"", known]);
    }
}

#[test]
fn a_key_that_is_set_twice_or_lacks_its_colon_is_refused() {
    assert_fault(&format!("goal: last\ngoal: paint\n{}", hall("1..")), &["bad.map:2:", "set twice"]);
    for line in ["goal = crown", "spoils on"] {
        assert_fault(&format!("{line}\n{}", hall("1..")), &["bad.map:1:", ":"]);
    }
}

#[test]
fn a_row_that_only_looks_like_a_key_is_a_row() {
    duel("goal=..\n#######\n1#2####", "expect tiles.0.4 = \"=\"");
}

#[test]
fn a_lone_warp_is_refused() {
    assert_fault("1..\n.@.\n..2", &["bad.map:2:", "lone warp"]);
}

#[test]
fn a_boss_needs_four_tiles_with_no_crate() {
    assert_fault("1#j.\n2#.q\n####", &["bad.map:1:"]);
}
