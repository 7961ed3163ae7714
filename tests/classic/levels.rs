//! Generated arenas, winning, and going on.

use crate::harness::check;

const SHORT_WALK: &str = "
    ######
    #1bfx#
    ######";

#[test]
fn a_generated_arena_has_walls_pillars_a_hidden_exit_and_distant_slimes() {
    for seed in 1..=5 {
        let state = check(&format!("--seed {seed}"), "", "expect players.0.tile = [1,1]").json("out/final.json");
        let rows: Vec<&str> = state["tiles"].as_array().unwrap().iter().map(|row| row.as_str().unwrap()).collect();
        assert_eq!((rows[0].len(), rows.len()), (15, 13));
        for (x, y) in (0..15).flat_map(|x| (0..13).map(move |y| (x, y))) {
            let solid = x % 14 == 0 || y % 12 == 0 || (x % 2 == 0 && y % 2 == 0);
            assert_eq!(rows[y].as_bytes()[x] == b'#', solid, "seed {seed}, tile ({x},{y})");
        }
        assert_eq!((&rows[1][2..3], &rows[2][1..2]), (".", "."), "seed {seed}");
        assert_eq!(rows.concat().matches('%').count(), 1, "seed {seed}");
        let enemies = state["enemies"].as_array().unwrap();
        assert!(!enemies.is_empty(), "seed {seed}");
        for enemy in enemies {
            let from_start = |axis: usize| enemy["tile"][axis].as_i64().unwrap() - 1;
            assert!(enemy["kind"] == "slime" && from_start(0) + from_start(1) >= 6, "seed {seed}: {enemy}");
        }
    }
}

#[test]
fn standing_on_the_exit_wins_and_scores_500() {
    check(
        "",
        "#####
         #1.x#
         #####",
        "move right 29, expect state = playing, expect score = 0
         move right 1, expect state = won, wait 60, expect score = 500",
    );
}

#[test]
fn the_exit_is_shut_while_an_enemy_lives() {
    check(
        "",
        "######
         #1x#e#
         ######",
        "move right 20, expect players.0.tile = [2,1], expect state = playing",
    );
}

#[test]
fn without_an_exit_killing_every_enemy_wins() {
    check(
        "",
        "######
         #1..e#
         #.####
         #..###
         ######",
        "bomb, move down 40, move right 20, wait 60, expect state = won, expect score = 600",
    );
}

#[test]
fn a_hidden_exit_must_be_uncovered_and_reached() {
    check(
        "",
        "######
         #1%###
         #.####
         #..###
         ######",
        "bomb, move down 40, move right 20, expect tiles.1.2 = %
         wait 90, expect tiles.1.2 = x, expect state = playing
         move left 20, move up 40, move right 10, expect state = won, expect score = 510",
    );
}

#[test]
fn enter_goes_on_with_score_lives_and_upgrades() {
    check(
        "",
        "lives: 2
         ######
         #1bfx#
         ######",
        "move right 60, expect state = won, confirm, wait 1, expect state = playing, expect level = 2
         expect score = 600, expect players.0.lives = 2, expect players.0.bomb_capacity = 2
         expect players.0.blast_range = 3, expect tiles.length = 13",
    );
}

#[test]
fn enter_does_nothing_during_play() {
    check("", SHORT_WALK, "move right 20, confirm, wait 1, expect level = 1, expect tick = 21");
}

#[test]
fn level_2_has_more_enemies_than_level_1_and_a_faster_kind() {
    let enemies = |map, script| check("", map, script).json("out/final.json")["enemies"].as_array().unwrap().clone();
    let (first, second) = (enemies("", "wait 1"), enemies(SHORT_WALK, "move right 60, confirm, wait 1"));
    assert!(second.len() > first.len());
    assert!(second.iter().any(|enemy| enemy["kind"] == "sentry"));
}

#[test]
fn restart_after_a_win_returns_to_level_1() {
    check(
        "",
        SHORT_WALK,
        "move right 60, expect state = won, restart, wait 1
         expect state = playing, expect level = 1, expect score = 0, expect players.0.blast_range = 2",
    );
}

#[test]
fn pause_works_after_a_win() {
    check(
        "",
        SHORT_WALK,
        "move right 60, pause, wait 30, expect state = paused, expect tick = 60
         pause, wait 1, expect state = won",
    );
}
