//! How well bots play each other, and two opponents that are built otherwise. The quick tests are slices of the long
//! ones, with room for a small sample's luck.

use powderkeg_sim::modes::Winner;
use powderkeg_sim::modes::battle::arenas;
use powderkeg_sim::setup::{BattleRules, MapSource, Rules};
use powderkeg_sim::tuning::Tuning;
use powderkeg_sim::{Match, Seat, Setup, Skill, Ticks};

use crate::bout::{Bout, SKILLS, source};
use crate::sparring::{Dodger, Partner, Searcher};

struct Round {
    /// The winning seat, or None for a draw.
    winner: Option<usize>,
    sudden_death: bool,
}

/// Plays one round, in which no bot may kill itself unforced. A partner plays the seat that no bot has.
fn round_with(setup: Setup, mut partner: Option<Box<dyn Partner>>) -> Round {
    let free_seat = setup.seats.iter().position(|seat| seat.bot.is_none());
    let mut bout = Bout::new(setup);
    while bout.game.phase().is_live() {
        let pressed =
            partner.as_mut().zip(free_seat).map(|(partner, seat)| (seat, partner.input(&bout.game, Seat(seat as u8))));
        bout.step_with(|inputs| pressed.into_iter().for_each(|(seat, input)| inputs[seat] = input));
    }
    let standing = bout.game.standing();
    bout.step();
    assert_eq!(bout.bots.audit().first_unforced, None, "seed {}", bout.game.setup().seed);
    let winner = if let Some(Winner::Team(team)) = standing.winner { Some(usize::from(team) - 1) } else { None };
    Round { winner, sudden_death: standing.time_left == Some(Ticks(0)) }
}

fn round(setup: Setup) -> Round {
    round_with(setup, None)
}

fn seated(seed: u64, skills: &[Skill]) -> Setup {
    let seats = Seat::first(skills.len()).zip(skills);
    seats.fold(Setup::battle(seed, skills.len(), 1), |setup, (seat, &skill)| setup.with_bot(seat, skill))
}

#[derive(Clone, Copy, Debug)]
enum Opponent {
    Bot(Skill),
    Dodger,
    Searcher,
}

/// The percentages of rounds that a skill wins and loses, each arena being played from both seats.
fn duels(skill: Skill, opponent: Opponent, rounds: usize) -> (f64, f64) {
    let (mut won, mut lost) = (0.0, 0.0);
    for index in 0..rounds {
        let (own, other) = (index % 2, Seat(1 - index as u8 % 2));
        let setup = Setup::battle(index as u64 / 2, 2, 1).with_bot(Seat(own as u8), skill);
        let played = match opponent {
            Opponent::Bot(skill) => round(setup.with_bot(other, skill)),
            Opponent::Dodger => round_with(setup, Some(Box::new(Dodger::default()))),
            Opponent::Searcher => round_with(setup, Some(Box::new(Searcher::default()))),
        };
        won += f64::from(played.winner == Some(own));
        lost += f64::from(played.winner == Some(other.index()));
    }
    let percent = (100.0 * won / rounds as f64, 100.0 * lost / rounds as f64);
    println!("{skill:?} against {opponent:?}: wins {:.1} %, loses {:.1} %", percent.0, percent.1);
    percent
}

struct Shares {
    draws: f64,
    sudden_deaths: f64,
    /// The wins of the best start over those of the worst.
    spread: f64,
}

/// Four hard bots, or as many as the arena has starts for.
fn equals_on(map: Option<MapSource>, rounds: usize) -> Shares {
    let setup = |seed: usize, seats: usize| {
        let mut setup = seated(seed as u64, &[Skill::Hard; 4][..seats]);
        if let Rules::Battle(rules) = &mut setup.rules {
            rules.map = map.clone();
        }
        setup
    };
    let seats = if Match::new(setup(0, 4)).is_ok() { 4 } else { 2 };
    let played: Vec<Round> = (1..=rounds).map(|seed| round(setup(seed, seats))).collect();
    let wins: Vec<usize> =
        (0..seats).map(|seat| played.iter().filter(|round| round.winner == Some(seat)).count()).collect();
    let percent = |test: fn(&&Round) -> bool| (100 * played.iter().filter(test).count()) as f64 / rounds as f64;
    let shares = Shares {
        draws: percent(|round| round.winner.is_none()),
        sudden_deaths: percent(|round| round.sudden_death),
        spread: *wins.iter().max().unwrap() as f64 / *wins.iter().min().unwrap() as f64,
    };
    let (name, Shares { draws, sudden_deaths, spread }) =
        (map.map_or("generated".to_owned(), |map| map.origin), &shares);
    println!("{name}: wins {wins:?}, spread {spread:.2}, {draws:.1} % draws, {sudden_deaths:.0} % sudden deaths");
    shares
}

