//! A private X display, and the game in a window on it.

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use serde_json::Value;

use crate::harness::Sandbox;

pub const PATIENCE: Duration = Duration::from_secs(30);
const WIDTH: usize = 1366;
const HEIGHT: usize = 768;

/// A child that does not outlive its test.
pub struct Process(Child);

impl Process {
    pub fn spawn(command: &mut Command) -> Process {
        Process(command.spawn().unwrap_or_else(|error| panic!("{command:?}: {error}; .ci/run installs the tools")))
    }

    pub fn signal(&self, name: &str) -> bool {
        let line = format!("kill -s {name} {}", self.0.id());
        Command::new("sh").args(["-c", &line]).status().is_ok_and(|status| status.success())
    }

    /// Its exit status, if it ends by itself in time.
    pub fn status_within(&mut self, limit: Duration) -> Option<i32> {
        holds_within(limit, || !self.is_running());
        self.0.try_wait().ok()??.code()
    }

    fn is_running(&mut self) -> bool {
        matches!(self.0.try_wait(), Ok(None))
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // Asking first lets the X server remove its socket.
        if self.is_running() && self.signal("TERM") {
            holds_within(Duration::from_secs(2), || !self.is_running());
        }
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

pub fn holds_within(limit: Duration, mut condition: impl FnMut() -> bool) -> bool {
    let began = Instant::now();
    while !condition() {
        if began.elapsed() > limit {
            return false;
        }
        thread::sleep(Duration::from_millis(20));
    }
    true
}

/// An X server with a window manager.
struct Desktop {
    display: String,
    /// The clients first, which is the order that they end in.
    processes: Vec<Process>,
}

impl Desktop {
    fn start() -> Desktop {
        let screen = format!("{WIDTH}x{HEIGHT}x24");
        let args = ["-displayfd", "1", "-screen", "0", &screen, "-nolisten", "tcp", "-noreset"];
        let mut server = Process::spawn(Command::new("Xvfb").args(args).stdout(Stdio::piped()).stderr(Stdio::null()));
        let mut number = String::new();
        BufReader::new(server.0.stdout.as_mut().unwrap()).read_line(&mut number).unwrap();
        assert!(!number.trim().is_empty(), "Xvfb did not start");
        Desktop { display: format!(":{}", number.trim()), processes: vec![server] }
    }

    /// Openbox loses a window that appears while it starts, so this waits for its startup command.
    fn manage_windows(&mut self, sandbox: &Sandbox) {
        let mut openbox = Command::new("openbox");
        openbox.args(["--sm-disable", "--startup", "touch managed"]).current_dir(sandbox.path(""));
        openbox.env("DISPLAY", &self.display).env("HOME", sandbox.path("")).stdout(Stdio::null()).stderr(Stdio::null());
        self.processes.insert(0, Process::spawn(&mut openbox));
        assert!(holds_within(PATIENCE, || sandbox.path("managed").exists()), "openbox did not start");
        // Another game may be launched in the same home.
        std::fs::remove_file(sandbox.path("managed")).unwrap();
    }

    /// What a tool prints, if it succeeds.
    fn tool(&self, program: &str, args: &str) -> Option<String> {
        let output = Command::new(program).args(args.split_whitespace()).env("DISPLAY", &self.display).output();
        let output = output.unwrap_or_else(|error| panic!("{program}: {error}; .ci/run installs the tools"));
        output.status.success().then(|| String::from_utf8_lossy(&output.stdout).trim().to_owned())
    }
}

/// `powderkeg play`, recorded, in a window that has the keyboard.
pub struct Game {
    process: Process,
    desktop: Desktop,
    sandbox: Sandbox,
}

/// What a game that closed in order left behind.
pub struct Recording {
    pub outcome: Value,
    pub state: Value,
}

impl Game {
    pub fn open(args: &str, map: &str, environment: &[(&str, &str)]) -> Game {
        Game::open_in(Sandbox::new(), args, map, environment)
    }

    /// For a home that already holds files.
    pub fn open_in(sandbox: Sandbox, args: &str, map: &str, environment: &[(&str, &str)]) -> Game {
        sandbox.write("test.map", map);
        Game::launch(sandbox, &format!("play {args} --map test.map --out out --trace trace.jsonl"), environment)
    }

    /// Any command line that opens the window.
    pub fn launch(sandbox: Sandbox, args: &str, environment: &[(&str, &str)]) -> Game {
        let mut desktop = Desktop::start();
        desktop.manage_windows(&sandbox);
        let mut command = sandbox.command(args);
        command.env("DISPLAY", &desktop.display).env("RUST_LOG", "debug").envs(environment.iter().copied());
        command.stdout(Stdio::null()).stderr(File::create(sandbox.path("log")).unwrap());
        let game = Game { process: Process::spawn(&mut command), desktop, sandbox };
        game.wait_for("the window", Game::has_focus);
        game
    }

    pub fn has_focus(&self) -> bool {
        self.desktop.tool("xdotool", "getwindowfocus getwindowname").is_some_and(|title| title == "Powderkeg")
    }

    pub fn resident_kib(&self) -> u64 {
        let status = fs::read_to_string(format!("/proc/{}/status", self.process.0.id())).unwrap();
        let line = status.lines().find_map(|line| line.strip_prefix("VmRSS:")).expect("the game is running");
        line.trim_end_matches("kB").trim().parse().unwrap()
    }

    pub fn log(&self) -> String {
        fs::read_to_string(self.sandbox.path("log")).unwrap()
    }

    #[track_caller]
    pub fn wait_for(&self, what: &str, condition: impl Fn(&Game) -> bool) {
        assert!(holds_within(PATIENCE, || condition(self)), "gave up waiting for {what}\n{}", self.log());
    }

    #[track_caller]
    pub fn wait_for_text(&self, file: &str, text: &str) {
        self.wait_for(text, |game| fs::read_to_string(game.sandbox.path(file)).is_ok_and(|all| all.contains(text)));
    }

    /// Waits until the window with the keyboard is of a size, given as `WxH`.
    #[track_caller]
    pub fn wait_for_size(&self, size: &str) {
        let geometry = |game: &Game| game.desktop.tool("xdotool", "getactivewindow getwindowgeometry");
        self.wait_for(size, |game| geometry(game).is_some_and(|geometry| geometry.ends_with(size)));
    }

    #[track_caller]
    pub fn xdotool(&self, args: &str) -> String {
        self.desktop.tool("xdotool", args).unwrap()
    }

    #[track_caller]
    pub fn set_layout(&self, layout: &str) {
        self.desktop.tool("setxkbmap", layout).unwrap();
    }

    /// Ticks so far, over all of the run's matches.
    pub fn ticks(&self) -> usize {
        self.sandbox.traced_ticks("trace.jsonl").len()
    }

    #[track_caller]
    pub fn wait_ticks(&self, count: usize) {
        let until = self.ticks() + count;
        self.wait_for("ticks", |game| game.ticks() >= until);
    }

    /// Presses and releases each key with no time between, and waits until the sim has had them all.
    #[track_caller]
    pub fn tap(&self, keys: &str) {
        let presses = |game: &Game| game.log().matches("command=").count();
        let until = presses(self) + keys.split_whitespace().count();
        self.desktop.tool("xdotool", &format!("key --delay 0 {keys}")).unwrap();
        self.wait_for("the presses", |game| presses(game) >= until);
    }

    /// Types a word into the field that is open, and presses Enter.
    #[track_caller]
    pub fn enter_text(&self, word: &str) {
        self.desktop.tool("xdotool", &format!("type --delay 40 {word}")).unwrap();
        self.tap("Return");
    }

    /// Saves a picture of the display in the folder that `POWDERKEG_SHOTS` names, if it is set.
    pub fn shot(&self, name: &str) {
        if let Ok(folder) = std::env::var("POWDERKEG_SHOTS") {
            thread::sleep(Duration::from_millis(200));
            self.desktop.tool("import", &format!("-window root {folder}/{name}.png")).unwrap();
        }
    }

    /// The bytes of the display's pixels.
    pub fn picture(&self) -> Vec<u8> {
        self.desktop.tool("xwd", &format!("-root -silent -out {}", self.sandbox.path("picture").display())).unwrap();
        let mut dump = self.sandbox.read("picture");
        dump.split_off(dump.len() - WIDTH * HEIGHT * 4)
    }

    /// Holds a key down for at least so many ticks.
    #[track_caller]
    pub fn hold(&self, key: &str, ticks: usize) {
        self.desktop.tool("xdotool", &format!("keydown {key}")).unwrap();
        self.wait_ticks(ticks);
        self.desktop.tool("xdotool", &format!("keyup {key}")).unwrap();
    }

    #[track_caller]
    pub fn escape(self) -> Recording {
        self.desktop.tool("xdotool", "key Escape").unwrap();
        self.finish()
    }

    #[track_caller]
    pub fn click_close(self) -> Recording {
        self.desktop.tool("wmctrl", "-F -c Powderkeg").unwrap();
        self.finish()
    }

    #[track_caller]
    pub fn signal(self, name: &str) -> Recording {
        assert!(self.process.signal(name));
        self.finish()
    }

    /// Kills the game with no warning, and returns its home.
    pub fn kill(mut self) -> Sandbox {
        self.process.0.kill().unwrap();
        self.process.0.wait().unwrap();
        self.sandbox
    }

    #[track_caller]
    fn finish(mut self) -> Recording {
        assert!(holds_within(PATIENCE, || !self.process.is_running()), "the game did not close\n{}", self.log());
        assert_eq!(self.process.0.wait().unwrap().code(), Some(0), "{}", self.log());
        Recording { outcome: self.sandbox.json("out/outcome.json"), state: self.sandbox.json("out/final.json") }
    }
}
