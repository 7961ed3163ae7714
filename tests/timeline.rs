//! `--timeline`, and the graph that F3 shows.

use std::collections::BTreeSet;
use std::fs;
use std::process::Stdio;

use serde_json::Value;

use crate::desktop::{Game, PATIENCE, Process, holds_within};
use crate::harness::{Run, Sandbox};

const BATTLE: &str = "evidence --mode battle --players 1 --bots 3 --seed 1 --script wait.script";

fn sandbox() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("wait.script", "wait 30");
    sandbox
}

struct Timeline(Vec<Value>);

impl Timeline {
    #[track_caller]
    fn read(sandbox: &Sandbox) -> Timeline {
        Timeline(serde_json::from_value(sandbox.json("timeline.json")).unwrap())
    }

    fn events(&self, phase: &'static str) -> impl Iterator<Item = &Value> {
        self.0.iter().filter(move |event| event["ph"] == phase)
    }

    #[track_caller]
    fn spans(&self, track: &str, name: &str) -> Vec<&Value> {
        let track = self.events("M").find(|event| event["args"]["name"] == track).expect("the track is named");
        self.events("X").filter(|span| span["tid"] == track["tid"] && span["name"] == name).collect()
    }

    /// The first span with this name within `outer`.
    #[track_caller]
    fn within(&self, outer: &Value, name: &str) -> &Value {
        let found = self.events("X").find(|span| span["name"] == name && holds(outer, span));
        found.unwrap_or_else(|| panic!("no {name} in {outer}"))
    }
}

fn holds(outer: &Value, inner: &Value) -> bool {
    let nanos = |micros: &Value| (micros.as_f64().unwrap_or(0.0) * 1000.0).round() as u64;
    let [(outer_start, outer_end), (start, end)] =
        [outer, inner].map(|event| (nanos(&event["ts"]), nanos(&event["ts"]) + nanos(&event["dur"])));
    outer["tid"] == inner["tid"] && outer_start <= start && end <= outer_end
}

#[test]
fn each_tick_holds_its_parts_with_the_bots_and_phases_below_them() {
    let sandbox = sandbox();
    sandbox.succeed(&format!("{BATTLE} --out out --timeline timeline.json"));
    let timeline = Timeline::read(&sandbox);
    let ticks = timeline.spans("sim", "tick");
    assert_eq!(Vec::from_iter(ticks.iter().map(|tick| tick["args"]["n"].as_u64().unwrap())), Vec::from_iter(1..=30));
    for tick in ticks {
        let [bots, rules, _] = ["bots", "rules", "record"].map(|part| timeline.within(tick, part));
        for (part, details) in
            [(bots, ["bot 2", "bot 3", "bot 4"]), (rules, ["move players", "explode bombs", "judge"])]
        {
            let starts = details.map(|detail| timeline.within(part, detail)["ts"].as_f64());
            assert!(starts.is_sorted(), "{details:?} in {tick}");
        }
    }
    assert!(timeline.spans("sim", "bot 1").is_empty(), "the first seat is a person's");
    assert!(timeline.spans("recorder", "write").len() > 30);
    let graphs: BTreeSet<&str> = timeline.events("C").map(|point| point["name"].as_str().unwrap()).collect();
    assert_eq!(graphs, ["sim: commands", "sim: records"].into());
}

#[test]
fn a_timeline_changes_nothing_else_that_a_run_writes() {
    let sandbox = sandbox();
    sandbox.succeed(&format!("{BATTLE} --out plain"));
    sandbox.succeed(&format!("{BATTLE} --out timed --timeline timeline.json"));
    let names = Vec::from_iter(fs::read_dir(sandbox.path("plain")).unwrap().map(|file| file.unwrap().file_name()));
    assert!(names.iter().any(|name| name.to_string_lossy().ends_with(".replay")), "{names:?}");
    for name in names.iter().map(|name| name.display()) {
        assert!(sandbox.read(&format!("plain/{name}")) == sandbox.read(&format!("timed/{name}")), "{name}");
    }
}

#[test]
fn the_tick_event_and_the_summary_name_the_slowest_part() {
    let sandbox = sandbox();
    let log = |filter| Run::of(sandbox.command(&format!("{BATTLE} --out out")).env("RUST_LOG", filter)).stderr;
    let ticks = log("powderkeg::tick=trace");
    assert_eq!(ticks.lines().filter(|line| line.contains("bots_us=") && line.contains("part=")).count(), 30, "{ticks}");
    let summary = log("info");
    assert!([", bots ", ", rules ", "the slowest tick"].iter().all(|words| summary.contains(words)), "{summary}");
}

