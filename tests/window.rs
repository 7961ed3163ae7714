//! The game in a real window, played with real key events. `.ci/run` runs these.

use std::thread::sleep;
use std::time::Duration;

use serde_json::json;

use crate::desktop::{Game, Recording};

const CORRIDOR: &str = "
    lives: 1
    #########
    #1....#x#
    #########";

fn playing() -> Game {
    let game = Game::open("--mode classic", CORRIDOR, &[]);
    game.wait_ticks(1);
    game
}

/// A game whose only life has gone to its own bomb: 120 ticks of fuse, and 45 of dying.
fn lost() -> Game {
    let game = playing();
    game.tap("space");
    game.wait_ticks(180);
    game
}

#[test]
#[ignore = "needs Xvfb"]
fn forty_instant_taps_all_count() {
    let game = playing();
    game.tap(&"Right ".repeat(40));
    game.wait_ticks(60);
    let Recording { outcome, state } = game.escape();
    assert_eq!(outcome["input_count"], 40);
    assert_eq!(state["players"][0]["pos"], json!([300, 100]));
}

#[test]
#[ignore = "needs Xvfb"]
fn plain_play_waits_for_the_first_move() {
    let game = Game::open("", CORRIDOR, &[]);
    sleep(Duration::from_millis(500));
    assert_eq!(game.ticks(), 0);
    game.tap("d");
    game.wait_ticks(5);
    assert!(game.escape().state["players"][0]["pos"][0].as_i64().unwrap() > 100);
}

#[test]
#[ignore = "needs Xvfb"]
fn pause_freezes_a_lit_bomb() {
    let game = playing();
    game.tap("space");
    game.wait_ticks(5);
    game.tap("p");
    // Longer than the whole fuse.
    sleep(Duration::from_millis(2500));
    let state = game.escape().state;
    assert_eq!(state["state"], "paused");
    assert!(state["bombs"][0]["fuse"].as_u64().is_some_and(|fuse| fuse > 0), "{state}");
}

#[test]
#[ignore = "needs Xvfb"]
fn the_window_stays_open_after_game_over() {
    let game = lost();
    // Long enough for the last effects to play out.
    sleep(Duration::from_secs(2));
    assert!(game.has_focus());
    let outcome = game.escape().outcome;
    assert_eq!(outcome["state"], "game_over");
    assert_eq!(outcome["close_reason"], "escape");
}

#[test]
#[ignore = "needs Xvfb"]
fn r_restarts_after_game_over() {
    let game = lost();
    game.tap("r");
    game.wait_ticks(5);
    let Recording { outcome, state } = game.escape();
    assert_eq!(outcome["bombs_placed"], 1);
    assert_eq!(state["state"], "playing");
    assert_eq!(state["players"][0]["lives"], 1);
}

#[test]
#[ignore = "needs Xvfb"]
fn escape_closes_in_order_with_timings() {
    let outcome = playing().escape().outcome;
    assert_eq!(outcome["close_reason"], "escape");
    for measure in ["tick_late_us", "step_us", "draw_us", "key_to_present_us"] {
        assert!(outcome["timing"][measure].get("p99").is_some(), "{measure}: {outcome}");
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn the_close_button_closes_in_order() {
    assert_eq!(playing().click_close().outcome["close_reason"], "window_closed");
}

#[test]
#[ignore = "needs Xvfb"]
fn sigint_and_sigterm_close_in_order() {
    for name in ["INT", "TERM"] {
        assert_eq!(playing().signal(name).outcome["close_reason"], "signal", "SIG{name}");
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn a_stale_input_method_does_not_stop_play() {
    let game = Game::open("--mode classic", CORRIDOR, &[("XMODIFIERS", "@im=fcitx")]);
    game.tap("space");
    game.wait_ticks(5);
    assert_eq!(game.escape().outcome["bombs_placed"], 1);
}
