//! Rounds, teams and the match.

use super::{duel, hall, two_on_one};
use crate::harness::check;

const CELLS: &str = "
    1#2
    ###
    3##";

#[test]
fn the_last_player_in_takes_the_round() {
    duel(CELLS, "bomb, wait 359, expect winner = null, wait 1, expect state = round_over, expect winner = 2");
}

#[test]
fn a_round_goes_on_while_two_teams_are_in() {
    check(
        "--mode battle --players 3",
        CELLS,
        "bomb, wait 400, expect state = playing, p2 bomb, wait 360, expect winner = 3",
    );
}

#[test]
fn a_team_wins_with_any_member_left() {
    two_on_one(CELLS, "bomb, wait 400, expect state = playing, p3 bomb, wait 360, expect winner = 1");
}

#[test]
fn a_player_in_a_bubble_can_take_the_round() {
    duel(
        CELLS,
        "bomb, wait 1, p2 bomb, wait 359, expect players.1.state = trapped, expect winner = 2, wait 60, expect winner = 2",
    );
}

#[test]
fn the_last_two_going_out_on_one_tick_is_a_draw_that_counts_for_nobody() {
    check(
        "--mode battle --players 2 --rounds 1",
        CELLS,
        "bomb, p2 bomb, wait 360, expect state = round_over, expect winner = draw, wait 180, expect state = playing",
    );
}

#[test]
fn the_result_shows_for_180_ticks() {
    duel(CELLS, "bomb, wait 539, expect state = round_over, wait 1, expect state = playing, expect winner = null");
}

#[test]
fn nobody_acts_while_the_result_shows() {
    duel(
        &hall("1#2.."),
        "bomb, wait 360, p2 bomb, p2 move right 20, expect players.1.pos = [200,0], expect bombs.length = 0",
    );
}

#[test]
fn a_new_round_restores_the_arena_and_the_players() {
    duel(
        &hall("1f+."),
        "move right 20, bomb, wait 360, expect tiles.0 = ...., wait 180, expect tiles.0 = .f+.
         expect players.0.state = alive, expect players.0.blast_range = 2, expect time_left = 7200",
    );
}

#[test]
fn starts_rotate_by_one_each_round() {
    check(
        "--mode battle --players 3",
        CELLS,
        "bomb, p2 bomb, wait 540, expect players.0.tile = [2,0], expect players.1.tile = [0,2], expect players.2.tile = [0,0]",
    );
}

#[test]
fn three_wins_take_the_match() {
    duel(
        CELLS,
        "bomb, wait 540, p2 bomb, wait 540, bomb, wait 540, expect state = playing
         bomb, wait 539, expect state = round_over, wait 1, expect state = match_over, expect winner = 2",
    );
}

#[test]
fn rounds_sets_the_wins_needed() {
    check(
        "--mode battle --players 2 --rounds 1",
        CELLS,
        "p2 bomb, wait 540, expect state = match_over, expect winner = 1",
    );
}

#[test]
fn pause_freezes_a_bubble_and_the_clock() {
    duel(
        CELLS,
        "bomb, wait 200, pause, wait 500, expect state = paused, expect time_left = 7000
         pause, wait 159, expect players.0.state = trapped, wait 1, expect players.0.state = dead",
    );
}

#[test]
fn pause_freezes_the_rounds_result() {
    duel(
        CELLS,
        "bomb, wait 400, pause, wait 500, expect state = paused, expect tick = 400
         pause, wait 139, expect state = round_over, wait 1, expect state = playing",
    );
}

#[test]
fn a_map_with_too_few_starts_is_refused() {
    let sandbox = crate::harness::Sandbox::new();
    sandbox.write("cells.map", CELLS);
    let run = sandbox.run("evidence --mode battle --players 4 --map cells.map");
    assert_eq!(run.status, Some(2));
    assert!(run.stderr.contains("too few starts"), "{}", run.stderr);
}
