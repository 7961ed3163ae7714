//! Makes the session that the page's address asks for.

use std::path::Path;

use clap::{Args, FromArgMatches};
use powderkeg_options::{Files, MatchOptions, Occasion};
use powderkeg_session::{Invitation, Options, Session};
use powderkeg_sim::setup::{CampaignSource, MapSource};

struct NoFiles;

impl Files for NoFiles {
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
        return Ok(Session::joining(invitation, false, options));
    }
    let asked = match_options(query).map_err(|error| error.to_string().trim_start_matches("error: ").to_owned())?;
    let game = asked.start(&Occasion { seed, countdown: true, ..Occasion::default() }, &NoFiles)?;
    (options.wait_for_player, options.vary_seed) = (asked.opens_on_first_screen(&game), asked.seed.is_none());
    Ok(Session::new(game, options))
}

/// Other parameters are passed over, since chats and search engines add their own to a link.
fn match_options(query: &[String]) -> Result<MatchOptions, clap::Error> {
    let command = MatchOptions::augment_args(clap::Command::new("powderkeg").no_binary_name(true));
    let is_known = |pair: &&String| command.get_arguments().any(|option| option.get_long() == pair.split('=').next());
    let arguments: Vec<String> = query.iter().filter(is_known).map(|pair| format!("--{pair}")).collect();
    MatchOptions::from_arg_matches(&command.try_get_matches_from(arguments)?)
}
