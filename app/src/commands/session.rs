//! Runs a session in real time, at a window or with none.

use std::path::Path;
use std::sync::Arc;

use powderkeg_evidence::replay::Library;
use powderkeg_evidence::{OnDiskError, Outcome, Recorder};
use powderkeg_net::MatchId;
use powderkeg_options::MatchDefaults;
use powderkeg_session::actor::Clock;
use powderkeg_session::{CloseReason, Options, Platform, Session};

use crate::agents::AgentProcesses;
use crate::failure::Failure;
use crate::home::Home;
use crate::logging;
use crate::net::NetConfig;
use crate::out_folder::OutFolder;
use crate::store::StoreActor;
use crate::wiring::{OnAgentFailure, Rig, Run};

pub(super) fn new_seed() -> Result<u64, Failure> {
    getrandom::u64().map(powderkeg_options::short_seed).map_err(Failure::failed)
}

pub(super) fn new_match_id() -> Result<MatchId, Failure> {
    getrandom::u64().map(MatchId).map_err(Failure::failed)
}

/// Runs a person's session: in a window, with their own files.
pub(super) fn at_a_window(
    out: Option<&Path>,
    trace: Option<&Path>,
    network: NetConfig,
    session: impl FnOnce(&MatchDefaults<'_>, Options) -> Result<(Session, Option<AgentProcesses>), Failure>,
) -> Result<(), Failure> {
    let mut logging = logging::start(trace, Clock::Real)?;
    let home = Home::find()?;
    let actor = StoreActor::open(&home);
    let own_files = Arc::clone(actor.own_files.files());
    let (maps, campaigns) = (own_files.playable_maps(), own_files.playable_campaigns());
    let faults = own_files.maps.iter().map(|it| &it.faults).chain(own_files.campaigns.iter().map(|it| &it.faults));
    faults.flatten().for_each(|faults| tracing::warn!("{faults}"));
    let (store, (settings, settings_warning)) = (&actor.store, actor.store.settings());
    let settings = Arc::new(settings);
    let mut options = Options {
        wait_for_player: false,
        vary_seed: true,
        at_a_window: true,
        platform: Platform::Desktop,
        next_match_id: new_match_id()?,
        profiles: store.profiles().clone(),
        settings: Arc::clone(&settings),
        memory: store.memory(),
        ..Options::default()
    };
    options.set_own_files(Arc::clone(&own_files));
    let defaults = MatchDefaults {
        seed: new_seed()?,
        countdown: true,
        own_maps: &maps,
        own_campaigns: &campaigns,
        ..MatchDefaults::default()
    };
    let size = options.memory.window;
    let (session, agents) = session(&defaults, options)?;
    let folder = OutFolder::prepare(out)?;
    let network = NetConfig { identity_file: Some(home.identity()), ..network };
    let rig = Rig::headless().with_signals()?.with_window(settings, size)?.with_network(network)?;

    let mut recorders: Vec<Box<dyn Recorder>> = vec![Box::new(Library::new(home.replays()))];
    recorders.extend(folder.recorders(Vec::new(), None)?);
    logging.begin_trace()?;
    let notices = if session.is_editing() { Vec::new() } else { own_files.notices() };
    notices.into_iter().chain(settings_warning).for_each(|warning| rig.tell_player(warning));
    let mut rig = rig.with_store(actor)?;
    if let Some(processes) = agents {
        rig = rig.with_agents(processes, OnAgentFailure::Tell);
    }
    let finished =
        rig.run(Run { session, clock: Clock::Real, script: None, recorders, on_disk_error: OnDiskError::Warn })?;
    if let Err(error) = folder.write_outcome(&Outcome::new(&finished.ending, None, finished.timing))
        && !finished.findings.truncated
    {
        tracing::warn!("{error}");
    }
    finished.error.map_or(Ok(()), |error| Err(error.into()))
}

/// Runs with no window and no profiles, settings or replays of the player's, and prints the outcome.
pub(super) fn headless(session: Session, out: Option<&Path>, network: NetConfig) -> Result<(), Failure> {
    let folder = OutFolder::prepare(out)?;
    let _logging = logging::start(None, Clock::Real)?;
    let rig = Rig::headless().with_signals()?.with_network(network)?;
    let recorders = folder.recorders(Vec::new(), None)?;
    let finished =
        rig.run(Run { session, clock: Clock::Real, script: None, recorders, on_disk_error: OnDiskError::Warn })?;

    let outcome = Outcome::new(&finished.ending, None, None);
    folder.write_outcome(&outcome).map_err(Failure::failed)?;
    if finished.ending.reason == CloseReason::NetworkFailed {
        return Err(Failure::failed(finished.ending.frame.notice.unwrap_or_default()));
    }
    super::print(&outcome)?;
    finished.error.map_or(Ok(()), |error| Err(error.into()))
}
