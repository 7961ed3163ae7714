//! The Powder Yeti's barrage.

use crate::harness::{Sandbox, check};

use super::last_state;

/// A yeti that is walled in, and a yard for two.
const DEN: &str = "
    drops: 0
    j.#1..........
    ..#...........
    ###...........
    ###..........2";

#[track_caller]
fn hunt(map: &str, script: &str) -> Sandbox {
    check("--mode campaign --players 2 --bots 0", map, script)
}

#[test]
fn after_a_wind_up_a_bomb_falls_on_each_player_and_the_rest_near_them() {
    let run = hunt(
        DEN,
        "expect enemies.0.kind = yeti, wait 300, expect enemies.0.action = winding_up, expect enemies.0.skill = barrage
         wait 44, expect bombs.length = 0, wait 1, expect bombs.length = 4
         expect bombs.0.tile = [3,0], expect bombs.1.tile = [13,3], expect bombs.0.flying = true, expect bombs.0.owner = null",
    );
    let state = last_state(&run);
    let steps = |bomb: usize, player: usize| -> u64 {
        let along = |axis: usize| {
            let [bomb, player] = [&state["bombs"][bomb], &state["players"][player]].map(|it| it["tile"][axis].as_i64());
            bomb.unwrap().abs_diff(player.unwrap())
        };
        along(0) + along(1)
    };
    assert!((1..=4).contains(&steps(2, 0)) && (1..=4).contains(&steps(3, 1)), "{state}");
}

#[test]
fn a_barrage_stuns_and_then_traps_whoever_stays_under_it() {
    hunt(
        DEN,
        "wait 345, p2 move left 40, wait 19, expect players.0.stunned = true, wait 120, expect players.0.state = trapped",
    );
}

#[test]
fn a_fallen_bomb_does_not_hurt_monsters() {
    let run = hunt("j.#2\n..##\n#.##\n#1##", "shot before, wait 525, expect players.0.state = trapped");
    assert_eq!(last_state(&run)["enemies"][0]["hp"], run.json("out/before.json")["enemies"][0]["hp"]);
}
