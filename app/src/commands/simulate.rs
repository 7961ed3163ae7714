//! `powderkeg simulate`.

use std::path::Path;
use std::sync::OnceLock;
use std::time::Instant;

use anyhow::{Context, anyhow};
use powderkeg_evidence::simulation::{self, ExternalPlayers, Totals};
use powderkeg_net::AgentSeats;
use powderkeg_options::MatchDefaults;
use powderkeg_replay::Recording;
use powderkeg_sim::setup::Rules;
use powderkeg_sim::{Inputs, Match, Seat, Setup};
use rayon::prelude::*;
use serde_json::json;

use crate::agents::{self, AgentPace, AgentProcesses};
use crate::args::Simulate;
use crate::failure::Failure;
use crate::files;
use crate::match_files::{self, start_match};
use crate::outputs;

pub fn run(args: &Simulate) -> Result<(), Failure> {
    let names = args.agents.names();
    let defaults = MatchDefaults { bots_only: true, agents: &names, ..MatchDefaults::REPEATABLE };
    let first = start_match(&args.game, &defaults)?;
    if args.levels.is_some() && !matches!(first.setup().rules, Rules::Classic { .. }) {
        return Err(Failure::bad_input("--levels is only for --mode classic; leave it out"));
    }
    let start = |seed: u64| {
        if args.game.leaves_campaign_to_seed() {
            let mut options = args.game.clone();
            options.seed = Some(seed);
            return start_match(&options, &defaults);
        }
        let mut setup = Setup::clone(first.setup());
        setup.reseed(seed);
        Ok(Match::new(setup).expect("a setup that made a match makes one with any seed"))
    };
    if let Some(folder) = &args.out {
        std::fs::create_dir_all(folder)
            .map_err(|error| Failure::bad_input(format!("cannot write {}: {error}", folder.display())))?;
    }
    if !names.is_empty() {
        ctrlc::set_handler(agents::interrupt).context("cannot listen for signals")?;
    }
    let pool = rayon::ThreadPoolBuilder::new()
        .num_threads(args.jobs.map_or(0, usize::from))
        .build()
        .context("cannot start the jobs")?;
    let bar = super::progress_bar(args.matches.into(), "matches");
    let began = Instant::now();
    let failure = OnceLock::new();
    let totals = pool.install(|| {
        let seeds = (0..args.matches)
            .into_par_iter()
            .with_max_len(4)
            .map(|index| first.setup().seed.wrapping_add(index.into()));
        // After a failure no other match begins, and those that have ended still count.
        let played = seeds.take_any_while(|_| failure.get().is_none()).filter_map(|seed| {
            start(seed).and_then(|game| play_and_save(game, args)).map_err(|error| failure.set(error)).ok()
        });
        played.inspect(|_| bar.inc(1)).reduce(Totals::default, Totals::plus)
    });
    // Nothing has been played if an option is at fault, such as an agent that cannot be started.
    let failure = match failure.into_inner() {
        Some(failure @ Failure::BadInput(_)) if totals.matches == 0 => return Err(failure),
        other => other,
    };
    let seconds = began.elapsed().as_secs_f64();
    bar.finish_and_clear();

    for &(seed, tick, seat) in &totals.unforced {
        crate::logging::say(format_args!("unforced self-kill: seed {seed}, tick {}, seat {}", tick.0, seat.0 + 1));
    }
    let seats = first.setup().seats.len();
    let summary = json!({
        "matches": totals.matches,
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
    super::print(format_args!("{summary:#}"))?;
    failure.map_or(Ok(()), Err)
}

/// Each match has agents of its own, so that none depends on which job played what before.
fn play_and_save(game: Match, args: &Simulate) -> Result<Totals, Failure> {
    let setup = Setup::clone(game.setup());
    let mut tape = args.out.as_ref().map(|_| Vec::new());
    let mut agents = AgentProcesses::start(&args.agents, AgentPace::Waits)?;
    let has_agents = !agents.is_empty();
    let totals = simulation::play((game, args.levels.unwrap_or(1)), has_agents.then_some(&mut agents), tape.as_mut())
        .map_err(|it| Failure::failed(format!("seed {}: {it}", setup.seed)));
    let is_wanted = has_agents || totals.as_ref().is_ok_and(|it| !it.unforced.is_empty());
    if let Some((folder, tape)) = args.out.as_ref().zip(tape).filter(|_| is_wanted) {
        let path = folder.join(format!("seed-{}.replay", setup.seed));
        outputs::must_differ([("--out", path.clone())], match_files::inputs_with(&args.game, &args.agents))?;
        save(setup, &tape, &path).with_context(|| format!("cannot write {}", path.display()))?;
    }
    totals
}

impl ExternalPlayers for AgentProcesses {
    type Error = anyhow::Error;

    fn play(&mut self, game: &Match, inputs: &mut Inputs) -> anyhow::Result<()> {
        AgentProcesses::play(self, game, &first_seats(), inputs)?;
        if AgentProcesses::is_interrupted() { Err(anyhow!("interrupted")) } else { Ok(()) }
    }

    fn finish(&mut self, game: &Match) {
        self.send_last_view(game, &first_seats());
    }
}

/// Agents have the first seats, since no people play.
fn first_seats() -> AgentSeats {
    std::array::from_fn(|number| Some(Seat(number as u8)))
}

fn save(setup: Setup, tape: &[Inputs], path: &Path) -> anyhow::Result<()> {
    let mut recording = Recording::new(setup)?;
    tape.iter().for_each(|inputs| recording.step(inputs));
    Ok(files::write_whole(path, &recording.text())?)
}
