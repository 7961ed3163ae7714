//! A bot's way through the daily challenge.

use powderkeg_sim::daily::{Day, Outcome, Run};
use powderkeg_sim::modes::Phase;
use powderkeg_sim::{Bots, Inputs, Match, Seat, Skill};

const FIRST_DAY: &str = "2027-01-01";

/// An expert's run, and its match at the end.
fn expert_run(day: Day) -> (Run, Match) {
    let mut game = Match::new(day.setup().with_bot(Seat(0), Skill::Expert)).unwrap();
    let (mut bots, mut played) = (Bots::new(&game), Vec::new());
    while !game.is_over() {
        let mut inputs = Inputs::default();
        bots.play(&game, &mut inputs);
        game.step(&inputs);
        played.push(inputs[0]);
    }
    (Run::new(day, played).expect("every run is as long"), game)
}

/// A day is finished if the bot clears a level before the time is up, and its code plays to the same end.
fn assert_finished(days: impl Iterator<Item = i32>) {
    let first: Day = FIRST_DAY.parse().unwrap();
    let (mut unfinished, mut figures) = (Vec::new(), [const { Vec::new() }; 3]);
    for day in days.map(|later| first.plus(later)) {
        let (run, game) = expert_run(day);
        let (outcome, code) = (Outcome::of(&game), run.code());
        assert_eq!(Run::read(&code).unwrap().play(), outcome, "{day}");
        println!(
            "{day} {:<11} {outcome:?} {} letters, {} knockouts",
            day.twist().slug,
            code.len(),
            game.daily().unwrap().knockouts
        );
        if game.phase() != Phase::Won {
            unfinished.push(day.to_string());
        }
        for (list, figure) in figures.iter_mut().zip([outcome.score, outcome.levels_cleared, code.len() as u32]) {
            list.push(figure);
        }
    }
    for (name, mut list) in ["score", "levels cleared", "letters in the code"].into_iter().zip(figures) {
        list.sort_unstable();
        println!("{name}: least {}, median {}, most {}", list[0], list[list.len() / 2], list[list.len() - 1]);
    }
    assert!(unfinished.is_empty(), "no level was cleared on {unfinished:?}");
}

#[test]
fn an_expert_finishes_a_day_with_each_twist() {
    assert_finished(0..13);
}

#[test]
#[ignore = "takes a minute"]
fn an_expert_finishes_every_day_of_two_years() {
    assert_finished(0..732);
}
