//! What holds under the party rules, whatever the map and whatever is pressed.

use std::collections::BTreeSet;

use powderkeg_sim::content::{Curse, Goal};
use powderkeg_sim::modes::Phase;
use powderkeg_sim::setup::{BattleRules, MapSource, Rules};
use powderkeg_sim::{Direction, Input, Inputs, Match, Setup, Ticks};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;

use crate::games::{first_seat, seeded};
use crate::setups::{among, holds, party_setups, remove_lone_warp};

fn each_tick(holds: &[(Inputs, Ticks)]) -> impl Iterator<Item = &Inputs> + Clone {
    holds.iter().flat_map(|(inputs, ticks)| std::iter::repeat_n(inputs, ticks.0 as usize))
}

/// A walker with a mount or a curse from the top row, a field of awkward ground, and a rival who is walled in.
fn fields() -> impl Strategy<Value = String> {
    let keys = (1..=10u8, select(&[Curse::Slow, Curse::Rush, Curse::Reverse][..]));
    (keys, among("..po"), among(".0"), vec(among("..###<>^v<>^v~~~y@@@"), 20)).prop_map(
        |((speed, curse), mount, pickup, mut grid)| {
            remove_lone_warp(&mut grid);
            let rows: Vec<String> = grid.chunks(5).map(String::from_iter).collect();
            let curse = curse.slug();
            format!("time: 3600\nspeed: {speed}\ncurse: {curse}\n2#1{mount}{pickup}\n####.\n{}", rows.join("\n"))
        },
    )
}

/// The match once the first player has come to another tile, or has tried for long enough at any speed.
fn moved(game: &Match, way: Option<Direction>) -> Match {
    let mut game = game.clone();
    let from = game.world().players[0].tile();
    for _ in 0..250 {
        let player = game.world().players[0];
        if player.tile() != from {
            break;
        }
        game.step(&first_seat(Input::walking(way.map(|way| player.heading(way)))));
    }
    game
}

/// One match for each tile that the first player can get to.
fn explored(game: Match) -> Vec<Match> {
    let mut reached = vec![game];
    let tile = |game: &Match| game.world().players[0].tile();
    let mut visited = 0;
    while let Some(game) = reached.get(visited).cloned() {
        visited += 1;
        for next in Direction::ALL.map(Some).into_iter().chain([None]).map(|way| moved(&game, way)) {
            if reached.iter().all(|known| tile(known) != tile(&next)) {
                reached.push(next);
            }
        }
    }
    reached
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn bodies_bombs_carts_paint_and_the_crown_stay_sound(setup in party_setups(), holds in holds()) {
        let mut game = Match::new(setup).unwrap();
        for inputs in each_tick(&holds) {
            game.step(inputs);
            game.world().assert_invariants();
        }
    }

    #[test]
    fn every_round_ends_by_its_clock_or_its_last_wall(
        setup in party_setups().prop_filter("a Battle", |setup| matches!(setup.rules, Rules::Battle(_))),
        holds in holds(),
    ) {
        let mut game = Match::new(setup).unwrap();
        game.advance(&Inputs::default(), Ticks(180));
        let walls = game.world().closing.as_ref().and_then(|closing| closing.coming().last());
        let has_overtime = matches!(game.world().goal(), Goal::Gold | Goal::Ball);
        let time_left = game.standing().time_left.unwrap() + Ticks::seconds(60 * u32::from(has_overtime));
        let end = walls.map_or(game.world().now + time_left, |(_, at)| at);
        for inputs in each_tick(&holds).chain([&Inputs::default()]).cycle() {
            if game.phase() == Phase::RoundOver {
                break;
            }
            prop_assert!(game.world().now < end);
            game.step(inputs);
        }
    }

    #[test]
    fn a_clone_and_a_stored_setup_play_the_same(setup in party_setups(), before in holds(), after in holds()) {
        let stored = serde_json::to_string(&setup).unwrap();
        let (mut game, mut again) = (Match::new(setup).unwrap(), Match::new(serde_json::from_str(&stored).unwrap()).unwrap());
        each_tick(&before).for_each(|inputs| game.step(inputs));
        let mut clone = game.clone();
        each_tick(&after).for_each(|inputs| game.step(inputs));
        each_tick(&after).for_each(|inputs| clone.step(inputs));
        each_tick(&before).chain(each_tick(&after)).for_each(|inputs| again.step(inputs));
        prop_assert_eq!([clone.hash(), again.hash()], [game.hash(); 2]);
    }

    #[test]
    fn from_wherever_a_player_can_get_to_they_can_get_back(text in fields(), chosen: prop::sample::Index) {
        let mut setup = Setup::battle(1, 2, 1);
        let map = Some(MapSource { origin: "test".to_owned(), text });
        setup.rules = Rules::Battle(BattleRules { map, ..BattleRules::default() });
        let far = chosen.get(&explored(Match::new(setup).unwrap())).clone();
        let (from, start) = (far.world().players[0].tile(), far.world().players[0].start);
        prop_assert!(explored(far).iter().any(|game| game.world().players[0].tile() == start), "held at {from:?}");
    }
}

/// The properties prove little about a rule that their matches never meet.
#[test]
fn the_random_matches_meet_every_party_rule() {
    let (mut runner, mut seen) = (TestRunner::new(seeded()), BTreeSet::new());
    for _ in 0..256 {
        let (setup, holds) = (party_setups(), holds()).new_tree(&mut runner).unwrap().current();
        let mut game = Match::new(setup).unwrap();
        for inputs in each_tick(&holds) {
            game.step(inputs);
            for told in game.world().last_events().map(|event| format!("{event:?}")) {
                seen.extend(told.split(|letter: char| !letter.is_alphabetic()).map(str::to_owned));
            }
        }
    }
    let wanted = "Detonated LineLaid Thrown Falling Landed Stunned Slow Rush Reverse Drop Damp Short Pierce Rustled \
                  BushBurnt CrateMoved Warped Spilled Boarded Returned CrownTaken CrownFell";
    let missing: Vec<&str> = wanted.split(' ').filter(|&word| !seen.contains(word)).collect();
    assert!(missing.is_empty(), "no match has {missing:?}");
}
