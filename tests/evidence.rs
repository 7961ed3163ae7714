//! What an evidence run leaves behind, and how the commands fail.

use std::collections::BTreeMap;
use std::fs;
use std::io::Cursor;

use serde_json::Value;

use crate::harness::{Sandbox, check};

fn files_of_seed(seed: u64) -> BTreeMap<String, Vec<u8>> {
    let sandbox = Sandbox::new();
    sandbox.succeed(&format!("evidence --seed {seed} --out out"));
    let entries = fs::read_dir(sandbox.path("out")).unwrap().map(Result::unwrap);
    entries.map(|entry| (entry.file_name().into_string().unwrap(), fs::read(entry.path()).unwrap())).collect()
}

fn pixels(file: Vec<u8>) -> Vec<u8> {
    let mut reader = png::Decoder::new(Cursor::new(file)).read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    reader.next_frame(&mut pixels).unwrap();
    pixels
}

#[test]
fn one_seed_gives_the_same_bytes_in_every_file() {
    let (first, second) = (files_of_seed(7), files_of_seed(7));
    assert!(first.contains_key("outcome.json") && first.keys().eq(second.keys()));
    for (name, bytes) in &first {
        assert!(*bytes == second[name], "{name} differs");
    }
}

#[test]
fn different_seeds_give_different_games() {
    let (first, second) = (files_of_seed(7), files_of_seed(8));
    assert!(first["final.png"] != second["final.png"]);
    let hash = |outcome: &[u8]| serde_json::from_slice::<Value>(outcome).unwrap()["hash"].take();
    assert_ne!(hash(&first["outcome.json"]), hash(&second["outcome.json"]));
}

#[test]
fn the_demonstration_breaks_a_block_and_survives_on_any_seed() {
    for seed in 1..=20 {
        let sandbox = Sandbox::new();
        sandbox.succeed(&format!("evidence --seed {seed} --out out"));
        let [outcome, fuse, explosion, last] =
            ["outcome", "fuse", "explosion", "final"].map(|name| sandbox.json(&format!("out/{name}.json")));
        let blocks = |state: &Value| state["soft_blocks_remaining"].as_u64().unwrap();
        assert!(blocks(&outcome) < blocks(&fuse), "seed {seed}");
        assert!(fuse["bombs"][0].is_object() && explosion["explosions"][0].is_object(), "seed {seed}");
        assert_eq!(outcome["player_state"], "alive", "seed {seed}");
        assert_eq!(last["players"][0]["lives"], 3, "seed {seed}");
        assert_eq!(outcome["close_reason"], "script_close", "seed {seed}");
        let [a, b, c] = ["fuse", "explosion", "aftermath"].map(|name| pixels(sandbox.read(&format!("out/{name}.png"))));
        assert!(a != b && b != c && c != a, "seed {seed}: two shots are the same picture");
    }
}

#[test]
fn by_default_seed_1_goes_to_evidence_out_and_the_outcome_is_printed() {
    let sandbox = Sandbox::new();
    let printed: Value = serde_json::from_str(&sandbox.succeed("evidence").stdout).unwrap();
    assert_eq!(printed, sandbox.json("evidence-out/outcome.json"));
    assert_eq!(printed["seed"], 1);
    assert!(!sandbox.path("home").exists());
}

#[test]
fn the_outcome_counts_frames_ticks_presses_and_bombs() {
    let outcome = check("", "", "bomb, move right 10, pause, wait 5").json("out/outcome.json");
    for (field, count) in [("frame_count", 15), ("ticks", 10), ("input_count", 3), ("bombs_placed", 1)] {
        assert_eq!(outcome[field], count, "{field}");
    }
    assert_eq!(outcome["close_reason"], "script_end");
}

#[test]
fn a_failed_expect_exits_1_and_names_its_line() {
    let sandbox = Sandbox::new();
    sandbox.write("wrong.script", "wait 1\nexpect score = 12345");
    let run = sandbox.run("evidence --script wrong.script");
    assert_eq!(run.status, Some(1), "{run:?}");
    assert!(run.stderr.contains("wrong.script:2"), "{run:?}");
}

#[test]
fn bad_arguments_and_files_exit_2_and_name_the_fault() {
    let sandbox = Sandbox::new();
    sandbox.write("ragged.map", "#####\n#1x#\n#####");
    sandbox.write("typo.script", "wait 1\nbmob");
    for (args, named) in [
        ("evidence --bogus", "--bogus"),
        ("evidence --seed many", "many"),
        ("evidence --mode chess", "chess"),
        ("evidence --map absent.map", "absent.map"),
        ("evidence --script absent.script", "absent.script"),
        ("evidence --map ragged.map", "ragged.map:2"),
        ("evidence --script typo.script", "typo.script:2"),
    ] {
        let run = sandbox.run(args);
        assert_eq!(run.status, Some(2), "{args}: {run:?}");
        assert!(run.stderr.contains(named) && run.stdout.is_empty(), "{args}: {run:?}");
    }
}

