//! The crown.

use super::{duel, trio, two_on_one};
use crate::harness::check;

/// The crown is at (3, 1), and the first player takes it in tick 10.
const COURT: &str = "
    goal: crown
    range: 1
    #######
    2.1....
    #####3#";

#[test]
fn the_crown_starts_on_the_floor_nearest_the_middle_or_the_first_of_those_as_near() {
    for (middle, tile) in
        [("...", "[2,1]"), (".#.", "[1,1]"), ("+q.", "[3,1]"), ("@@.", "[3,1]"), (".y.", "[1,1]"), (".~.", "[2,1]")]
    {
        duel(
            &format!("goal: crown\n1+###\n#{middle}#\n###+2"),
            &format!("expect goal = crown, expect crown.tile = {tile}, expect crown.holder = null"),
        );
    }
}

#[test]
fn other_goals_have_no_crown() {
    duel("1..\n...\n..2", "expect goal = last, expect crown = null");
}

#[test]
fn the_crown_is_taken_as_a_pickup_is_goes_with_its_holder_and_scores_a_point_a_tick() {
    duel(
        COURT,
        "move right 9, expect crown.holder = null, move right 1, expect crown.holder = 0, expect players.0.points = 0
         move right 50, expect crown.tile = [5,1], expect players.0.points = 50, expect players.1.points = 0",
    );
}

#[test]
fn the_1800th_point_wins_the_round() {
    duel(
        COURT,
        "move right 10, wait 1799, expect state = playing, wait 1, expect state = round_over, expect winner = 1",
    );
}

#[test]
fn the_points_of_teammates_add_up() {
    two_on_one(
        COURT,
        "move right 20, wait 771, bomb, wait 120, expect players.0.points = 900, wait 241, expect players.0.state = dead
         p2 move right 50, expect crown.holder = 1, wait 899, expect state = playing, wait 1, expect winner = 1",
    );
}

#[test]
fn the_crown_falls_where_its_holder_is_trapped_and_does_not_burn() {
    duel(
        COURT,
        "move right 40, bomb, wait 120, expect crown.holder = null, expect crown.tile = [4,1]
         wait 60, expect crown.tile = [4,1], expect players.0.points = 149, p2 move right 70, expect crown.holder = 1",
    );
}

#[test]
fn touching_its_holder_does_not_take_the_crown() {
    duel(COURT, "move right 20, p2 move right 60, expect players.1.tile = [3,1], expect crown.holder = 0");
}

#[test]
fn of_two_who_reach_the_crown_in_one_tick_the_lower_seat_takes_it() {
    duel(
        "goal: crown\n#####\n#2.1#\n#####",
        "hold left, wait 1, p2 hold right, wait 10, expect players.1.tile = [2,1], expect crown.holder = 0",
    );
}

#[test]
fn a_holder_who_only_loses_a_mount_keeps_the_crown() {
    duel(
        &COURT.replace("1....", "1.p.."),
        "move right 40, bomb, wait 120, expect players.0.mount = null, expect crown.holder = 0",
    );
}

#[test]
fn a_spider_does_not_take_the_crown() {
    duel(
        "goal: crown\n#######\n1a.....\n######2",
        "move right 35, expect players.0.tile = [3,1], expect crown.holder = null",
    );
}

#[test]
fn the_crown_stays_behind_when_a_belt_carries_the_bubble_off() {
    duel(
        "goal: crown\n#########\n...1.>>>.\n########2",
        "move right 20, bomb, wait 100, move right 10, wait 150, expect players.0.tile = [8,1], expect crown.tile = [5,1]",
    );
}

#[test]
fn the_crown_goes_through_a_warp() {
    duel("goal: crown\n@.###\n#1.@#\n####2", "move right 30, expect crown.tile = [0,0], expect crown.holder = 0");
}

#[test]
fn the_crown_falls_where_a_monster_kills_its_holder() {
    duel(
        "goal: crown\n#######\n##1...g\n2######",
        "move right 20, wait 80, expect players.0.state = dead, expect crown.holder = null, expect crown.tile = [3,1]",
    );
}

#[test]
fn no_wall_closes_so_no_holder_is_crushed_and_the_most_points_win_when_the_time_is_up() {
    duel(
        &format!("time: 2\n{COURT}"),
        "move right 10, wait 109, expect state = playing, wait 1, expect winner = 1
         wait 170, expect tiles.1 = ......., expect players.0.state = alive",
    );
}

#[test]
fn equal_points_draw() {
    duel(&format!("time: 2\n{COURT}"), "wait 120, expect state = round_over, expect winner = draw");
}

#[test]
fn the_dead_ride_no_cart_and_are_back_at_their_start_after_120_ticks_safe_for_120() {
    duel(
        &format!("revenge: on\n{COURT}"),
        "move right 60, bomb, wait 479, expect players.0.state = dead, expect players.0.cart = null, expect state = playing
         wait 1, expect players.0.state = alive, expect players.0.pos = [200,100], expect players.0.points = 169
         bomb, wait 120, expect players.0.state = alive, wait 1, expect players.0.state = trapped",
    );
}

#[test]
fn a_round_goes_on_when_everyone_is_dead() {
    trio(COURT, "bomb, p2 bomb, p3 bomb, wait 400, expect players.2.state = dead, expect state = playing");
}

#[test]
fn a_generated_arena_has_its_crown_in_the_very_middle() {
    for (options, tile) in [("", "[7,6]"), ("--bots 7", "[6,6]"), ("--bots 7 --preset party", "[8,6]")] {
        check(&format!("--goal crown {options}"), "", &format!("expect crown.tile = {tile}"));
    }
}

#[test]
fn whoever_steps_on_a_spider_and_the_crown_at_once_has_both() {
    duel("goal: crown\n#####\n#1a.2\n#####", "move right 10, expect players.0.mount = spider, expect crown.holder = 0");
}
