//! Makes a match from its options, with the files that they name read from the disk.

use std::path::{Path, PathBuf};

use powderkeg_options::{Files, MatchDefaults, MatchOptions};
use powderkeg_sim::Match;
use powderkeg_sim::setup::{CampaignSource, MapSource};

use crate::agents::CommandLine;
use crate::args::AgentOptions;
use crate::failure::Failure;
use crate::files;
use crate::outputs::{Named, named};

struct Disk;

impl Files for Disk {
    fn exists(&self, path: &Path) -> bool {
        path.is_file()
    }

    fn map(&self, path: &Path) -> Result<MapSource, String> {
        files::read_map(path).map_err(|failure| failure.to_string())
    }

    fn campaign(&self, path: &Path) -> Result<CampaignSource, String> {
        files::read_campaign(path).map_err(|failure| failure.to_string())
    }
}

pub fn start_match(options: &MatchOptions, defaults: &MatchDefaults<'_>) -> Result<Match, Failure> {
    options.start(defaults, &Disk).map_err(Failure::BadInput)
}

/// The files that the options name, and a campaign's maps.
pub fn inputs(options: &MatchOptions) -> Vec<Named> {
    let (map, campaign) = options.paths();
    let stages =
        campaign.filter(|path| path.is_file()).and_then(|path| files::read_campaign(path).ok()).map(|it| it.stages);
    let stages = stages.into_iter().flatten().map(|stage| ("a map of --campaign", PathBuf::from(stage.origin)));
    [named("--map", map), named("--campaign", campaign)]
        .into_iter()
        .flatten()
        .chain(stages)
        .filter(|it| it.1.is_file())
        .collect()
}

/// The same, with the files of the agents' commands.
pub fn inputs_with(options: &MatchOptions, agents: &AgentOptions) -> Vec<Named> {
    inputs(options).into_iter().chain(agents.agent.iter().flat_map(CommandLine::files)).collect()
}
