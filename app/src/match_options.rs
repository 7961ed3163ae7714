//! The options that describe a match, and the setup that they make.

use std::path::PathBuf;

use clap::ValueEnum;
use powderkeg_sim::modes::Rules;
use powderkeg_sim::{Match, Setup};

use crate::failure::Failure;
use crate::files;

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum ModeName {
    Classic,
}

#[derive(Debug, clap::Args)]
#[command(next_help_heading = "Match")]
pub struct MatchOptions {
    /// The mode to go straight into [default: classic]
    #[arg(long, ignore_case = true)]
    pub mode: Option<ModeName>,
    /// Decides everything that is random [default: a new one when playing, else 1]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// A map file [default: generated from the seed]
    #[arg(long, value_name = "FILE")]
    map: Option<PathBuf>,
}

impl MatchOptions {
    pub fn start(&self, default_seed: u64) -> Result<Match, Failure> {
        let mut setup = Setup::classic(self.seed.unwrap_or(default_seed));
        setup.rules = Rules::Classic { map: self.map.as_deref().map(files::read_map).transpose()? };
        Match::new(setup).map_err(Failure::bad_input)
    }
}
