//! `powderkeg simulate`.

use std::io::Write;
use std::path::Path;
use std::time::Instant;

use anyhow::Context;
use atomic_write_file::AtomicWriteFile;
use powderkeg_options::MatchDefaults;
use powderkeg_replay::Recording;
use powderkeg_sim::modes::Winner;
use powderkeg_sim::world::Event;
use powderkeg_sim::{Bots, Inputs, MAX_SEATS, Match, Seat, Setup, Ticks};
use rayon::prelude::*;
use serde_json::json;

use crate::agents::{self, AgentProcesses, Pace};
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
    let names = args.agents.names();
    let defaults = MatchDefaults { bots_only: true, agents: &names, ..MatchDefaults::REPEATABLE };
    let first = start_match(&args.game, &defaults)?;
    let start = |seed: u64| {
        if args.game.leaves_campaign_to_seed() {
            let mut options = args.game.clone();
            options.seed = Some(seed);
            return start_match(&options, &defaults);
        }
        let mut setup = Setup::clone(first.setup());
        setup.seed = seed;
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
    let totals = pool.install(|| {
        let seeds = (0..args.matches)
            .into_par_iter()
            .with_max_len(4)
            .map(|index| first.setup().seed.wrapping_add(index.into()));
        let played = seeds.map(|seed| play_and_save(start(seed)?, args)).inspect(|_| bar.inc(1));
        played.try_reduce(Totals::default, |one, other| Ok(one.plus(other)))
    })?;
    let seconds = began.elapsed().as_secs_f64();
    bar.finish_and_clear();

    for &(seed, tick, seat) in &totals.unforced {
        crate::logging::say(format_args!("unforced self-kill: seed {seed}, tick {}, seat {}", tick.0, seat.0 + 1));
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

/// Each match has agents of its own, so that none depends on which job played what before.
fn play_and_save(game: Match, args: &Simulate) -> Result<Totals, Failure> {
    let (setup, mut tape) = (Setup::clone(game.setup()), args.out.as_ref().map(|_| Vec::new()));
    let agents = AgentProcesses::start(&args.agents, &game, Pace::Waits)?;
    let totals = play(game, agents, tape.as_mut()).map_err(|it| Failure::failed(format!("seed {}: {it}", setup.seed)));
    let is_wanted = !args.agents.agent.is_empty() || totals.as_ref().is_ok_and(|it| !it.unforced.is_empty());
    if let Some((folder, tape)) = args.out.as_ref().zip(tape).filter(|_| is_wanted) {
        let path = folder.join(format!("seed-{}.replay", setup.seed));
        outputs::must_differ([("--out", path.clone())], match_files::inputs_with(&args.game, &args.agents))?;
        save(setup, &tape, &path).with_context(|| format!("cannot write {}", path.display()))?;
    }
    totals
}

/// Plays a match to its end, and adds each tick's inputs to `tape`.
fn play(mut game: Match, mut agents: AgentProcesses, mut tape: Option<&mut Vec<Inputs>>) -> Result<Totals, String> {
    let (mut totals, mut bots, mut inputs) = (Totals::default(), Bots::new(&game), Inputs::default());
    bots.play(&game, &mut inputs);
    while !game.is_over() && game.tick() < LONGEST_MATCH {
        if !agents.is_empty() {
            agents.play(&game, &mut inputs)?;
            if AgentProcesses::is_interrupted() {
                return Err("interrupted".to_owned());
            }
        }
        let was_live = game.phase().is_live();
        game.step(&inputs);
        if let Some(tape) = &mut tape {
            tape.push(inputs);
        }
        totals.deaths +=
            game.world().last_events().filter(|event| matches!(event, Event::Killed { .. })).count() as u64;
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
    Ok(totals)
}

fn save(setup: Setup, tape: &[Inputs], path: &Path) -> anyhow::Result<()> {
    let mut recording = Recording::new(setup)?;
    tape.iter().for_each(|inputs| recording.step(inputs));
    let mut file = AtomicWriteFile::open(path)?;
    file.write_all(recording.text().as_bytes())?;
    Ok(file.commit()?)
}
