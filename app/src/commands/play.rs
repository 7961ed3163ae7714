//! `powderkeg play`.

use std::path::Path;
use std::sync::Arc;

use powderkeg_evidence::replay::Library;
use powderkeg_evidence::{Folder, OnDiskError, Outcome, Recorder};
use powderkeg_net::MatchId;
use powderkeg_options::Occasion;
use powderkeg_render::Canvas;
use powderkeg_session::actor::Clock;
use powderkeg_session::{Options, Platform, Session};

use crate::agents::{Pace, Table};
use crate::args::Play;
use crate::failure::Failure;
use crate::home::Home;
use crate::match_files::{self, start_match};
use crate::net::NetConfig;
use crate::store::StoreActor;
use crate::wiring::{OnAgentFailure, Rig, Run};
use crate::{logging, outputs};

pub fn run(args: &Play) -> Result<(), Failure> {
    let inputs = match_files::inputs_with(&args.game, &args.agents)
        .into_iter()
        .chain(Home::find().iter().flat_map(Home::files).collect::<Vec<_>>());
    outputs::must_differ(outputs::of_run(args.out.as_deref(), &[], args.trace.as_deref()), inputs)?;
    at_a_window(args.out.as_deref(), args.trace.as_deref(), NetConfig::default(), |occasion, mut options| {
        let agents = args.agents.names();
        let game = start_match(&args.game, &Occasion { agents: &agents, ..*occasion })?;
        options.wait_for_player = agents.is_empty() && args.game.opens_on_first_screen(&game);
        (options.vary_seed, options.agents) = (args.game.seed.is_none(), agents.len());
        let table = Table::start(&args.agents, &game, Pace::NeverWaits)?;
        Ok((Session::new(game, options), Some(table)))
    })
}

/// Short enough to read off the screen and type again.
pub(super) fn new_seed() -> Result<u64, Failure> {
    Ok(u64::from(getrandom::u32().map_err(Failure::failed)? % 1_000_000))
}

pub(super) fn new_match_id() -> Result<MatchId, Failure> {
    getrandom::u64().map(MatchId).map_err(Failure::failed)
}

/// Runs a person's session: in a window, with their own files.
pub(super) fn at_a_window(
    out: Option<&Path>,
    trace: Option<&Path>,
    network: NetConfig,
    session: impl FnOnce(&Occasion<'_>, Options) -> Result<(Session, Option<Table>), Failure>,
) -> Result<(), Failure> {
    let _logging = logging::start(trace, Clock::Real)?;
    let home = Home::find()?;
    let actor = StoreActor::open(&home);
    let own_files = Arc::clone(actor.own_files.files());
    let (maps, campaigns) = (own_files.sound_maps(), own_files.sound_campaigns());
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
    let occasion = Occasion {
        seed: new_seed()?,
        countdown: true,
        own_maps: &maps,
        own_campaigns: &campaigns,
        ..Occasion::default()
    };
    let size = options.memory.window;
    let (session, agents) = session(&occasion, options)?;
    let folder = out.map(Folder::prepare).transpose().map_err(Failure::bad_input)?;
    let network = NetConfig { identity_file: Some(home.identity()), ..network };
    let rig = Rig::headless().with_signals()?.with_window(settings, size)?.with_network(network)?;

    let mut recorders: Vec<Box<dyn Recorder>> = vec![Box::new(Library::new(home.replays()))];
    if let Some(folder) = &folder {
        recorders
            .extend(folder.recorders(Vec::new(), Canvas::at_scale(Canvas::DEFAULT_SCALE)).map_err(Failure::bad_input)?);
    }
    let notices = if session.is_editing() { Vec::new() } else { own_files.notices() };
    notices.into_iter().chain(settings_warning).for_each(|warning| rig.tell_player(warning));
    let mut rig = rig.with_store(actor)?;
    if let Some(table) = agents {
        rig = rig.with_agents(table, OnAgentFailure::Tell);
    }
    let finished =
        rig.run(Run { session, clock: Clock::Real, script: None, recorders, on_disk_error: OnDiskError::Warn })?;
    if let Some(folder) = folder
        && let Err(error) = folder.write_outcome(&Outcome::new(&finished.ending, None, finished.timing))
        && !finished.findings.truncated
    {
        tracing::warn!("{error}");
    }
    finished.error.map_or(Ok(()), |error| Err(error.into()))
}
