//! The bomb, the flame and the boots.

use crate::harness::check;

#[test]
fn a_pickup_is_collected_on_entering_its_tile() {
    check(
        "",
        "######
         #1b.x#
         ######",
        "move right 9, expect tiles.1.2 = b, expect score = 0
         move right 1, expect tiles.1.2 = ., expect score = 50",
    );
}

#[test]
fn a_bomb_pickup_adds_capacity_up_to_8() {
    check(
        "",
        "bombs: 7
         #######
         #1bb#x#
         #######",
        "move right 20, expect players.0.bomb_capacity = 8
         move right 20, expect players.0.bomb_capacity = 8, expect score = 100",
    );
}

#[test]
fn a_flame_adds_range_up_to_8() {
    check(
        "",
        "range: 7
         #######
         #1ff#x#
         #######",
        "move right 20, expect players.0.blast_range = 8
         move right 20, bomb, wait 1, expect bombs.0.range = 8",
    );
}

#[test]
fn boots_add_3_speed_for_600_ticks() {
    check(
        "",
        "#######
         #1z.#x#
         #######",
        "move right 10, expect players.0.speed = 8, wait 599
         move right 1, expect players.0.pos = [158,100]
         move right 1, expect players.0.pos = [163,100], expect players.0.speed = 5",
    );
}

#[test]
fn a_map_without_drops_drops_nothing() {
    check(
        "",
        "drops: 0
         x+.
         +1+
         .+.",
        "bomb, wait 150, expect tiles.0 = x.., expect tiles.1 = ..., expect tiles.2 = ...",
    );
}

#[test]
fn blocks_drop_bombs_flames_and_boots_and_nothing_else() {
    let map = "drops: 100
               x+.
               +1+
               .+.";
    let mut dropped = std::collections::BTreeSet::new();
    for seed in 1..=8 {
        let state = check(&format!("--seed {seed}"), map, "bomb, wait 150").json("out/final.json");
        dropped
            .extend([(1, 0), (0, 1), (2, 1), (1, 2)].map(|(x, y)| state["tiles"][y].as_str().unwrap().as_bytes()[x]));
    }
    assert_eq!(Vec::from_iter(dropped), b"bfz");
}

#[test]
fn about_three_blocks_in_ten_drop_by_default() {
    let dropped: usize = (1..=60)
        .map(|seed| {
            let state = check(&format!("--seed {seed}"), "x+.\n+1+\n.+.", "bomb, wait 150").json("out/final.json");
            state["tiles"].to_string().matches(['b', 'f', 'z']).count()
        })
        .sum();
    assert!((56..=88).contains(&dropped), "{dropped} of 240");
}
