//! Makes the session that the page's address asks for.

use powderkeg_options::{MatchDefaults, MatchOptions, NoFiles, OptionsError};
use powderkeg_session::{Config, Invitation, Part, SavedData, Session};
use powderkeg_sim::daily;

/// The address of the page's folder, without what this visit has added to it.
pub fn site(link: &str) -> String {
    let page = link.split(['#', '?']).next().unwrap_or_default();
    page[..page.rfind('/').map_or(0, |slash| slash + 1)].to_owned()
}

/// `query` has each of the address's parameters as `name=value`. An address with a code joins the host that served it,
/// and one with a daily run shows that.
pub fn session(link: &str, query: &[String], config: Config, saved: SavedData) -> Result<Session, OptionsError> {
    if let Some((_, fragment)) = link.split_once('#').filter(|(_, fragment)| daily::is_fragment_of_run(fragment)) {
        return Ok(Session::new(config, saved).challenged(fragment));
    }
    if let Ok(invitation) = Invitation::from_link(link) {
        return Ok(Session::new(config, saved).joining(invitation, Part::Play));
    }
    // Other parameters are passed over, since chats and search engines add their own to a link.
    let names = MatchOptions::names();
    let pairs = query.iter().filter_map(|pair| pair.split_once('=')).map(|(name, value)| (name.into(), value.into()));
    let asked = MatchOptions::from_pairs(&pairs.filter(|(name, _)| names.contains(name)).collect::<Vec<_>>())?;
    let own_maps = &saved.own_files.playable_maps();
    let own_campaigns = &saved.own_files.campaigns_by_file();
    let own_cups = &saved.own_files.playable_cups();
    let defaults =
        MatchDefaults { seed: config.seed, countdown: true, own_maps, own_campaigns, own_cups, ..Default::default() };
    let game = asked.start(&defaults, &NoFiles)?;
    let has_server = config.server.is_some();
    let session = Session::new(Config { varies_seed: asked.seed.is_none(), ..config }, saved);
    Ok(match asked.opens_on_first_screen(&game) {
        true if has_server => session.on_first_screen(game).on_online_menu(),
        true => session.on_first_screen(game),
        false => session.playing(game),
    })
}
