//! The Battle lobby's rules, its shuffle, and what is kept of them.

use std::collections::BTreeSet;

use powderkeg_session::{Command, Config, Memory, OwnFile, OwnFiles, Platform};
use powderkeg_sim::content::{Goal, Pickup};
use powderkeg_sim::map::Keys;
use powderkeg_sim::setup::{BattleRules, Preset, Rules, Switch};
use powderkeg_sim::{Match, Setup};

use crate::machine::{Machine, Options, options};

const SWITCHES: [&str; 7] =
    ["Party pickups", "Party ground", "Team starts", "Falling bombs", "Spoils", "Revenge", "Head start"];

pub fn in_lobby(options: Options, labels: &[&str]) -> Machine {
    let mut ada = Machine::playing(Match::new(Setup::classic(1)).unwrap(), options);
    ada.send(Command::Menu);
    ["Battle"].iter().chain(labels).for_each(|label| ada.choose(label));
    ada
}

#[track_caller]
fn started(machine: &mut Machine) -> BattleRules {
    machine.choose("Start");
    let Rules::Battle(rules) = machine.game().setup().rules.clone() else { panic!("no Battle has begun") };
    rules
}

fn switches(rules: &BattleRules) -> [bool; 7] {
    Switch::ALL.map(|switch| rules.is_on(switch, &Keys::default()))
}

fn with_map(text: &str) -> Options {
    let mut options = options("Ada", 0);
    let map = OwnFile { path: "test.map".into(), content: text.to_owned(), faults: None, doubt: None };
    options.saved.own_files = OwnFiles { maps: vec![map], ..OwnFiles::default() }.into();
    options
}

fn with_memory(memory: Memory) -> Options {
    let mut options = options("Ada", 0);
    options.saved.memory = memory;
    options
}

#[test]
fn the_lobby_opens_on_party() {
    let rules = started(&mut in_lobby(options("Ada", 0), &["Add a bot"]));
    assert_eq!(rules, BattleRules { preset: Preset::Party, countdown: true, ..BattleRules::default() });
}

#[test]
fn each_switch_changes_alone_on_a_desktop_and_on_a_phone() {
    for platform in [Platform::Desktop, Platform::Phone] {
        for (index, label) in SWITCHES.into_iter().enumerate() {
            let options = Options { config: Config::for_person(platform), ..options("Ada", 0) };
            let rules = started(&mut in_lobby(options, &["Add a bot", "Rules", label, "Done"]));
            let mut expected = Switch::ALL.map(|switch| Preset::Party.turns_on(switch));
            expected[index] ^= true;
            assert_eq!(switches(&rules), expected, "{label}");
        }
    }
}

#[test]
fn the_lobby_says_what_differs_and_another_preset_puts_the_switches_back() {
    let mut ada = in_lobby(options("Ada", 0), &["Add a bot", "Rules", "Revenge", "Goal", "Drops", "Kick"]);
    ["Done", "Done"].into_iter().for_each(|label| ada.choose(label));
    assert!(ada.shows("Revenge off, 1 drop off"));
    ["Rules", "Preset", "Done"].into_iter().for_each(|label| ada.choose(label));
    let rules = started(&mut ada);
    assert_eq!((rules.preset, rules.goal, switches(&rules)), (Preset::Chaos, Some(Goal::Crown), [true; 7]));
    assert_eq!(rules.banned, [Pickup::Kick]);
}

#[test]
fn an_arenas_own_rules_show_and_hold_until_they_are_changed() {
    let mut ada = in_lobby(with_map("name: Mine\ngoal: paint\nspoils: off\n1.2\n...\n..."), &["Add a bot"]);
    let arena = ada.page().labelled("Arena", ada.device).unwrap().action.clone();
    ada.send(Command::Click(arena, -1));
    ada.choose("Rules");
    assert_eq!([ada.value("Goal"), ada.value("Spoils")], ["Paint", "Off"]);
    ["Goal", "Spoils", "Done"].into_iter().for_each(|label| ada.choose(label));
    let rules = started(&mut ada);
    assert_eq!((rules.goal, rules.switches.get(&Switch::Spoils)), (Some(Goal::Gold), Some(&true)));
}

#[test]
fn a_shuffle_deals_the_players_own_arenas_too_and_only_those_with_room() {
    let small = "name: Mine\n1.2\n...\n...";
    let dealt = |bots: usize| {
        let options = with_map(small);
        let labels: Vec<&str> = std::iter::repeat_n("Add a bot", bots).chain(["Shuffle"]).collect();
        started(&mut in_lobby(options, &labels)).shuffled.into_iter().map(|map| map.text).collect::<BTreeSet<_>>()
    };
    let (for_two, for_eight) = (dealt(1), dealt(7));
    assert!(for_two.contains(small) && !for_eight.contains(small));
    assert!(for_eight.len() > 1 && for_eight.is_subset(&for_two));
}

#[test]
fn the_next_run_has_the_same_rules_whatever_the_preset() {
    for presets in 0..3 {
        let mut ada = in_lobby(options("Ada", 0), &["Add a bot", "Shuffle", "Rules"]);
        (0..presets).for_each(|_| ada.choose("Preset"));
        ["Goal", "Goal", "Time", "Spoils", "Done"].into_iter().for_each(|label| ada.choose(label));
        let first = started(&mut ada);
        let memory = serde_json::from_str(&serde_json::to_string(&ada.sent.memory).unwrap()).unwrap();
        assert_eq!(started(&mut in_lobby(with_memory(memory), &[])), first);
    }
}

#[test]
fn a_lobby_that_was_saved_with_no_preset_keeps_its_settings_and_opens_on_party() {
    let memory: Memory = serde_json::from_str(
        r#"{"window": null, "campaign": null, "battle": {"seats": [], "place": "Whirlpool", "skipped_stages": 0,
            "rules": {"map": null, "rounds": 5, "seconds": 60, "banned": ["kick"], "countdown": true}}}"#,
    )
    .unwrap();
    let mut ada = in_lobby(with_memory(memory), &["Add a bot"]);
    assert_eq!(ada.value("Arena"), "Whirlpool");
    let BattleRules { preset, rounds, seconds, banned, .. } = started(&mut ada);
    assert_eq!((preset, rounds, seconds, banned), (Preset::Party, 5, Some(60), vec![Pickup::Kick]));
}
