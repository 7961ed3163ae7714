//! Random presses and bots in every mode, on random maps of every letter and key, under every preset and goal, and
//! in cups.
//!
//! `POWDERKEG_SOAK_TICKS` sets how long it runs, and `POWDERKEG_SOAK_SEED` its first match. A seed decides all of a
//! match, and a failure prints it.

use std::panic;

use powderkeg_replay::{Conclusion, Recording, verify};
use powderkeg_sim::content::{Curse, Goal};
use powderkeg_sim::map::Map;
use powderkeg_sim::modes::Phase;
use powderkeg_sim::random::{Purpose, Stream};
use powderkeg_sim::setup::cups::{ListedArena, ListedRound};
use powderkeg_sim::setup::{Assist, CupSource, MOST_ASSIST, MOST_PLAYERS, Twist};
use powderkeg_sim::setup::{
    BattleRules, CampaignRules, CampaignSource, Difficulty, MapSource, Preset, Rules, SeatSetup, Switch,
};
use powderkeg_sim::setup::{arenas, campaigns};
use powderkeg_sim::tuning::Tuning;
use powderkeg_sim::{Bots, Direction, Input, Inputs, MAX_SEATS, Match, Seat, Setup, Skill, Ticks};

const GROUND: &[u8] = b"........................####++++????x%bfzkpoainh$&*^v<>udlr";
const PARTY_GROUND: &[u8] = b"yyqqq~~~@@!/))=0";
const PROPS: &[u8] = b"__[[(]-";
/// A map names kinds of its own for `{`, `9` and `}`.
const MONSTERS: &[u8] = b"egstm{{{999";
const BOSSES: &[u8] = b"wcj}}}";
const DEEDS: [&str; 5] = ["unhurt", "secret", "keg", "gold 3", "combo 2"];
const ON_OR_OFF: [&str; 2] = ["on", "off"];
const LONGEST_MATCH: u32 = 6_000;
/// Longer than any overtime.
const LONGEST_OVERTIME: u32 = 61 * Ticks::PER_SECOND;
/// How long a match is stepped after it has been decided.
const AFTERMATH: u32 = 100;

struct Dice(Stream);

impl Dice {
    fn between(&mut self, least: usize, most: usize) -> usize {
        least + self.0.below((most - least + 1) as u32) as usize
    }

    fn one_in(&mut self, count: u32) -> bool {
        self.0.below(count) == 0
    }

    fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.between(0, items.len() - 1)].clone()
    }
}

/// Mostly small, where everything meets everything, and now and then up to the limit.
fn map(dice: &mut Dice, seats: usize, is_party: bool) -> MapSource {
    let most = if dice.one_in(100) { 63 } else { 15 };
    let (width, height) = (dice.between(5, most), dice.between(3, most));
    let has_props = dice.one_in(2);
    let ground = [GROUND, if is_party { PARTY_GROUND } else { &[] }, if has_props { PROPS } else { &[] }].concat();
    let mut letters: Vec<u8> = (0..width * height).map(|_| dice.pick(&ground)).collect();
    let mut free: Vec<usize> = (0..letters.len()).collect();
    if dice.one_in(3) {
        let corner = dice.between(0, height - 2) * width + dice.between(0, width - 2);
        let body = [corner, corner + 1, corner + width, corner + width + 1];
        body.into_iter().for_each(|index| letters[index] = b'.');
        letters[corner] = dice.pick(BOSSES);
        free.retain(|index| !body.contains(index));
    }
    let monsters: Vec<u8> = (0..dice.between(1, letters.len() / 30 + 1)).map(|_| dice.pick(MONSTERS)).collect();
    for letter in (b'1'..).take(seats).chain(monsters) {
        letters[free.swap_remove(dice.between(0, free.len() - 1))] = letter;
    }
    if let [lone] = &mut letters.iter_mut().filter(|letter| **letter == b'@').collect::<Vec<_>>()[..] {
        **lone = b'.';
    }
    let keys = [("lives", 20), ("drops", 100), ("bombs", 8), ("range", 8), ("speed", 10), ("time", 60)];
    let mut keys = keys.map(|(key, most)| format!("{key}: {}\n", dice.between(1, most))).concat();
    let (goals, curses) = (Goal::NAMES.map(|(slug, _)| slug), Curse::ALL.map(Curse::slug));
    for (key, values) in [("goal", &goals[..]), ("curse", &curses), ("spoils", &ON_OR_OFF), ("revenge", &ON_OR_OFF)] {
        if is_party && dice.one_in(3) {
            keys += &format!("{key}: {}\n", dice.pick(values));
        }
    }
    keys += &stage_keys(dice, &letters);
    let rows: Vec<_> = letters.chunks(width).map(String::from_utf8_lossy).collect();
    MapSource { origin: "random".to_owned(), text: keys + &rows.join("\n") }
}

