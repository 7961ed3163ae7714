//! Lets bots play stages many times, and prints a table of how they fare.
//!
//! `stages [--seeds N] [--skill WORD] [--bots N] [--difficulty WORD] [FILE...]`; with no file, it plays the game's own.

use std::error::Error;

use powderkeg_sim::modes::Mode;
use powderkeg_sim::modes::campaign::Stars;
use powderkeg_sim::setup::{CampaignRules, CampaignSource, Difficulty, MapSource, Rules, SeatSetup, campaigns};
use powderkeg_sim::{Bots, Inputs, Match, Setup, Skill, Ticks, text};

struct Trial {
    seeds: u32,
    skill: Skill,
    bots: usize,
    difficulty: Difficulty,
}

#[derive(Default)]
struct Totals {
    /// How many runs have won each of the three stars.
    stars: [u32; 3],
    ticks_of_wins: u32,
    timeouts: u32,
    unforced: u32,
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut trial = Trial { seeds: 100, skill: Skill::Normal, bots: 2, difficulty: Difficulty::Normal };
    let (mut words, mut stages) = (std::env::args().skip(1), Vec::new());
    while let Some(word) = words.next() {
        let mut value = || words.next().ok_or(format!("{word} needs a value"));
        match word.as_str() {
            "--seeds" => trial.seeds = text::number("--seeds", &value()?, 1..=10_000)?,
            "--skill" => trial.skill = text::choice("skill", &value()?, &Skill::NAMES)?,
            "--bots" => trial.bots = text::number("--bots", &value()?, 1..=4)? as usize,
            "--difficulty" => trial.difficulty = text::choice("difficulty", &value()?, &Difficulty::NAMES)?,
            path => stages.push(MapSource { origin: path.to_owned(), text: std::fs::read_to_string(path)? }),
        }
    }
    if stages.is_empty() {
        stages.extend(campaigns::all().flat_map(|campaign| campaign.stages));
    }
    println!("| Stage | Objective | Wins | Out of time | Seconds a win | Par | Deed | Unforced self-kills |");
    println!("|---|---|---|---|---|---|---|---|");
    let mut seconds_in_all = 0;
    for stage in &stages {
        let mut totals = Totals::default();
        let mut objective = "";
        for seed in 1..=trial.seeds {
            objective = play(start(stage, seed, &trial).map_err(|error| error.to_string())?, &mut totals);
        }
        let seconds = totals.ticks_of_wins / totals.stars[0].max(1) / Ticks::PER_SECOND;
        let [wins, par, deed] = totals.stars.map(|count| count * 100 / trial.seeds);
        let (late, unforced) = (totals.timeouts * 100 / trial.seeds, totals.unforced);
        println!(
            "| {} | {objective} | {wins} % | {late} % | {seconds} | {par} % | {deed} % | {unforced} |",
            stage.origin
        );
        seconds_in_all += seconds;
    }
    println!("\nOne win of each takes {} min {} s.", seconds_in_all / 60, seconds_in_all % 60);
    Ok(())
}

fn start(stage: &MapSource, seed: u32, trial: &Trial) -> Result<Match, powderkeg_sim::SetupError> {
    let campaign = CampaignSource::new("Trial", vec![stage.clone()]);
    let rules = CampaignRules { difficulty: trial.difficulty, ..CampaignRules::of(campaign) };
    let seats = (0..trial.bots).map(|index| SeatSetup { bot: Some(trial.skill), ..SeatSetup::numbered(index) });
    Match::new(Setup::new(seed.into(), Rules::Campaign(rules), seats.collect()))
}

/// Adds one run to the totals, and returns the stage's objective.
fn play(mut game: Match, totals: &mut Totals) -> &'static str {
    let (mut bots, mut inputs) = (Bots::new(&game), Inputs::default());
    while !game.is_over() {
        bots.play(&game, &mut inputs);
        game.step(&inputs);
    }
    let Mode::Campaign(campaign) = game.mode() else { unreachable!("the setup is a campaign's") };
    for (count, star) in totals.stars.iter_mut().zip(Stars::THREE) {
        *count += u32::from(campaign.stars[0].has(star));
    }
    if campaign.cleared > 0 {
        totals.ticks_of_wins += campaign.stage_tally.played.0;
    } else {
        totals.timeouts += u32::from(game.standing().time_left == Some(Ticks(0)));
    }
    totals.unforced += bots.audit().unforced_self_kills;
    game.world().objective().slug()
}
