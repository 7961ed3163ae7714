//! `advance` is single steps, only quicker.

use powderkeg_sim::content::Pickup;
use powderkeg_sim::modes::Phase;
use powderkeg_sim::state::describe;
use powderkeg_sim::world::Monster;
use powderkeg_sim::{Direction, Input, Inputs, Match, Setup, Ticks};
use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;

use crate::games::{first_seat, on_map, seeded};
use crate::setups::{holds, party_setups, standard_setups};

/// Nothing is jumped over under the party rules, so most matches have none.
fn setups() -> impl Strategy<Value = Setup> {
    prop_oneof![3 => standard_setups(), 1 => party_setups()]
}

/// All that can be seen of a match, with what the hash leaves out.
fn snapshot(game: &Match) -> String {
    let world = game.world();
    let bodies = (&world.players, &world.bombs, &world.flights, &world.explosions, &world.monsters);
    format!("{} {} {:?} {bodies:?} {:?}", game.hash(), describe(game), game.standing(), world.events)
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn advancing_equals_single_steps(setup in setups(), holds in holds()) {
        let mut stepped = Match::new(setup).unwrap();
        let mut advanced = stepped.clone();
        for (inputs, ticks) in holds {
            (0..ticks.0).for_each(|_| stepped.step(&inputs));
            advanced.advance(&inputs, ticks);
            prop_assert_eq!(snapshot(&advanced), snapshot(&stepped));
        }
        prop_assert_eq!(format!("{:?}", advanced.mode()), format!("{:?}", stepped.mode()));
    }
}

/// The property proves little if its matches are over at once, or full of monsters and party rules.
#[test]
fn the_random_matches_reach_every_phase_and_leave_room_to_jump() {
    let mut runner = TestRunner::new(seeded());
    let (mut phases, mut jumpable, mut all) = (Vec::new(), 0, 0);
    for _ in 0..256 {
        let (setup, holds) = (setups(), holds()).new_tree(&mut runner).unwrap().current();
        let mut game = Match::new(setup).unwrap();
        for (inputs, ticks) in holds {
            game.advance(&inputs, ticks);
            phases.push(game.phase());
            let is_busy = game.world().has_party_rules() || game.world().monsters.iter().any(Monster::is_alive);
            jumpable += u32::from(game.phase().is_live() && !is_busy);
            all += 1;
        }
    }
    use Phase::*;
    for phase in [Countdown, Playing, Loot, StageClear, RoundOver, MatchOver, Won, GameOver] {
        assert!(phases.contains(&phase), "no match is ever in {phase:?}");
    }
    assert!(jumpable * 4 > all, "only {jumpable} of {all} holds are in play with no monster or party rule");
}

/// Few random games last as long as a boost does.
#[test]
fn a_boost_ends_on_time_within_a_jump() {
    let boots = Pickup::Boots.entry().letter;
    let (floor, wall) = (".".repeat(61), "#".repeat(62));
    let mut stepped = on_map(1, &format!("1{boots}{floor}\n{wall}#\n{wall}#\n{wall}#\n{wall}x"));
    let mut advanced = stepped.clone();
    let inputs = first_seat(Input::walking(Some(Direction::Right)));
    (0..700).for_each(|_| stepped.step(&inputs));
    advanced.advance(&inputs, Ticks(700));
    assert!((Ticks(1)..Ticks(700)).contains(&stepped.world().players[0].boost.1), "the boost begins and ends");
    assert_eq!(snapshot(&advanced), snapshot(&stepped));
}

/// Single steps would take minutes.
#[test]
fn a_finished_match_is_advanced_in_one_jump() {
    let mut game = Match::new(Setup::battle(1, 2, 1)).unwrap();
    let mut inputs = Inputs::default();
    inputs[0] = Input::bombing();
    game.advance(&inputs, Ticks(4_000_000_000));
    assert!(game.is_over());
    assert_eq!(game.tick(), Ticks(4_000_000_000));
}
