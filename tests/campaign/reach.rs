//! What the rules put down lands where a start can get to.

use super::{TO_THE_TRAP, alone, blasts};
use crate::harness::check;

#[test]
fn the_crown_takes_the_nearest_tile_that_can_be_reached() {
    let map = |door: char| format!("1......\n.##{door}##.\n.#...#.\n.#####.\n......2");
    check("--goal crown --players 2", &map('#'), "expect crown.tile = [3,0]");
    check("--goal crown --players 2", &map('+'), "expect crown.tile = [3,2]");
    check("--goal crown --players 2", "1@.....\n.#####.\n.#@..#.\n.#####.\n......2", "expect crown.tile = [3,2]");
}

#[test]
fn loot_and_spoils_stay_out_of_a_sealed_room() {
    let lair = "##########\n#1h*.w.###\n#.###..###\n##########\n#........#";
    alone(
        lair,
        &format!(
            "{TO_THE_TRAP}, {}, expect state = loot, expect tiles.4 = \"#........#\", expect tiles.2 has $",
            blasts(15)
        ),
    );
    let arena = "spoils: on\n1bff.#2\n#######\n.......";
    let script = "goto 3 0, bomb, until players.0.state = dead, expect tiles.2 = \".......\", expect tiles.0 has f";
    check("--mode battle --players 2", arena, script);
}
