//! How bots play gold, potato and ball. The quick tests are slices of the long ones.

use powderkeg_sim::content::Goal;
use powderkeg_sim::modes::Winner;
use powderkeg_sim::setup::{Preset, Twist};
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

/// Single rounds of one goal under each twist that suits it. Returns how many were drawn.
fn draws_under_twists(goal: Goal, seats: usize, rounds: u64) -> Vec<(&'static str, u64)> {
    let draws = |twist: &'static Twist| {
        let (mut draws, mut ticks, mut unforced) = (0, 0, Vec::new());
        for seed in 1..=rounds {
            let mut setup =
                Seat::first(seats).fold(Setup::battle(seed, seats, 1), |all, it| all.with_bot(it, Skill::Hard));
            let rules = rules_of(&mut setup);
            (rules.preset, rules.goal, rules.twist) = (Preset::Party, Some(goal), Some(twist.clone()));
            let mut bout = Bout::new(setup);
            while bout.game.phase().is_live() {
                bout.step();
            }
            draws += u64::from(bout.game.standing().winner == Some(Winner::Draw));
            ticks += u64::from(bout.game.tick().0);
            unforced.extend(bout.bots.audit().first_unforced.map(|_| seed));
        }
        println!(
            "{goal:?}, {}: {draws} draws, {} s a round, unforced in {unforced:?}",
            twist.slug,
            ticks / rounds / 60
        );
        (twist.slug.as_str(), draws)
    };
    Twist::all().iter().filter(|twist| twist.suits(goal)).map(draws).collect()
}

#[test]
#[ignore = "long; see docs/bots.md"]
fn no_twist_makes_a_goal_end_in_draws() {
    for (_, goal) in Goal::NAMES {
        assert_eq!(draws_under_twists(goal, 4, 20).into_iter().find(|&(_, draws)| draws > 4), None, "{goal:?}");
    }
}