/// The map's own letters, and an objective and waves that its props allow.
fn stage_keys(dice: &mut Dice, letters: &[u8]) -> String {
    let tuning = Tuning::current();
    let slugs =
        |size: u8| -> Vec<&str> { tuning.monsters.iter().filter(|it| it.size == size).map(|it| &*it.slug).collect() };
    let [one, other, wave] = [(); 3].map(|()| dice.pick(&slugs(1)));
    let mut keys = format!("letters: {{={one}, 9={other}, }}={}\ndeed: {}\n", dice.pick(&slugs(2)), dice.pick(&DEEDS));
    let needs = [("slay", b'1'), ("survive", b'1'), ("exit", b'x'), ("plates", b'_'), ("guard", b']')];
    let possible: Vec<&str> = needs.iter().filter(|(_, letter)| letters.contains(letter)).map(|it| it.0).collect();
    keys += &format!("objective: {}\n", dice.pick(&possible));
    if letters.contains(&b'(') {
        keys += &format!("waves: 2 {wave} / {one}, 3 {other}\nwave_time: {}\n", dice.between(1, 20));
    }
    keys
}

/// With no map of its own, a party plays generated arenas or shuffles the game's.
fn party_rules(dice: &mut Dice, seats: usize) -> BattleRules {
    let fits = |arena: &MapSource| Map::parse(&arena.text, &Tuning::current()).unwrap().starts().len() >= seats;
    BattleRules {
        preset: dice.pick(&Preset::NAMES).1,
        goal: dice.one_in(3).then(|| dice.pick(&Goal::NAMES).1),
        seconds: dice.one_in(2).then(|| dice.between(1, 30) as u16),
        switches: (0..dice.between(0, 2)).map(|_| (dice.pick(&Switch::ALL), dice.one_in(2))).collect(),
        twist: dice.one_in(3).then(|| dice.pick(Twist::all())),
        shuffled: if dice.one_in(2) { arenas::all().filter(fits).collect() } else { Vec::new() },
        ..BattleRules::default()
    }
}

fn setup(seed: u64, dice: &mut Dice) -> Setup {
    let (drawn, countdown, is_party) = (!dice.one_in(5), dice.one_in(5), !dice.one_in(3));
    let (seats, rules) = match seed % 3 {
        0 => (
            1,
            Rules::Classic {
                map: drawn.then(|| map(dice, 1, is_party)),
                skipped_levels: (dice.between(0, 1) * dice.between(0, 40)) as u16,
            },
        ),
        1 => {
            let seats = dice.between(2, MAX_SEATS);
            let map = drawn.then(|| map(dice, seats, is_party));
            let rules = if is_party { party_rules(dice, seats) } else { BattleRules::default() };
            (seats, Rules::Battle(BattleRules { map, countdown, ..rules }))
        }
        _ => {
            let seats = dice.between(1, MOST_PLAYERS);
            let campaign = if drawn {
                CampaignSource::new("Soak", (0..3).map(|_| map(dice, seats, is_party)).collect())
            } else {
                dice.pick(&Vec::from_iter(campaigns::all()))
            };
            let skipped_stages = dice.between(0, campaign.stages.len() - 1);
            let difficulty = dice.pick(&Difficulty::NAMES).1;
            (seats, Rules::Campaign(CampaignRules { campaign, countdown, skipped_stages, difficulty }))
        }
    };
    let mut setup = Setup::new(seed, rules, (0..seats).map(SeatSetup::numbered).collect());
    // A bot's tick costs more than the rules' own, so most matches have none.
    let (teams, has_bots) = (dice.between(2, MAX_SEATS), dice.one_in(6));
    for (index, seat) in setup.seats.iter_mut().enumerate() {
        seat.team = (index % teams) as u8 + 1;
        seat.class = dice.pick(&setup.tuning.classes).slug;
        seat.bot = (has_bots && dice.one_in(2)).then(|| dice.pick(&Skill::NAMES).1);
        if dice.one_in(4) {
            seat.assist = Assist::chosen(dice.between(0, MOST_ASSIST.into()) as u8);
        }
    }
    if !drawn && dice.one_in(2) {
        setup.deal_cup(&dice.pick(CupSource::all()));
    }
    setup.evens_odds = dice.one_in(4);
    setup.pick_assists();
    setup
}

fn press(dice: &mut Dice, held: Input) -> Input {
    let turns = dice.one_in(16);
    let mut input =
        Input::walking(if turns { Direction::ALL.get(dice.between(0, 4)).copied() } else { held.direction });
    if turns {
        (input.bomb, input.item, input.confirm) = (dice.one_in(6), dice.one_in(4), dice.one_in(2));
    }
    input
}

