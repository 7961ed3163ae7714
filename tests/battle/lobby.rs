//! The way from the main menu into a Battle, and the options that go straight into one.

use super::{duel, hall};
use crate::harness::{Sandbox, check};

/// Opens the lobby with the first player in it, and the cursor on Start.
const LOBBY: &str = "menu, choose Battle, wait 1, expect screen = battle_lobby";

#[track_caller]
fn in_lobby(script: &str) -> Sandbox {
    check("", "", &format!("{LOBBY}, {script}"))
}

#[test]
fn a_battle_does_not_start_with_one_player() {
    in_lobby("confirm, wait 1, expect screen = battle_lobby, expect mode = classic");
}

#[test]
fn a_match_from_the_lobby_counts_down_for_180_ticks_in_which_nobody_acts() {
    in_lobby(
        "p2 bomb, confirm, wait 1, expect mode = battle, expect players.length = 2, bomb, move right 178
         expect state = countdown, wait 1, expect state = playing
         expect bombs.length = 0, expect players.0.pos = [100,100], expect time_left = 4500",
    );
}

#[test]
fn a_scripts_lobby_opens_on_party_as_a_players_does() {
    for options in ["", "--mode battle", "--preset chaos"] {
        check(options, "", &format!("{LOBBY}, choose Rules, choose Party"));
    }
}

#[test]
fn the_rules_page_gives_the_match_that_the_options_give() {
    let chosen = in_lobby(
        "p2 bomb, choose Rules, wait 1, expect screen = rules, choose Preset, choose Goal
         choose Done, choose Start, wait 180",
    );
    let named = check("--players 2 --preset chaos --goal crown", "", "");
    let (chosen, named) = (chosen.json("out/final.json"), named.json("out/final.json"));
    assert!(!chosen["crown"].is_null());
    for field in ["players", "tiles", "crown", "time_left"] {
        assert_eq!(chosen[field], named[field], "{field}");
    }
}

#[test]
fn a_script_chooses_the_time_and_a_drop_in_the_lobby_or_behind_it() {
    let replays = ["choose Time, choose Kick", "choose Rules, choose Time, choose Drops, choose Kick, back, back"]
        .map(|way| in_lobby(&format!("p2 bomb, {way}, choose Start, wait 1, expect time_left = 1800")))
        .map(|run| String::from_utf8(run.read("out/run.replay")).unwrap());
    assert!(replays[0] == replays[1] && replays[0].contains(r#""banned":["kick"]"#));
}

#[test]
fn a_shuffled_match_has_another_arena_in_its_second_round_and_replays() {
    let run = in_lobby(
        "p2 bomb, choose Shuffle, choose Start, wait 1, shot first, wait 179, p2 bomb, until level = 2 within 9000",
    );
    assert_ne!(run.json("out/first.json")["tiles"], run.json("out/final.json")["tiles"]);
    assert!(run.succeed("replay out/run.replay --verify").stdout.contains("verified"));
}

#[test]
fn pause_freezes_the_countdown() {
    in_lobby(
        "p2 bomb, confirm, wait 100, pause, wait 500, expect state = paused
         pause, wait 79, expect state = countdown, wait 1, expect state = playing",
    );
}

#[test]
fn each_player_chooses_a_class_with_a_cursor_of_their_own() {
    let chosen = in_lobby("p2 bomb, p2 bomb, confirm, wait 1").json("out/final.json");
    let named = check("--mode battle --players 2 --classes pawn,warrior", "", "wait 1").json("out/final.json");
    assert_eq!(chosen["players"], named["players"]);
}

#[test]
fn a_match_from_the_lobby_replays() {
    let run = in_lobby("p2 bomb, confirm, wait 180, p2 bomb, wait 540, expect level = 2, expect state = countdown");
    assert!(run.succeed("replay out/run.replay --verify").stdout.contains("verified"));
}

#[test]
fn enter_on_the_podium_opens_the_lobby() {
    check(
        "--mode battle --players 2 --rounds 1",
        &hall("1..."),
        "bomb, wait 540, confirm, wait 1, expect screen = battle_lobby",
    );
}

#[test]
fn restart_does_nothing_in_play_and_begins_the_match_again_from_pause() {
    duel(
        &hall("1..."),
        "bomb, wait 550, restart, wait 1, expect level = 2, pause, restart, wait 1, expect level = 1, expect tick = 1",
    );
}

#[test]
fn an_arena_is_chosen_by_name() {
    check("--mode battle --players 8 --map whirlpool", "", "expect players.length = 8, expect tiles.6.6 = h");
}

#[test]
fn options_that_make_no_battle_are_refused_with_the_cause() {
    for (options, cause) in [
        ("--players 1 --bots 0", "2 to 8"),
        ("--teams 1,1", "one team"),
        ("--players 2 --bots 0 --teams 1,2,2", "--teams"),
        (&format!("--teams {}1", "1,2,".repeat(150)), "301 is more than 8 seats"),
        ("--classes knight", "warrior"),
        ("--map whirlpol", "whirlpool"),
        ("--rounds 0", "--rounds"),
    ] {
        let run = Sandbox::new().run(&format!("evidence --mode battle {options}"));
        assert!(run.status == Some(2) && run.stderr.contains(cause), "{options}: {run:?}");
    }
}
