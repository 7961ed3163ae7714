//! Eight seats press at random on random maps full of traps. `PROPTEST_CASES` sets how many matches are tried.

use powderkeg_replay::{Conclusion, Recording, verify};
use powderkeg_sim::content::{MAX_SPEED, Mount};
use powderkeg_sim::modes::Phase;
use powderkeg_sim::modes::battle::RESULT;
use powderkeg_sim::setup::{BattleRules, MapSource, Rules, SeatSetup};
use powderkeg_sim::world::{Event, Player, World};
use powderkeg_sim::{Direction, Input, Inputs, MAX_SEATS, Position, Setup, Ticks, Tile};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const WIDTH: usize = 9;
const HEIGHT: usize = 7;
const SECONDS: u16 = 10;
const ROUNDS_PLAYED: u32 = 2;
/// A push and the pull to its lane.
const MOST_PUSH: i32 = 3 + 2;

/// Half of the maps have no push traps, so that walking is held to its exact limit all over them.
fn maps() -> impl Strategy<Value = String> {
    let still = "..........##++??**udlrbfzkkkpoainh";
    let palettes = prop::sample::select(vec![still.to_owned(), format!("{still}^^^vvv<<<>>>")]);
    let letters = palettes.prop_flat_map(|palette| {
        prop::collection::vec(prop::sample::select(Vec::from_iter(palette.chars())), WIDTH * HEIGHT)
    });
    let starts = prop::sample::subsequence(Vec::from_iter(0..WIDTH * HEIGHT), MAX_SEATS);
    (letters, starts, 1..=MAX_SPEED).prop_map(|(mut letters, starts, speed)| {
        starts.into_iter().zip('1'..).for_each(|(index, start)| letters[index] = start);
        let rows: Vec<String> = letters.chunks(WIDTH).map(String::from_iter).collect();
        format!("speed: {speed}\nbombs: 3\ndrops: 80\n{}", rows.join("\n"))
    })
}

/// A direction held for some ticks, and whether bomb and item are pressed in the first.
type Stride = (Option<Direction>, bool, bool, u32);

fn strides() -> impl Strategy<Value = Vec<Stride>> {
    let direction = prop::option::weighted(0.9, prop::sample::select(&Direction::ALL[..]));
    prop::collection::vec((direction, prop::bool::weighted(0.15), prop::bool::weighted(0.3), 1..40u32), 1..30)
}

fn presses(strides: &[Stride]) -> impl Iterator<Item = Input> {
    strides.iter().cycle().flat_map(|&(direction, bomb, item, ticks)| {
        (0..ticks).map(move |tick| {
            let mut input = Input::walking(direction);
            (input.bomb, input.item) = (bomb && tick == 0, item && tick == 0);
            input
        })
    })
}

fn battle(seed: u64, text: String, teams: u8) -> Recording {
    let map = Some(MapSource { origin: "random".to_owned(), text });
    let rules = Rules::Battle(BattleRules { map, seconds: Some(SECONDS), ..BattleRules::default() });
    let mut setup = Setup::new(seed, rules, (0..MAX_SEATS).map(SeatSetup::numbered).collect());
    for (index, seat) in setup.seats.iter_mut().enumerate() {
        seat.team = index as u8 % teams + 1;
        seat.class = setup.tuning.classes[index % setup.tuning.classes.len()].slug.clone();
    }
    Recording::new(setup).unwrap()
}

/// The tiles that a body, which is a tile wide, reaches into.
fn overlapped(pos: Position) -> impl Iterator<Item = Tile> {
    let span = |units: i32| [units, units + Tile::UNITS - 1].map(|edge| edge.div_euclid(Tile::UNITS));
    span(pos.x).into_iter().flat_map(move |x| span(pos.y).map(|y| Tile::new(x, y)))
}

fn check_step(before: &World, after: &World, was: &Player, input: Input) -> Result<(), TestCaseError> {
    let is = after.player(was.seat);
    let set_aside = after.last_events().any(|event| match event {
        Event::WallClosed { tile } => tile.x.abs_diff(is.tile().x) <= 1 && tile.y.abs_diff(is.tile().y) <= 1,
        Event::MountLost { seat } => seat == was.seat,
        _ => false,
    });
    if set_aside && is.pos == is.tile().centre() {
        return Ok(());
    }
    let kelp = input.item && was.mount == Some(Mount::Turtle);
    let speed = if kelp { MAX_SPEED.into() } else { was.speed(after.now) };
    let (dx, dy) = ((is.pos.x - was.pos.x).abs(), (is.pos.y - was.pos.y).abs());
    let pushed = overlapped(was.pos).any(|tile| before.grid[tile].push_direction().is_some());
    let fair = if pushed { dx + dy <= speed + MOST_PUSH } else { dx + dy <= speed && dx.min(dy) == 0 };
    prop_assert!(fair, "at {:?}: from {was:?} to {:?}", after.now, is.pos);
    Ok(())
}

fn seeded() -> ProptestConfig {
    ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_random_battle_keeps_the_rules_ends_its_rounds_and_replays(
        seed: u64,
        map in maps(),
        teams in 2..=8u8,
        seats in prop::collection::vec(strides(), MAX_SEATS),
    ) {
        let mut recording = battle(seed, map, teams);
        let mut seats: Vec<_> = seats.iter().map(|strides| presses(strides)).collect();
        let (_, Ticks(all_walled)) = recording.game().world().closing.as_ref().unwrap().coming().last().unwrap();
        while recording.game().standing().level <= ROUNDS_PLAYED {
            let inputs: Inputs = std::array::from_fn(|seat| seats[seat].next().unwrap());
            let (before, live) = (recording.game().world().clone(), recording.game().phase() == Phase::Playing);
            prop_assert!(before.now.0 < all_walled + if live { 0 } else { RESULT.0 }, "the round does not end");
            recording.step(&inputs);
            recording.game().world().assert_invariants();
            if live {
                for (was, input) in before.players.iter().zip(inputs) {
                    check_step(&before, recording.game().world(), was, input)?;
                }
            }
        }
        let (game, verdict) = (recording.game(), verify(recording.text().as_bytes()).unwrap());
        prop_assert_eq!(verdict.finding, Conclusion::Verified);
        prop_assert_eq!((verdict.ticks, verdict.hash), (game.tick().0, game.hash()));
    }
}
