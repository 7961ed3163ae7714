//! Lets a bot play Classic many times, and prints a table of how it fares in each level.
//!
//! `classic [SEEDS] [LEVELS] [SKILL]`. A bot that loses, or is stuck for ten minutes, goes on from the next level as
//! `--level` would start it.

use std::error::Error;

use powderkeg_sim::modes::Phase;
use powderkeg_sim::setup::Rules;
use powderkeg_sim::world::Event;
use powderkeg_sim::{Bots, Inputs, Match, Seat, Setup, Skill, Ticks, text};

const PATIENCE: Ticks = Ticks::seconds(600);

/// Sums over all the seeds.
#[derive(Clone, Default)]
struct Totals {
    wins: u32,
    stuck: u32,
    deaths: u32,
    seconds: u32,
    bombs: u32,
    range: u32,
    at_limits: u32,
    unforced: u32,
}

fn main() -> Result<(), Box<dyn Error>> {
    let word = |index: usize, usual: &str| std::env::args().nth(index).unwrap_or(usual.to_owned());
    let seeds = text::number("SEEDS", &word(1, "20"), 1..=10_000)?;
    let levels = text::number("LEVELS", &word(2, "30"), 1..=999)? as u16;
    let skill = text::choice("skill", &word(3, "hard"), &Skill::NAMES)?;
    let mut table = vec![Totals::default(); levels.into()];
    for seed in 1..=seeds {
        let mut playing: Option<(Match, Bots)> = None;
        for (skipped_levels, totals) in (0..).zip(&mut table) {
            let (game, bots) = playing.get_or_insert_with(|| start(seed, skipped_levels, skill));
            play_level(game, bots, totals);
            playing.take_if(|(game, _)| game.phase() != Phase::Won);
        }
    }
    println!("| Level | Cleared | Stuck | Deaths | Seconds | Bombs | Range | At both limits | Unforced self-kills |");
    println!("|---|---|---|---|---|---|---|---|---|");
    for (level, totals) in (1..).zip(table) {
        let Totals { wins, stuck, at_limits, unforced, .. } = totals;
        let [deaths, seconds, bombs, range] =
            [totals.deaths, totals.seconds, totals.bombs, totals.range].map(|sum| f64::from(sum) / f64::from(seeds));
        print!("| {level} | {wins} | {stuck} | {deaths:.1} | {seconds:.0} ");
        println!("| {bombs:.1} | {range:.1} | {at_limits} | {unforced} |");
    }
    println!("\nBombs and range are those at the level's end.");
    Ok(())
}

fn start(seed: u32, skipped_levels: u16, skill: Skill) -> (Match, Bots) {
    let mut setup = Setup::classic(seed.into()).with_bot(Seat(0), skill);
    setup.rules = Rules::Classic { map: None, skipped_levels };
    let game = Match::new(setup).expect("Classic can be played with any seed");
    let bots = Bots::new(&game);
    (game, bots)
}

fn play_level(game: &mut Match, bots: &mut Bots, totals: &mut Totals) {
    let unforced_before = bots.audit().unforced_self_kills;
    let mut inputs = Inputs::default();
    loop {
        bots.play(game, &mut inputs);
        inputs[0].confirm = game.is_over();
        game.step(&inputs);
        totals.deaths += game.world().last_events().filter(|it| matches!(it, Event::Killed { .. })).count() as u32;
        if game.is_over() || game.world().now >= PATIENCE {
            break;
        }
    }
    let stats = game.world().player(Seat(0)).stats;
    totals.wins += u32::from(game.phase() == Phase::Won);
    totals.stuck += u32::from(!game.is_over());
    totals.seconds += game.world().now.0 / Ticks::PER_SECOND;
    totals.bombs += u32::from(stats.bombs);
    totals.range += u32::from(stats.range);
    totals.at_limits += u32::from(stats.bombs.min(stats.range) == 8);
    totals.unforced += bots.audit().unforced_self_kills - unforced_before;
}
