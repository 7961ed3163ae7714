//! Random keys, resizes and focus changes in a real window. `POWDERKEG_SOAK_SECONDS` sets for how long.
//!
//! Keys that choose are pressed only where the cursor is known, so that the soak never quits or goes on the network.

use std::time::{Duration, Instant};

use powderkeg_sim::random::{Purpose, Stream};

use crate::desktop::Game;

const ARENA: &str = "
    time: 10
    1.k?.>.?p.3
    .#?#*#r#?#.
    ?a.?.^.?.n?
    .#?#h#<#?#.
    4.o?.v.?i.2";
/// None of these chooses anything in a match or in the pause menu.
const PLAY_KEYS: &str = "w a s d w a s d Up Left Down Right Up Left Down Right space slash e Shift_R r p F5 x 7";
/// From the top of the main menu into Classic, Battle and Campaign. Classic may ask whether to end a Battle, and the
/// first visit to a lobby adds a bot.
const MODES: [&str; 3] = [
    "Down Return Return Down Return",
    "Down Down Return Right Return Tab Tab Down Down Return Return",
    "Down Down Down Return Right Return Tab Tab Down Down Down Return Return",
];
/// From the top of the main menu to profiles, replays, the editor, help and settings.
const PAGES: [&str; 5] = ["Up Up Up Up", "Up Up Up", "Up Up Up Right", "Up Up", "Up Up Right"];
/// What the allocator may hold on to after it has been given back.
const SLACK_KIB: u64 = 8 << 10;

struct Monkey {
    game: Game,
    window: String,
    dice: Stream,
}

impl Monkey {
    fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.dice.below(items.len() as u32) as usize]
    }

    fn mash(&mut self, keys: &[&str], count: usize) {
        let mut chord = || {
            let (held, tapped, millis) = (self.pick(keys), self.pick(keys), self.dice.below(150));
            format!("keydown {held} key {tapped} sleep 0.{millis:03} keyup {held} ")
        };
        let chords: String = (0..count).map(|_| chord()).collect();
        self.game.xdotool(&chords);
    }

    fn resize(&self, width: u32, height: u32) {
        self.game.xdotool(&format!("windowsize {} {width} {height}", self.window));
    }

    fn leave_and_come_back(&self) {
        self.game.xdotool(&format!("keydown d windowminimize {}", self.window));
        self.game.wait_for("the focus to go", |game| !game.has_focus());
        self.game.xdotool(&format!("keyup d sleep 0.1 windowactivate {}", self.window));
        self.game.wait_for("the focus", Game::has_focus);
    }

    fn browse_a_page(&mut self) {
        let way = self.pick(&PAGES);
        self.game.tap(&format!("Tab {way} Return"));
        self.mash(&["Up", "Down"], 4);
        self.game.tap("Tab");
    }

    /// Starts and ends in a match, paused or not. Returns the resident memory at the usual size of window.
    fn play_a_bout(&mut self, mode: &str) -> u64 {
        let keys: Vec<&str> = PLAY_KEYS.split(' ').collect();
        self.browse_a_page();
        self.game.tap(&format!("Tab {mode}"));
        // A hang shows here, and so does a lobby that did not start its match.
        self.game.wait_ticks(30);
        for _ in 0..3 {
            let (width, height) = (1 + self.dice.below(1366), 1 + self.dice.below(768));
            self.resize(width, height);
            self.mash(&keys, 20);
        }
        self.leave_and_come_back();
        self.resize(1152, 672);
        self.mash(&keys, 10);
        self.game.xdotool("sleep 0.3");
        self.game.resident_kib()
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn random_keys_resizes_and_focus_changes_leave_the_game_running_in_steady_memory() {
    let seconds = std::env::var("POWDERKEG_SOAK_SECONDS").map_or(0, |text| text.parse().expect("a number of seconds"));
    let game = Game::open("--mode battle --players 2 --bots 2 --seed 1", ARENA, &[]);
    let window = game.xdotool("getwindowfocus");
    let mut monkey = Monkey { game, window, dice: Stream::new(1, 0, Purpose::Map) };
    let (began, mut resident) = (Instant::now(), Vec::new());
    while resident.len() < MODES.len() || began.elapsed() < Duration::from_secs(seconds) {
        resident.push(monkey.play_a_bout(MODES[resident.len() % MODES.len()]));
    }
    let outcome = monkey.game.click_close().outcome;
    println!("{} ticks, {} presses; KiB after each bout: {resident:?}", outcome["ticks"], outcome["input_count"]);
    assert_eq!(outcome["close_reason"], "window_closed");
    let (early, late) = resident.split_at(resident.len().div_ceil(2));
    assert!(late.iter().all(|late| early.iter().any(|early| *late <= early + SLACK_KIB)), "{resident:?}");
}