#[test]
fn each_skill_beats_the_one_below() {
    for pair in SKILLS.windows(2) {
        assert!(duels(pair[1], Opponent::Bot(pair[0]), 20).0 >= 55.0, "{pair:?}");
    }
}

#[test]
fn an_expert_catches_a_player_who_only_dodges() {
    let (won, lost) = duels(Skill::Expert, Opponent::Dodger, 6);
    assert!(won >= 33.0 && lost < 33.0);
}

#[test]
fn four_hard_bots_fight_it_out() {
    let shares = equals_on(None, 40);
    assert!(shares.draws <= 10.0 && shares.sudden_deaths <= 40.0);
}

#[test]
fn two_experts_finish_a_match_on_an_arena_where_they_tie() {
    let map = "time: 1\n1......\n.#.#.#.\n.......\n.#.#.#.\n.......\n.#.#.#.\n......2";
    let mut setup = seated(1, &[Skill::Expert; 2]);
    setup.rules = Rules::Battle(BattleRules { map: Some(source(map)), rounds: 1, ..BattleRules::default() });
    let mut bout = Bout::new(setup);
    bout.run(10_000);
    assert!(bout.game.is_over());
}

#[test]
fn eight_bots_of_any_skill_make_no_unforced_self_kill() {
    // One expert, since two would often outlast the rest and draw.
    let skills: Vec<Skill> = SKILLS.into_iter().cycle().take(7).chain([Skill::Hard]).collect();
    assert!((0..20).filter_map(|seed| round(seated(seed, &skills)).winner).count() > 10);
}

#[test]
#[ignore = "long; see docs/bots.md"]
fn each_skill_takes_most_of_four_hundred_duels() {
    for (pair, least) in SKILLS.windows(2).zip([65.0, 65.0, 80.0]) {
        assert!(duels(pair[1], Opponent::Bot(pair[0]), 400).0 >= least);
    }
}

#[test]
#[ignore = "long; see docs/bots.md"]
fn an_expert_beats_both_sparring_partners() {
    let (won, lost) = duels(Skill::Expert, Opponent::Searcher, 400);
    assert!(won > lost);
    let (won, lost) = duels(Skill::Expert, Opponent::Dodger, 400);
    assert!(won >= 40.0 && lost <= 5.0);
}

#[test]
#[ignore = "long; see docs/bots.md"]
fn equal_bots_seldom_draw_and_no_start_is_much_better() {
    let generated = equals_on(None, 400);
    let drawn: Vec<Shares> = arenas::all().map(|map| equals_on(Some(map), 400)).collect();
    assert!(generated.draws <= 8.0 && generated.spread <= 1.5);
    assert!(drawn.iter().all(|shares| shares.draws <= 15.0 && shares.spread <= 1.5));
}

#[test]
#[ignore = "long; see docs/bots.md"]
fn no_skill_makes_an_unforced_self_kill_in_two_thousand_matches() {
    for skill in SKILLS {
        let decided = (0..2000).filter_map(|seed| round(seated(seed, &[skill; 4])).winner).count();
        println!("{skill:?}: {decided} of 2000 decided");
    }
}

#[test]
#[ignore = "long; see docs/bots.md"]
fn every_class_takes_about_its_share() {
    let classes = &Tuning::current().classes;
    let mut wins = vec![0_u32; classes.len()];
    for seed in 0..1000 {
        // Every class sits in every seat, beside every other, and sits out one round in five.
        let class_of = |seat: usize| (seed + seat * (1 + seed / 5 % 4)) % classes.len();
        let mut setup = seated(seed as u64, &[Skill::Hard; 4]);
        setup.seats.iter_mut().enumerate().for_each(|(index, seat)| seat.class = classes[class_of(index)].slug.clone());
        round(setup).winner.into_iter().for_each(|seat| wins[class_of(seat)] += 1);
    }
    let fair = f64::from(wins.iter().sum::<u32>()) / classes.len() as f64;
    let shares: Vec<f64> = wins.iter().map(|&won| f64::from(won) / fair).collect();
    classes.iter().zip(&shares).for_each(|(class, share)| println!("{}: {share:.2} of a fair share", class.slug));
    assert!(shares.iter().all(|share| (0.65..=1.35).contains(share)));
}