#[test]
fn a_timeline_is_whole_after_a_kill() {
    let sandbox = Sandbox::new();
    let args = "host --headless --bind 127.0.0.1 --port 0 --timeline timeline.json";
    let mut host = Process::spawn(sandbox.command(args).stdout(Stdio::null()).stderr(Stdio::null()));
    let frames = || fs::read_to_string(sandbox.path("timeline.json")).map_or(0, |text| text.matches("idle").count());
    assert!(holds_within(PATIENCE, || frames() >= 10));
    // Stopping it first lets a write that is under way end.
    assert!(host.signal("STOP") && host.signal("KILL"));
    assert_eq!(host.status_within(PATIENCE), None);
    assert!(Timeline::read(&sandbox).spans("sim", "idle").len() >= 10);
}

#[test]
fn a_place_that_cannot_be_written_or_is_in_use_is_refused() {
    let sandbox = sandbox();
    for (place, words) in [
        ("absent/timeline.json", "cannot write absent/timeline.json"),
        ("wait.script", "--timeline would write over --script"),
        ("out/outcome.json", "--timeline would write over --out"),
        ("both --trace both", "--timeline would write over --trace"),
    ] {
        let run = sandbox.run(&format!("{BATTLE} --out out --timeline {place}"));
        assert!(run.status == Some(2) && run.stderr.contains(words), "{run:?}");
    }
    assert_eq!(sandbox.read("wait.script"), b"wait 30\n");
}

#[test]
fn an_earlier_timeline_stays_until_a_run_begins() {
    let sandbox = sandbox();
    let earlier = "earlier\n".repeat(100_000);
    sandbox.write("timeline.json", &earlier);
    let run = sandbox.run("play --timeline timeline.json");
    assert!(run.stderr.contains("no display"), "{run:?}");
    assert!(sandbox.read("timeline.json") == earlier.as_bytes());
    sandbox.succeed(&format!("{BATTLE} --out out --timeline timeline.json"));
    assert_eq!(Timeline::read(&sandbox).spans("sim", "tick").len(), 30);
}

#[test]
fn a_full_disk_ends_the_timeline_and_not_the_game() {
    let sandbox = sandbox();
    // More frames than the queue holds, so that a run which waited for the writer would hang.
    sandbox.write("wait.script", "wait 5000");
    let run = sandbox.succeed("evidence --script wait.script --out out --timeline /dev/full");
    assert_eq!(run.stderr.matches("the timeline ends here").count(), 1, "{run:?}");
    assert_eq!(sandbox.json("out/outcome.json")["frame_count"], 5000);
}

#[test]
fn a_disk_that_fills_up_leaves_the_timeline_whole() {
    let sandbox = sandbox();
    sandbox.write("wait.script", "wait 5000");
    // With the signal ignored, a write past the limit on a file's size is cut short, as on a full disk.
    let line =
        "trap '' XFSZ; ulimit -f 4000; exec \"$0\" evidence --script wait.script --out out --timeline timeline.json";
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", line, env!("CARGO_BIN_EXE_powderkeg")]).current_dir(sandbox.path("")).env_remove("RUST_LOG");
    let run = Run::of(shell.env("POWDERKEG_HOME", sandbox.path("home")));
    assert!(run.status == Some(0) && run.stderr.contains("the timeline ends here"), "{run:?}");
    assert!((1..5000).contains(&Timeline::read(&sandbox).spans("sim", "tick").len()));
}

#[test]
#[ignore = "needs Xvfb"]
fn an_arrow_runs_from_a_press_through_its_tick_to_the_frame_that_shows_it() {
    let game = Game::launch(Sandbox::new(), "play --mode classic --timeline timeline.json", &[]);
    game.wait_for_text("timeline.json", "\"tick\"");
    game.tap("space");
    game.wait_for_text("timeline.json", "\"ph\":\"f\"");
    let timeline = Timeline::read(&game.kill());
    let shown = timeline.events("f").next().unwrap();
    for (phase, track, span) in [("s", "input", "send"), ("t", "sim", "commands"), ("f", "render", "frame")] {
        let point = timeline.events(phase).find(|point| point["id"] == shown["id"]).unwrap();
        assert!(timeline.spans(track, span).iter().any(|span| holds(span, point)), "{point} is in no {span}");
    }
    for frame in timeline.spans("render", "frame") {
        let [draw, present] = ["draw", "present"].map(|part| timeline.within(frame, part)["ts"].as_f64());
        assert!(draw <= present);
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn f3_shows_the_graph_and_leaves_nothing_of_it_behind() {
    let game = Game::open("--mode classic", "#####\n#1#x#\n#####", &[]);
    game.wait_ticks(1);
    game.tap("p");
    game.wait_for_text("log", "press shown");
    let is_still = |game: &Game, picture: &[u8]| (0..3).all(|_| game.picture() == picture);
    game.wait_for("the pause menu", |game| is_still(game, &game.picture()));
    let without = game.picture();
    game.xdotool("key F3");
    game.wait_for("the graph", |game| game.picture() != without);
    game.xdotool("key F3");
    game.wait_for("the graph to go", |game| is_still(game, &without));
}
