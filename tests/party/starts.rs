//! Who starts where.

use crate::harness::check;

/// Starts 1 and 4 are neighbours, and so are 2 and 3.
const FIELD: &str = "
    1#.....#3
    ##.....##
    4#.....#2";

fn expect_tiles(tiles: [&str; 4]) -> String {
    (0..).zip(tiles).map(|(seat, tile)| format!("expect players.{seat}.tile = {tile}\n")).collect()
}

const IN_SEAT_ORDER: [&str; 4] = ["[0,0]", "[8,2]", "[8,0]", "[0,2]"];

#[test]
fn in_party_and_chaos_teammates_start_together_and_seat_1_on_start_1() {
    for preset in ["party", "chaos"] {
        let options = format!("--players 4 --teams 1,1,2,2 --preset {preset}");
        check(&options, FIELD, &expect_tiles(["[0,0]", "[0,2]", "[8,2]", "[8,0]"]));
    }
}

#[test]
fn under_standard_rules_or_with_no_teams_seat_n_has_start_n() {
    for options in ["--mode battle --teams 1,1,2,2", "--preset party"] {
        check(&format!("--players 4 {options}"), FIELD, &expect_tiles(IN_SEAT_ORDER));
    }
}

#[test]
fn in_the_next_round_seat_1_moves_on_and_its_team_with_it() {
    check(
        "--players 4 --teams 1,1,2,2 --preset party",
        FIELD,
        "bomb, p2 bomb, wait 540, expect level = 2, expect players.0.tile = [8,2], expect players.1.tile = [8,0]",
    );
}

#[test]
fn two_teams_of_four_each_get_a_half_of_a_generated_arena() {
    let script: String =
        (0..8).map(|seat| format!("expect players.{seat}.tile.0 {} 8\n", ["<", ">"][seat / 4])).collect();
    check("--players 8 --teams 1,1,1,1,2,2,2,2 --preset party", "", &script);
}

#[test]
fn a_spare_start_is_used_if_it_brings_a_team_closer() {
    let script = "expect players.1.tile = [0,2], expect players.2.tile = [8,2]";
    check("--players 3 --teams 1,1,2 --preset party", FIELD, script);
    check("--players 3 --preset party", FIELD, "expect players.1.tile = [8,2], expect players.2.tile = [8,0]");
}
