//! `powderkeg evidence`.

use std::collections::BTreeSet;
use std::io::{IsTerminal, stderr};
use std::path::{Path, PathBuf};

use powderkeg_evidence::report::{CheckCounts, Entry, ScriptReport};
use powderkeg_evidence::script::Check;
use powderkeg_evidence::{Folder, OnDiskError, Outcome};
use powderkeg_render::Canvas;
use powderkeg_session::actor::Clock;
use powderkeg_session::{CloseReason, Config, SavedData, Session, Today};
use powderkeg_sim::text::Faults;
use powderkeg_words::Language;

use crate::agents::{AgentPace, AgentProcesses};
use crate::args::Evidence;
use crate::failure::Failure;
use crate::logging::{self, Logging};
use crate::script_files::LoadedScript;
use crate::wiring::{Actors, Finished, OnAgentFailure, RunPlan};
use crate::{match_files, outputs};

pub fn run(args: &Evidence) -> Result<(), Failure> {
    let agents = args.agents.names();
    let language = args.language.read()?;
    let is_folder = args.script.as_deref().is_some_and(Path::is_dir);
    let scripts = match args.script.as_deref() {
        Some(folder) if is_folder => LoadedScript::read_folder(folder, &args.game, &agents)?,
        Some(path) => vec![LoadedScript::read(path, &args.game, &agents)?],
        None => vec![LoadedScript::demonstration(&args.game, &agents)?],
    };
    let places = if is_folder { own_folders(&scripts, &args.out)? } else { vec![args.out.clone()] };
    refuse_overwriting(args, &scripts, &places)?;
    let out = Folder::prepare_for_report(&args.out).map_err(Failure::bad_input)?;
    let mut logging = logging::start(&args.tracing, clock(args))?;

    let (mut reports, mut faults) = (Vec::new(), Vec::new());
    let mut is_stopped = false;
    for (script, place) in scripts.into_iter().zip(&places) {
        let path = script.path.clone();
        let mut report = unplayed(&script);
        if !is_stopped {
            is_stopped = play(script, place, (args, language, &mut logging), &mut report)?;
        }
        let failed_checks = Faults(report.entries.iter().filter_map(Entry::check).filter_map(Check::fault).collect());
        faults.extend((!failed_checks.0.is_empty()).then(|| failed_checks.in_file(path.display()).to_string()));
        faults.extend(report.error.iter().map(|error| format!("{}: {error}", path.display())));
        reports.push(report);
    }

    let outcome = reports[0].outcome.clone().filter(|_| !is_folder).unwrap_or_else(|| Outcome::of_all(&reports));
    let written = out.write_outcome(&outcome).and_then(|()| out.write_report(&reports));
    super::print(&outcome)?;
    if stderr().is_terminal() {
        faults.push(format!("{}; see {}", CheckCounts::of_all(&reports), args.out.join("report.html").display()));
    }
    faults.extend(written.as_ref().err().map(ToString::to_string));
    if written.is_err() || !reports.iter().all(ScriptReport::has_passed) {
        return Err(Failure::failed(faults.join("\n")));
    }
    faults.into_iter().for_each(logging::say);
    Ok(())
}

fn clock(args: &Evidence) -> Clock {
    if args.window { Clock::Real } else { Clock::Manual }
}

/// Each script's folder is named for its file. To many disks, names that differ only in case are one.
fn own_folders(scripts: &[LoadedScript], out: &Path) -> Result<Vec<PathBuf>, Failure> {
    let mut taken: BTreeSet<String> = Folder::SUMMARIES.map(str::to_owned).into();
    let own_folder = |LoadedScript { path, .. }: &LoadedScript| {
        let name = path.file_stem().unwrap_or_default();
        match taken.insert(name.to_string_lossy().to_lowercase()) {
            true => Ok(out.join(name)),
            false => {
                Err(Failure::bad_input(format!("{}: its folder's name in --out is taken; rename it", path.display())))
            }
        }
    };
    scripts.iter().map(own_folder).collect()
}

