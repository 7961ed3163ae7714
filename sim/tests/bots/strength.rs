//! How well bots play each other, and two opponents that are built otherwise. The quick tests are slices of the long
//! ones, with room for a small sample's luck.

use powderkeg_sim::modes::Winner;
use powderkeg_sim::setup::{BattleRules, Rules};
use powderkeg_sim::tuning::Tuning;
use powderkeg_sim::{Seat, Setup, Skill};

use crate::bout::{Bout, SKILLS, source};
use crate::sparring::{Dodger, Partner, Searcher};

/// Plays one round, in which no bot may kill itself unforced. A partner plays the seat that no bot has. Returns the
/// winning seat, or None for a draw.
fn round_with(setup: Setup, mut partner: Option<Box<dyn Partner>>) -> Option<usize> {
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
    if let Some(Winner::Team(team)) = standing.winner { Some(usize::from(team) - 1) } else { None }
}

fn round(setup: Setup) -> Option<usize> {
    round_with(setup, None)
}

pub fn seated(seed: u64, skills: &[Skill]) -> Setup {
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
        let winner = match opponent {
            Opponent::Bot(skill) => round(setup.with_bot(other, skill)),
            Opponent::Dodger => round_with(setup, Some(Box::new(Dodger::default()))),
            Opponent::Searcher => round_with(setup, Some(Box::new(Searcher::default()))),
        };
        won += f64::from(winner == Some(own));
        lost += f64::from(winner == Some(other.index()));
    }
    let percent = (100.0 * won / rounds as f64, 100.0 * lost / rounds as f64);
    println!("{skill:?} against {opponent:?}: wins {:.1} %, loses {:.1} %", percent.0, percent.1);
    percent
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
    assert!((0..20).filter_map(|seed| round(seated(seed, &skills))).count() > 10);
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
fn no_skill_makes_an_unforced_self_kill_in_two_thousand_matches() {
    for skill in SKILLS {
        let decided = (0..2000).filter_map(|seed| round(seated(seed, &[skill; 4]))).count();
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
        round(setup).into_iter().for_each(|seat| wins[class_of(seat)] += 1);
    }
    let fair = f64::from(wins.iter().sum::<u32>()) / classes.len() as f64;
    let shares: Vec<f64> = wins.iter().map(|&won| f64::from(won) / fair).collect();
    classes.iter().zip(&shares).for_each(|(class, share)| println!("{}: {share:.2} of a fair share", class.slug));
    assert!(shares.iter().all(|share| (0.65..=1.35).contains(share)));
}
