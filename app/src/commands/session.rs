//! Runs a session in real time, at a window or with none.

use std::path::Path;
use std::sync::Arc;
use std::time::UNIX_EPOCH;

use powderkeg_evidence::{Outcome, Recorder};
use powderkeg_net::MatchId;
use powderkeg_options::MatchDefaults;
use powderkeg_session::actor::Clock;
use powderkeg_session::{CloseReason, Config, Platform, SavedData, Session, Today};

use crate::agents::{AgentPace, AgentProcesses};
use crate::args::AgentOptions;
use crate::failure::Failure;
use crate::locale::{self, LanguageOption};
use crate::logging::Tracing;
use crate::net::NetConfig;
use crate::out_folder::OutFolder;
use crate::store::StoreActor;
use crate::wiring::{Actors, OnAgentFailure, RunPlan};
use crate::written_script::{self, ScriptRecorder};
use crate::{home, logging};

pub(super) fn new_seed() -> Result<u64, Failure> {
    getrandom::u64().map(powderkeg_options::short_seed).map_err(Failure::failed)
}

pub(super) fn new_match_id() -> Result<MatchId, Failure> {
    getrandom::u64().map(MatchId).map_err(Failure::failed)
}

fn unix_seconds() -> u64 {
    UNIX_EPOCH.elapsed().map_or(0, |since| since.as_secs())
}

/// For a person at this computer, with its calendar, its time zone and its language.
pub(super) fn for_person(language: &LanguageOption) -> Result<Config, Failure> {
    Ok(Config {
        today: Today::Clock(unix_seconds),
        zone: locale::SYSTEM_ZONE,
        system_language: locale::system_language(),
        language: language.read()?,
        ..Config::for_person(Platform::Desktop)
    })
}

/// What a command adds to a window's session.
#[derive(Default)]
pub(super) struct Window<'a> {
    pub out: Option<&'a Path>,
    pub tracing: Tracing,
    pub language: LanguageOption,
    pub write_script: Option<&'a Path>,
    pub network: NetConfig,
    pub agents: Option<&'a AgentOptions>,
}

/// Runs a person's session: in a window, with their own files.
pub(super) fn in_window(
    Window { out, tracing, language, write_script, network, agents }: Window<'_>,
    session: impl FnOnce(&MatchDefaults<'_>, Config, SavedData) -> Result<Session, Failure>,
) -> Result<(), Failure> {
    let config = for_person(&language)?;
    let mut logging = logging::start(&tracing, Clock::Real)?;
    let folders = home::find()?;
    let (store, saved) = StoreActor::open(&folders);
    let own_files = Arc::clone(&saved.own_files);
    let settings = Arc::clone(&saved.settings);
    let size = saved.memory.window;
    let own_maps = &own_files.playable_maps();
    let own_campaigns = &own_files.campaigns_by_file();
    let own_cups = &own_files.playable_cups();
    let seed = new_seed()?;
    let config = Config { varies_seed: true, seed, first_match_id: new_match_id()?, ..config };
    let defaults =
        MatchDefaults { seed, countdown: true, own_maps, own_campaigns, own_cups, ..MatchDefaults::default() };
    let session = session(&defaults, config, saved)?;
    let actors = with_live_agents(Actors::headless(logging.timeline.clone()), agents)?;
    let folder = OutFolder::prepare(out)?;
    write_script.map(written_script::prepare).transpose()?;
    let network = NetConfig { identity_file: Some(folders.identity()), ..network };
    let actors = actors.with_signals()?.with_window(settings, size)?.with_network(network)?;

    let mut recorders = folder.recorders()?;
    recorders.extend(write_script.map(|path| Box::new(ScriptRecorder::new(path)) as Box<dyn Recorder>));
    logging.begin_trace()?;
    if !session.is_editing() {
        own_files.notices().into_iter().for_each(|notice| actors.notify(notice));
    }
    let actors = actors.with_store(store)?;
    let finished = actors.run(RunPlan::live(session, recorders))?;
    if let Err(error) = folder.write_outcome(&Outcome::new(&finished.ending, None, finished.timing.as_ref()))
        && !finished.findings.truncated
    {
        tracing::warn!("{error}");
    }
    finished.error.map_or(Ok(()), |error| Err(error.into()))
}

/// A live game never waits for an agent, and goes on if one fails.
fn with_live_agents(actors: Actors, agents: Option<&AgentOptions>) -> Result<Actors, Failure> {
    let Some(agents) = agents else { return Ok(actors) };
    Ok(actors.with_agents(AgentProcesses::start(agents, AgentPace::NeverWaits)?, OnAgentFailure::Notify))
}

/// Runs with no window and no profiles, settings or replays of the player's, and prints the outcome.
pub(super) fn headless(
    session: Session,
    (out, tracing): (Option<&Path>, &Tracing),
    network: NetConfig,
    agents: Option<&AgentOptions>,
) -> Result<(), Failure> {
    let folder = OutFolder::prepare(out)?;
    let mut logging = logging::start(tracing, Clock::Real)?;
    let actors =
        with_live_agents(Actors::headless(logging.timeline.clone()), agents)?.with_signals()?.with_network(network)?;
    powderkeg_web::ignore_hangup();
    let recorders = folder.recorders()?;
    logging.begin_trace()?;
    let finished = actors.run(RunPlan::live(session, recorders))?;

    let outcome = Outcome::new(&finished.ending, None, None);
    folder.write_outcome(&outcome).map_err(Failure::failed)?;
    if finished.ending.reason == CloseReason::NetworkFailed {
        return Err(Failure::failed(finished.ending.frame.notice.unwrap_or_default()));
    }
    super::print(&outcome)?;
    finished.error.map_or(Ok(()), |error| Err(error.into()))
}
