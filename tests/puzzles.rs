//! `powderkeg puzzles`, `--puzzle` and the `.puzzle` file.

use std::collections::BTreeSet;
use std::fs;

use crate::harness::Sandbox;

const CORNERED: &str = "
    puzzle: 1
    task: trap
    player: bombs 1, range 3
    solution: bomb, left, down

    #######
    #.1.2##
    #.#####
    #.....#
    #######";

/// Plays a script, in which a comma and a space also end a line, and fails unless its checks hold.
#[track_caller]
fn play(puzzle: &str, script: &str) {
    let sandbox = Sandbox::new();
    sandbox.write("test.puzzle", puzzle);
    sandbox.write("test.script", &script.replace(", ", "\n"));
    sandbox.succeed("evidence --puzzle test.puzzle --script test.script --out out");
    sandbox.succeed("replay out/run.replay --verify");
}

fn names(sandbox: &Sandbox, folder: &str) -> BTreeSet<String> {
    fs::read_dir(sandbox.path(folder)).unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect()
}

#[test]
fn mined_puzzles_are_won_by_their_scripts_and_lost_by_waiting() {
    let sandbox = Sandbox::new();
    sandbox.succeed("puzzles --seed 5 --count 4 --out mined");
    sandbox.write("wait.script", "wait 3700\nexpect state = game_over");
    let files = names(&sandbox, "mined");
    let puzzles: Vec<&str> = files.iter().filter_map(|file| file.strip_suffix(".puzzle")).collect();
    assert_eq!((puzzles.len(), files.len()), (4, 8));
    for (name, task) in puzzles.iter().zip(["escape", "trap", "clear", "escape"]) {
        sandbox.succeed(&format!("check mined/{name}.puzzle mined/{name}.script"));
        sandbox.succeed(&format!("evidence --script mined/{name}.script --out alone"));
        let state = sandbox.json("alone/final.json");
        assert_eq!((&state["state"], &state["puzzle"]["task"]), (&"won".into(), &task.into()));
        sandbox.succeed("replay alone/run.replay --verify");
        sandbox.succeed(&format!(
            "evidence --seed 9 --puzzle mined/{name}.puzzle --script mined/{name}.script --out given"
        ));
        sandbox.succeed(&format!("evidence --puzzle mined/{name}.puzzle --script wait.script --out waited"));
    }
}

#[test]
fn a_seed_gives_the_same_puzzle_again_and_a_changed_file_is_left_alone() {
    let sandbox = Sandbox::new();
    sandbox.write("a/notes.txt", "mine");
    for args in ["--seed 2 --out a", "--seed 2 --out a", "--seed 2 --out b", "--seed 3 --out b"] {
        sandbox.succeed(&format!("puzzles --count 1 {args}"));
    }
    let grid = |name: &str| String::from_utf8(sandbox.read(name)).unwrap().split_once("task").unwrap().1.to_owned();
    assert_eq!(grid("a/2-0001-escape.puzzle"), grid("b/2-0001-escape.puzzle"));
    assert_ne!(grid("b/2-0001-escape.puzzle"), grid("b/3-0001-escape.puzzle"));

    sandbox.write("a/2-0001-escape.script", "wait 1");
    let run = sandbox.run("puzzles --count 1 --seed 2 --out a");
    assert!(run.status == Some(2) && run.stderr.contains("2-0001-escape.script exists and differs"), "{run:?}");
    assert_eq!([sandbox.read("a/2-0001-escape.script"), sandbox.read("a/notes.txt")], [&b"wait 1\n"[..], b"mine\n"]);
}

#[test]
fn bad_arguments_are_named() {
    let sandbox = Sandbox::new();
    sandbox.write("file", "text");
    sandbox.write("a.puzzle", CORNERED);
    for (args, cause) in [
        ("puzzles --count 0 --out a", "--count"),
        ("puzzles --seed x --out a", "--seed"),
        ("puzzles --count 1", "--out"),
        ("puzzles --out file", "file"),
        ("evidence --puzzle none.puzzle --out a", "none.puzzle: cannot read"),
        ("evidence --puzzle kick/16 --out a", "kick has the puzzles 1 to 15"),
        ("evidence --puzzle a.puzzle --bots 2 --out a", "--puzzle gives the whole match"),
        ("host --puzzle a.puzzle", "--puzzle is for play on one machine"),
    ] {
        let run = sandbox.run(args);
        assert!(run.status == Some(2) && run.stderr.contains(cause), "{args}: {run:?}");
    }
}

