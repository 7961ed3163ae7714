//! Winning and losing a stage.

use super::{LAIR, TO_THE_TRAP, alone, blasts, together};
use crate::harness::check;

#[test]
fn a_stage_has_120_seconds_unless_the_map_says() {
    alone("1#e", "expect time_left = 7200");
    alone("time: 7\n1#e", "wait 20, expect time_left = 400");
}

#[test]
fn the_campaign_is_lost_when_time_is_up() {
    alone("time: 1\n1#e", "wait 59, expect state = playing, wait 1, expect state = game_over, expect time_left = 0");
}

#[test]
fn the_campaign_is_lost_only_when_everyone_is_dead() {
    together(
        "1.m...2",
        "wait 100, expect players.0.alive = false, expect state = playing
         wait 300, expect players.1.alive = false, expect state = game_over",
    );
}

#[test]
fn fire_bubbles_a_player_and_a_lone_one_is_lost_with_the_bubble() {
    alone(
        "1#e",
        "bomb, wait 120, expect players.0.state = trapped, wait 239, expect state = playing
         wait 1, expect state = game_over",
    );
}

#[test]
fn everyone_is_a_teammate_and_frees_a_bubble() {
    together(
        "1..2#e",
        "bomb, wait 150, expect players.0.state = trapped, p2 move left 50, expect players.0.state = alive",
    );
}

#[test]
fn a_stage_without_a_boss_is_cleared_by_its_last_monster_with_no_loot() {
    alone(
        "range: 8
         1h*..e.m",
        &format!(
            "{TO_THE_TRAP}, {}, expect enemies_remaining = 1, expect state = playing, bomb, wait 1, expect state = won",
            blasts(2)
        ),
    );
}

#[test]
fn a_boss_that_dies_in_the_clocks_last_tick_clears_the_stage() {
    let script = format!("{TO_THE_TRAP}, wait 5, {}, expect tick = 60, expect state = won", blasts(15));
    alone(&format!("time: 1{LAIR}"), &script);
}

#[test]
fn a_boss_that_outlives_the_clock_by_a_tick_wins() {
    let script = format!("{TO_THE_TRAP}, wait 6, {}, expect enemies.0.hp = 1, expect state = game_over", blasts(15));
    alone(&format!("time: 1{LAIR}"), &script);
}

#[test]
fn pause_stops_the_clock() {
    alone("time: 1\n1#e", "wait 10, pause, wait 100, pause, wait 1, expect time_left = 49");
}

#[test]
fn restart_begins_a_lost_campaign_afresh() {
    alone("time: 1\n1#e", "wait 60, restart, wait 1, expect state = playing, expect time_left = 59");
}

#[test]
fn a_campaign_begins_at_any_of_its_stages_and_its_replay_verifies() {
    let sandbox = check("--stage 3", "", "expect level = 3, wait 30");
    sandbox.succeed("replay out/run.replay --verify");
    let run = sandbox.run("evidence --stage 20");
    assert!(run.status == Some(2) && run.stderr.contains("there is no stage 20"), "{run:?}");
}

#[test]
fn a_scripts_bomb_key_retries_a_lost_stage_as_a_players_does() {
    alone("time: 1\n1#e", "wait 119, bomb, wait 1, expect state = game_over, bomb, wait 1, expect time_left = 59");
}
