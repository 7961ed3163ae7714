//! The detonator.

use super::{duel, hall, hall_with};

#[test]
fn a_bomb_placed_with_a_detonator_in_hand_goes_off_by_itself_on_its_480th_tick() {
    duel(
        &hall("1!......"),
        "move right 20, expect players.0.item = detonator, bomb, move right 80, wait 399, expect bombs.0.fuse = 1
         wait 1, expect bombs.length = 0, expect explosions.length = 1",
    );
}

#[test]
fn each_press_sets_off_the_oldest_bomb_in_that_tick_and_the_detonator_is_kept() {
    duel(
        &hall_with("bombs: 2, range: 1", "1!........"),
        "move right 20, bomb, move right 60, bomb, move right 60
         item, wait 1, expect explosions.0.cells.0 = [1,0], expect bombs.0.tile = [4,0]
         item, wait 1, expect explosions.1.cells.0 = [4,0], expect players.0.item = detonator",
    );
}

#[test]
fn a_bomb_from_before_the_detonator_keeps_its_fuse_and_can_be_set_off() {
    duel(&hall("1!...."), "bomb, move right 80, expect bombs.0.fuse = 40, item, wait 1, expect explosions.length = 1");
}

#[test]
fn a_detonator_leaves_the_bombs_of_others_alone() {
    duel(&hall("1!.....2"), "p2 bomb, move right 20, item, wait 1, expect bombs.0.fuse = 99");
}

#[test]
fn a_detonator_does_nothing_from_a_bubble() {
    duel(
        &hall("1!.....2"),
        "move right 20, bomb, p2 bomb, move right 80, wait 40, expect players.0.state = trapped
         item, wait 1, expect bombs.0.tile = [1,0]",
    );
}

#[test]
fn another_item_replaces_the_detonator_and_its_bombs_keep_their_long_fuse() {
    duel(
        &hall("1!n...."),
        "move right 20, bomb, move right 80, expect players.0.item = needle, item, wait 1, expect bombs.0.fuse = 399",
    );
}

#[test]
fn fire_sets_off_a_bomb_that_waits_for_its_detonator() {
    duel(
        &hall_with("bombs: 2", "1!......"),
        "bomb, move right 20, bomb, move right 99, expect bombs.length = 2, wait 1, expect explosions.length = 2",
    );
}

#[test]
fn a_detonator_passes_over_a_bomb_in_the_air_and_takes_it_first_once_it_has_landed() {
    let throw = "move right 40, bomb, wait 1, bomb, wait 1, bomb, wait 1";
    let map = hall_with("bombs: 2, range: 1", "1!)......");
    duel(&map, &format!("{throw}, item, wait 1, expect explosions.0.cells.0 = [2,0], expect bombs.0.flying = true"));
    duel(&map, &format!("{throw}, wait 30, item, wait 1, expect explosions.0.cells.0 = [5,0]"));
}

#[test]
fn a_bomb_that_is_set_off_cannot_be_thrown_in_the_same_tick() {
    duel(&hall("1!)....."), "move right 40, bomb, wait 1, item, bomb, wait 1, expect explosions.0.cells.0 = [2,0]");
}
