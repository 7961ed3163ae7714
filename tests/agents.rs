//! `--agent`, with shell scripts as the programs.

use std::fs;
use std::path::Path;
use std::time::Duration;

use serde_json::{Value, json};

use crate::desktop::{Game, Process, holds_within};
use crate::harness::{Run, Sandbox};

const ARENA: &str = "1......\n.#.#.#.\n3.....2";
/// Each notes its own id, and that of a child which would outlive it.
const PROLOGUE: &str = "echo $$ >> ids\nsleep 600 > /dev/null 2>&1 &\necho $! >> ids";
const STANDS: &str = "while read -r line; do echo {}; done";
const BOMBS: &str = r#"while read -r line; do echo '{"bomb": true}'; done"#;

fn with_programs(programs: &[&str]) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("a.map", ARENA);
    sandbox.write("ids", "");
    for (number, program) in programs.iter().enumerate() {
        sandbox.write(&format!("bot{number}.sh"), &format!("#!/bin/sh\n{PROLOGUE}\n{program}"));
    }
    sandbox
}

/// With an `--agent` for each of the sandbox's programs.
fn command(sandbox: &Sandbox, args: &str) -> std::process::Command {
    let mut command = sandbox.command(args);
    for file in (0..).map(|number| format!("bot{number}.sh")).take_while(|file| sandbox.path(file).exists()) {
        command.args(["--agent", &format!("sh {file}")]);
    }
    command
}

fn run(sandbox: &Sandbox, args: &str) -> Run {
    let run = Run::of(&mut command(sandbox, args));
    assert_none_is_left(&sandbox.path("ids"));
    run
}

/// Those of the noted processes that are still there.
fn running(ids: &Path) -> Vec<String> {
    let is_running = |id: &&str| fs::read_to_string(format!("/proc/{id}/stat")).is_ok_and(|it| !it.contains(") Z "));
    fs::read_to_string(ids).unwrap().lines().filter(is_running).map(str::to_owned).collect()
}

#[track_caller]
fn assert_none_is_left(ids: &Path) {
    assert!(holds_within(Duration::from_secs(5), || running(ids).is_empty()), "{:?}", running(ids));
}

#[test]
fn an_agent_reads_the_state_less_the_seed_and_its_direction_holds_while_a_button_is_one_press() {
    let answers = r#"while read -r line; do echo "$line" >> seen; echo '{"direction": "left", "bomb": true, "item": false}'; done"#;
    let sandbox = with_programs(&[answers]);
    sandbox.write("s", "wait 25\nexpect players.1.pos.0 = 475\nexpect players.0.pos.0 = 0");
    let run =
        run(&sandbox, "evidence --map a.map --classes lancer,pawn --bots 1 --agent-ticks 10 --script s --out out");
    assert_eq!(run.status, Some(0), "{run:?}");

    let seen: Vec<Value> = serde_json::Deserializer::from_slice(&sandbox.read("seen")).into_iter().flatten().collect();
    assert_eq!(
        seen.iter().map(|it| (&it["tick"], &it["seat"])).map(|it| json!(it)).collect::<Value>(),
        json!([[0, 1], [10, 1], [20, 1]])
    );
    let fields = |state: &Value, but: &str| {
        state.as_object().unwrap().keys().filter(|it| *it != but).cloned().collect::<Vec<_>>()
    };
    assert_eq!(fields(&seen[0], "seat"), fields(&sandbox.json("out/final.json"), "seed"));
    let replay = String::from_utf8(sandbox.read("out/run.replay")).unwrap();
    assert_eq!(replay.matches(",lb").count(), 3, "{replay}");
    sandbox.succeed("replay out/run.replay --verify");
}

#[test]
fn two_agents_play_many_matches_and_each_leaves_a_replay() {
    let sandbox = with_programs(&[BOMBS, STANDS]);
    let run = run(&sandbox, "simulate --map a.map --rounds 2 --matches 3 --agent-ticks 60 --out out");
    let summary: Value = serde_json::from_str(&run.stdout).unwrap_or_else(|_| panic!("{run:?}"));
    assert_eq!((&summary["wins"], &summary["round_wins"]), (&json!([0, 3]), &json!([0, 6])));
    sandbox.succeed("replay out/seed-3.replay --verify");
}

#[test]
fn the_last_observation_says_how_the_game_ended_in_every_mode() {
    let notes = r#"while read -r line; do echo "$line" > last; echo '{"bomb": true}'; done"#;
    let modes = [("classic", "game_over"), ("campaign", "game_over"), ("battle --bots 1 --rounds 1", "match_over")];
    for (mode, end) in modes {
        for verb in ["simulate --matches 1", "evidence --players 0 --script s"] {
            let sandbox = with_programs(&[notes]);
            sandbox.write("s", &format!("until state = {end} within 20000\nwait 1"));
            let run = run(&sandbox, &format!("{verb} --mode {mode} --agent-ticks 97"));
            assert_eq!(run.status, Some(0), "{verb} {mode}: {run:?}");
            assert_eq!(sandbox.json("last")["state"], end, "{verb} {mode}");
        }
    }
}

#[test]
fn simulate_prints_the_totals_so_far_when_an_agent_fails() {
    let fails_in_match_3 = format!("echo >> starts\n[ $(wc -l < starts) -lt 3 ] || exit 3\n{BOMBS}");
    let sandbox = with_programs(&[&fails_in_match_3]);
    let run = run(&sandbox, "simulate --map a.map --bots 1 --rounds 1 --matches 9 --jobs 1 --agent-ticks 60");
    assert!(run.status == Some(1) && run.stderr.contains("seed 3: agent"), "{run:?}");
    let summary: Value = serde_json::from_str(&run.stdout).unwrap();
    assert_eq!((&summary["matches"], &summary["wins"]), (&json!(2), &json!([0, 2])));
    assert_eq!(sandbox.read("starts").len(), 3);
}

