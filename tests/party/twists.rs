//! The twists.

use powderkeg_sim::content::Goal;
use powderkeg_sim::setup::Twist;
use powderkeg_sim::{Match, Setup};

use super::{hall, last_state};
use crate::harness::{Sandbox, check};

#[track_caller]
fn twisted(twist: &str, map: &str, script: &str) -> Sandbox {
    check(&format!("--players 2 --twist {twist}"), map, script)
}

#[test]
fn there_are_at_least_twelve_and_five_words_tell_each_and_each_suits_most_goals() {
    assert!(Twist::all().len() >= 12);
    for twist in Twist::all() {
        assert!(twist.name.split(' ').count() <= 5, "{}", twist.name);
        assert!(Goal::NAMES.iter().filter(|(_, goal)| twist.suits(*goal)).count() >= 3, "{}", twist.name);
        assert!(Match::new(Setup::battle(1, 2, 1).with_twist(&twist.slug).unwrap()).is_ok());
    }
}

#[test]
fn a_twist_equips_everyone() {
    for (twist, field, value) in [
        ("riders", "mount", "pig"),
        ("spiders", "mount", "spider"),
        ("long-fire", "blast_range", "8"),
        ("turbo", "speed", "9"),
        ("gloves", "hand", "glove"),
        ("kickers", "kick", "true"),
        ("detonators", "item", "detonator"),
        ("drills", "pierce", "true"),
    ] {
        let script =
            format!("expect twist = {twist}, expect players.0.{field} = {value}, expect players.1.{field} = {value}");
        twisted(twist, &hall("1...2"), &script);
    }
}

#[test]
fn what_a_twist_gives_is_no_spoil() {
    let map = format!("spoils: on\n{}", hall("1#.....#2"));
    let run = twisted("long-fire", &map, "bomb, wait 365, expect players.0.state = dead");
    assert_eq!(last_state(&run)["tiles"][0], ".#.....#.");
}

#[test]
fn ice_covers_the_floor_even_under_blocks_and_coins_still_fall_on_it() {
    let run = twisted("ice", &hall("1+>y#2"), "bomb, wait 160");
    assert_eq!(last_state(&run)["tiles"][0], "~~>y#~");
    let run = twisted("ice", &format!("goal: gold\n{}", hall("1.2")), "wait 150");
    assert_ne!(last_state(&run)["tiles"][0], "~~~");
}

#[test]
fn blocks_become_crates() {
    assert_eq!(last_state(&twisted("crates", &hall("1+.#2"), "move right 20"))["tiles"][0], "..q#.");
}

#[test]
fn fuses_burn_fast() {
    twisted(
        "short-fuse",
        &hall("1#2"),
        "bomb, wait 79, expect players.0.state = alive, wait 1, expect players.0.state = trapped",
    );
}

#[test]
fn fire_knocks_out_with_no_bubble() {
    twisted("no-bubbles", &hall("1#2"), "bomb, wait 120, expect players.0.state = dead, expect winner = 2");
}

#[test]
fn bombs_and_gifts_fall_from_the_sky() {
    twisted("bomb-rain", &hall("1...2"), "wait 100, expect bombs.0.flying = true, expect bombs.0.owner = null");
    let run = twisted("gifts", &hall("1...2"), "wait 180");
    assert!(!last_state(&run)["tiles"][0].as_str().unwrap()[1..4].contains('.'));
}

#[test]
fn a_twist_out_of_a_damaged_replay_is_refused() {
    let mut stored = serde_json::to_value(Setup::battle(1, 2, 1).with_twist("gifts").unwrap()).unwrap();
    stored["rules"]["twist"]["shower"]["every_ticks"] = 0.into();
    let error = Match::new(serde_json::from_value(stored).unwrap()).unwrap_err();
    assert!(error.to_string().contains("every_ticks"), "{error}");
}

#[test]
fn an_unknown_twist_is_refused_with_the_nearest() {
    let error = Setup::battle(1, 2, 1).with_twist("icy").unwrap_err().to_string();
    assert!(error.contains("\"ice\""), "{error}");
}
