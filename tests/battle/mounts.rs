//! The pig, the turtles and the spider.

use super::{duel, hall};
use crate::harness::check;

#[test]
fn a_mounts_speed_replaces_the_riders() {
    for (row, mount, speed) in [("1p..", "pig", 5), ("1a..", "spider", 10)] {
        duel(
            &format!("speed: 7\n{}", hall(row)),
            &format!(
                "move right 8, expect players.0.mount = {mount}, expect players.0.speed = {speed}
                 move right 1, expect players.0.pos.0 = {}",
                56 + speed
            ),
        );
    }
}

#[test]
fn about_one_turtle_in_five_is_a_rage_turtle() {
    let mut raging = 0;
    for seed in 1..=60 {
        let run = check(&format!("--mode battle --players 2 --seed {seed}"), &hall("1o.."), "move right 10");
        let player = &run.json("out/final.json")["players"][0];
        match (player["mount"].as_str(), player["speed"].as_u64()) {
            (Some("turtle"), Some(3)) => {}
            (Some("rage_turtle"), Some(10)) => raging += 1,
            other => panic!("seed {seed}: {other:?}"),
        }
    }
    assert!((5..=20).contains(&raging), "{raging} of 60");
}

#[test]
fn a_new_mount_replaces_the_old() {
    duel(&hall("1pa."), "move right 30, expect players.0.mount = spider, expect tiles.0 = ....");
}

#[test]
fn fire_takes_the_mount_and_leaves_the_rider_their_own_speed() {
    duel(
        &format!("speed: 7\n{}", hall("1p..")),
        "move right 8, bomb, wait 120, expect players.0.mount = null, expect players.0.speed = 7
         wait 60, expect players.0.state = alive",
    );
}

#[test]
fn a_thrown_rider_is_safe_for_60_ticks() {
    // The mount is lost in tick 130. The other bomb is out of that blast, and burns from tick 170 to 199.
    duel(
        &hall("1p..f2...."),
        "p2 hold left, move right 10, bomb, wait 10, p2 release, wait 30, p2 bomb, p2 move right 80
         expect players.0.mount = null, wait 60, expect players.0.state = alive
         wait 1, expect players.0.state = trapped",
    );
}

#[test]
fn the_spider_passes_blocks_and_not_walls() {
    duel(&hall("1a++.#."), "move right 80, expect players.0.pos = [400,0], expect soft_blocks_remaining = 2");
}

#[test]
fn the_spider_passes_bombs() {
    duel(&hall("1a.2."), "p2 bomb, move right 60, expect players.0.pos = [400,0], expect bombs.0.pos = [300,0]");
}

#[test]
fn the_spider_collects_nothing() {
    duel(
        &hall("1abpn."),
        "move right 70, expect players.0.tile = [5,0], expect tiles.0 = ..bpn., expect players.0.mount = spider",
    );
}

#[test]
fn no_bomb_is_placed_inside_a_block() {
    duel(&hall("1a+#"), "move right 40, expect players.0.tile = [2,0], bomb, wait 1, expect bombs.length = 0");
}

#[test]
fn a_rider_whose_block_burns_loses_the_spider_and_stands_on_free_ground() {
    duel(
        &hall("1a++."),
        "move right 10, bomb, move right 18, expect players.0.pos = [230,0]
         wait 102, expect players.0.mount = null, expect players.0.state = alive, expect players.0.pos = [200,0]",
    );
}

#[test]
fn a_rider_who_loses_the_spider_half_in_a_block_is_set_on_their_tiles_centre() {
    duel(
        &format!("range: 1\n{}", hall("1a.+.")),
        "move right 10, bomb, move right 18, expect players.0.pos = [230,0]
         wait 102, expect players.0.mount = null, expect players.0.pos = [200,0], expect tiles.0.3 = +",
    );
}
