//! A summoned monster's skills work on a map that has none of the party rules.

use std::sync::Arc;

use powderkeg_sim::tuning::Tuning;
use powderkeg_sim::world::Event;
use powderkeg_sim::{Inputs, Match, Setup};
use serde_json::{Value, json};

/// The player is walled off from the boss, so only a falling bomb can reach them.
const MAP: &str = "1.#......\n..#..w...\n..#......\n..#......";

/// The events of ten seconds, in order, when a boss that can only summon calls a minotaur that has one skill.
fn events_with_a_minion_that_has(skill: Value) -> Vec<Event> {
    let mut tables = serde_json::to_value(Tuning::current()).unwrap();
    for kind in tables["monsters"].as_array_mut().unwrap() {
        match kind["slug"].as_str().unwrap() {
            "warlord" => kind["skills"] = json!([{ "slug": "summon", "cooldown_ticks": 30, "most": 1 }]),
            "minotaur" => kind["skills"] = json!([skill]),
            _ => {}
        }
    }
    let mut setup = Setup::classic(1).with_maps(&[MAP]).unwrap();
    setup.tuning = Arc::new(serde_json::from_value(tables).unwrap());
    let mut game = Match::new(setup).unwrap();
    assert!(!game.world().has_party_rules());
    let mut events = Vec::new();
    for _ in 0..600 {
        game.step(&Inputs::default());
        game.world().assert_invariants();
        events.extend(game.world().last_events());
    }
    events
}

#[test]
fn a_minions_barrage_lands_stuns_and_explodes() {
    let events = events_with_a_minion_that_has(json!({ "slug": "barrage", "cooldown_ticks": 300, "count": 1 }));
    let first = |wanted: fn(&Event) -> bool| events.iter().position(wanted).unwrap_or_else(|| panic!("{events:?}"));
    let order = [
        first(|event| matches!(event, Event::Barraged { monster: 1 })),
        first(|event| matches!(event, Event::Stunned { .. })),
        first(|event| matches!(event, Event::Killed { .. })),
    ];
    assert!(order.is_sorted(), "{events:?}");
}

#[test]
fn a_minion_charges_and_summons() {
    let events = events_with_a_minion_that_has(json!({ "slug": "charge", "cooldown_ticks": 100 }));
    assert!(events.contains(&Event::ChargeEnded));
    let skill = json!({ "slug": "summon", "cooldown_ticks": 100, "minion": "slime", "most": 1 });
    let summoned = events_with_a_minion_that_has(skill).into_iter().filter(|it| matches!(it, Event::Summoned { .. }));
    assert_eq!(summoned.count(), 2);
}
