//! Makes a match from its options, with the files that they name read from the disk.

use std::path::{Path, PathBuf};

use powderkeg_options::{Files, MatchDefaults, MatchOptions};
use powderkeg_replay::ReplayReader;
use powderkeg_sim::setup::{CampaignSource, CupSource, MapSource};
use powderkeg_sim::text::FileError;
use powderkeg_sim::{Match, Setup};

use crate::agents::command_line::CommandLine;
use crate::args::AgentOptions;
use crate::failure::Failure;
use crate::files;
use crate::outputs::{NamedPath, named};

pub struct NamedFiles;

impl Files for NamedFiles {
    fn exists(&self, path: &Path) -> bool {
        path.is_file()
    }

    fn map(&self, path: &Path) -> Option<Result<MapSource, FileError>> {
        Some(files::read_map(path))
    }

    fn campaign(&self, path: &Path) -> Option<Result<CampaignSource, FileError>> {
        Some(files::read_campaign(path))
    }

    fn cup(&self, path: &Path) -> Option<Result<CupSource, FileError>> {
        Some(files::read_cup(path))
    }

    fn puzzle(&self, path: &Path) -> Option<Result<MapSource, FileError>> {
        Some(files::read_puzzle(path))
    }

    fn setup(&self, path: &Path) -> Option<Result<Setup, FileError>> {
        Some(files::read_replay(path, |source| ReplayReader::open(source).map(|(_, game)| Setup::clone(game.setup()))))
    }
}

pub fn start_match(options: &MatchOptions, defaults: &MatchDefaults<'_>) -> Result<Match, Failure> {
    Ok(options.start(defaults, &NamedFiles)?)
}

/// The files that the options name, and a campaign's maps.
pub fn inputs(options: &MatchOptions) -> Vec<NamedPath> {
    let [map, campaign, cup, setup, puzzle] = options.paths();
    let stages =
        campaign.filter(|path| path.is_file()).and_then(|path| files::read_campaign(path).ok()).map(|it| it.stages);
    let stages = stages.into_iter().flatten().map(|stage| ("a map of --campaign", PathBuf::from(stage.origin)));
    [
        named("--map", map),
        named("--campaign", campaign),
        named("--cup", cup),
        named("--setup", setup),
        named("--puzzle", puzzle),
    ]
    .into_iter()
    .flatten()
    .chain(stages)
    .filter(|it| it.1.is_file())
    .collect()
}

/// The files that the options and the agents' commands name.
pub fn inputs_with(options: &MatchOptions, agents: &AgentOptions) -> Vec<NamedPath> {
    inputs(options).into_iter().chain(agents.agent.iter().flat_map(CommandLine::files)).collect()
}
