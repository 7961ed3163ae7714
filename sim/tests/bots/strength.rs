//! How well bots play each other. The quick tests are slices of the long ones, with room for a small sample's luck.

use powderkeg_sim::modes::Winner;
use powderkeg_sim::tuning::Tuning;
use powderkeg_sim::{Seat, Setup, Skill, Ticks};

use crate::bout::Bout;

struct Round {
    /// None for a draw.
    winner: Option<usize>,
    sudden_death: bool,
}

/// Plays one round, in which no bot may kill itself unforced.
fn round(setup: Setup) -> Round {
    let mut bout = Bout::new(setup);
    while bout.game.phase().is_live() {
        bout.step();
    }
    let standing = bout.game.standing();
    bout.step();
    assert_eq!(bout.bots.audit().first_unforced, None, "seed {}", bout.game.setup().seed);
    let winner = if let Some(Winner::Team(team)) = standing.winner { Some(usize::from(team) - 1) } else { None };
    Round { winner, sudden_death: standing.time_left == Some(Ticks(0)) }
}

fn seated(seed: u64, skills: &[Skill]) -> Setup {
    let seats = Seat::first(skills.len()).zip(skills);
    seats.fold(Setup::battle(seed, skills.len(), 1), |setup, (seat, &skill)| setup.with_bot(seat, skill))
}

/// The percentage of rounds that hard takes, each arena being played from both seats.
fn hard_against(other: Skill, rounds: usize) -> usize {
    let won = |index: &usize| {
        let mut skills = [other; 2];
        skills[index % 2] = Skill::Hard;
        round(seated(*index as u64 / 2, &skills)).winner == Some(index % 2)
    };
    100 * (0..rounds).filter(won).count() / rounds
}

/// The percentages of draws and of sudden deaths.
fn four_hard(rounds: usize) -> (usize, usize) {
    let played: Vec<Round> = (0..rounds as u64).map(|seed| round(seated(seed, &[Skill::Hard; 4]))).collect();
    let percent = |test: fn(&&Round) -> bool| (100 * played.iter().filter(test).count()).div_ceil(rounds);
    (percent(|round| round.winner.is_none()), percent(|round| round.sudden_death))
}

#[test]
fn hard_beats_easy_and_normal() {
    assert!(hard_against(Skill::Easy, 30) >= 75);
    assert!(hard_against(Skill::Normal, 30) >= 55);
}

#[test]
fn four_hard_bots_fight_it_out() {
    let (draws, sudden_deaths) = four_hard(40);
    assert!(draws <= 20 && sudden_deaths <= 60, "{draws} % draws, {sudden_deaths} % sudden deaths");
}

#[test]
fn eight_bots_of_any_skill_make_no_unforced_self_kill() {
    let skills: Vec<Skill> = crate::bout::SKILLS.into_iter().cycle().take(8).collect();
    assert!((0..20).filter_map(|seed| round(seated(seed, &skills)).winner).count() > 10);
}

#[test]
#[ignore = "long; see docs/bots.md"]
fn hard_takes_most_of_four_hundred_duels() {
    let (easy, normal) = (hard_against(Skill::Easy, 400), hard_against(Skill::Normal, 400));
    println!("hard takes {easy} % from easy and {normal} % from normal");
    assert!(easy >= 85 && normal >= 65);
}

#[test]
#[ignore = "long; see docs/bots.md"]
fn four_hard_bots_seldom_draw_in_a_thousand_rounds() {
    let (draws, sudden_deaths) = four_hard(1000);
    println!("{draws} % draws, {sudden_deaths} % sudden deaths");
    assert!(draws <= 10 && sudden_deaths <= 50);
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
