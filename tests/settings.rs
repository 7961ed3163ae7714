//! The settings file, from a real window. `.ci/run` runs these.

use crate::desktop::Game;
use crate::harness::Sandbox;

const OPEN_SETTINGS: &str = "Tab Up Up Right Return";

fn open(home: &Sandbox) -> Game {
    Game::open("", "1.#x\n..#.\n..#.", &[("POWDERKEG_HOME", home.path("").to_str().unwrap())])
}

fn text(home: &Sandbox) -> String {
    String::from_utf8(home.read("settings.toml")).unwrap()
}

#[test]
#[ignore = "needs Xvfb"]
fn full_screen_covers_the_display_is_kept_and_can_be_left() {
    let home = Sandbox::new();
    let to_the_switch = format!("{OPEN_SETTINGS} Down Down Down Return");
    let game = open(&home);
    game.wait_for_size("1152x672");
    game.tap(&to_the_switch);
    game.wait_for_size("1366x768");
    assert!(game.xdotool("getactivewindow getwindowgeometry").contains("Position: 0,0"));
    game.signal("TERM");
    assert!(text(&home).contains("\nfull_screen = true\n"));

    let game = open(&home);
    game.wait_for_size("1366x768");
    game.tap(&to_the_switch);
    game.wait_for_size("1152x672");
    game.signal("TERM");
    assert!(text(&home).contains("\nfull_screen = false\n"));
}

#[test]
#[ignore = "needs Xvfb"]
fn the_good_lines_of_a_faulty_file_apply_and_it_is_not_overwritten() {
    let home = Sandbox::new();
    home.write("settings.toml", "scale = 2\nmusic_volume = 11\n[keys.1]\nbomb = \"b\"");
    let before = text(&home);
    let game = open(&home);
    game.wait_for_size("768x448");
    game.wait_for_text("log", "settings.toml:2: music_volume must be");
    game.tap("b");
    game.wait_ticks(2);
    game.tap(&format!("{OPEN_SETTINGS} Right"));
    assert_eq!(game.signal("TERM").outcome["bombs_placed"], 1);
    assert_eq!(text(&home), before);
}

#[test]
#[ignore = "needs Xvfb"]
fn the_window_keeps_its_size_through_full_screen_and_into_the_next_run() {
    let home = Sandbox::new();
    let game = open(&home);
    game.xdotool("getactivewindow windowsize 700 500");
    game.wait_for("the size to be saved", |_| home.path("memory.json").exists());
    for (keys, size) in [("F11", "1366x768"), ("alt+Return", "700x500")] {
        game.xdotool(&format!("key {keys}"));
        game.wait_for_size(size);
    }
    game.signal("TERM");
    open(&home).wait_for_size("700x500");
}
