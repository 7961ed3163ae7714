//! Gold, and the phase after the last boss.

use super::{LAIR, alone, slay, together};
use crate::harness::check;

#[test]
fn a_coin_is_5_gold_and_a_sack_25() {
    alone("1$&#e", "move right 20, expect players.0.gold = 5, move right 20, expect players.0.gold = 30");
}

#[test]
fn fire_spares_gold() {
    alone("range: 3\n1$&b#e", "bomb, wait 160, expect tiles.0 = \".$&.#.\"");
}

#[test]
fn the_bosss_death_turns_every_other_monster_into_a_coin() {
    alone(LAIR, &format!("{}, expect state = loot, expect enemies_remaining = 0, expect tiles.1.8 = $", slay()));
}

#[test]
fn loot_waits_for_the_last_boss() {
    alone(
        "1h*.w.#c.
         ####..#..",
        &format!("{}, expect enemies.0.alive = false, expect state = playing", slay()),
    );
}

#[test]
fn coins_and_sacks_scatter_over_free_tiles_by_seed() {
    let map = format!("{}\n#.########{}", LAIR.trim_end_matches('#').trim_end(), "\n..........".repeat(5));
    let tiles = |seed: u64| {
        let run = check(&format!("--mode campaign --bots 0 --seed {seed}"), &map, &format!("{}, wait 30", slay()));
        run.json("out/final.json")["tiles"].to_string()
    };
    let count = |text: &str, letter| text.matches(letter).count();
    let scattered = tiles(1);
    assert_eq!((count(&scattered, '$'), count(&scattered, '&')), (24 + 1, 6));
    assert_eq!(count(&scattered, '#'), count(&map, '#'));
    assert_ne!(scattered, tiles(2));
}

#[test]
fn scattered_loot_can_be_collected() {
    alone(LAIR, &format!("{}, expect players.0.gold = 0, move right 60, expect players.0.gold >= 15", slay()));
}

#[test]
fn loot_lasts_15_seconds() {
    alone(
        LAIR,
        &format!("{}, expect time_left = 900, wait 899, expect state = loot, wait 1, expect state = won", slay()),
    );
}

#[test]
fn loot_ends_with_the_stages_time_if_that_is_less() {
    alone(
        &format!("time: 2{LAIR}"),
        &format!("{}, expect time_left = 65, wait 64, expect state = loot, wait 1, expect state = won", slay()),
    );
}

#[test]
fn the_last_players_death_during_loot_loses_the_campaign() {
    alone(
        LAIR,
        &format!("{}, wait 200, bomb, wait 240, expect state = loot, wait 1, expect state = game_over", slay()),
    );
}

#[test]
fn a_survivor_of_the_loot_clears_the_stage_for_all() {
    together(
        LAIR,
        &format!(
            "{}, wait 200, bomb, wait 300, expect players.0.alive = false, expect state = loot
             wait 400, expect state = won, expect players.0.alive = true",
            slay()
        ),
    );
}
