//! `--write-script` and `--setup`.

use serde_json::Value;

use crate::harness::{Sandbox, check};

/// Writes the sandbox's replay as a script, runs it with nothing else beside it, and returns its outcome.
#[track_caller]
fn rerun(sandbox: &Sandbox, args: &str) -> Value {
    sandbox.succeed(&format!("replay out/run.replay --write-script bug.script {args}"));
    let elsewhere = Sandbox::new();
    for name in ["bug.script", "bug.setup"] {
        std::fs::copy(sandbox.path(name), elsewhere.path(name)).unwrap();
    }
    elsewhere.succeed("evidence --script bug.script --out out");
    let outcome = elsewhere.json("out/outcome.json");
    assert!(outcome["checks_passed"].as_u64() > Some(5), "{outcome}");
    outcome
}

#[track_caller]
fn assert_same_hash(sandbox: &Sandbox) {
    assert_eq!(rerun(sandbox, "")["hash"], sandbox.json("out/outcome.json")["hash"]);
}

#[test]
fn classic_over_two_levels_is_written_from_its_last_restart() {
    let script = "bomb, wait 50, pause, restart, goto 2 2, wait 200, confirm, wait 1, expect level = 2, \
                  stick right, wait 13, bomb, release, move down 9, pause, wait 9, pause, wait 200";
    let sandbox = check("--seed 4", "1..\n...\n..x", script);
    assert_same_hash(&sandbox);
    assert_eq!(rerun(&sandbox, "--to 20")["ticks"], 20);
    assert_eq!(rerun(&sandbox, "--to 70")["ticks"], 20);
}

#[test]
fn a_party_battle_of_bots_plays_the_same_through_its_rounds() {
    let args = "--mode battle --preset party --bots 4 --skill hard --rounds 2";
    assert_same_hash(&check(args, "", "bomb, until level = 2 within 20000, move right 30, wait 600"));
}

#[test]
fn a_campaign_plays_the_same_into_its_next_stage() {
    let args = "--mode campaign --players 0 --bots 3 --skill expert";
    assert_same_hash(&check(args, "", "until level = 2 within 20000, wait 300"));
}

#[test]
fn setup_plays_a_replays_match_anew_and_takes_only_a_seed_and_players() {
    let sandbox = check("--mode battle --map duel --bots 1 --seed 9", "", "wait 200");
    sandbox.succeed("evidence --setup out/run.replay --script test.script --out again");
    assert_eq!(sandbox.json("again/outcome.json"), sandbox.json("out/outcome.json"));
    sandbox.succeed("simulate --setup out/run.replay --matches 1 --seed 2");
    for args in
        ["--setup out/run.replay --bots 2", "--setup out/run.replay --players 3", "--setup test.script", "--setup no"]
    {
        assert_eq!(sandbox.run(&format!("evidence {args}")).status, Some(2), "{args}");
    }
}

#[test]
fn a_script_is_not_written_over_its_replay_or_its_own_setup_or_into_no_folder() {
    let sandbox = check("", "", "wait 5");
    for path in ["out/run.replay", "a.setup", "missing/a.script"] {
        assert_eq!(sandbox.run(&format!("replay out/run.replay --write-script {path}")).status, Some(2), "{path}");
    }
    sandbox.succeed("replay out/run.replay --verify");
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs Xvfb"]
fn play_writes_its_match_as_it_closes() {
    let elsewhere = Sandbox::new();
    let args = format!("--mode battle --bots 1 --write-script {}", elsewhere.path("bug.script").display());
    let game = crate::desktop::Game::open(&args, "1........\n#########\n........2", &[]);
    game.wait_ticks(200);
    game.hold("Right", 20);
    let played = game.click_close();
    assert_ne!(played.state["players"][0]["pos"][0], 0);
    elsewhere.succeed("evidence --script bug.script --out out");
    assert_eq!(elsewhere.json("out/outcome.json")["hash"], played.outcome["hash"]);
}
