//! The line.

use super::{duel, hall_with};

const LAY: &str = "move right 20, bomb, wait 1, bomb, wait 1";

#[test]
fn a_second_press_lays_every_spare_bomb_in_a_row_ahead() {
    duel(
        &hall_with("bombs: 4", "1=......"),
        "move right 20, expect players.0.hand = line, bomb, wait 1, expect bombs.length = 1
         bomb, wait 1, expect bombs.length = 4, expect bombs.1.tile = [2,0], expect bombs.3.tile = [4,0]",
    );
}

#[test]
fn a_line_ends_before_a_wall_a_block_a_crate_a_body_or_the_edge() {
    for row in ["1=.#..", "1=.+..", "1=.q..", "1=.2..", "1=."] {
        duel(&hall_with("bombs: 5", row), &format!("{LAY}, expect bombs.length = 2"));
    }
}

#[test]
fn a_line_ends_before_a_bomb() {
    duel(&hall_with("bombs: 5", "1=.2..."), &format!("p2 bomb, p2 move right 60, {LAY}, expect bombs.length = 3"));
}

#[test]
fn a_line_runs_over_pickups_bushes_ice_and_warps() {
    duel(&hall_with("bombs: 6", "1=fy~@.#@"), &format!("{LAY}, expect bombs.5.tile = [6,0], expect tiles.0.2 = f"));
}

#[test]
fn no_line_is_laid_from_the_bomb_of_another() {
    duel(
        &hall_with("bombs: 3", "1=2..."),
        "move right 40, p2 bomb, wait 1, bomb, wait 1, expect bombs.length = 1, expect bombs.0.owner = 1",
    );
}

#[test]
fn a_line_has_the_fuse_and_the_pierce_of_its_owner() {
    duel(
        &hall_with("bombs: 2", "1!/=.++"),
        &format!("move right 40, {LAY}, expect bombs.1.fuse = 479, item, wait 1, expect soft_blocks_remaining = 0"),
    );
}

#[test]
fn the_glove_and_the_line_replace_each_other() {
    duel(
        &hall_with("bombs: 3", "1=)=."),
        "move right 40, expect players.0.hand = glove, move right 20, expect players.0.hand = line",
    );
}