fn refuse_overwriting(args: &Evidence, scripts: &[LoadedScript], places: &[PathBuf]) -> Result<(), Failure> {
    let inputs = scripts.iter().flat_map(|loaded| {
        let script = args.script.is_some().then(|| ("--script", loaded.path.clone()));
        match_files::inputs_with(&loaded.options, &args.agents).into_iter().chain(script)
    });
    let own = scripts.iter().zip(places).flat_map(|(loaded, place)| Folder::files(place, loaded.script.shot_names()));
    let shared = Folder::SUMMARIES.into_iter().map(|name| args.out.join(name)).chain([args.out.clone()]);
    outputs::must_differ(
        own.chain(shared).map(|path| ("--out", path)).chain(outputs::of_tracing(&args.tracing)),
        inputs.chain(args.language.input()),
    )
}

fn unplayed(loaded: &LoadedScript) -> ScriptReport {
    ScriptReport {
        name: loaded.path.file_name().unwrap_or_default().to_string_lossy().into_owned(),
        about: loaded.about.clone(),
        entries: Vec::new(),
        outcome: None,
        error: Some("the run was closed before this script".to_owned()),
    }
}

/// Plays one script, and fills in its report. Returns whether a person has closed the run.
fn play(
    LoadedScript { script, game, .. }: LoadedScript,
    place: &Path,
    (args, language, logging): (&Evidence, Option<Language>, &mut Logging),
    report: &mut ScriptReport,
) -> Result<bool, Failure> {
    let folder = Folder::prepare(place).map_err(Failure::bad_input)?;
    let actors = Actors::headless(logging.timeline.clone()).with_signals()?;
    let actors = if args.window { actors.with_window(Default::default(), None)? } else { actors };
    let pace = if args.window { AgentPace::NeverWaits } else { AgentPace::Waits };
    let actors = actors.with_agents(AgentProcesses::start(&args.agents, pace)?, OnAgentFailure::Close);

    let (script, probes) = script.start();
    let (width, height) = args.size.unwrap_or(Canvas::size_at_scale(Canvas::DEFAULT_SCALE));
    let recorders = folder.recorders(probes, Canvas::new(width, height)).map_err(Failure::bad_input)?;
    logging.begin_trace()?;
    let today = game.setup().day().map(Today::Fixed).unwrap_or_default();
    let config = Config { agents: args.agents.agent.len(), today, language, ..Config::default() };
    let finished = actors.run(RunPlan {
        session: Session::new(config, SavedData::default()).playing(game),
        clock: clock(args),
        script: Some(Box::new(script)),
        recorders,
        on_disk_error: OnDiskError::Fail,
    })?;

    let tally = CheckCounts::of(&finished.findings.entries);
    let (reason, error) = failure_of(&finished, tally).unzip();
    let reason = reason.or((tally.failed > 0).then_some("expect_failed"));
    let outcome = Outcome::new(&finished.ending, reason, finished.timing.as_ref()).with_checks(tally);
    report.error = error.or(folder.write_outcome(&outcome).err().map(|error| error.to_string()));
    report.outcome = Some(outcome);
    report.entries = finished.findings.entries;
    Ok(matches!(finished.ending.reason, CloseReason::Signal | CloseReason::Escape | CloseReason::WindowClosed))
}

/// The `close_reason` and the message of a run that has failed by something other than a check.
fn failure_of(finished: &Finished, tally: CheckCounts) -> Option<(&'static str, String)> {
    let reason = finished.ending.reason;
    if let Some(error) = &finished.error {
        Some((CloseReason::ThreadFailed.slug(), format!("{error:#}")))
    } else if let Some(failure) = &finished.agent_failure {
        Some((CloseReason::AgentFailed.slug(), failure.to_string()))
    } else if finished.findings.truncated {
        Some(("recorder_overrun", "the recorder fell too far behind; run without --window".to_owned()))
    } else if !matches!(reason, CloseReason::ScriptClose | CloseReason::ScriptEnd) && tally.skipped > 0 {
        Some((reason.slug(), format!("closed before {} of its checks ran", tally.skipped)))
    } else {
        None
    }
}
