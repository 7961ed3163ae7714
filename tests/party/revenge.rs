//! Revenge carts.

use super::{trio, tuned};
use crate::harness::check;

/// The first player is walled in, nearest to the left side, and the second stands where a throw from there lands.
const YARD: &str = "
    revenge: on
    drops: 0
    #########
    ###.....#
    ###.....#
    #1#2....#
    ###.....#
    ###....3#
    #########";

/// The first player dies in tick 360, and boards at (0, 3) in tick 420.
const BOARD: &str = "bomb, wait 420";
/// A throw whose bomb traps the second player.
const TRAP: &str = "bomb, wait 144, expect players.1.state = trapped";

fn drive(way: &str, tiles: u32) -> String {
    format!("move {way} {}", tiles * 100 / tuned("cart_speed"))
}

#[test]
fn the_dead_board_after_60_ticks_and_do_not_count_as_in() {
    trio(
        YARD,
        "bomb, wait 419, expect players.0.cart = null, wait 1, expect players.0.cart = [0,3]
         expect players.0.alive = false, p2 bomb, wait 360, expect state = round_over, expect winner = 3",
    );
}

#[test]
fn without_the_rule_there_is_no_cart() {
    trio(&YARD.replace(": on", ": off"), "bomb, wait 600, expect players.0.cart = null");
}

#[test]
fn a_cart_starts_on_the_nearest_outermost_tile_or_the_first_of_those_as_near() {
    for (index, cart) in [(10, "[3,0]"), (26, "[6,3]"), (38, "[3,6]"), (24, "[3,0]"), (36, "[0,5]")] {
        let mut letters = ['#'; 49];
        (letters[0], letters[48], letters[index]) = ('2', '3', '1');
        let rows: Vec<String> = letters.chunks(7).map(String::from_iter).collect();
        trio(&format!("revenge: on\n{}", rows.join("\n")), &format!("{BOARD}, expect players.0.cart = {cart}"));
    }
}

#[test]
fn a_cart_drives_round_the_outermost_tiles_and_never_inward() {
    let [inward, up, right, down] =
        [("right", 2), ("up", 5), ("right", 10), ("down", 2)].map(|(way, far)| drive(way, far));
    trio(
        YARD,
        &format!(
            "{BOARD}, {inward}, expect players.0.cart = [0,3], {up}, expect players.0.cart = [0,0]
             {right}, expect players.0.cart = [8,0], {down}, expect players.0.cart = [8,2]"
        ),
    );
}

#[test]
fn a_cart_throws_a_bomb_of_range_2_inward_from_each_side() {
    let sides = [
        (drive("up", 1), "[3,2]"),
        (format!("{}, {}", drive("up", 4), drive("right", 5)), "[5,3]"),
        (format!("{}, {}", drive("down", 4), drive("right", 4)), "[4,3]"),
        (format!("{}, {}, {}", drive("up", 4), drive("right", 9), drive("down", 2)), "[5,2]"),
    ];
    for (drive, tile) in sides {
        trio(
            &format!("range: 5\n{YARD}"),
            &format!("{BOARD}, {drive}, bomb, wait 24, expect bombs.0.tile = {tile}, expect bombs.0.range = 2"),
        );
    }
}

#[test]
fn from_a_corner_a_cart_throws_along_the_nearest_inner_row() {
    trio(YARD, &format!("{BOARD}, {}, bomb, wait 24, expect bombs.0.tile = [3,1]", drive("up", 4)));
}

#[test]
fn a_cart_has_one_bomb_at_a_time() {
    trio(
        &format!("bombs: 3\n{YARD}"),
        &format!(
            "{BOARD}, bomb, wait 10, bomb, wait 100, bomb, wait 33, expect bombs.length = 1
             wait 1, bomb, wait 1, expect bombs.0.flying = true"
        ),
    );
}