/// A round that is still in play has time on its clock, a wall to come, or some overtime left. `overtime` counts its
/// ticks.
fn check_round_ends(game: &Match, overtime: &mut u32) {
    let is_playing = matches!(game.setup().rules, Rules::Battle(_)) && game.phase() == Phase::Playing;
    *overtime = if is_playing && game.standing().time_left == Some(Ticks(0)) { *overtime + 1 } else { 0 };
    let has_wall_to_come = game.world().closing.as_ref().is_some_and(|closing| closing.coming().next().is_some());
    let most = if game.world().goal().is_for_points() { LONGEST_OVERTIME } else { 0 };
    assert!(has_wall_to_come || *overtime <= most, "{:?}: endless", game.world().now);
}

fn play_at_random(seed: u64) -> Match {
    let mut dice = Dice(Stream::new(seed, u32::MAX, Purpose::Map));
    let setup = setup(seed, &mut dice);
    let longest = if setup.cup().is_some() { 3 * LONGEST_MATCH } else { LONGEST_MATCH };
    play(setup, dice, longest, |_| {})
}

/// Plays, records and verifies one match of at most `longest` ticks, and returns it as it ends. `watch` sees each tick.
fn play(setup: Setup, mut dice: Dice, longest: u32, mut watch: impl FnMut(&Match)) -> Match {
    let (mut recording, mut overtime) = (Recording::new(setup).unwrap(), 0);
    let (mut bots, mut inputs, mut ticks_over) = (Bots::new(recording.game()), Inputs::default(), 0);
    while recording.game().tick().0 < longest && ticks_over < AFTERMATH {
        let people = inputs.iter_mut().zip(&recording.game().setup().seats).filter(|(_, seat)| seat.bot.is_none());
        people.for_each(|(input, _)| *input = press(&mut dice, *input));
        bots.play(recording.game(), &mut inputs);
        recording.step(&inputs);
        recording.game().world().assert_invariants();
        check_round_ends(recording.game(), &mut overtime);
        watch(recording.game());
        ticks_over = if recording.game().is_over() { ticks_over + 1 } else { 0 };
    }
    let (game, verdict) = (recording.game().clone(), verify(recording.text().as_bytes()).unwrap());
    assert_eq!((verdict.finding, verdict.ticks, verdict.hash), (Conclusion::Verified, game.tick().0, game.hash()));
    game
}

fn setting(name: &str, usual: u64) -> u64 {
    std::env::var(name).map_or(usual, |text| text.parse().unwrap_or_else(|_| panic!("{name} is not a number")))
}

#[test]
fn random_matches_keep_the_invariants_and_replay() {
    let (first, length) = (setting("POWDERKEG_SOAK_SEED", 0), setting("POWDERKEG_SOAK_TICKS", 200_000));
    let (mut seed, mut ticks, mut digest) = (first, 0, 0u64);
    while ticks < length {
        let game = panic::catch_unwind(|| play_at_random(seed))
            .unwrap_or_else(|_| panic!("to see it again: POWDERKEG_SOAK_SEED={seed} POWDERKEG_SOAK_TICKS=1"));
        digest = digest.rotate_left(1) ^ u64::from_str_radix(&game.hash().to_string(), 16).unwrap();
        (seed, ticks) = (seed + 1, ticks + u64::from(game.tick().0));
    }
    println!("{ticks} ticks in {} matches; their hashes fold to {digest:016x}", seed - first);
}

/// Each cup lists the pairs that have not been played yet, for another number of seats.
#[test]
fn every_pair_of_goal_and_twist_that_a_cup_can_deal_ends_and_replays() {
    let pairs = Goal::NAMES.into_iter().flat_map(|(_, goal)| Twist::all().iter().map(move |twist| (goal, twist)));
    let round = |(goal, twist): (Goal, &Twist)| {
        twist.suits(goal).then(|| ListedRound { arena: ListedArena::Random, goal, twist: Some(twist.slug.clone()) })
    };
    let mut unplayed: Vec<ListedRound> = pairs.filter_map(round).collect();
    let mut seed = setting("POWDERKEG_SOAK_SEED", 0);
    while !unplayed.is_empty() {
        seed += 1;
        let mut setup = Setup::battle(seed, 2 + 2 * (seed as usize % 4), 1).with_bot(Seat(1), Skill::Easy);
        setup = setup.with_preset("party").unwrap();
        setup.deal_cup(&CupSource::own("pairs", "Pairs", 9, unplayed.iter().take(10).cloned().collect()).into());
        let dice = Dice(Stream::new(seed, u32::MAX, Purpose::Map));
        let game = play(setup, dice, Ticks::seconds(9 * 240).0, |game| {
            if game.phase() == Phase::RoundOver {
                let twist = game.twist().map(|twist| &twist.slug);
                unplayed.retain(|round| (round.goal, round.twist.as_ref()) != (game.world().goal(), twist));
            }
        });
        assert!(game.is_over(), "the cup of seed {seed} has not ended");
    }
}
