//! Makes a match from its options, with the files that they name read from the disk.

use std::path::Path;

use powderkeg_options::{Files, MatchOptions, Occasion};
use powderkeg_sim::Match;
use powderkeg_sim::setup::{CampaignSource, MapSource};

use crate::failure::Failure;
use crate::{campaign_file, files};

struct Disk;

impl Files for Disk {
    fn exists(&self, path: &Path) -> bool {
        path.is_file()
    }

    fn map(&self, path: &Path) -> Result<MapSource, String> {
        files::read_map(path).map_err(|failure| failure.to_string())
    }

    fn campaign(&self, path: &Path) -> Result<CampaignSource, String> {
        campaign_file::read(path).map_err(|failure| failure.to_string())
    }
}

pub fn start_match(options: &MatchOptions, occasion: &Occasion<'_>) -> Result<Match, Failure> {
    options.start(occasion, &Disk).map_err(Failure::BadInput)
}