#[test]
fn a_restart_keeps_the_agent_in_its_seat() {
    let sandbox = with_programs(&[r#"while read -r line; do echo '{"direction": "up"}'; done"#]);
    sandbox.write("s", "wait 9\npause\nchoose Restart\nwait 20\nexpect tick = 20\nexpect players.1.pos.1 = 100");
    let run = run(&sandbox, "evidence --map a.map --script s");
    assert_eq!(run.status, Some(0), "{run:?}");
}

#[test]
fn one_that_dies_stalls_floods_or_talks_nonsense_is_named_with_its_line_and_ended() {
    let good = "read -r line; echo {}; read -r line; echo {}; read -r line";
    let faults = [
        (format!("{good}; exit 3"), "line 3: it has ended (exit status: 3)"),
        (format!("{good}; exec >&-; sleep 600"), "line 3: it has closed its output"),
        (format!("trap '' TERM; {good}; sleep 600"), "line 3: no answer within 2 s"),
        (format!("{good}; echo hello; sleep 600"), "line 3: \"hello\" is no answer"),
        (format!("{good}; echo []; sleep 600"), "line 3: \"[]\" is no answer"),
        (format!(r#"{good}; echo '{{"direction": "north"}}'"#), "unknown variant `north`"),
        (format!(r#"{good}; echo '{{"bom": true}}'"#), "unknown field `bom`"),
        (format!("{good}; cat /dev/zero"), "line 3: the line is longer than 4096 bytes"),
        ("yes {}".to_owned(), "unasked"),
    ];
    for (program, cause) in faults {
        for verb in ["simulate --matches 1 --bots 1", "evidence --players 0 --bots 1 --out out"] {
            let sandbox = with_programs(&[&program]);
            let run = run(&sandbox, &format!("{verb} --map a.map --agent-timeout 2"));
            let is_named = run.stderr.contains("agent \"sh bot0.sh\" in seat 1, line ") && run.stderr.contains(cause);
            assert!(run.status == Some(1) && is_named, "{program}: {run:?}");
            if verb.starts_with("evidence") {
                assert_eq!(sandbox.json("out/outcome.json")["close_reason"], "agent_failed");
            }
        }
    }
}

#[test]
fn a_command_is_split_but_no_shell_reads_it() {
    let sandbox = with_programs(&[]);
    sandbox.write("my bot.sh", &format!("printf '%s,' \"$@\" > args\n{STANDS}"));
    let run = |agent: &str| Run::of(sandbox.command("evidence --map a.map --agent").arg(agent));
    assert_eq!(run("sh 'my bot.sh' $HOME *.map ; touch x").status, Some(0));
    assert_eq!(sandbox.read("args"), b"$HOME,*.map,;,touch,x,");
    for (agent, cause) in
        [("", "name a program"), ("sh 'my", "quote"), ("./nothing", "\"./nothing\" cannot be started")]
    {
        let run = run(agent);
        assert!(run.status == Some(2) && run.stderr.contains(cause), "{agent}: {run:?}");
    }
    let run = Run::of(sandbox.command("evidence --map a.map --trace args --agent").arg("sh args"));
    assert!(run.stderr.contains("would write over"), "{run:?}");
}

#[test]
fn a_signal_ends_a_wait_and_the_agents() {
    for args in ["simulate --matches 4 --bots 1", "evidence"] {
        let sandbox = with_programs(&["trap '' INT TERM; sleep 600"]);
        let mut game = Process::spawn(&mut command(&sandbox, &format!("{args} --map a.map --agent-timeout 600")));
        assert!(holds_within(Duration::from_secs(20), || running(&sandbox.path("ids")).len() >= 2));
        game.signal("TERM");
        assert!(game.status_within(Duration::from_secs(20)).is_some(), "{args}");
        assert_none_is_left(&sandbox.path("ids"));
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn in_a_window_the_game_never_waits_and_plays_on_when_an_agent_fails() {
    let walks = r#"while read -r line; do echo '{"direction": "left"}'; done"#;
    let sandbox = with_programs(&[walks, "sleep 600"]);
    for file in ["bot0.sh", "bot1.sh"] {
        fs::set_permissions(sandbox.path(file), std::os::unix::fs::PermissionsExt::from_mode(0o755)).unwrap();
    }
    // The game's folder goes when it closes.
    let elsewhere = Sandbox::new();
    let ids = elsewhere.path("ids");
    fs::hard_link(sandbox.path("ids"), &ids).unwrap();
    let game = Game::open_in(sandbox, "--agent ./bot0.sh --agent ./bot1.sh --agent-timeout 6", ARENA, &[]);
    game.wait_ticks(200);
    assert!(!game.log().contains("no answer"));
    game.hold("Right", 20);
    game.wait_for("the message", |game| game.log().contains("agent \"./bot1.sh\" in seat 3, line 1: no answer"));
    game.wait_ticks(10);
    game.shot("agent-failed");
    let state = game.click_close().state;
    assert!(state["players"][0]["pos"][0] != 0 && state["players"][1]["pos"][0] == 0, "{state}");
    assert_eq!(fs::read_to_string(&ids).unwrap().lines().count(), 4);
    assert_none_is_left(&ids);
}
