//! `advance` is single steps, only quicker.

use std::sync::Arc;

use powderkeg_sim::content::Pickup;
use powderkeg_sim::modes::Phase;
use powderkeg_sim::setup::{BattleRules, CampaignRules, CampaignSource, MapSource, Rules, SeatSetup};
use powderkeg_sim::state::describe;
use powderkeg_sim::tuning::Tuning;
use powderkeg_sim::world::Monster;
use powderkeg_sim::{Direction, Input, Inputs, Match, Setup, Ticks};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;

use crate::games::{first_seat, on_map, seeded};

const WIDTH: usize = 7;
const HEIGHT: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Mode {
    Classic,
    Battle,
    Campaign,
}

/// Mostly floor, so that players get about.
fn letters() -> impl Strategy<Value = char> {
    let among = |letters: &str| select(letters.chars().collect::<Vec<char>>());
    let pickups: String = Pickup::ALL.iter().map(|pickup| pickup.entry().letter).collect();
    prop_oneof![22 => Just('.'), 7 => among("##+?"), 9 => among(&pickups), 2 => among("x%*><v^rdlu")]
}

/// Rounds are short and monsters frail, so that walls close, bosses fall and every phase is reached.
fn setups() -> impl Strategy<Value = Setup> {
    let mode = select(&[Mode::Classic, Mode::Battle, Mode::Battle, Mode::Campaign][..]);
    let keys = (1..=10u8, 1..=3u8, 1..=3u8, 1..=25u8).prop_map(|(speed, bombs, range, seconds)| {
        format!("speed: {speed}\nbombs: {bombs}\nrange: {range}\ntime: {seconds}\ndrops: 70\nlives: 5\n")
    });
    // Nothing is jumped over while a monster lives, so most maps have none.
    let monster = (prop::bool::weighted(0.15), any::<Index>());
    let starts = Just((0..WIDTH * (HEIGHT - 2)).collect::<Vec<usize>>()).prop_shuffle();
    let rules = (any::<u64>(), mode, 2..=8usize, any::<bool>(), 1..40u32);
    (rules, keys, vec(letters(), WIDTH * HEIGHT), starts, monster).prop_map(
        |((seed, mode, seats, countdown, closing_ticks), keys, mut grid, starts, (has_monster, kind))| {
            let mut tables = serde_json::to_value(Tuning::current()).unwrap();
            tables["battle"]["closing_ticks"] = closing_ticks.into();
            let mut tuning: Tuning = serde_json::from_value(tables).unwrap();
            tuning.monsters.iter_mut().for_each(|kind| kind.hp = 1);
            starts.iter().zip('1'..='8').for_each(|(&at, start)| grid[at] = start);
            let corner = WIDTH * (HEIGHT - 2);
            if has_monster || mode == Mode::Campaign {
                [corner + 1, corner + WIDTH, corner + WIDTH + 1].into_iter().for_each(|at| grid[at] = '.');
                grid[corner] = kind.get(&tuning.monsters).letter;
            }
            grid[WIDTH * HEIGHT - 1] = 'x';
            let rows: Vec<String> = grid.chunks(WIDTH).map(String::from_iter).collect();
            let map = MapSource { origin: "test".to_owned(), text: keys + &rows.join("\n") };
            let (rules, seats) = match mode {
                Mode::Classic => (Rules::Classic { map: Some(map) }, 1),
                Mode::Battle => {
                    (Rules::Battle(BattleRules { map: Some(map), rounds: 2, countdown, ..Default::default() }), seats)
                }
                Mode::Campaign => {
                    let campaign = CampaignSource { name: "test".to_owned(), stages: vec![map; 2] };
                    (Rules::Campaign(CampaignRules { campaign, countdown, skipped_stages: 0 }), seats.min(4))
                }
            };
            let seats = (0..seats).map(|seat| SeatSetup { team: seat as u8 % 3 + 1, ..SeatSetup::numbered(seat) });
            let mut setup = Setup::new(seed, rules, seats.collect());
            setup.tuning = Arc::new(tuning);
            setup
        },
    )
}

/// Inputs, and how long they are held.
fn holds() -> impl Strategy<Value = Vec<(Inputs, Ticks)>> {
    let direction = prop::option::weighted(0.85, select(&Direction::ALL[..]));
    let buttons = [0.12, 0.08, 0.3].map(prop::bool::weighted);
    let input = (direction, buttons).prop_map(|(direction, buttons)| {
        let mut input = Input::walking(direction);
        [input.bomb, input.item, input.confirm] = buttons;
        input
    });
    let ticks = prop_oneof![3 => 0..4u32, 8 => 4..45u32, 1 => 45..400u32];
    vec((prop::array::uniform8(input), ticks.prop_map(Ticks)), 20..60)
}

/// All that can be seen of a match, with what the hash leaves out.
fn snapshot(game: &Match) -> String {
    let world = game.world();
    let bodies = (&world.players, &world.bombs, &world.explosions, &world.monsters);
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

/// The property proves little if its matches are over at once, or full of monsters.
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
            jumpable += u32::from(game.phase().is_live() && !game.world().monsters.iter().any(Monster::is_alive));
            all += 1;
        }
    }
    use Phase::*;
    for phase in [Countdown, Playing, Loot, StageClear, RoundOver, MatchOver, Won, GameOver] {
        assert!(phases.contains(&phase), "no match is ever in {phase:?}");
    }
    assert!(jumpable * 4 > all, "only {jumpable} of {all} holds are in play with no monster");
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
