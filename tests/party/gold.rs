//! The goal `gold`.

use powderkeg_sim::state::describe;
use powderkeg_sim::world::Event;
use powderkeg_sim::{Direction, Input, Match};

use super::{battle, duel, hall_with, last_state, on, press, two_on_one};

/// The coins that lie on the floor in a state.
fn lying(state: &serde_json::Value) -> usize {
    let tiles = state["tiles"].to_string();
    tiles.matches('$').count() + 5 * tiles.matches('&').count()
}

#[test]
fn a_coin_counts_one_and_a_sack_five_and_the_most_win_when_the_time_is_up() {
    duel(
        &hall_with("goal: gold, time: 2", "1$&#$2"),
        "move right 20, expect players.0.points = 1, move right 20, expect players.0.points = 6
         p2 move left 20, wait 59, expect state = playing, wait 1, expect state = round_over, expect winner = 1",
    );
}

#[test]
fn a_teams_coins_are_added_up() {
    two_on_one(
        &hall_with("goal: gold, time: 2", "1$$#2$$#3$$$"),
        "move right 40, p2 move right 40, p3 move right 40, expect state = round_over, expect winner = 1",
    );
}

#[test]
fn coins_are_no_points_under_another_goal() {
    duel(&hall_with("goal: last", "1$&"), "move right 40, expect players.0.points = 0");
}

#[test]
fn a_tie_plays_on_until_one_team_leads_but_with_no_coins_at_all_it_is_a_draw() {
    let map = hall_with("goal: gold, time: 1", "1$$#$2");
    duel(
        &map,
        "move right 20, p2 move left 20, wait 60, expect state = playing, expect time_left = 0
         move right 20, expect state = round_over, expect winner = 1",
    );
    duel(&map, "wait 60, expect winner = draw");
}

#[test]
fn a_knockout_spills_half_of_the_coins_and_loses_none() {
    let mut game = battle(1, 2, on(&hall_with("goal: gold", "1$$$&&&&&.............")));
    press(&mut game, Input::walking(Some(Direction::Right)), 160);
    press(&mut game, Input::bombing(), 1);
    let count = |game: &Match| (game.world().players[0].points, lying(&describe(game)));
    let mut before = count(&game);
    while game.world().players[0].is_in() {
        before = count(&game);
        press(&mut game, Input::default(), 1);
    }
    assert!(before.0 >= 28);
    assert_eq!(count(&game), (before.0 - before.0 / 2, before.1 + before.0 as usize / 2));
}

#[test]
fn coins_keep_falling_but_only_within_reach() {
    let run = duel("goal: gold\n1....2\n######\n......", "wait 450");
    let state = last_state(&run);
    assert!(lying(&state) >= 3);
    assert_eq!(state["tiles"][2], "......");
}

#[test]
fn blocks_hide_coins() {
    let drops_a_coin = |&seed: &u64| {
        let mut game = battle(
            seed,
            2,
            on("goal: gold
1+#
###
2##"),
        );
        press(&mut game, Input::bombing(), 1);
        press(&mut game, Input::default(), 149);
        let has_fallen = game.world().last_events().any(|event| matches!(event, Event::PickupFell { .. }));
        !has_fallen && lying(&describe(&game)) > 0
    };
    assert!((10..35).contains(&(0..50).filter(drops_a_coin).count()));
}
