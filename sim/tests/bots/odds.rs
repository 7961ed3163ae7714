//! How fair a party match is when the odds are evened. The quick test is a slice of the long one.

use powderkeg_sim::setup::Preset;
use powderkeg_sim::{Bots, Inputs, Match, Setup, Skill};

use crate::bout::{SKILLS, rules_of};

/// Each mix is the number of easy, normal, hard and expert bots.
const MIXES: &str = "\
    1100,1010,0110,1200,1110,3100,2200,1300,2020,1120,1030,2300,1400,2210,0230,2400,2220,3030,\
    0330,3400,7100,4400,1700,7010,0710,3320,5030,4040,2240,0440,2060,0260,1070,0170,1001,0011,1111";

fn skills_of(mix: &str) -> Vec<Skill> {
    mix.bytes().zip(SKILLS).flat_map(|(digit, skill)| std::iter::repeat_n(skill, usize::from(digit - b'0'))).collect()
}

/// Each seat's wins, where a fair share is 1.
fn shares(skills: &[Skill], matches: u64, evens_odds: bool) -> Vec<f64> {
    let mut shares = vec![0.0; skills.len()];
    for seed in 1..=matches {
        let mut setup = Setup::battle(seed, skills.len(), 3);
        rules_of(&mut setup).preset = Preset::Party;
        setup.seats.iter_mut().zip(skills).for_each(|(seat, &skill)| seat.bot = Some(skill));
        setup.evens_odds = evens_odds;
        setup.pick_assists();
        let mut game = Match::new(setup).unwrap();
        let (mut bots, mut inputs) = (Bots::new(&game), Inputs::default());
        while !game.is_over() {
            bots.play(&game, &mut inputs);
            game.step(&inputs);
        }
        let winner = game.world().seats().find(|&seat| game.is_won_by(seat)).unwrap();
        shares[winner.index()] += skills.len() as f64 / matches as f64;
    }
    shares
}

#[test]
fn an_easy_bot_beats_a_hard_one_only_when_the_odds_are_evened() {
    let easy_share = |evens_odds| shares(&[Skill::Easy, Skill::Hard], 12, evens_odds)[0];
    assert_eq!(easy_share(false), 0.0);
    assert!((0.3..1.7).contains(&easy_share(true)));
}

/// `POWDERKEG_MIXES=1100,0220` tries other mixes.
#[test]
#[ignore = "takes minutes"]
fn every_seat_gets_a_fair_share_of_five_hundred_matches() {
    let mixes = std::env::var("POWDERKEG_MIXES").unwrap_or(MIXES.to_owned());
    let is_unfair = |mix: &&str| {
        let skills = skills_of(mix);
        let shares = shares(&skills, 500, true);
        let seats: Vec<String> =
            skills.iter().zip(&shares).map(|(skill, share)| format!("{} {share:.2}", skill.slug())).collect();
        println!("{mix}: {}", seats.join(", "));
        shares.iter().any(|share| !(0.6..=1.6).contains(share))
    };
    assert_eq!(mixes.split(',').filter(is_unfair).collect::<Vec<_>>(), [""; 0]);
}