#[test]
fn a_rider_whose_victim_dies_is_back_on_that_tile_and_safe_for_120_ticks() {
    trio(
        YARD,
        &format!(
            "{BOARD}, {TRAP}, wait 239, expect players.0.state = dead
             wait 1, expect players.0.state = alive, expect players.0.pos = [300,300], expect players.0.cart = null
             bomb, wait 120, expect players.0.state = alive, expect explosions.length = 1
             wait 1, expect players.0.state = trapped"
        ),
    );
}

#[test]
fn a_rider_is_back_as_their_class_begins() {
    check(
        "--mode battle --players 3 --classes monk,pawn,pawn",
        &YARD.replace("###.....#\n    #1#", "#b#.....#\n    #1#"),
        &format!(
            "move up 20, move down 20, bomb, wait 120, item, wait 40, expect players.0.item = null, {BOARD}, {TRAP}
             wait 240, expect players.0.bomb_capacity = 1, expect players.0.item = needle"
        ),
    );
}

#[test]
fn a_rider_is_back_before_the_round_is_judged() {
    trio(YARD, &format!("{BOARD}, {TRAP}, wait 240, expect players.1.state = dead, expect state = playing"));
}

#[test]
fn a_victim_whom_another_pops_still_brings_the_rider_back() {
    trio(YARD, &format!("{BOARD}, {TRAP}, wait 30, p3 move up 40, p3 move left 70, expect players.0.state = alive"));
}

#[test]
fn a_victim_who_is_freed_brings_nobody_back() {
    check(
        "--mode battle --players 3 --classes pawn,monk,pawn",
        YARD,
        &format!("{BOARD}, {TRAP}, p2 item, wait 300, expect players.0.state = dead"),
    );
}

#[test]
fn a_teammates_death_brings_nobody_back() {
    let map = YARD.replace("###.....#\n    #1#", "###....4#\n    #1#");
    check(
        "--mode battle --players 4 --teams 1,1,2,3",
        &map,
        &format!("{BOARD}, {TRAP}, wait 240, expect players.1.state = dead, expect players.0.state = dead"),
    );
}

#[test]
fn a_bomb_from_before_death_counts_only_if_it_traps_once_its_owner_rides() {
    // The long fuse beside the second player ends in tick 560, and the first player dies in tick 520 or 490.
    for (delay, state) in [(30, "dead"), (0, "alive")] {
        trio(
            "revenge: on\nrange: 1\nbombs: 2\n1!...2\n*#####\n##3###",
            &format!(
                "move right 80, bomb, move left 80, move down 20, wait {}, bomb, wait 1
                 expect players.0.state = trapped, wait {}, expect players.1.state = dead, expect players.0.state = {state}",
                69 + delay,
                550 - delay
            ),
        );
    }
}

#[test]
fn carts_leave_when_sudden_death_begins_and_their_victims_then_bring_nobody_back() {
    trio(
        &format!("time: 13\n{YARD}"),
        &format!(
            "{BOARD}, {TRAP}, wait 215, expect players.0.cart = [0,3], wait 1, expect players.0.cart = null
             wait 24, expect players.1.state = dead, expect players.0.state = dead"
        ),
    );
}

#[test]
fn nobody_boards_in_sudden_death() {
    trio(&format!("time: 7\n{YARD}"), "bomb, wait 421, expect state = playing, expect players.0.cart = null");
}

#[test]
fn the_curse_of_the_dead_does_not_follow_them_into_the_cart() {
    trio(
        &format!("curse: reverse\n{}", YARD.replace("###.....#\n    #1#", "#0#.....#\n    #1#")),
        &format!("move up 11, move up 11, {BOARD}, {}, expect players.0.cart = [0,2]", drive("up", 1)),
    );
}

#[test]
fn a_carts_fire_counts_before_an_older_bombs_in_the_same_tick() {
    trio(
        &YARD.replace("drops: 0", "drops: 0\nrange: 1"),
        &format!("{BOARD}, p2 bomb, bomb, wait 390, expect players.1.alive = false, expect players.0.alive = true"),
    );
}
