//! Fire, push and directional fire traps.

use super::{duel, hall};
use crate::harness::check;

#[test]
fn a_fire_trap_is_harmless_to_walk_on() {
    duel(&hall("1*.."), "move right 20, wait 60, expect players.0.state = alive, expect explosions.length = 0");
}

#[test]
fn a_bomb_placed_on_a_fire_trap_explodes_at_once() {
    duel(&hall("1*.."), "move right 20, bomb, wait 1, expect bombs.length = 0, expect players.0.state = trapped");
}

#[test]
fn a_bomb_pushed_onto_a_fire_trap_explodes_on_entering_it() {
    duel(
        &hall("1>*."),
        "move right 10, bomb, move left 16, expect bombs.0.pos = [148,0]
         wait 1, expect bombs.length = 0, expect explosions.length = 1",
    );
}

#[test]
fn a_bomb_kicked_onto_a_fire_trap_explodes_there() {
    duel(
        &hall("1k....*..."),
        "move right 40, bomb, move left 20, move right 1, wait 28, expect bombs.0.tile = [5,0]
         wait 1, expect explosions.length = 1, expect players.0.state = alive",
    );
}

#[test]
fn traps_outlast_fire() {
    duel(&format!("range: 8\n{}", hall("1*^v<>udlr")), "bomb, wait 151, expect tiles.0 = .*^v<>udlr");
}

#[test]
fn each_push_trap_carries_a_player_3_units_a_tick_its_way() {
    for (map, way, pos) in [
        ("...\n1>.\n..2", "right", "[83,100]"),
        ("...\n.<1\n..2", "left", "[112,100]"),
        (".1.\n.v.\n..2", "down", "[100,83]"),
        ("...\n.^.\n.12", "up", "[100,112]"),
    ] {
        // A tile's edge belongs to the tile right of it or below it, so the walk back takes a tick more.
        let steps = if matches!(way, "right" | "down") { 10 } else { 11 };
        duel(map, &format!("move {way} {steps}, wait 10, expect players.0.pos = {pos}"));
    }
}

#[test]
fn a_push_adds_to_walking() {
    duel(&hall("1>>>."), "move right 10, expect players.0.pos = [53,0], move right 10, expect players.0.pos = [133,0]");
}

#[test]
fn walking_against_a_push_is_slow_but_works() {
    duel(
        &hall("1<..."),
        "move right 9, expect players.0.pos = [45,0], move right 20, expect players.0.pos = [85,0]
         move right 50, expect players.0.tile = [2,0]",
    );
}

#[test]
fn a_player_keeps_no_momentum_off_a_push_trap() {
    duel(
        &hall("1>..."),
        "move right 10, wait 33, expect players.0.pos = [152,0], wait 30, expect players.0.pos = [152,0]",
    );
}

#[test]
fn a_wall_or_block_stops_a_push() {
    for row in ["1>#.", "1>+."] {
        duel(&hall(row), "move right 10, wait 60, expect players.0.pos = [100,0]");
    }
}

#[test]
fn a_push_trap_carries_a_bubble() {
    duel(
        &format!("range: 8\n{}", hall("1>>>>>>>.")),
        "bomb, move right 10, wait 110, expect players.0.state = trapped, expect players.0.pos = [383,0]
         wait 10, expect players.0.pos = [413,0]",
    );
}

#[test]
fn push_traps_carry_a_player_round_a_corner() {
    duel(
        "1>v#
         ##v#
         2#.#",
        "move right 10, wait 150, expect players.0.tile = [2,2], expect players.0.pos.0 = 200",
    );
}

#[test]
fn a_push_trap_pulls_a_player_to_its_lane_by_2_units_a_tick() {
    duel(
        "1...
         >>>.
         ...2",
        "move down 10, expect players.0.pos = [0,52], wait 5, expect players.0.pos = [15,62]
         wait 30, expect players.0.pos = [105,100]",
    );
}

#[test]
fn pressing_across_a_push_trap_gets_a_player_out_at_any_speed() {
    for speed in [1, 2, 3, 5, 10] {
        duel(
            &format!("speed: {speed}\n#1###\n>>>>>\n#.##2"),
            &format!("move down {}, expect players.0.pos = [100,200]", 400 / speed),
        );
    }
}

