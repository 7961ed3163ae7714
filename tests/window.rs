//! The game in a real window, played with real key events. `.ci/run` runs these.

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use serde_json::json;

use crate::desktop::{Game, Recording};
use crate::harness::{Sandbox, check};
use crate::replays::verdict;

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
fn a_killed_run_is_continued_with_c() {
    let game = playing();
    game.hold("d", 200);
    let game = Game::launch(game.kill(), "play --out out", &[]);
    game.xdotool("key c");
    game.wait_for("the run", |game| game.log().contains("run continued"));
    let state = game.escape().state;
    assert_eq!(json!([state["screen"], state["players"][0]["tile"]]), json!(["pause", [5, 1]]));
    assert!(state["tick"].as_u64().unwrap() >= 120, "{state}");
}

#[test]
#[ignore = "needs Xvfb"]
fn escape_closes_in_order_with_timings() {
    let outcome = playing().escape().outcome;
    assert_eq!(outcome["close_reason"], "escape");
    for measure in ["tick_late_us", "step_us", "draw_us", "key_to_present_us"] {
        assert!(outcome["timing"][measure].get("p99").is_some(), "{measure}: {outcome}");
    }
    assert!(outcome["timing"]["parts_us"]["rules"]["p99"].is_u64(), "{outcome}");
    assert!(outcome["timing"]["slowest_tick"]["part"].is_string(), "{outcome}");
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

/// Any command of the program, in a window that fills a display of its own. Its log is the sandbox's `log`.
struct Kiosk {
    program: Child,
    server: Child,
    display: String,
}

#[track_caller]
fn wait_for(what: &str, mut condition: impl FnMut() -> bool) {
    let began = Instant::now();
    while !condition() {
        assert!(began.elapsed() < Duration::from_secs(30), "gave up waiting for {what}");
        sleep(Duration::from_millis(20));
    }
}

impl Kiosk {
    fn open(sandbox: &Sandbox, args: &str) -> Kiosk {
        let mut server = Command::new("Xvfb");
        server.args("-displayfd 1 -screen 0 640x480x24 -nolisten tcp -noreset".split(' '));
        let mut server = server.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let mut number = String::new();
        BufReader::new(server.stdout.as_mut().unwrap()).read_line(&mut number).unwrap();
        let display = format!(":{}", number.trim());
        let log = File::create(sandbox.path("log")).unwrap();
        let program = sandbox.command(args).env("DISPLAY", &display).stderr(log).spawn().unwrap();
        let kiosk = Kiosk { program, server, display };
        wait_for("the window", || kiosk.xdotool("search --onlyvisible --name Powderkeg windowfocus"));
        kiosk
    }

    fn xdotool(&self, args: &str) -> bool {
        Command::new("xdotool").args(args.split(' ')).env("DISPLAY", &self.display).status().unwrap().success()
    }

    /// Presses the keys and then Esc, and returns the exit status.
    fn leave_after(mut self, keys: &str) -> Option<i32> {
        assert_eq!(self.program.try_wait().unwrap(), None, "it closed by itself");
        assert!(self.xdotool(&format!("key {keys} Escape")));
        wait_for("the program to close", || self.program.try_wait().unwrap().is_some());
        self.program.wait().unwrap().code()
    }
}

impl Drop for Kiosk {
    fn drop(&mut self) {
        let _ = self.program.kill();
        let _ = self.program.wait();
        // SIGTERM lets the X server remove its socket.
        let _ = Command::new("sh").args(["-c", &format!("kill {}", self.server.id())]).status();
        let _ = self.server.wait();
    }
}

fn wait_for_ticks(sandbox: &Sandbox, count: usize) {
    wait_for("ticks", || sandbox.traced_ticks("trace.jsonl").len() >= count);
}

fn names_in(sandbox: &Sandbox, folder: &str) -> Vec<String> {
    let entries = fs::read_dir(sandbox.path(folder)).into_iter().flatten();
    entries.map(|entry| format!("{folder}/{}", entry.unwrap().file_name().display())).collect()
}

#[test]
#[ignore = "needs Xvfb"]
fn a_killed_game_leaves_a_replay_up_to_its_last_second() {
    let sandbox = Sandbox::new();
    let mut kiosk = Kiosk::open(&sandbox, "play --mode classic --seed 1 --trace trace.jsonl");
    wait_for_ticks(&sandbox, 150);
    kiosk.program.kill().unwrap();
    kiosk.program.wait().unwrap();
    let file = names_in(&sandbox, "home/replays/auto").remove(0);
    let found = verdict(&sandbox.succeed(&format!("replay {file} --verify")));
    assert_eq!(found["result"], "truncated");
    assert!(found["ticks"].as_u64().unwrap() >= 120, "{found}");
}

#[test]
#[ignore = "needs Xvfb"]
fn a_full_disk_warns_a_player_once_and_play_goes_on() {
    let sandbox = Sandbox::new();
    fs::create_dir(sandbox.path("out")).unwrap();
    std::os::unix::fs::symlink("/dev/full", sandbox.path("out/run.replay")).unwrap();
    let kiosk = Kiosk::open(&sandbox, "play --mode classic --seed 1 --out out --trace trace.jsonl");
    wait_for_ticks(&sandbox, 130);
    assert_eq!(kiosk.leave_after("Right"), Some(0));
    let log = String::from_utf8(sandbox.read("log")).unwrap();
    assert_eq!(log.matches("No space left").count(), 1, "{log}");
}

#[test]
#[ignore = "needs Xvfb"]
fn pruning_keeps_the_newest_fifty_and_every_saved_replay() {
    let sandbox = Sandbox::new();
    let old = |n: u32| format!("home/replays/auto/2001-01-01-0000{n:02}-classic.replay");
    let kept = ["home/replays/saved/2000-01-01-000000-classic.replay", "home/replays/auto/renamed.replay"];
    (0..55).map(old).chain(kept.map(String::from)).for_each(|name| sandbox.write(&name, "old"));
    let kiosk = Kiosk::open(&sandbox, "play --mode classic --trace trace.jsonl");
    wait_for_ticks(&sandbox, 1);
    assert_eq!(kiosk.leave_after("Right"), Some(0));
    assert_eq!(names_in(&sandbox, "home/replays/auto").len(), 50 + 1);
    assert!(!sandbox.path(&old(5)).exists() && sandbox.path(&old(6)).exists());
    assert!(kept.iter().all(|name| sandbox.path(name).exists()));
}

#[test]
#[ignore = "needs Xvfb"]
fn f5_and_the_pause_menu_save_the_whole_game() {
    for keys in ["F5", "p Down Down Return"] {
        let sandbox = Sandbox::new();
        let kiosk = Kiosk::open(&sandbox, "play --mode classic --trace trace.jsonl");
        wait_for_ticks(&sandbox, 1);
        assert_eq!(kiosk.leave_after(keys), Some(0));
        assert!(names_in(&sandbox, "home/replays/auto").is_empty(), "{keys}");
        let file = names_in(&sandbox, "home/replays/saved").remove(0);
        assert_eq!(verdict(&sandbox.succeed(&format!("replay {file} --verify")))["result"], "verified");
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn the_viewer_takes_its_keys_and_records_nothing() {
    let sandbox = check("", CORRIDOR, "move right 40, bomb, wait 400");
    let kiosk = Kiosk::open(&sandbox, "replay out/run.replay");
    assert_eq!(kiosk.leave_after("Right Up space Left Down p Return F5"), Some(0));
    assert!(!sandbox.path("home").exists());
}
