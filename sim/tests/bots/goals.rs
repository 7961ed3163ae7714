//! How bots play gold, potato and ball. The quick tests are slices of the long ones.

use powderkeg_sim::content::Goal;
use powderkeg_sim::setup::Preset;
use powderkeg_sim::{Seat, Setup, Skill};

use crate::bout::{Bout, rules_of};
use crate::party::evening;

const GOALS: [Goal; 3] = [Goal::Gold, Goal::Potato, Goal::Ball];

/// The percentage of single rounds that a team of hard bots wins against as many easy ones.
fn hard_wins(goal: Goal, seats: usize, matches: u64) -> u64 {
    let is_won = |&seed: &u64| {
        let mut setup = Setup::battle(seed, seats, 1);
        for (index, seat) in (seed..).zip(&mut setup.seats) {
            (seat.team, seat.bot) = [(1, Some(Skill::Hard)), (2, Some(Skill::Easy))][index as usize % 2];
        }
        rules_of(&mut setup).goal = Some(goal);
        let mut bout = Bout::new(setup);
        while !bout.game.is_over() {
            bout.step();
        }
        bout.game.is_won_by(Seat(seed as u8 % 2))
    };
    100 * (1..=matches).filter(is_won).count() as u64 / matches
}

#[test]
fn hard_bots_beat_easy_ones_at_each_goal() {
    for goal in GOALS {
        assert!(hard_wins(goal, 4, 6) > 50, "{goal:?}");
    }
}

#[test]
fn bots_decide_a_few_party_rounds_of_each_goal() {
    for goal in GOALS {
        assert_eq!(evening(Preset::Party, goal, 4, 2).draws, 0, "{goal:?}");
    }
}

/// `POWDERKEG_MATCHES=30` plays fewer.
#[test]
#[ignore = "long; see docs/bots.md"]
fn three_hundred_matches_of_each_goal_are_brisk_and_go_to_the_better_bots() {
    let matches = std::env::var("POWDERKEG_MATCHES").map_or(300, |count| count.parse().unwrap());
    let is_missed = |&(goal, seats): &(Goal, usize)| {
        let evenings = [Preset::Standard, Preset::Party].map(|preset| evening(preset, goal, seats, matches));
        let wins = hard_wins(goal, seats, matches);
        println!("{goal:?}, {seats} seats: hard beats easy in {wins} %");
        wins < 65 || evenings.iter().any(|it| it.draw_percent() > 5.0 || !(30.0..=90.0).contains(&it.seconds()))
    };
    let all = GOALS.into_iter().flat_map(|goal| [(goal, 4), (goal, 8)]);
    assert_eq!(all.filter(is_missed).collect::<Vec<_>>(), []);
}
