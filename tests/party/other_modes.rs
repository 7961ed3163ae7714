//! The party rules' letters in Classic and Campaign.

use crate::harness::{Sandbox, check};

const MODES: [&str; 2] = ["--mode classic", "--mode campaign --players 1 --bots 0"];

/// A row, and a slime that is walled in.
fn level(row: &str) -> String {
    let width = row.len();
    format!("drops: 0\n{row}\n{:#<width$}\n{:#<width$}", "", "e")
}

#[test]
fn every_new_pickup_and_ground_works_in_classic_and_campaign() {
    let cases = [
        ("1!....", "move right 20, bomb, move right 80, item, wait 1, expect explosions.length = 1"),
        ("1/++", "move right 20, bomb, wait 120, expect soft_blocks_remaining = 0"),
        ("1)....", "move right 20, bomb, wait 1, bomb, wait 24, expect bombs.0.tile = [4,0]"),
        ("1b=...", "move right 40, bomb, wait 1, bomb, wait 1, expect bombs.1.tile = [3,0]"),
        ("10.", "move right 10, expect players.0.curse != null"),
        ("1yy", "bomb, wait 120, expect tiles.0 = ..."),
        ("1q.", "move right 15, expect tiles.0 = ..q"),
        ("1~~.", "move right 10, wait 60, expect players.0.tile = [3,0]"),
        ("1@#@.", "move right 10, expect players.0.tile = [3,0]"),
    ];
    for (row, script) in cases {
        MODES.iter().for_each(|mode| drop(check(mode, &level(row), script)));
    }
}

#[test]
fn outside_battle_the_keys_for_goal_spoils_and_revenge_do_nothing() {
    for mode in MODES {
        check(
            mode,
            &format!("goal: crown\nspoils: on\nrevenge: on\n{}", level("1b#.")),
            "expect crown = null, move right 20, bomb, wait 430, expect tiles.0 = \"..#.\", expect players.0.cart = null",
        );
    }
}

#[test]
fn in_classic_a_death_ends_a_curse_and_keeps_the_rest() {
    check(
        "",
        &format!("curse: short\n{}", level("1)/0")),
        "move right 60, bomb, wait 110, expect players.0.lives = 2, expect players.0.curse = null
         expect players.0.hand = glove, expect players.0.pierce = true",
    );
}

#[test]
fn a_glove_works_on_in_the_next_level_of_classic() {
    check(
        "",
        "1)x\n###\n###",
        "move right 40, confirm, wait 1, expect level = 2, bomb, wait 1, bomb, wait 1, expect bombs.0.flying = true
         wait 110, expect bombs.0.flying = false",
    );
}

#[test]
fn a_glove_works_on_in_a_stage_that_has_no_new_letter_and_a_curse_does_not() {
    let sandbox = Sandbox::new();
    let (first, second) = ("curse: rush\n1)0##e\n######\n######", level("1....."));
    sandbox.write("two.toml", &format!("maps = ['''{first}''', '''{second}''']"));
    let script = "move right 60, bomb, wait 1, bomb, wait 143, expect state = stage_clear, wait 300, expect level = 2
                  expect players.0.curse = null, move right 1, bomb, wait 1, bomb, wait 24
                  expect bombs.0.tile = [3,0], expect bombs.0.flying = false";
    sandbox.write("two.script", &script.replace(", ", "\n"));
    sandbox.succeed("evidence --campaign two.toml --script two.script --out out");
}
