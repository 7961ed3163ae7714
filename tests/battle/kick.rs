//! Kicking bombs.

use super::{duel, hall};

/// Leaves a bomb on the third tile, and walks into it from the second for one tick.
const KICK: &str = "move right 40, bomb, move left 20, move right 1";

#[test]
fn without_the_kick_a_bomb_only_blocks() {
    duel(
        &hall("1....."),
        &format!("{KICK}, move right 20, expect bombs.0.pos = [200,0], expect players.0.pos = [100,0]"),
    );
}

#[test]
fn a_kicked_bomb_slides_12_units_a_tick() {
    duel(&hall("1k......"), &format!("{KICK}, expect bombs.0.pos = [212,0], wait 10, expect bombs.0.pos = [332,0]"));
}

#[test]
fn a_kicked_bomb_stops_before_a_wall_a_block_a_body_or_the_edge() {
    for row in ["1k...#.", "1k...+.", "1k...2.", "1k..."] {
        duel(&hall(row), &format!("{KICK}, wait 60, expect bombs.0.pos = [400,0]"));
    }
}

#[test]
fn a_kicked_bomb_stops_before_another_bomb() {
    duel(
        &hall("1k...2..."),
        &format!("p2 bomb, p2 hold right, {KICK}, wait 40, expect bombs.0.pos = [500,0], expect bombs.1.pos = [400,0]"),
    );
}

#[test]
fn a_stopped_bomb_stays_when_the_way_clears() {
    duel(&hall("1k...2..."), &format!("{KICK}, wait 30, p2 move right 50, expect bombs.0.pos = [400,0]"));
}

#[test]
fn a_bomb_against_a_wall_does_not_move() {
    duel(
        &hall("1k.#"),
        &format!("{KICK}, move right 20, expect bombs.0.pos = [200,0], expect players.0.pos = [100,0]"),
    );
}

#[test]
fn walking_off_a_bomb_does_not_kick_it() {
    duel(&hall("1k....."), "move right 40, bomb, move right 40, expect bombs.0.pos = [200,0]");
}

#[test]
fn a_kicked_bomb_keeps_its_fuse_and_owner() {
    duel(
        &hall("1k.2........"),
        "p2 bomb, p2 hold right, move right 41, wait 78, expect bombs.0.tile.0 > 3, expect bombs.0.owner = 1
         expect bombs.0.fuse = 1, wait 1, expect players.1.active_bombs = 0",
    );
}

#[test]
fn two_sliding_bombs_that_meet_stop_on_neighbouring_tiles() {
    for row in ["1k......k2", "1k.......k2"] {
        let run = duel(
            &hall(row),
            "p2 hold left, move right 40, bomb, p2 bomb, p2 release, p2 hold right, move left 20
             p2 release, p2 hold left, move right 1, p2 release, wait 60",
        );
        let bombs = &run.json("out/final.json")["bombs"];
        let [left, right] = [0, 1].map(|index| bombs[index]["pos"][0].as_i64().unwrap());
        assert!((400..=500).contains(&left) && left % 100 == 0 && right == left + 100, "{bombs}");
    }
}

#[test]
fn a_bomb_that_slides_into_fire_explodes() {
    duel(
        &format!("range: 1\n{}", hall("1k....2...")),
        "p2 bomb, p2 hold right, move right 40, bomb, move left 20, wait 60, expect bombs.length = 1
         move right 1, wait 22, expect bombs.length = 0, expect explosions.length = 2",
    );
}
