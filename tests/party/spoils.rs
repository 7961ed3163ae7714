//! Spoils.

use std::collections::BTreeSet;

use powderkeg_sim::state::describe;
use powderkeg_sim::{Direction, Input};

use super::{battle, hall, hall_with, last_state, on, press, trio};
use crate::harness::Sandbox;

/// The letters on the top row but for floor and walls, sorted.
fn lying(run: &Sandbox) -> String {
    let mut letters: Vec<char> =
        last_state(run)["tiles"][0].as_str().unwrap().replace(['.', '#'], "").chars().collect();
    letters.sort_unstable();
    String::from_iter(letters)
}

/// Walks to the right until something stops the player, who then dies of their own bomb.
const WALK_AND_DIE: &str = "move right 250, bomb, wait 360, expect players.0.state = dead";

#[test]
fn each_upgrade_that_the_dead_collected_lands_on_the_floor() {
    let run =
        trio(&hall_with("spoils: on", "1bbfzk/)#...."), &format!("{WALK_AND_DIE}, expect players.0.kick = false"));
    assert_eq!(lying(&run), ")/bbfkz");
}

#[test]
fn without_the_rule_nothing_lands() {
    assert_eq!(lying(&trio(&hall("1bf#...."), WALK_AND_DIE)), "");
}

#[test]
fn items_mounts_gold_and_what_a_player_began_with_are_no_spoils() {
    assert_eq!(lying(&trio(&hall_with("spoils: on, bombs: 4, range: 5", "1n$#...."), WALK_AND_DIE)), "");
    let twice = "move right 40, bomb, wait 200, expect players.0.mount = null";
    assert_eq!(lying(&trio(&hall_with("spoils: on", "1p#...."), &format!("{twice}, {WALK_AND_DIE}"))), "");
}

#[test]
fn an_upgrade_that_did_nothing_or_was_replaced_is_no_spoil() {
    assert_eq!(lying(&trio(&hall_with("spoils: on, bombs: 7", "1bbkk)=#...."), WALK_AND_DIE)), "=bk");
}

#[test]
fn spoils_land_by_seed_on_bare_floor_and_never_where_the_player_fell() {
    let landing = |seed: u64| {
        let mut game = battle(seed, 3, on(&hall_with("spoils: on", "1b#.y~>@@+qf2.")));
        press(&mut game, Input::walking(Some(Direction::Right)), 20);
        press(&mut game, Input::bombing(), 1);
        press(&mut game, Input::default(), 359);
        describe(&game)["tiles"][0].as_str().unwrap().find('b').unwrap()
    };
    assert_eq!(BTreeSet::from_iter((0..40).map(landing)), BTreeSet::from([0, 3, 13]));
}

#[test]
fn spoils_that_find_no_room_are_lost() {
    let run =
        trio("spoils: on\ntime: 2\n1bf#\n####\n####\n2##3", "move right 40, wait 110, expect players.0.state = dead");
    assert_eq!(lying(&run), "");
}

#[test]
fn a_bubble_keeps_its_upgrades() {
    let script = "move right 20, bomb, wait 359, expect players.0.bomb_capacity = 2";
    assert_eq!(lying(&trio(&hall_with("spoils: on", "1b#."), script)), "");
}

#[test]
fn a_crushed_player_leaves_spoils() {
    let run =
        trio("spoils: on\ntime: 1\n1f+....\n#######\n2#####3", "move right 20, wait 60, expect players.0.state = dead");
    assert_eq!(lying(&run), "+f");
}

#[test]
fn the_dead_come_back_to_a_crown_or_paint_without_their_spoils_or_else_with_their_upgrades() {
    for (spoils, range) in [("on", 2), ("off", 3)] {
        trio(
            &hall_with(&format!("goal: paint, spoils: {spoils}"), "1f#........"),
            &format!(
                "move right 20, bomb, wait 479, expect players.0.blast_range = {range}, wait 1, expect players.0.state = alive"
            ),
        );
    }
}
