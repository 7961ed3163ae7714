//! The released files still hold what they held. `replays.rs` compares the frozen replays' hashes.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use powderkeg_evidence::replay::read_tape;
use powderkeg_session::Playhead;
use powderkeg_sim::content::Mount;
use serde_json::json;

use crate::harness::Sandbox;

fn frozen(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests/frozen").join(name)
}

fn with_the_files() -> Sandbox {
    let sandbox = Sandbox::new();
    for entry in fs::read_dir(frozen("files")).unwrap().map(Result::unwrap) {
        fs::copy(entry.path(), sandbox.path("").join(entry.file_name())).unwrap();
    }
    sandbox
}

/// Fails unless a replay passes through each of these phases, events and mounts.
#[track_caller]
fn assert_holds(name: &str, bots: usize, wanted: &str) {
    let tape = read_tape(&fs::read(frozen(name)).unwrap()[..]).unwrap();
    let (mut playhead, mut seen) = (Playhead::new(&tape), BTreeSet::new());
    assert_eq!(playhead.game().setup().seats.iter().filter(|seat| seat.bot.is_some()).count(), bots);
    while playhead.tick() < tape.length() {
        playhead.step(&tape);
        let (phase, world) = (playhead.game().phase(), playhead.game().world());
        let mounts: Vec<_> = world.players.iter().map(|player| player.mount).collect();
        let pushes: Vec<_> = world
            .bombs
            .iter()
            .filter_map(|bomb| world.grid[bomb.tile()].push_direction().map(|_| "Conveyed"))
            .collect();
        let told = format!("{phase:?} {mounts:?} {pushes:?} {:?}", Vec::from_iter(world.last_events()));
        seen.extend(told.split(|letter: char| !letter.is_alphabetic()).map(str::to_owned));
    }
    let missing: Vec<_> = wanted.split(' ').filter(|&word| !seen.contains(word)).collect();
    assert!(missing.is_empty(), "{name} lacks {missing:?}; it has {seen:?}");
}

#[test]
fn the_classic_replay_wins_a_level_and_loses_a_game() {
    assert_holds("levels.replay", 0, "Won Exploded Killed GameOver");
}

#[test]
fn the_battle_replay_has_traps_mounts_bots_and_an_end() {
    assert_holds(
        "battle.replay",
        3,
        "Conveyed Pig Turtle Spider RageTurtle Kicked ItemUsed Trapped Freed WallClosed MatchOver",
    );
}

#[test]
fn the_campaign_replay_has_a_boss_and_its_loot() {
    assert_holds("campaign.replay", 3, "StageClear Telegraphed Summoned MonsterHurt Loot Coin Sack Won");
}

#[test]
fn the_party_replay_has_the_party_pickups_ground_carts_and_falling_bombs() {
    assert_holds(
        "party.replay",
        0,
        "Detonated Pierce LineLaid Thrown Stunned Cursed Rustled BushBurnt CrateMoved Warped Spilled Boarded Returned \
         WallClosed Falling RoundOver",
    );
}

#[test]
fn the_crown_and_paint_replays_are_played_to_a_winner() {
    assert_holds("crown.replay", 0, "CrownTaken CrownFell Returned MatchOver");
    assert_holds("paint.replay", 0, "Exploded Returned MatchOver");
}

#[test]
fn each_preset_and_goal_has_a_replay_that_four_bots_play_to_its_end() {
    for preset in ["standard", "party", "chaos"] {
        for goal in ["last", "crown", "paint"] {
            let name = format!("{preset}-{goal}.replay");
            assert_holds(&name, 4, if goal == "crown" { "CrownTaken MatchOver" } else { "Exploded MatchOver" });
            let tape = read_tape(&fs::read(frozen(&name)).unwrap()[..]).unwrap();
            let rules = json!(Playhead::new(&tape).game().setup().rules);
            assert_eq!((rules["preset"].as_str().unwrap_or("standard"), rules["goal"].as_str()), (preset, Some(goal)));
        }
    }
}

#[test]
fn the_map_keeps_its_keys_and_letters() {
    let sandbox = with_the_files();
    sandbox.write("look.script", "close");
    sandbox.succeed("evidence --map letters.map --script look.script --out out");
    let state = sandbox.json("out/final.json");
    let stats = ["lives", "bomb_capacity", "blast_range", "speed"].map(|stat| &state["players"][0][stat]);
    assert_eq!(json!(stats), json!([4, 3, 4, 10]));
    assert_eq!(state["tiles"][2].as_str().unwrap()[2..], *"x%bfzkpoainh$&");
    assert_eq!(state["tiles"][3], "*^v<>udlr.......");
    let kinds: Vec<_> = state["enemies"].as_array().unwrap().iter().map(|enemy| &enemy["kind"]).collect();
    assert_eq!(kinds, ["slime", "sentry", "skull", "thief", "minotaur", "warlord", "colossus"]);
}

#[test]
fn the_script_runs_and_its_checks_hold() {
    let sandbox = with_the_files();
    sandbox.succeed("evidence --map letters.map --script commands.script --out out");
    assert_eq!(sandbox.json("out/lit.json")["bombs"][0]["tile"], json!([3, 0]));
    assert_eq!(sandbox.json("out/outcome.json")["close_reason"], "script_close");
}

#[test]
fn the_campaign_keeps_its_name_and_both_kinds_of_stage() {
    let sandbox = with_the_files();
    sandbox.write("look.script", "close");
    sandbox.succeed("evidence --campaign caves.toml --script look.script --out out");
    let tape = read_tape(&sandbox.read("out/run.replay")[..]).unwrap();
    let campaign = &json!(Playhead::new(&tape).game().setup().rules)["campaign"];
    assert_eq!(campaign["name"], "The Caves");
    let [first, second] = [0, 1].map(|stage| campaign["stages"][stage]["text"].as_str().unwrap());
    assert!(first.contains("3o..*...e") && second.contains("..#.......w.."), "{campaign}");
}

#[test]
fn the_same_presses_leave_a_turtle_on_a_belt_under_rules_1_and_take_it_across_under_rules_2() {
    for (name, rules, column) in [("belt-1.replay", 1, 1), ("belt-2.replay", 2, 5)] {
        let tape = read_tape(&fs::read(frozen(name)).unwrap()[..]).unwrap();
        let mut playhead = Playhead::new(&tape);
        while playhead.tick() < tape.length() {
            playhead.step(&tape);
        }
        let (setup, rider) = (playhead.game().setup(), playhead.game().world().players[0]);
        assert_eq!((setup.rules_version, rider.mount, rider.tile().x), (rules, Some(Mount::Turtle), column), "{name}");
    }
}
