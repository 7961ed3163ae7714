//! A script's `options` line, and `--level`.

use super::assert_fails;
use crate::harness::{Sandbox, check};

const MAP: &str = "1..\n...\n..x";

#[test]
fn paths_lead_from_the_scripts_folder_and_the_command_line_overrides() {
    let sandbox = Sandbox::new();
    sandbox.write("deep/my yard.map", &format!("lives: 7\n{MAP}"));
    sandbox.write("my yard.map", &format!("lives: 8\n{MAP}"));
    sandbox.write("other.map", &format!("lives: 9\n{MAP}"));
    sandbox.write("deep/a.script", "# First.\n\nOPTIONS --map 'my yard.map' --seed 5 ;it's a comment");
    for (args, lives, seed) in [("", 7, 5), ("--seed 1", 7, 1), ("--map other.map", 9, 5)] {
        sandbox.succeed(&format!("evidence --script deep/a.script --out out {args}"));
        let state = sandbox.json("out/final.json");
        assert!(state["players"][0]["lives"] == lives && state["seed"] == seed, "{args}: {state}");
    }
    sandbox.succeed("check deep/a.script");
}

#[test]
fn an_arena_is_found_by_its_name() {
    check("", "", "options --mode battle --map duel --players 2, expect mode = battle, expect players.length = 2");
}

#[test]
fn faulty_options_are_refused_with_their_line_by_evidence_and_check() {
    let faults = [
        ("options --sed 1", "--sed"),
        ("options --seed x", "--seed"),
        ("options --help", "--help"),
        ("options --out elsewhere", "--out"),
        ("options --agent ./bot", "--agent"),
        ("options --map 'a", "a quote is not closed"),
        ("options --map missing.map", "missing.map"),
        ("options --mode battle --level 2", "--level"),
    ];
    let sandbox = Sandbox::new();
    for (line, message) in faults {
        sandbox.write("a.script", &format!("# A comment.\n{line}"));
        for args in ["evidence --script a.script", "check a.script"] {
            let run = sandbox.run(args);
            let is_told = run.stderr.contains("a.script:2: ") && run.stderr.contains(message);
            assert!(run.status == Some(2) && is_told, "{line}: {run:?}");
        }
    }
    assert_fails(2, MAP, "bomb, options --seed 1", "a.script:2: \"options\" must be the script's first command");
}

#[test]
fn a_file_that_the_options_name_is_not_written_over() {
    let sandbox = Sandbox::new();
    sandbox.write("report.html", MAP);
    sandbox.write("a.script", "options --map report.html");
    let run = sandbox.run("evidence --script a.script --out .");
    assert!(run.status == Some(2) && run.stderr.contains("would write over"), "{run:?}");
}

#[test]
fn level_begins_at_the_level_that_play_would_reach_and_a_restart_returns_to_it() {
    let tiles = |sandbox: Sandbox| sandbox.json("out/final.json")["tiles"].take();
    let reached = check("", MAP, "goto 2 2, wait 100, confirm, until level = 2 within 1");
    let skipped_to = check("--level 2", "", "wait 5, pause, restart, wait 1, expect tick = 1, expect level = 2");
    skipped_to.succeed("replay out/run.replay --verify");
    assert_eq!(tiles(reached), tiles(skipped_to));
    check("--level 999", "", "wait 60, expect level = 999");
    assert_eq!(Sandbox::new().run("evidence --level 0").status, Some(2));
}