#[test]
fn a_trap_is_won_once_the_fire_is_out_with_the_player_alive() {
    let caught = "bomb, goto 1 2, until players.1.alive = false, expect state = playing";
    play(CORNERED, &format!("expect mode = puzzle, {caught}, until state = won within 31"));
    play(CORNERED, "bomb, wait 200, expect players.1.alive = false, expect state = game_over");
}

#[test]
fn a_spent_bomb_does_not_come_back_and_a_pickup_is_one_more() {
    let spend = "goto 1 3, bomb, goto 1 1, goto 2 1, expect puzzle.bombs_left = 0";
    let far = "puzzle: 1\ntask: clear\nplayer: bombs 1, range 1\n#######\n#1..#g#\n#.#####\n#.....#\n#######";
    play(far, &format!("{spend}, until state = game_over within 120, expect players.0.alive = true"));
    let more = "wait 120, bomb, wait 1, expect players.0.active_bombs = 0, goto 3 1, expect puzzle.bombs_left = 1";
    play(&far.replace("1..#", "1.b#"), &format!("{spend}, {more}, bomb, wait 1, expect players.0.active_bombs = 1"));
}

#[test]
fn a_puzzle_is_lost_after_a_minute() {
    play(CORNERED, "wait 3599, expect state = playing, wait 1, expect state = game_over");
}

#[test]
fn a_lit_bomb_goes_off_in_the_tick_that_its_fuse_names() {
    let puzzle = "puzzle: 1\ntask: escape\nlit: 2 0, fuse 200, range 1\n1..\n...\n...";
    play(
        puzzle,
        "wait 199, expect bombs.0.fuse = 1, expect bombs.0.remote = false, wait 1, expect explosions.0.ticks_left = 30",
    );
}

#[test]
fn each_fault_names_its_line_and_its_mend() {
    let sandbox = Sandbox::new();
    for (from, to, fault) in [
        ("puzzle: 1", "puzzle: 2", "1: this puzzle has format 2, and this game reads 1; update the game"),
        ("puzzle: 1", "", "1: this is no puzzle"),
        ("task: trap", "task: trip", "2: unknown task \"trip\"; did you mean \"trap\"?"),
        ("task: trap", "", "1: the puzzle has no task"),
        ("task: trap", "task trap", "2: \"task\" needs a colon"),
        ("task: trap", "task: clear", "2: there is nothing to clear"),
        ("task: trap", "task: escape", "2: there is nothing to escape"),
        ("task: trap", "task: trap\nlit: 0 0", "3: tile 0 0 is no floor"),
        ("task: trap", "task: trap\nlit: 1 1, fuse 0", "3: fuse is \"0\"; use a whole number from 1 to 600"),
        ("task: trap", "task: trap\nlives: 3", "3: unknown key \"lives\""),
        ("range 3", "kick glove", "3: \"glove\" follows \"kick\"; put a comma between them"),
        ("left, down", "left", "4: the solution does not win"),
        ("#.1.2##", "#.1..##", "2: there is nobody to trap"),
        ("#.....#", "#....#", "9: row has 6 tiles"),
    ] {
        sandbox.write("a.puzzle", &CORNERED.replace(from, to));
        let run = sandbox.run("check a.puzzle");
        assert!(run.status == Some(2) && run.stderr.contains(&format!("a.puzzle:{fault}")), "{to}: {run:?}");
    }
}

#[test]
fn one_of_the_games_puzzles_is_named_by_its_set() {
    let sandbox = Sandbox::new();
    sandbox.write("in/a.script", "options --puzzle kick/1\nexpect players.0.kick = true");
    sandbox.succeed("evidence --script in/a.script --out out");
}
