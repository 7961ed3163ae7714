//! Replays from end to end: recording, verifying, refusing and exporting.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};

use crate::harness::{Run, Sandbox, check};

const CORRIDOR: &str = "
    #########
    #1....#x#
    #########";

/// 200 ticks, with the first move in tick 71.
fn recorded() -> Sandbox {
    check("", CORRIDOR, "wait 70, move right 40, wait 90")
}

/// Verifies a replay whose lines have been edited.
fn verify_edited(edit: impl FnOnce(&mut Vec<Value>)) -> Run {
    let sandbox = recorded();
    let text = String::from_utf8(sandbox.read("out/run.replay")).unwrap();
    let mut lines = text.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    edit(&mut lines);
    sandbox.write("edited.replay", &lines.iter().map(|line| format!("{line}\n")).collect::<String>());
    sandbox.run("replay edited.replay --verify")
}

#[track_caller]
pub fn verdict(run: &Run) -> Value {
    serde_json::from_str(&run.stdout).unwrap_or_else(|error| panic!("{error}: {run:?}"))
}

#[track_caller]
fn assert_refused(run: &Run, words: &[&str]) {
    assert_eq!(run.status, Some(2), "{run:?}");
    assert!(words.iter().all(|word| run.stderr.contains(word)), "{words:?}: {run:?}");
}

#[test]
fn a_replay_verifies_without_its_map_to_the_outcome_of_its_run() {
    let sandbox = check("", CORRIDOR, "move right 70, pause, wait 9, restart, bomb, wait 65");
    fs::remove_file(sandbox.path("test.map")).unwrap();
    let hash = sandbox.json("out/outcome.json")["hash"].take();
    let found = verdict(&sandbox.succeed("replay out/run.replay --verify"));
    assert_eq!(found, json!({"result": "verified", "ticks": 135, "hash": hash}));
}

#[test]
fn an_edited_input_diverges_at_the_next_hash() {
    let run = verify_edited(|lines| {
        lines.iter_mut().find(|line| line["inputs"] == "r").unwrap()["inputs"] = json!("rb");
    });
    let found = verdict(&run);
    assert_eq!(run.status, Some(1));
    assert_eq!(json!([found["result"], found["last_good_tick"], found["tick"]]), json!(["diverged", 60, 120]));
    assert!(run.stderr.contains("tick 120"), "{run:?}");
}

#[test]
fn a_replay_with_no_closing_line_is_truncated() {
    let run = verify_edited(|lines| drop(lines.pop()));
    let found = verdict(&run);
    assert_eq!(run.status, Some(0));
    assert_eq!(json!([found["result"], found["ticks"]]), json!(["truncated", 180]));
}

#[test]
fn a_replay_with_its_hashes_taken_out_is_refused() {
    let run = verify_edited(|lines| lines.retain(|line| line.get("hash").is_none()));
    assert_refused(&run, &["edited.replay:2:", "a hash is missing"]);
}

#[test]
fn a_newer_format_or_rules_is_refused_with_both_versions() {
    for (field, what) in [("version", "format"), ("rules", "rules")] {
        let mut ours = Value::Null;
        let run = verify_edited(|lines| ours = std::mem::replace(&mut lines[0][field], json!(99)));
        assert_refused(&run, &["edited.replay:1:", &format!("{what} version 99"), &format!("up to version {ours}")]);
    }
}

#[test]
fn a_bad_embedded_map_is_refused() {
    let run = verify_edited(|lines| lines[0]["setup"]["rules"]["map"]["text"] = json!("1.x\n..\n..."));
    assert_refused(&run, &["edited.replay:1:", "embedded map:2:", "row has 2 tiles"]);
}

#[test]
fn bad_embedded_tuning_is_refused() {
    let run = verify_edited(|lines| lines[0]["setup"]["tuning"]["drop_percent"] = json!(101));
    assert_refused(&run, &["edited.replay:1:", "drop_percent"]);
}

#[test]
fn a_file_that_is_no_replay_is_refused() {
    let sandbox = recorded();
    assert_refused(&sandbox.run("replay out/final.png"), &["final.png:1:", "not a Powderkeg replay"]);
    assert_refused(&sandbox.run("replay absent.replay --verify"), &["absent.replay", "cannot read"]);
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_fails_an_evidence_run() {
    let sandbox = Sandbox::new();
    fs::create_dir(sandbox.path("out")).unwrap();
    std::os::unix::fs::symlink("/dev/full", sandbox.path("out/run.replay")).unwrap();
    let run = sandbox.run("evidence --out out");
    assert_eq!(run.status, Some(1), "{run:?}");
    assert!(run.stderr.contains("run.replay") && run.stderr.contains("No space left"), "{run:?}");
}

#[test]
fn a_gif_has_the_range_and_the_scale_asked_for() {
    let sandbox = recorded();
    let export = |args: &str| {
        sandbox.succeed(&format!("replay out/run.replay --gif clip.gif {args}"));
        let gif = sandbox.read("clip.gif");
        assert!(gif.starts_with(b"GIF89a") && gif.ends_with(b";"));
        // Each frame starts with a control block, which ends in its delay of five hundredths.
        let frames = gif.windows(6).filter(|bytes| matches!(bytes, [0x21, 0xf9, 4, _, 5, 0])).count();
        (u16::from_le_bytes([gif[6], gif[7]]), frames)
    };
    let (width, frames) = export("--from 70 --to 82 --scale 1");
    assert_eq!(frames, 5);
    assert_eq!(export("--from 199 --to 5000 --scale 2"), (width * 2, 1));
}

#[test]
fn a_gif_that_cannot_be_made_changes_no_file() {
    let sandbox = recorded();
    assert_refused(&sandbox.run("replay out/run.replay --gif clip.gif --from 201"), &["--from 201", "200"]);
    assert!(!sandbox.path("clip.gif").exists());
    assert_refused(&sandbox.run("replay out/run.replay --gif out/../out/run.replay"), &["the replay itself"]);
    sandbox.succeed("replay out/run.replay --verify");
}

#[test]
fn every_frozen_replay_still_verifies() {
    let sandbox = Sandbox::new();
    let entries = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests/frozen")).unwrap();
    let mut paths: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "replay"));
    assert!(!paths.is_empty());
    for path in paths {
        fs::copy(&path, sandbox.path("frozen.replay")).unwrap();
        let run = sandbox.run("replay frozen.replay --verify");
        assert!(run.status == Some(0) && verdict(&run)["result"] == "verified", "{}: {run:?}", path.display());
    }
}
