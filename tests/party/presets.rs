//! The presets, and the options and switches that change them.

use std::collections::BTreeSet;

use powderkeg_sim::content::Pickup;
use powderkeg_sim::setup::{BattleRules, Preset, Switch};
use powderkeg_sim::state::describe;
use powderkeg_sim::{Direction, Input};

use super::{battle, hall, hall_with, last_state, on, press, tuned};
use crate::harness::{Sandbox, check};

const DIE: &str = "move right 20, bomb, wait 420";

/// What 16 pierced blocks drop, over 40 seeds.
fn drops(rules: &BattleRules) -> String {
    let rules = BattleRules {
        map: on("range: 8\n########1########\n++++++++/++++++++\n2################").map,
        ..rules.clone()
    };
    let dropped = |seed: u64| {
        let mut game = battle(seed, 2, rules.clone());
        press(&mut game, Input::walking(Some(Direction::Down)), 20);
        press(&mut game, Input::bombing(), 1);
        press(&mut game, Input::default(), 150);
        describe(&game)["tiles"][1].as_str().unwrap().replace('.', "")
    };
    (0..40).map(dropped).collect()
}

fn preset(preset: Preset) -> BattleRules {
    BattleRules { preset, ..BattleRules::default() }
}

/// Which of some letters a text has.
fn among(letters: &str, text: &str) -> String {
    letters.chars().filter(|&letter| text.contains(letter)).collect()
}

/// The tiles of 20 generated arenas.
fn generated(seats: usize, rules: &BattleRules) -> String {
    (0..20).map(|seed| describe(&battle(seed, seats, rules.clone()))["tiles"].to_string()).collect()
}

#[test]
fn the_command_line_plays_standard_unless_told_otherwise() {
    let hash = |options: &str| check(options, "", "bomb, wait 200").json("out/outcome.json")["hash"].take();
    assert_eq!(hash("--mode battle"), hash("--mode battle --preset standard --goal last"));
    assert_ne!(hash("--mode battle"), hash("--mode battle --preset party"));
}

#[test]
fn a_preset_or_a_goal_alone_means_battle() {
    check("--preset chaos", "", "expect mode = battle");
    check("--goal paint", "", "expect mode = battle, expect goal = paint");
}

#[test]
fn a_preset_or_a_goal_is_refused_if_unknown_or_in_another_mode() {
    for (options, said) in [
        ("--preset wild", "chaos"),
        ("--goal most", "crown"),
        ("--mode classic --preset party", "--preset is for --mode battle"),
        ("--mode campaign --goal crown", "--goal is for --mode battle"),
    ] {
        let run = Sandbox::new().run(&format!("evidence {options} --out out"));
        assert!(run.status == Some(2) && run.stderr.contains(said), "{options}: {run:?}");
    }
}

#[test]
fn the_goal_option_replaces_the_maps() {
    check("--players 2 --goal last", &hall_with("goal: crown", "1.."), "expect goal = last, expect crown = null");
}

#[test]
fn only_party_and_chaos_drop_the_new_pickups_and_chaos_drops_most() {
    let [standard, party, chaos] = [Preset::Standard, Preset::Party, Preset::Chaos].map(|each| drops(&preset(each)));
    assert_eq!([&standard, &party, &chaos].map(|drops| among("!/)=0", drops)), ["", "!/)=0", "!/)=0"]);
    assert!(chaos.len() > party.len() && chaos.matches('0').count() > 2 * party.matches('0').count());
}

#[test]
fn a_new_pickup_that_is_banned_does_not_drop() {
    let rules = BattleRules { banned: vec![Pickup::Curse, Pickup::Glove], ..preset(Preset::Chaos) };
    assert_eq!(among("!/)=0", &drops(&rules)), "!/=");
}

#[test]
fn party_and_chaos_have_spoils_revenge_and_a_shorter_clock() {
    for preset in ["party", "chaos"] {
        let run = check(
            &format!("--players 3 --preset {preset}"),
            &hall("1b#."),
            &format!("expect time_left = {}, {DIE}, expect players.0.cart != null", tuned("seconds") * 60),
        );
        assert!(last_state(&run)["tiles"][0].as_str().unwrap().contains('b'));
    }
}

