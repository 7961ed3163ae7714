//! `powderkeg evidence`.

use std::path::Path;

use powderkeg_evidence::script::{self, Script};
use powderkeg_evidence::{OnDiskError, Outcome};
use powderkeg_options::MatchDefaults;
use powderkeg_session::actor::Clock;
use powderkeg_session::{CloseReason, Config, SavedData, Session};
use powderkeg_sim::text::Faults;

use crate::agents::{AgentProcesses, Pace};
use crate::args::Evidence;
use crate::failure::Failure;
use crate::match_files::{self, start_match};
use crate::out_folder::OutFolder;
use crate::wiring::{Actors, OnAgentFailure, Run};
use crate::{files, logging, outputs};

pub fn run(args: &Evidence) -> Result<(), Failure> {
    let agents = args.agents.names();
    let game = start_match(&args.game, &MatchDefaults { agents: &agents, ..MatchDefaults::REPEATABLE }).map_err(
        |failure| {
            // The script's faults are told with the map's, so that one run finds them all.
            match args.script.as_deref().map(|path| files::read_script(path, powderkeg_sim::MAX_SEATS)) {
                Some(Err(more)) => Failure::bad_input(format!("{failure}\n{more}")),
                _ => failure,
            }
        },
    )?;
    let seats = game.setup().people() - agents.len();
    let script_name = args.script.as_deref().unwrap_or(Path::new("the demonstration")).display();
    let script = match &args.script {
        Some(path) => files::read_script(path, seats)?,
        None => Script::parse(&script::demonstration(&game, seats > 0), seats)
            .map_err(|faults| Failure::failed(faults.in_file(&script_name)))?,
    };
    let inputs = match_files::inputs_with(&args.game, &args.agents)
        .into_iter()
        .chain(outputs::named("--script", args.script.as_deref()));
    outputs::must_differ(outputs::of_run(Some(&args.out), &script.probes, args.trace.as_deref()), inputs)?;
    let folder = OutFolder::prepare(Some(&args.out))?;
    let clock = if args.window { Clock::Real } else { Clock::Manual };
    let mut logging = logging::start(args.trace.as_deref(), clock)?;
    let actors = Actors::headless().with_signals()?;
    let actors = if args.window { actors.with_window(Default::default(), None)? } else { actors };

    let pace = if args.window { Pace::NeverWaits } else { Pace::Waits };
    let actors = actors.with_agents(AgentProcesses::start(&args.agents, pace)?, OnAgentFailure::Close);

    let recorders = folder.recorders(script.probes, args.size)?;
    logging.begin_trace()?;
    let finished = actors.run(Run {
        session: Session::new(Config { agents: agents.len(), ..Config::default() }, SavedData::default()).playing(game),
        clock,
        script: Some(script.cues),
        recorders,
        on_disk_error: OnDiskError::Fail,
    })?;

    let reason = finished.ending.reason;
    let failed_checks = Faults(finished.findings.failed_checks);
    let failure = if let Some(error) = finished.error {
        Some((CloseReason::ThreadFailed.slug(), Failure::Failed(error)))
    } else if let Some(failure) = finished.agent_failure {
        Some((CloseReason::AgentFailed.slug(), Failure::failed(failure)))
    } else if finished.findings.truncated {
        Some(("recorder_overrun", Failure::failed("the recorder fell too far behind; run without --window")))
    } else if !matches!(reason, CloseReason::ScriptClose | CloseReason::ScriptEnd)
        && finished.findings.unreached_checks > 0
    {
        let unreached = finished.findings.unreached_checks;
        Some((reason.slug(), Failure::failed(format!("{script_name}: closed before {unreached} of its checks ran"))))
    } else {
        (!failed_checks.0.is_empty()).then(|| ("expect_failed", Failure::failed(failed_checks.in_file(&script_name))))
    };
    let outcome = Outcome::new(&finished.ending, failure.as_ref().map(|&(name, _)| name), finished.timing);
    let written = folder.write_outcome(&outcome).map_err(Failure::failed);
    super::print(&outcome)?;
    failure.map_or(written, |(_, failure)| Err(failure))
}