#[test]
fn an_unwritable_folder_is_an_error_before_play() {
    let sandbox = Sandbox::new();
    sandbox.write("file", "not a folder");
    let run = sandbox.run("evidence --out file/out --trace trace.jsonl");
    assert!(matches!(run.status, Some(1 | 2)) && run.stderr.contains("file/out"), "{run:?}");
    assert!(sandbox.traced_ticks("trace.jsonl").is_empty());
}

#[test]
fn other_files_in_the_folder_are_left_alone() {
    let sandbox = Sandbox::new();
    let others = ["out/notes.txt", "out/holiday.png", "out/old/final.json"];
    others.iter().for_each(|name| sandbox.write(name, "mine"));
    sandbox.succeed("evidence --out out");
    for name in others {
        assert_eq!(sandbox.read(name), b"mine\n", "{name}");
    }
}

#[test]
fn the_trace_has_one_event_a_tick() {
    let sandbox = check("--trace trace.jsonl", "", "wait 200, pause, wait 20, pause, wait 100");
    let events = sandbox.traced_ticks("trace.jsonl");
    let ticks: Vec<u64> = events.iter().map(|event| event["tick"].as_u64().unwrap()).collect();
    assert_eq!(ticks, Vec::from_iter(1..=300));
    assert!(events.iter().all(|event| event["late_us"].is_u64() && event["step_us"].is_u64()));
}

#[test]
fn a_run_leaves_nothing_of_a_longer_replay_in_its_folder() {
    let sandbox = Sandbox::new();
    sandbox.write("run.replay", &"an earlier replay\n".repeat(1000));
    sandbox.write("short.script", "wait 3");
    sandbox.succeed("evidence --script short.script --seed 1 --out .");
    sandbox.succeed("evidence --script short.script --seed 1 --out fresh");
    assert_eq!(sandbox.read("run.replay"), sandbox.read("fresh/run.replay"));
}

#[test]
fn only_a_run_that_begins_replaces_a_trace() {
    let (sandbox, earlier) = (Sandbox::new(), "an earlier trace\n".repeat(1000));
    sandbox.write("trace.jsonl", &earlier);
    sandbox.write("short.script", "wait 3");
    for refused in ["play --map missing.map", "evidence --mode battle --agent ./missing"] {
        assert_ne!(sandbox.run(&format!("{refused} --trace trace.jsonl")).status, Some(0));
        assert_eq!(sandbox.read("trace.jsonl"), earlier.as_bytes(), "{refused}");
    }
    sandbox.succeed("evidence --script short.script --trace trace.jsonl");
    assert_eq!(sandbox.traced_ticks("trace.jsonl").len(), 3);
}

#[test]
#[cfg(target_os = "linux")]
fn play_without_a_display_says_so_and_points_to_evidence() {
    let run = Sandbox::new().run("play");
    assert_eq!(run.status, Some(1), "{run:?}");
    assert!(run.stderr.to_lowercase().contains("display") && run.stderr.contains("evidence"), "{run:?}");
}

#[test]
fn choose_presses_a_control_by_its_label_and_a_seats_own_first() {
    let script = "menu, choose BATTLE, p2 bomb, p2 choose class, choose “add a  bot” # a third, choose Start";
    let sandbox = check("", "", &format!("{script}, expect screen = play, expect players.length = 3"));
    let header = String::from_utf8(sandbox.read("out/run.replay")).unwrap();
    let seats = header.rsplit_once("\"seats\":").unwrap().1;
    let classes: Vec<&str> = seats.split("\"class\":\"").skip(1).take(3).map(|rest| &rest[..4]).collect();
    assert_eq!(classes, ["pawn", "warr", "pawn"]);
}

#[test]
fn a_choose_that_finds_nothing_fails_the_run_and_says_what_there_is() {
    let sandbox = Sandbox::new();
    sandbox.write("test.script", "choose Resume\npause\nchoose Resum");
    let run = sandbox.run("evidence --script test.script --out out");
    assert_eq!(run.status, Some(1));
    assert!(run.stderr.contains("test.script:1: choose \"Resume\": no menu is open"), "{}", run.stderr);
    let listing = "test.script:3: choose \"Resum\": the pause screen has no such control; it has Resume, Restart, Save";
    assert!(run.stderr.contains(listing), "{}", run.stderr);
}
