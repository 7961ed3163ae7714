//! Finds the map, the campaign or the cup that an option names: a file, one of the player's own, or one of the game's.

use std::path::Path;
use std::sync::Arc;

use powderkeg_sim::Setup;
use powderkeg_sim::setup::{CampaignSource, CupSource, MapSource, arenas, campaigns};
use powderkeg_sim::text::{self, FileError};

use crate::error::OptionsError;

/// Reads the maps and campaigns that the options name by their paths. By default no file can be read.
pub trait Files {
    /// A file wins over an arena or a campaign with its name.
    fn exists(&self, _path: &Path) -> bool {
        false
    }

    /// None where files cannot be read at all.
    fn map(&self, _path: &Path) -> Option<Result<MapSource, FileError>> {
        None
    }

    /// None where files cannot be read at all.
    fn campaign(&self, _path: &Path) -> Option<Result<CampaignSource, FileError>> {
        None
    }

    /// None where files cannot be read at all.
    fn cup(&self, _path: &Path) -> Option<Result<CupSource, FileError>> {
        None
    }

    /// A puzzle's text. None where files cannot be read at all.
    fn puzzle(&self, _path: &Path) -> Option<Result<MapSource, FileError>> {
        None
    }

    /// The first setup in a replay. None where files cannot be read at all.
    fn setup(&self, _path: &Path) -> Option<Result<Setup, FileError>> {
        None
    }
}

/// For options that can name no file, such as those in a page's address.
pub struct NoFiles;

impl Files for NoFiles {}

pub(crate) fn looks_like_a_path(wanted: &Path) -> bool {
    wanted.extension().is_some() || wanted.components().count() > 1
}

pub(crate) fn from_file<T>(
    option: &'static str,
    path: &Path,
    read: Option<Result<T, FileError>>,
) -> Result<T, OptionsError> {
    read.ok_or_else(|| OptionsError::NoFiles { option, path: path.to_owned() })?.map_err(OptionsError::File)
}

/// A file if there is one, or else an arena by its name. The player's own wins over one of the game's.
pub(crate) fn map(wanted: &Path, own: &[MapSource], files: &dyn Files) -> Result<MapSource, OptionsError> {
    if files.exists(wanted) || looks_like_a_path(wanted) {
        return from_file("map", wanted, files.map(wanted));
    }
    let name = wanted.to_string_lossy();
    let key = |name: &str| name.to_lowercase().replace([' ', '_'], "-");
    let known: Vec<MapSource> = own.iter().cloned().chain(arenas::all()).collect();
    known.iter().find(|map| key(&map.origin) == key(&name)).cloned().ok_or_else(|| {
        let names: Vec<&str> = known.iter().map(|map| map.origin.as_str()).collect();
        OptionsError::UnknownArena(text::unknown("arena", &name, &names))
    })
}

/// A file if there is one, or else a cup by its name. The player's own wins over one of the game's.
pub(crate) fn cup(wanted: &Path, own: &[Arc<CupSource>], files: &dyn Files) -> Result<Arc<CupSource>, OptionsError> {
    match CupSource::named(&wanted.to_string_lossy(), own) {
        Ok(cup) if !files.exists(wanted) => Ok(cup),
        Err(unknown) if !files.exists(wanted) && !looks_like_a_path(wanted) => Err(OptionsError::Setup(unknown.into())),
        _ => from_file("cup", wanted, files.cup(wanted)).map(Arc::new),
    }
}

/// A file if there is one, or else a campaign by its name. The player's own, each with its file's name, wins over one of
/// the game's.
pub(crate) fn campaign(
    wanted: Option<&Path>,
    seed: u64,
    own: &[(String, CampaignSource)],
    files: &dyn Files,
) -> Result<CampaignSource, OptionsError> {
    let shipped: Vec<CampaignSource> = campaigns::all().collect();
    let Some(wanted) = wanted else { return Ok(shipped[0].clone()) };
    if files.exists(wanted) {
        return from_file("campaign", wanted, files.campaign(wanted));
    }
    let all: Vec<CampaignSource> = shipped.iter().chain(own.iter().map(|(_, own)| own)).cloned().collect();
    let mut table = vec![("random", campaigns::at_random(&all, seed))];
    table.extend(own.iter().map(|(_, own)| (own.name.as_str(), own)));
    table.extend(own.iter().filter(|(file, own)| *file != own.name).map(|(file, own)| (file.as_str(), own)));
    table.extend(shipped.iter().map(|shipped| (shipped.name.as_str(), shipped)));
    match text::choice("campaign", &wanted.to_string_lossy(), &table) {
        Ok(campaign) => Ok(campaign.clone()),
        Err(_) if looks_like_a_path(wanted) => from_file("campaign", wanted, files.campaign(wanted)),
        Err(unknown) => Err(OptionsError::Setup(unknown.into())),
    }
}