#[test]
fn a_maps_keys_replace_the_presets_rules() {
    check(
        "--players 3 --preset chaos",
        &hall_with("spoils: off, revenge: off, time: 30, bombs: 1, range: 1", "1b#."),
        &format!(
            "expect time_left = 1800, expect players.0.bomb_capacity = 1, expect players.0.blast_range = 1
             {DIE}, expect players.0.cart = null, expect tiles.0 = \"..#.\""
        ),
    );
}

#[test]
fn only_chaos_starts_everyone_armed() {
    check("--preset party", "", "expect players.3.bomb_capacity = 1, expect players.3.kick = false");
    let (bombs, range) = (tuned("head_start_bombs"), tuned("head_start_range"));
    check(
        "--preset chaos --classes archer",
        "",
        &format!(
            "expect players.3.bomb_capacity = {bombs}, expect players.3.blast_range = {range}, expect players.3.kick = true"
        ),
    );
}

#[test]
fn generated_arenas_have_the_new_ground_only_in_party_and_chaos() {
    for seats in [2, 8] {
        let ground = [Preset::Standard, Preset::Party, Preset::Chaos]
            .map(|each| among("yq~@", &generated(seats, &preset(each))));
        assert_eq!(ground, ["", "yq~@", "yq~@"]);
    }
}

#[test]
fn party_arenas_are_wider_for_five_or_more() {
    let width = |seats: usize| battle(1, seats, preset(Preset::Party)).world().grid.width;
    assert_eq!([2, 4, 5, 8].map(width), [15, 15, 17, 17]);
}

#[test]
fn a_switch_changes_one_rule_alone() {
    let with =
        |each: Preset, switch: Switch, is_on: bool| BattleRules { switches: [(switch, is_on)].into(), ..preset(each) };
    assert_eq!(among("!/)=0", &drops(&with(Preset::Standard, Switch::PartyPickups, true))), "!/)=0");
    let bare = with(Preset::Party, Switch::PartyGround, false);
    assert_eq!(
        (among("yq~@", &generated(4, &bare)), among("!/)=0", &drops(&bare))),
        ("".to_owned(), "!/)=0".to_owned())
    );
    assert!(battle(1, 2, with(Preset::Standard, Switch::HeadStart, true)).world().players[0].stats.kick);
}

#[test]
fn a_switch_replaces_the_maps_key() {
    for (key, is_on) in [("on", false), ("off", true)] {
        let map = hall_with(&format!("revenge: {key}"), "1..");
        let mut game = battle(1, 3, BattleRules { switches: [(Switch::Revenge, is_on)].into(), ..on(&map) });
        press(&mut game, Input::bombing(), 1);
        press(&mut game, Input::default(), 420);
        assert_eq!(game.world().players[0].cart.is_some(), is_on);
    }
}

/// The widths of a match's first six arenas, which are shuffled from three.
fn shuffled_widths(seed: u64) -> Vec<i32> {
    let shuffled = ["1#2", "1##2", "1###2"].map(|row| super::source(&hall(row))).to_vec();
    let mut game = battle(seed, 2, BattleRules { shuffled, rounds: 9, ..BattleRules::default() });
    let play_round = |round: u32| {
        assert_eq!(game.standing().level, round);
        let width = game.world().grid.width;
        press(&mut game, Input::bombing(), 1);
        press(&mut game, Input::default(), 359 + 180);
        width
    };
    (1..=6).map(play_round).collect()
}

#[test]
fn shuffled_arenas_each_come_once_before_any_comes_again_in_an_order_by_seed() {
    let orders = BTreeSet::from_iter((0..30).map(shuffled_widths));
    assert_eq!(orders.len(), 6);
    assert!(orders.iter().flat_map(|order| order.chunks(3)).all(|three| BTreeSet::from_iter(three).len() == 3));
}
