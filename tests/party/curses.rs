//! The six curses, and how they spread.

use std::collections::BTreeSet;

use powderkeg_sim::content::Curse;
use powderkeg_sim::{Direction, Input};

use super::{battle, duel, hall, hall_with, on, press, trio, two_on_one};

/// The curse at (1, 0) is collected in tick 10, at x 50.
fn cursed(curse: &str, row: &str) -> String {
    hall_with(&format!("curse: {curse}"), row)
}

#[test]
fn slow_is_speed_2_and_rush_is_speed_12() {
    for (curse, x) in [("slow", 70), ("rush", 170)] {
        duel(
            &cursed(curse, "10...."),
            &format!("move right 20, expect players.0.curse = {curse}, expect players.0.pos.0 = {x}"),
        );
    }
}

#[test]
fn reverse_turns_each_direction_round() {
    let map = "curse: reverse\n...\n10.\n..2";
    for (key, pos) in [("left", "[105,100]"), ("right", "[95,100]"), ("up", "[100,105]"), ("down", "[100,95]")] {
        duel(map, &format!("move right 10, move left 10, move {key} 1, expect players.0.pos = {pos}"));
    }
}

#[test]
fn drop_places_a_bomb_on_each_tile_while_there_are_any() {
    duel(
        &hall_with("curse: drop, bombs: 2", "10....."),
        "move right 10, expect bombs.length = 0, move right 70, expect bombs.length = 2
         expect bombs.0.tile = [1,0], expect bombs.1.tile = [2,0]",
    );
}

#[test]
fn drop_neither_throws_nor_lays_a_line() {
    for row in ["1)0....", "1=0...."] {
        duel(
            &hall_with("curse: drop, bombs: 3", row),
            "move right 40, wait 30, expect bombs.length = 1, expect bombs.0.tile = [2,0]",
        );
    }
}

#[test]
fn damp_places_no_bombs_and_no_line() {
    duel(&cursed("damp", "10."), "move right 20, bomb, wait 1, expect bombs.length = 0");
    duel(
        &hall_with("curse: damp, bombs: 3", "1=0..."),
        "move right 40, expect players.0.curse = damp, bomb, wait 1, bomb, wait 1, expect bombs.length = 0",
    );
}

#[test]
fn a_damp_player_still_throws_and_detonates() {
    duel(
        &cursed("damp", "1).0.2"),
        "move right 28, bomb, p2 move left 60, bomb, wait 1, expect players.0.curse = damp, expect bombs.0.flying = true",
    );
    duel(&cursed("damp", "1!0...."), "move right 20, bomb, move right 80, item, wait 1, expect explosions.length = 1");
}

#[test]
fn short_gives_new_bombs_60_ticks_even_with_a_detonator() {
    duel(
        &hall_with("curse: short, bombs: 2", "1!0......"),
        "bomb, move right 80, bomb, wait 1, expect bombs.0.fuse = 39, expect bombs.1.fuse = 59",
    );
}

#[test]
fn a_curse_lasts_600_ticks() {
    duel(
        &cursed("slow", "10...."),
        "move right 10, wait 599, expect players.0.curse = slow, move right 1, expect players.0.pos.0 = 52
         expect players.0.curse = null, move right 1, expect players.0.pos.0 = 57",
    );
}

#[test]
fn a_new_curse_replaces_the_old_and_its_time() {
    duel(
        &cursed("damp", "100."),
        "move right 10, wait 300, move right 20, wait 599, expect players.0.curse = damp, wait 1, expect players.0.curse = null",
    );
}

#[test]
fn with_no_key_the_seed_chooses_among_all_six() {
    let rolled = |seed: u64| {
        let mut game = battle(seed, 2, on(&hall("10.")));
        press(&mut game, Input::walking(Some(Direction::Right)), 10);
        game.world().players[0].curse.unwrap().0.slug()
    };
    assert_eq!(BTreeSet::from_iter((0..60).map(rolled)), BTreeSet::from(Curse::ALL.map(Curse::slug)));
}

#[test]
fn a_touch_gives_friend_or_foe_a_copy_with_the_time_that_is_left() {
    let script = "move right 46, expect players.1.curse = null, move right 1, expect players.1.curse = damp
                  expect players.0.curse = damp, move left 30, wait 532, expect players.1.curse = damp
                  wait 1, expect players.1.curse = null";
    duel(&cursed("damp", "10.2"), script);
    two_on_one(&cursed("damp", "10.2"), script);
}

#[test]
fn two_cursed_players_who_touch_keep_their_own() {
    duel(
        &cursed("damp", "10..02"),
        "move right 10, wait 100, p2 move left 80, p2 move right 40, wait 380, expect players.0.curse = null
         expect players.1.curse = damp",
    );
}

#[test]
fn a_bubble_keeps_its_curse_and_passes_none_on() {
    two_on_one(
        &hall_with("curse: short, range: 1", "10...2"),
        "move right 20, bomb, wait 100, expect players.0.state = trapped, expect players.0.curse = short
         p2 move left 66, expect players.1.curse = null
         p2 move left 1, expect players.0.state = alive, expect players.1.curse = short",
    );
}

#[test]
fn death_ends_a_curse() {
    trio(
        &cursed("short", "10."),
        "move right 20, bomb, wait 300, expect players.0.state = dead, expect players.0.curse = null",
    );
}

#[test]
fn slow_and_rush_replace_the_speed_of_a_mount_until_they_end() {
    for (curse, speed) in [("slow", 2), ("rush", 12)] {
        duel(
            &cursed(curse, "1p0..."),
            &format!(
                "move right 30, expect players.0.mount = pig, expect players.0.speed = {speed}
                 wait 601, expect players.0.speed = 5"
            ),
        );
    }
}

#[test]
fn a_curse_outlasts_the_mount_that_fire_takes() {
    duel(
        &cursed("short", "1p0."),
        "move right 40, bomb, wait 60, expect players.0.mount = null, expect players.0.curse = short",
    );
}

#[test]
fn a_spider_leaves_a_curse_lying_but_catches_one_by_touch() {
    duel(
        &cursed("damp", "1a0.02"),
        "move right 25, expect players.0.curse = null, expect tiles.0.2 = \"0\"
         p2 move left 60, expect players.0.curse = damp",
    );
}

#[test]
fn a_shield_does_not_keep_off_a_curse() {
    duel(&cursed("damp", "1h0."), "move right 20, item, move right 20, expect players.0.curse = damp");
}

#[test]
fn fire_burns_a_curse_that_lies_on_the_floor() {
    duel(&hall("1.0"), "bomb, wait 120, expect tiles.0 = ...");
}
