//! The charge and the summons, and the colossus's own numbers for them.

use super::{TO_THE_TRAP, alone, blasts, together};

/// Blocks hold the boss until it charges, and leave no floor for summons.
const PEN: &str = "
    1#..+w.
    ##..+..";

/// A boss with floor round it, and no way to the player.
const HALL: &str = "
    1#......
    ##..w...
    ##......
    ##......";

#[test]
fn a_charge_comes_after_20_seconds_and_60_ticks_of_standing() {
    alone(
        PEN,
        "wait 1199, expect enemies.0.action = walking
         wait 1, expect enemies.0.action = telegraph, expect enemies.0.direction = left
         wait 59, expect enemies.0.action = telegraph, expect enemies.0.pos = [500,0]
         wait 1, expect enemies.0.action = charging",
    );
}

#[test]
fn a_charge_runs_at_speed_16_through_blocks_to_a_wall() {
    alone(
        PEN,
        "wait 1269, expect enemies.0.pos = [340,0], expect soft_blocks_remaining = 0
         wait 9, expect enemies.0.pos = [200,0], expect enemies.0.action = walking",
    );
}

#[test]
fn the_next_charge_comes_20_seconds_after_the_last_began() {
    alone(PEN, "wait 2399, expect enemies.0.action = walking, wait 1, expect enemies.0.action = telegraph");
}

#[test]
fn a_charge_ends_at_the_edge() {
    alone(
        "..+w.
         ..+..
         #####
         1####",
        "wait 1278, expect enemies.0.pos = [0,0], expect enemies.0.action = walking",
    );
}

#[test]
fn a_charge_locks_onto_the_nearest_player() {
    together(
        "1###+w.+#2
         ####+..+##",
        "wait 1200, expect enemies.0.direction = right",
    );
}

#[test]
fn a_charge_keeps_its_way_when_the_player_dodges() {
    alone(
        "speed: 10
         1.+w.
         ..+..
         .####
         .####
         .####
         .####",
        "wait 1200, move down 50, wait 28, expect enemies.0.pos = [0,0], expect players.0.state = alive",
    );
}

#[test]
fn a_charge_kills_a_player_in_its_lane() {
    alone(
        "1...+w.
         ....+..",
        "wait 1285, expect players.0.alive = true, wait 1, expect players.0.alive = false",
    );
}

#[test]
fn a_charge_sets_off_bombs_which_hurt_the_boss() {
    alone(
        "range: 1
         1...+w.
         ....+..
         .######
         .######",
        "wait 1220, bomb, move down 60, wait 4, expect bombs.0.fuse > 50
         wait 1, expect bombs.length = 0, expect enemies.0.hp = 14",
    );
}

#[test]
fn two_minotaurs_are_summoned_after_15_seconds_on_floor_beside_the_boss() {
    let run = alone(HALL, "wait 899, expect enemies.length = 1, wait 1, expect enemies.length = 3");
    let enemies = &run.json("out/final.json")["enemies"];
    assert_eq!(enemies[0]["tile"].to_string(), "[2,0]");
    assert_ne!(enemies[1]["tile"], enemies[2]["tile"]);
    for minion in [&enemies[1], &enemies[2]] {
        assert_eq!(minion["kind"], "minotaur");
        assert!(["[4,0]", "[4,1]", "[2,2]", "[3,2]"].contains(&minion["tile"].to_string().as_str()), "{minion}");
    }
}

#[test]
fn summons_stop_at_six_of_the_bosss_own() {
    alone(
        &format!("{HALL}\n##.....m"),
        "wait 1800, expect enemies.length = 6, wait 900, expect enemies.length = 8, wait 900, expect enemies.length = 8",
    );
}

#[test]
fn dead_summons_are_replaced() {
    alone(
        "time: 300
         1h*+.w.
         #####..",
        &format!(
            "wait 6300, expect enemies_remaining = 7, {TO_THE_TRAP}, {}, expect enemies_remaining = 1
             wait 856, expect enemies_remaining = 2",
            blasts(4)
        ),
    );
}

#[test]
fn nothing_is_summoned_with_no_floor_beside_the_boss() {
    alone(PEN, "wait 901, expect enemies.length = 1");
}

#[test]
fn nothing_is_summoned_onto_a_player() {
    alone(
        "1.w.
         ##..",
        "move right 2, wait 899, expect enemies.length = 1, expect players.0.state = alive",
    );
}

#[test]
fn the_colossus_charges_sooner_and_faster_after_the_usual_telegraph() {
    alone(
        &PEN.replace('w', "c"),
        "expect enemies.0.kind = colossus, expect enemies.0.hp = 30
         wait 659, expect enemies.0.action = walking, wait 1, expect enemies.0.action = telegraph
         wait 59, expect enemies.0.pos = [500,0], wait 10, expect enemies.0.pos = [320,0]",
    );
}

#[test]
fn the_colossus_summons_two_skulls_every_16_seconds_up_to_three() {
    alone(
        &HALL.replace('w', "c"),
        "wait 1004, expect enemies.length = 1, wait 1, expect enemies.length = 3, expect enemies.2.kind = skull
         wait 960, expect enemies.length = 4, wait 960, expect enemies.length = 4",
    );
}
