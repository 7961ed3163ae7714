//! The pointer, keyboard layouts and the focus in a real window. `.ci/run` runs these.

use powderkeg_sim::modes::COUNTDOWN;
use serde_json::json;

use crate::desktop::{Game, Recording};

const BEND: &str = "
    #######
    #1..#x#
    ###.###
    ###.###
    #######";

fn playing() -> Game {
    let game = Game::open("--mode classic", BEND, &[("RUST_LOG", "debug,powderkeg_input=trace")]);
    game.wait_ticks(1);
    game
}

#[test]
#[ignore = "needs Xvfb"]
fn the_pointer_walks_with_the_joystick_and_bombs_with_its_button() {
    let game = playing();
    let window = game.xdotool("getactivewindow");
    let steps = [
        ("mousemove --window %1 100 300 mousedown 1", 10),
        ("mousemove --window %1 300 300", 60),
        ("mousemove --window %1 300 500", 60),
        ("mouseup 1", 10),
        ("mousemove --window %1 1078 617 mousedown 1", 10),
        ("mouseup 1", 1),
    ];
    for (action, ticks) in steps {
        game.xdotool(&action.replace("%1", &window));
        game.wait_ticks(ticks);
    }
    let Recording { outcome, state } = game.escape();
    assert_eq!(state["players"][0]["tile"], json!([3, 3]));
    assert_eq!(state["players"][0]["intent"], json!(null));
    assert_eq!(outcome["bombs_placed"], 1);
}

#[test]
#[ignore = "needs Xvfb"]
fn losing_the_focus_pauses_and_lets_go_of_the_keys() {
    let game = playing();
    let window = game.xdotool("getactivewindow");
    game.xdotool("keydown Left");
    game.wait_ticks(5);
    game.xdotool(&format!("windowminimize --sync {window}"));
    game.wait_for_text("log", "FocusLost");
    game.xdotool("keyup Left");
    game.xdotool(&format!("windowactivate --sync {window}"));
    // P resumes only a game that is paused; otherwise it pauses, and no tick comes.
    game.tap("p");
    game.wait_ticks(5);
    let Recording { state, .. } = game.escape();
    assert_eq!((&state["screen"], &state["players"][0]["intent"]), (&json!("play"), &json!(null)));
}

#[test]
#[ignore = "needs Xvfb"]
fn keys_go_by_their_place_on_every_layout() {
    for layout in ["us", "de", "fr", "ru"] {
        let game = Game::open("--mode battle --players 2", "1....\n.....\n....2", &[]);
        game.set_layout(layout);
        game.wait_ticks(COUNTDOWN.0 as usize + 1);
        // X11's codes for the keys that a US keyboard calls D, S, / and P.
        ["40", "39"].into_iter().for_each(|code| game.hold(code, 25));
        game.tap("61");
        game.wait_ticks(2);
        game.tap("33");
        let Recording { state, outcome } = game.signal("TERM");
        assert!((0..2).all(|axis| state["players"][0]["tile"][axis].as_i64() > Some(0)), "{layout}: {state}");
        assert_eq!((&outcome["bombs_placed"], &state["screen"]), (&json!(1), &json!("pause")), "{layout}");
    }
}
