//! Equal bots play each arena for its own goal, and no start may be much better than another. The quick tests are slices
//! of the long one.

use powderkeg_sim::content::Goal;
use powderkeg_sim::map::Map;
use powderkeg_sim::modes::Winner;
use powderkeg_sim::setup::{MapSource, arenas};
use powderkeg_sim::tuning::Tuning;
use powderkeg_sim::{Setup, Skill, Ticks};

use crate::bout::{Bout, rules_of};
use crate::strength::seated;

/// How many rounds each start should win in the long test. Chance alone then takes the spread of eight starts past 1.5
/// about once in 150 tries.
const WINS_A_START: usize = 150;

/// What happened in single rounds with the seeds from 1 on.
#[derive(Default)]
struct Results {
    rounds: usize,
    /// The wins from each start that was taken. In ball, a side's win counts for each of its starts.
    wins: Vec<usize>,
    draws: usize,
    /// The rounds that lasted until the time was up.
    full_rounds: usize,
    ticks: usize,
    /// The seeds with an unforced self-kill.
    unforced: Vec<u64>,
}

impl Results {
    fn of(setup: &Setup, rounds: usize) -> Results {
        let mut results = Results { rounds, wins: vec![0; setup.seats.len()], ..Results::default() };
        for seed in 1..=rounds as u64 {
            let mut setup = setup.clone();
            setup.seed = seed;
            results.play(setup);
        }
        results
    }

    fn play(&mut self, mut setup: Setup) {
        let drawn = rules_of(&mut setup).map.as_ref().map(|source| parsed(source).starts());
        let mut bout = Bout::new(setup);
        while bout.game.phase().is_live() {
            bout.step();
            self.ticks += 1;
        }
        let standing = bout.game.standing();
        self.draws += usize::from(standing.winner == Some(Winner::Draw));
        self.full_rounds += usize::from(standing.time_left == Some(Ticks(0)));
        for winner in bout.game.world().players.iter().filter(|it| standing.winner == Some(Winner::Team(it.team))) {
            // Ball moves the seats to their sides' starts.
            let start = drawn.iter().flatten().position(|&start| start == winner.start);
            self.wins[start.unwrap_or(winner.seat.index())] += 1;
        }
        // The audit judges a tick in the next one.
        bout.step();
        self.unforced.extend(bout.bots.audit().first_unforced.map(|_| bout.game.setup().seed));
    }

    /// The wins of the best start over those of the worst.
    fn spread(&self) -> f64 {
        *self.wins.iter().max().unwrap() as f64 / *self.wins.iter().min().unwrap() as f64
    }

    fn percent(&self, count: usize) -> f64 {
        (100 * count) as f64 / self.rounds as f64
    }

    fn seconds(&self) -> usize {
        self.ticks / self.rounds / Ticks::seconds(1).0 as usize
    }

    fn print(&self, name: &str) {
        let Results { rounds, wins, unforced, .. } = self;
        let (spread, draws, seconds) = (self.spread(), self.percent(self.draws), self.seconds());
        print!("{name}: {rounds} rounds of {seconds} s, wins {wins:?}, spread {spread:.2}, {draws:.1} % draws, ");
        println!("{:.0} % to the clock, unforced self-kills with seeds {unforced:?}", self.percent(self.full_rounds));
    }
}

fn parsed(source: &MapSource) -> Map {
    Map::parse(&source.text, &Tuning::current()).unwrap_or_else(|faults| panic!("{}", faults.in_file(&source.origin)))
}

fn hard_bots_on(source: &MapSource, seats: usize) -> Setup {
    let mut setup = seated(1, &vec![Skill::Hard; seats]);
    rules_of(&mut setup).map = Some(source.clone());
    setup
}

#[test]
fn four_hard_bots_fight_it_out() {
    let results = Results::of(&seated(1, &[Skill::Hard; 4]), 40);
    assert!(results.draws <= 4 && results.full_rounds <= 16 && results.unforced.is_empty());
}

#[test]
fn bots_decide_a_round_on_nearly_every_arena() {
    let mut draws = 0;
    for source in arenas::all() {
        let results = Results::of(&hard_bots_on(&source, parsed(&source).starts().len()), 1);
        assert!(results.unforced.is_empty(), "{}", source.origin);
        draws += results.draws;
    }
    assert!(draws <= 3);
}

#[test]
#[ignore = "long; see docs/bots.md"]
fn equal_bots_seldom_draw_on_generated_arenas() {
    let results = Results::of(&seated(1, &[Skill::Hard; 4]), 4 * WINS_A_START);
    results.print("generated");
    assert!(results.percent(results.draws) <= 8.0 && results.spread() <= 1.5 && results.unforced.is_empty());
}

/// One of the game's arenas, or else a file.
fn named(name: &str) -> MapSource {
    arenas::all().find(|source| source.origin == name).unwrap_or_else(|| {
        let text = std::fs::read_to_string(name).unwrap_or_else(|error| panic!("{name} is no arena or file: {error}"));
        MapSource { origin: name.to_owned(), text }
    })
}

/// docs/bots.md has the variables that choose other arenas, rounds, seats and rules.
#[test]
#[ignore = "long; see docs/bots.md"]
fn no_start_of_an_arena_is_much_better_than_another() {
    let variable = |name: &str| std::env::var(name).ok();
    let number = |name: &str| variable(name).map(|count| count.parse::<usize>().expect(name));
    let preset = variable("POWDERKEG_PRESET").unwrap_or("standard".to_owned());
    let sources: Vec<MapSource> = match variable("POWDERKEG_ARENAS") {
        Some(names) => names.split(',').map(named).collect(),
        None => arenas::all().collect(),
    };
    let is_missed = |source: &&MapSource| {
        let map = parsed(source);
        let seats = map.starts().len().min(number("POWDERKEG_SEATS").unwrap_or(usize::MAX));
        let sides = if map.keys.goal == Some(Goal::Ball) { 2 } else { seats };
        let setup = hard_bots_on(source, seats).with_preset(&preset).unwrap();
        let results = Results::of(&setup, number("POWDERKEG_MATCHES").unwrap_or(sides * WINS_A_START));
        results.print(&source.origin);
        !(results.spread() <= 1.5 && results.percent(results.draws) <= 15.0 && results.unforced.is_empty())
    };
    let missed: Vec<&str> = sources.iter().filter(is_missed).map(|source| source.origin.as_str()).collect();
    assert!(missed.is_empty(), "{missed:?}");
}
