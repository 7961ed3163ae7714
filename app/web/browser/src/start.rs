//! Makes the session that the page's address asks for.

use std::path::Path;

use powderkeg_options::{Files, MatchDefaults, MatchOptions};
use powderkeg_session::{Invitation, Options, Part, Session};
use powderkeg_sim::setup::{CampaignSource, MapSource};

struct NoFiles;

impl Files for NoFiles {
    fn exists(&self, _: &Path) -> bool {
        false
    }

    fn map(&self, path: &Path) -> Result<MapSource, String> {
        Err(format!("a page cannot read the file {}; name one of the game's arenas", path.display()))
    }

    fn campaign(&self, path: &Path) -> Result<CampaignSource, String> {
        Err(format!("a page cannot read the file {}; name one of the game's campaigns", path.display()))
    }
}

/// `query` has each of the address's parameters as `name=value`. An address with a code joins the host that served it.
pub fn session(link: &str, query: &[String], seed: u64, mut options: Options) -> Result<Session, String> {
    if let Ok(invitation) = Invitation::from_link(link) {
        return Ok(Session::joining(invitation, Part::Play, options));
    }
    // Other parameters are passed over, since chats and search engines add their own to a link.
    let names = MatchOptions::names();
    let is_known = |pair: &&String| names.iter().any(|name| Some(&**name) == pair.split('=').next());
    let asked = MatchOptions::from_pairs(query.iter().filter(is_known))?;
    let (own_maps, own_campaigns) = (&options.maps, &options.own_files.playable_campaigns());
    let game = asked.start(
        &MatchDefaults { seed, countdown: true, own_maps, own_campaigns, ..MatchDefaults::default() },
        &NoFiles,
    )?;
    (options.wait_for_player, options.vary_seed) = (asked.opens_on_first_screen(&game), asked.seed.is_none());
    let opens_online = options.wait_for_player && options.server.is_some();
    let mut session = Session::new(game, options);
    if opens_online {
        session.open_online_menu();
    }
    Ok(session)
}
