//! `powderkeg simulate`.

use std::path::Path;
use std::sync::Arc;
use std::time::Instant;

use anyhow::Context;
use powderkeg_evidence::Recorder;
use powderkeg_evidence::replay::FileRecorder;
use powderkeg_options::Occasion;
use powderkeg_session::{CloseReason, Counts, Ending, Frame, Record};
use powderkeg_sim::modes::Winner;
use powderkeg_sim::world::Event;
use powderkeg_sim::{Bots, Inputs, MAX_SEATS, Match, Seat, Setup, Ticks};
use rayon::prelude::*;
use serde_json::json;

use crate::args::Simulate;
use crate::failure::Failure;
use crate::match_files::{self, start_match};
use crate::outputs;

/// A match that nobody can win, as on a map whose halves never meet, is given up after this long.
const LONGEST_MATCH: Ticks = Ticks::seconds(60 * 60);

/// Sums over matches, so the order that they finish in changes nothing.
#[derive(Debug, Default)]
struct Totals {
    ticks: u64,
    rounds: u64,
    wins: [u64; MAX_SEATS],
    round_wins: [u64; MAX_SEATS],
    draws: u64,
    unfinished: u64,
    sudden_deaths: u64,
    deaths: u64,
    self_kills: u64,
    unforced_self_kills: u64,
    /// The seed of each match that had one, with the tick and the seat of its first.
    unforced: Vec<(u64, Ticks, Seat)>,
}

impl Totals {
    fn plus(mut self, other: Totals) -> Totals {
        self.ticks += other.ticks;
        self.rounds += other.rounds;
        self.wins = std::array::from_fn(|seat| self.wins[seat] + other.wins[seat]);
        self.round_wins = std::array::from_fn(|seat| self.round_wins[seat] + other.round_wins[seat]);
        self.draws += other.draws;
        self.unfinished += other.unfinished;
        self.sudden_deaths += other.sudden_deaths;
        self.deaths += other.deaths;
        self.self_kills += other.self_kills;
        self.unforced_self_kills += other.unforced_self_kills;
        self.unforced.extend(other.unforced);
        self
    }

    /// Counts a level, round or stage that has just been decided.
    fn count_round(&mut self, game: &Match) {
        let standing = game.standing();
        self.rounds += 1;
        self.draws += u64::from(standing.winner == Some(Winner::Draw));
        self.sudden_deaths += u64::from(game.world().closing.is_some() && standing.time_left == Some(Ticks(0)));
        for player in &game.world().players {
            self.round_wins[player.seat.index()] += u64::from(standing.winner == Some(Winner::Team(player.team)));
        }
    }
}

pub fn run(args: &Simulate) -> Result<(), Failure> {
    let occasion = Occasion { bots_only: true, ..Occasion::REPEATABLE };
    let first = start_match(&args.game, &occasion)?;
    let start = |seed: u64| {
        if args.game.leaves_campaign_to_seed() {
            let mut options = args.game.clone();
            options.seed = Some(seed);
            return start_match(&options, &occasion);
        }
        let mut setup = Setup::clone(first.setup());
        setup.seed = seed;
        Ok(Match::new(setup).expect("a setup that made a match makes one with any seed"))
    };
    if let Some(folder) = &args.out {
        std::fs::create_dir_all(folder)
            .map_err(|error| Failure::bad_input(format!("cannot write {}: {error}", folder.display())))?;
    }
    let pool = rayon::ThreadPoolBuilder::new()
        .num_threads(args.jobs.map_or(0, usize::from))
        .build()
        .context("cannot start the jobs")?;
    let bar = super::progress_bar(args.matches.into(), "matches");
    let began = Instant::now();
    let totals = pool.install(|| {
        let seeds = (0..args.matches)
            .into_par_iter()
            .with_max_len(4)
            .map(|index| first.setup().seed.wrapping_add(index.into()));
        let played = seeds.map(|seed| start(seed).map(|game| play(game, |_, _| {}))).inspect(|_| bar.inc(1));
        played.try_reduce(Totals::default, |one, other| Ok(one.plus(other)))
    })?;
    let seconds = began.elapsed().as_secs_f64();
    bar.finish_and_clear();

    for &(seed, tick, seat) in &totals.unforced {
        crate::logging::say(format_args!("unforced self-kill: seed {seed}, tick {}, seat {}", tick.0, seat.0 + 1));
        if let Some(folder) = &args.out {
            let path = folder.join(format!("seed-{seed}.replay"));
            outputs::must_differ([("--out", path.clone())], match_files::inputs(&args.game))?;
            save(start(seed)?, &path)?;
        }
    }
    let seats = first.setup().seats.len();
    let summary = json!({
        "matches": args.matches,
        "ticks": totals.ticks,
        "rounds": totals.rounds,
        "wins": totals.wins[..seats],
        "round_wins": totals.round_wins[..seats],
        "draws": totals.draws,
        "unfinished": totals.unfinished,
        "sudden_deaths": totals.sudden_deaths,
        "deaths": totals.deaths,
        "self_kills": totals.self_kills,
        "unforced_self_kills": totals.unforced_self_kills,
        "ticks_per_second": (totals.ticks as f64 / seconds) as u64,
    });
    super::print(format_args!("{summary:#}"))
}

/// Plays a match to its end, and shows `watch` each tick's inputs and what they led to.
fn play(mut game: Match, mut watch: impl FnMut(&Inputs, &Match)) -> Totals {
    let (mut totals, mut bots, mut inputs) = (Totals::default(), Bots::new(&game), Inputs::default());
    bots.play(&game, &mut inputs);
    while !game.is_over() && game.tick() < LONGEST_MATCH {
        let was_live = game.phase().is_live();
        game.step(&inputs);
        watch(&inputs, &game);
        totals.deaths += game.world().news().filter(|event| matches!(event, Event::Killed { .. })).count() as u64;
        if was_live && !game.phase().is_live() {
            totals.count_round(&game);
        }
        bots.play(&game, &mut inputs);
    }
    totals.ticks = game.tick().0.into();
    totals.unfinished = (!game.is_over()).into();
    game.world().seats().for_each(|seat| totals.wins[seat.index()] = game.is_won_by(seat).into());
    let audit = bots.audit();
    (totals.self_kills, totals.unforced_self_kills) = (audit.self_kills.into(), audit.unforced_self_kills.into());
    totals.unforced.extend(audit.first_unforced.map(|(tick, seat)| (game.setup().seed, tick, seat)));
    totals
}

/// Plays a match again, this time into a replay file.
fn save(game: Match, path: &Path) -> anyhow::Result<()> {
    let mut records: Vec<Record> = vec![Record::Start(Arc::clone(game.setup()))];
    let mut last = game.clone();
    play(game, |inputs, game| {
        records.push(Record::Tick(*inputs));
        if game.tick().0.is_multiple_of(Ticks::PER_SECOND) {
            records.push(Record::Hash(game.hash()));
        }
        last.clone_from(game);
    });
    let (reason, hash) = (CloseReason::MatchOver, last.hash());
    records.push(Record::End(Box::new(Ending { reason, hash, frame: Frame::of(last, 0), counts: Counts::default() })));
    let mut file = FileRecorder::create(path)?;
    Ok(records.iter().try_for_each(|record| file.record(record))?)
}
