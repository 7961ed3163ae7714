//! The game played into a sound server of the test's own, and recorded back. `.ci/run` runs these.

use std::fs::File;
use std::process::{Command, Stdio};

use crate::desktop::{Game, PATIENCE, Process, holds_within};
use crate::harness::Sandbox;

const CORRIDOR: &str = "
    #########
    #1....#x#
    #########";
const RATE: usize = 48_000;
const SILENCE: &str = "playing without sound";

/// One of PulseAudio's programs, with the sandbox for its home.
fn pulse_tool(program: &str, sandbox: &Sandbox) -> Command {
    let mut command = Command::new(program);
    command.env_clear().envs(std::env::var_os("PATH").map(|path| ("PATH", path))).stderr(Stdio::null());
    command.env("HOME", sandbox.path("")).env("XDG_RUNTIME_DIR", sandbox.path(""));
    command.env("DBUS_SESSION_BUS_ADDRESS", format!("unix:path={}", sandbox.path("no-bus").display()));
    command
}

/// A server with a null sink and no other device, and its address.
fn start_server(sandbox: &Sandbox) -> (Process, String) {
    let socket = sandbox.path("socket");
    // A server that was killed has left its socket behind.
    _ = std::fs::remove_file(&socket);
    let mut command = pulse_tool("pulseaudio", sandbox);
    command.args("-n --daemonize=no --exit-idle-time=-1 --use-pid-file=no --realtime=no --high-priority=no".split(' '));
    command.args(["-L", &format!("module-null-sink sink_name=void rate={RATE} norewinds=1"), "-L"]);
    command.arg(format!("module-native-protocol-unix auth-anonymous=1 socket={}", socket.display()));
    let server = Process::spawn(&mut command);
    assert!(holds_within(PATIENCE, || socket.exists()), "pulseaudio did not start");
    (server, format!("unix:{}", socket.display()))
}

fn start_recorder(sandbox: &Sandbox, address: &str) -> Process {
    let mut parec = pulse_tool("parec", sandbox);
    parec.args(["--server", address, "--device=void.monitor", "--raw", "--format=s16le", "--latency-msec=30"]);
    parec.arg(format!("--rate={RATE}")).stdout(File::create(sandbox.path("heard")).unwrap());
    Process::spawn(&mut parec)
}

/// The level of each sample that the last recorder has written, from 0 to 1.
fn levels_heard(sandbox: &Sandbox) -> Vec<f32> {
    let level = |pair: &[u8]| f32::from(i16::from_le_bytes([pair[0], pair[1]])).abs() / 32768.0;
    sandbox.read("heard").chunks_exact(2).map(level).collect()
}

#[test]
#[ignore = "needs Xvfb and PulseAudio"]
fn the_game_is_heard_through_a_server_that_starts_after_it_and_through_one_that_restarts() {
    let sandbox = Sandbox::new();
    let address = format!("unix:{}", sandbox.path("socket").display());
    let game = Game::open("--mode classic", CORRIDOR, &[("PULSE_SERVER", &address)]);
    game.wait_for("word of the missing server", |game| game.log().contains(SILENCE));
    for server in ["late", "restarted"] {
        let _server = start_server(&sandbox);
        let _recorder = start_recorder(&sandbox, &address);
        let is_heard = || levels_heard(&sandbox).iter().any(|&level| level > 0.02);
        assert!(holds_within(PATIENCE, is_heard), "the {server} server plays nothing: {}", game.log());
    }
    assert_eq!(game.log().matches(SILENCE).count(), 1);
    game.signal("TERM");
}

#[test]
#[ignore = "needs Xvfb and PulseAudio"]
fn the_game_is_heard_unclipped_and_outlives_the_server() {
    let sandbox = Sandbox::new();
    let (server, address) = start_server(&sandbox);
    let recorder = start_recorder(&sandbox, &address);

    let game = Game::open("--mode classic", CORRIDOR, &[("PULSE_SERVER", &address)]);
    game.wait_ticks(60);
    game.tap("space");
    game.wait_ticks(200);
    drop(recorder);
    assert!(!game.log().contains(SILENCE), "{}", game.log());

    let levels = levels_heard(&sandbox);
    let peak = |levels: &[f32]| levels.iter().copied().fold(0.0, f32::max);
    let tenths: Vec<f32> = levels.chunks(2 * RATE / 10).map(peak).collect();
    assert!(tenths.iter().filter(|&&level| level > 0.02).count() >= 30, "too little was heard: {tenths:.2?}");
    // The tune alone stays below this range, so the blast was heard too.
    assert!((0.45..0.95).contains(&peak(&tenths)), "{tenths:.2?}");

    drop(server);
    game.wait_for("word of the lost server", |game| game.log().contains(SILENCE));
    game.tap("space");
    game.wait_ticks(30);
    assert_eq!(game.log().matches(SILENCE).count(), 1);
    game.signal("TERM");
}

#[test]
#[ignore = "needs Xvfb"]
fn with_no_server_the_game_runs_and_says_so_once() {
    let game = Game::open("--mode classic", CORRIDOR, &[]);
    game.tap("space");
    game.wait_ticks(30);
    assert_eq!(game.log().matches(SILENCE).count(), 1, "{}", game.log());
    game.signal("TERM");
}