#[test]
fn a_pushed_bomb_rests_on_the_centre_of_the_first_tile_that_does_not_push() {
    duel(
        &hall("1>>..."),
        "move right 10, bomb, move left 10, expect bombs.0.pos = [130,0]
         wait 57, expect bombs.0.pos = [300,0], wait 30, expect bombs.0.pos = [300,0]",
    );
}

#[test]
fn a_pushed_bomb_turns_on_the_centre_of_a_corner() {
    duel(
        "1>v#
         ##v#
         2#.#
         ##.#",
        "move right 10, bomb, move left 50, expect bombs.0.pos.0 = 200, wait 60, expect bombs.0.pos = [200,200]",
    );
}

#[test]
fn a_body_does_not_stop_a_pushed_bomb() {
    duel(&hall("1>2.."), "move right 10, bomb, move left 40, expect bombs.0.pos = [200,0]");
}

#[test]
fn a_pushed_bomb_waits_behind_another() {
    duel(&hall("1>2.."), "p2 bomb, move right 10, bomb, move left 60, expect bombs.1.pos = [100,0]");
}

const RING: &str = "
    1>>v#2
    #^.v##
    #^<<##";

#[test]
fn a_ring_of_push_traps_carries_a_player_round_and_round() {
    let run =
        duel(RING, &(0..60).fold("move right 10".to_owned(), |script, n| format!("{script}, wait 10, shot s{n}")));
    let mut tiles: Vec<_> =
        (0..60).map(|n| run.json(&format!("out/s{n}.json"))["players"][0]["tile"].to_string()).collect();
    tiles.dedup();
    assert!(tiles.len() > 12, "{tiles:?}");
    for (tile, expected) in
        tiles.iter().zip(["[1,0]", "[2,0]", "[3,0]", "[3,1]", "[3,2]", "[2,2]", "[1,2]", "[1,1]"].iter().cycle())
    {
        assert_eq!(tile, expected, "{tiles:?}");
    }
}

#[test]
fn a_bomb_in_a_ring_of_push_traps_explodes_on_time() {
    duel(
        RING,
        "move right 10, bomb, move left 34, expect bombs.0.tile = [2,0], wait 44, expect bombs.0.tile = [3,1]
         wait 30, expect bombs.0.tile = [3,2], wait 11, expect bombs.length = 1, wait 1, expect explosions.length = 1",
    );
}

#[test]
fn directional_fire_explodes_only_a_bomb_that_moves_its_way() {
    for (push, way, from, back) in
        [('>', 'r', "down", "up"), ('<', 'l', "down", "up"), ('v', 'd', "down", "up"), ('^', 'u', "right", "left")]
    {
        for trap in ['u', 'd', 'l', 'r'] {
            let map = match push {
                '>' => format!(".1.\n.>{trap}\n2.."),
                '<' => format!(".1.\n{trap}<.\n2.."),
                'v' => format!(".1.\n.v.\n2{trap}."),
                _ => format!(".{trap}.\n1^.\n2.."),
            };
            let fires = u8::from(trap == way);
            duel(&map, &format!("move {from} 10, bomb, move {back} 40, expect explosions.length = {fires}"));
        }
    }
}

#[test]
fn directional_fire_reads_a_kicked_bombs_motion() {
    let kick = "move right 40, bomb, move left 20, move right 1, wait 60";
    duel(&hall("1k...lud."), &format!("{kick}, expect bombs.0.tile = [8,0]"));
    duel(&hall("1k...r..."), &format!("{kick}, expect bombs.length = 0"));
}

#[test]
fn a_resting_bomb_is_safe_on_directional_fire() {
    duel(&hall("1r.."), "hold right, wait 10, bomb, wait 119, expect bombs.0.fuse = 1");
}

#[test]
fn traps_work_in_classic() {
    check(
        "",
        "1>*.\n####\nx###",
        "move right 10, wait 40, expect players.0.tile = [2,0], bomb, wait 1, expect players.0.state = dying",
    );
}

#[test]
fn traps_never_affect_monsters() {
    check("", "g<<*^.\n######\n1#####", "wait 150, expect enemies.0.pos = [450,0], expect enemies.0.alive = true");
}
