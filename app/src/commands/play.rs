//! `powderkeg play`.

use std::sync::Arc;

use powderkeg_evidence::replay::Library;
use powderkeg_evidence::{Folder, OnDiskError, Outcome, Recorder};
use powderkeg_render::Canvas;
use powderkeg_sim::actor::Clock;
use powderkeg_sim::modes::Mode;
use powderkeg_sim::session::{Options, Session};

use crate::args::Play;
use crate::failure::Failure;
use crate::home::Home;
use crate::logging;
use crate::match_options::Occasion;
use crate::store::{SettingsStore, Store};
use crate::wiring::{Rig, Run};

pub fn run(args: &Play) -> Result<(), Failure> {
    // Short enough to read off the screen and type again.
    let new_seed = getrandom::u32().map_err(Failure::failed)? % 1_000_000;
    let _logging = logging::start(args.trace.as_deref(), Clock::Real)?;
    let home = Home::find()?;
    let (maps, warnings) = home.maps();
    let (campaigns, campaign_warnings) = home.campaigns();
    let game = args.game.start(&Occasion {
        seed: new_seed.into(),
        countdown: true,
        bots_only: false,
        own_maps: &maps,
        own_campaigns: &campaigns,
    })?;
    let folder = args.out.as_deref().map(Folder::prepare).transpose().map_err(Failure::bad_input)?;
    let (settings, settings_warning) = SettingsStore::new(home.settings()).load();
    let settings = Arc::new(settings);
    let rig = Rig::headless().with_signals()?.with_window(Arc::clone(&settings))?;
    let store = Store::open(&home);

    let options = Options {
        wait_for_player: args.game.mode.is_none()
            && matches!(game.mode(), Mode::Classic(_))
            && game.setup().seats[0].bot.is_none(),
        vary_seed: args.game.seed.is_none(),
        at_a_window: true,
        maps,
        profiles: store.profiles().clone(),
        campaigns: campaigns.into_iter().map(|(_, campaign)| campaign).collect(),
        settings,
    };
    let mut recorders: Vec<Box<dyn Recorder>> = vec![Box::new(Library::new(home.replays()))];
    if let Some(folder) = &folder {
        recorders
            .extend(folder.recorders(Vec::new(), Canvas::at_scale(Canvas::DEFAULT_SCALE)).map_err(Failure::bad_input)?);
    }
    warnings.into_iter().chain(campaign_warnings).chain(settings_warning).for_each(|warning| rig.tell_player(warning));
    let rig = rig.with_store(store)?;
    let session = Session::new(game, options);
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
