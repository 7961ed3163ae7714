//! `powderkeg simulate`.

use serde_json::Value;

use crate::harness::Sandbox;

/// The summary, without the one field that depends on the machine.
fn summary(sandbox: &Sandbox, args: &str) -> Value {
    let mut summary: Value = serde_json::from_str(&sandbox.succeed(&format!("simulate {args}")).stdout).unwrap();
    assert!(summary["ticks_per_second"].take().as_u64().unwrap() > 0);
    summary
}

fn sum(list: &Value) -> u64 {
    list.as_array().unwrap().iter().map(|count| count.as_u64().unwrap()).sum()
}

#[test]
fn the_results_are_the_same_for_any_number_of_jobs() {
    let sandbox = Sandbox::new();
    let with = |jobs: u32| summary(&sandbox, &format!("--mode battle --bots 4 --rounds 1 --matches 9 --jobs {jobs}"));
    let alone = with(1);
    assert_eq!(alone, with(2));
    assert_eq!(alone, with(5));
    assert_eq!(sum(&alone["wins"]), 9);
    assert_eq!(sum(&alone["round_wins"]) + alone["draws"].as_u64().unwrap(), alone["rounds"]);
    assert_eq!(alone["unforced_self_kills"], 0);
    assert!(!sandbox.path("home").exists());
}

#[test]
fn each_match_takes_the_next_seed() {
    let sandbox = Sandbox::new();
    let ticks = |seed: u32, matches: u32| {
        let args = format!("--mode battle --bots 2 --rounds 1 --seed {seed} --matches {matches}");
        summary(&sandbox, &args)["ticks"].as_u64().unwrap()
    };
    let (first, second) = (ticks(7, 1), ticks(8, 1));
    assert_ne!(first, second);
    assert_eq!(ticks(7, 2), first + second);
}

#[test]
fn skills_go_to_the_bots_in_seat_order() {
    let wins = &summary(&Sandbox::new(), "--mode battle --bots 2 --skill easy,hard --rounds 2 --matches 5")["wins"];
    assert!(wins[1].as_u64() > wins[0].as_u64(), "{wins}");
}

#[test]
fn bad_arguments_are_refused() {
    for (args, cause) in [("0", "--matches"), ("1 --skill brutal", "brutal"), ("1 --bots 9", "--bots")] {
        let run = Sandbox::new().run(&format!("simulate --mode battle --matches {args}"));
        assert_eq!((run.status, run.stdout.as_str()), (Some(2), ""), "{args}");
        assert!(run.stderr.lines().next().is_some_and(|line| line.contains(cause)), "{args}: {run:?}");
    }
}

#[test]
fn classic_is_played_for_as_many_levels_as_are_asked_for() {
    let sandbox = Sandbox::new();
    sandbox.write("a.map", "1.x\n...\n...");
    let with = |args: &str| summary(&sandbox, &format!("--map a.map --skill expert --matches 1 {args}"));
    let (one, two) = (with(""), with("--levels 2"));
    assert_eq!((one["rounds"].as_u64(), two["rounds"].as_u64()), (Some(1), Some(2)));
    assert!(two["ticks"].as_u64() > one["ticks"].as_u64());
    for args in ["--levels 0", "--mode battle --levels 2", "--mode campaign --levels 2"] {
        let run = sandbox.run(&format!("simulate --matches 1 {args}"));
        assert!(run.status == Some(2) && run.stderr.contains("--levels"), "{args}: {run:?}");
    }
}
