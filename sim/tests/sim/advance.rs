//! `advance` has the same result as single steps.

use powderkeg_sim::modes::Phase;
use powderkeg_sim::state::describe;
use powderkeg_sim::{Match, Setup};
use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;

use crate::games::seeded;
use crate::setups::{holds, party_setups, standard_setups};

fn setups() -> impl Strategy<Value = Setup> {
    prop_oneof![standard_setups(), party_setups()]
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

/// The property proves little if its matches are over at once.
#[test]
fn the_random_matches_reach_every_phase() {
    let mut runner = TestRunner::new(seeded());
    let mut phases = Vec::new();
    for _ in 0..256 {
        let (setup, holds) = (setups(), holds()).new_tree(&mut runner).unwrap().current();
        let mut game = Match::new(setup).unwrap();
        for (inputs, ticks) in holds {
            game.advance(&inputs, ticks);
            phases.push(game.phase());
        }
    }
    use Phase::*;
    for phase in [Countdown, Playing, Loot, StageClear, RoundOver, MatchOver, Won, GameOver] {
        assert!(phases.contains(&phase), "no match is ever in {phase:?}");
    }
}
