//! Bombs and pickups with several players about.

use super::{duel, hall};

#[test]
fn players_pass_through_each_other() {
    duel(&hall("1.2."), "p2 hold left, move right 40, expect players.0.pos = [200,0], expect players.1.pos = [0,0]");
}

#[test]
fn two_players_on_a_tile_who_both_press_bomb_place_one_and_both_walk_off() {
    duel(
        &hall(".12."),
        "p2 move left 20, bomb, p2 bomb, wait 1, expect bombs.length = 1, expect bombs.0.owner = 0
         expect players.1.active_bombs = 0
         p2 hold right, move left 20, expect players.0.pos = [0,0], expect players.1.pos = [200,0]",
    );
}

#[test]
fn a_bomb_blocks_another_player_on_the_tick_that_its_owner_leaves() {
    duel(
        &hall("21.."),
        "bomb, move right 19, p2 hold right, move right 5, expect players.1.pos = [0,0], expect players.0.pos = [220,0]",
    );
    duel(&hall("12.."), "p2 bomb, p2 move right 19, p2 hold right, move right 5, expect players.0.pos = [0,0]");
}

#[test]
fn a_player_who_only_overlaps_anothers_new_bomb_can_walk_off_it() {
    duel(
        &hall("12.."),
        "move right 5, p2 bomb, wait 1, move left 5, expect players.0.pos = [0,0], move right 5, expect players.0.pos = [0,0]",
    );
}

#[test]
fn a_drop_stays_hidden_until_the_second_of_two_fires_ends() {
    let run = duel(
        "drops: 100
         1.+.2
         .###.
         .###.",
        "bomb, hold down, wait 20, p2 bomb, p2 hold down, wait 130, expect explosions.length = 1, expect tiles.0.2 = .
         wait 19, expect tiles.0.2 = ., wait 1",
    );
    assert_ne!(run.json("out/final.json")["tiles"][0], ".....");
}

#[test]
fn boots_add_1_speed_for_good_up_to_10() {
    duel(
        &format!("speed: 8\n{}", hall("1zzz")),
        "move right 7, expect players.0.speed = 9, move right 40, expect tiles.0 = ...., wait 700, expect players.0.speed = 10",
    );
}

#[test]
fn fire_destroys_loose_pickups_mounts_and_items() {
    duel(&format!("range: 8\n{}", hall("1kpoainh")), "bomb, wait 151, expect tiles.0 = ........");
}

#[test]
fn the_lower_seat_takes_a_pickup_that_two_reach_together() {
    duel(
        &hall("1f2."),
        "p2 move left 1, p2 hold left, move right 10, expect players.0.blast_range = 3, expect players.1.blast_range = 2",
    );
}
