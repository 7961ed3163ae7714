//! Cups from the command line, a script and the lobby.

use crate::harness::{Sandbox, check};

/// In these cells whoever bombs is out, so a script decides each round.
pub const CELLS_CUP: &str = include_str!("cups/cells.cup");

#[test]
fn a_script_plays_a_whole_cup_from_its_file_as_one_replay() {
    let sandbox = Sandbox::new();
    sandbox.write("scripts/cells.cup", CELLS_CUP);
    let round = "until state = playing\np2 bomb\nuntil state = standings\n";
    let script = format!(
        "options --cup cells.cup --players 2 --preset standard
         expect cup.length = 5
         {round}
         expect cup.seats.0.points = 2
         expect cup.seats.1.place = 2
         until cup.pick.ticks_left < 600
         expect cup.pick.seats = [1]
         p2 move right 20
         p2 bomb
         until state = playing
         expect twist = turbo
         {}
         expect cup.double = true
         until state = match_over
         expect cup.seats.0.points = 12
         expect winner = 1",
        round.repeat(4)
    );
    sandbox.write("scripts/cup.script", &script);
    sandbox.succeed("evidence --script scripts/cup.script --out out");
    sandbox.succeed("replay out/run.replay --verify");
}

#[test]
fn a_cup_is_found_by_its_name_and_refuses_what_it_decides_itself() {
    check("--cup treasure", "", "expect cup.id = treasure, expect goal = gold, expect twist = gifts");
    check("--cup random --bots 2", "", "expect cup.length = 7, expect players.length = 3");
    for (options, words) in [
        ("--cup kag", "did you mean \"keg\""),
        ("--cup keg --goal gold", "leave out --goal or --cup"),
        ("--cup keg --mode campaign", "--cup is for --mode battle"),
        ("--cup none.cup", "none.cup: cannot read"),
    ] {
        let run = Sandbox::new().run(&format!("evidence {options} --out out"));
        assert!(run.status == Some(2) && run.stderr.contains(words), "{options}: {run:?}");
    }
}

#[test]
fn check_knows_a_cup_and_lists_its_faults_by_line() {
    let sandbox = Sandbox::new();
    sandbox.write("good.txt", CELLS_CUP);
    sandbox.write("bad.cup", "name = \"Bad\"\nlength = 3\n[[rounds]]\ntwist = \"icy\"");
    assert!(sandbox.succeed("check good.txt").stdout.contains("a valid cup"));
    let faults = sandbox.run("check bad.cup").stderr;
    assert!(faults.contains("bad.cup:2: length is") && faults.contains("bad.cup:4: unknown twist"), "{faults}");
}

#[test]
fn one_button_starts_a_cup_and_someone_alone_gets_bots() {
    check("", "", "menu, choose Battle, choose Start a cup, wait 1, expect cup.id = keg, expect players.length = 4");
    check("", "", "menu, choose Battle, p2 bomb, choose Start a cup, wait 1, expect players.length = 2");
}

#[test]
fn the_lobby_chooses_a_cup_or_a_twist() {
    let lobby = "menu, choose Battle, p2 bomb, choose Rules, choose Twist, choose Done";
    check("", "", &format!("{lobby}, choose Start, wait 1, expect twist = ice, expect cup = null"));
    check("", "", &format!("{lobby}, choose Choose a cup, choose Cup, choose Start, wait 1, expect cup.id = treasure"));
}
