//! The player's own maps, campaigns, cups and puzzles, and the editor's unsaved work.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use powderkeg_sim::setup::{CampaignIds, CampaignSource, CupSource, MapSource};
use powderkeg_sim::text::{Decoded, Doubt, FileError};
use powderkeg_words::{Text, text};
use serde::{Deserialize, Serialize};

use crate::replay_entry;
use crate::zone::Zone;

/// The game saves or imports no puzzle beyond this many.
pub const MOST_OWN_PUZZLES: usize = 200;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct OwnFiles {
    /// Each map's text, which is empty if the file cannot be read.
    pub maps: Vec<OwnFile<String>>,
    pub campaigns: Vec<OwnFile<OwnCampaign>>,
    pub cups: Vec<OwnFile<OwnCup>>,
    /// Each puzzle's text, as for a map.
    pub puzzles: Vec<OwnFile<String>>,
    pub drafts: Vec<Draft>,
    /// What has been deleted and can be brought back, the latest first.
    pub trash: Vec<Trashed>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct OwnCup {
    /// Its file's text, which is empty if that cannot be read.
    pub text: String,
    /// If the file has faults, this has only an id and a name.
    pub cup: Arc<CupSource>,
}

/// As much of a campaign as its file tells, even if that has faults.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct OwnCampaign {
    pub id: String,
    pub name: String,
    pub stages: Vec<ListedStage>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ListedStage {
    pub id: String,
    /// What the campaign's file says: a path from its folder, or a whole map.
    pub entry: String,
    /// None for a map that is written out in the campaign's file.
    pub path: Option<PathBuf>,
    /// None if the map's file is missing or cannot be read.
    pub map: Option<MapSource>,
    pub is_playable: bool,
}

impl OwnCampaign {
    pub fn ids(&self) -> CampaignIds {
        CampaignIds { campaign: self.id.clone(), stages: self.stages.iter().map(|stage| stage.id.clone()).collect() }
    }

    /// The campaign as it is played, if it has no faults.
    pub fn source(&self) -> CampaignSource {
        let stages = self.stages.iter().filter_map(|stage| stage.map.clone()).collect();
        CampaignSource { name: self.name.clone(), stages, ids: Some(self.ids()) }
    }
}

/// One change to a campaign. A stage is given by its id, and a map by its path.
#[derive(Clone, Debug, PartialEq)]
pub enum CampaignEdit {
    Rename(String),
    Add(PathBuf),
    /// Gives a stage another map. Whoever has cleared the stage still has.
    Replace(String, PathBuf),
    MoveEarlier(String),
    Remove(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum FileKind {
    Map,
    Campaign,
    Cup,
    Puzzle,
    Draft,
    Replay,
}

impl FileKind {
    pub const ALL: [FileKind; 6] =
        [FileKind::Map, FileKind::Campaign, FileKind::Cup, FileKind::Puzzle, FileKind::Draft, FileKind::Replay];

    pub fn slug(self) -> &'static str {
        match self {
            FileKind::Map => "map",
            FileKind::Campaign => "campaign",
            FileKind::Cup => "cup",
            FileKind::Puzzle => "puzzle",
            FileKind::Draft => "draft",
            FileKind::Replay => "replay",
        }
    }
}

/// A file in the trash.
#[derive(Clone, Debug, PartialEq)]
pub struct Trashed {
    pub path: PathBuf,
    pub kind: FileKind,
    /// What the file calls itself, or else its own name. It is empty for a draft that has none.
    pub name: String,
}

impl Trashed {
    pub fn title(&self, zone: Zone) -> Text {
        match self.kind {
            FileKind::Replay => replay_entry::title_of(&self.name, zone),
            _ if self.name.is_empty() => text!("deleted-unnamed"),
            _ => Text::from(&self.name),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct OwnFile<T> {
    pub path: PathBuf,
    pub content: T,
    pub faults: Option<FileError>,
    pub doubt: Option<Doubt>,
}

impl<T> OwnFile<T> {
    pub fn stem(&self) -> String {
        stem(&self.path)
    }
}

pub(crate) fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

/// The value of a map's `name` key. It is found even if the map has faults.
pub fn name_in(text: &str) -> Option<String> {
    let names =
        text.lines().filter_map(|line| line.split_once(':')).filter(|(key, _)| key.trim().eq_ignore_ascii_case("name"));
    names.map(|(_, name)| name.trim().to_owned()).find(|name| !name.is_empty())
}

impl OwnFiles {
    /// The maps that have no faults. Each has its file's name as its origin.
    pub fn playable_maps(&self) -> Vec<MapSource> {
        let sound = self.maps.iter().filter(|map| map.faults.is_none());
        sound.map(|map| MapSource { origin: map.stem(), text: map.content.clone() }).collect()
    }

    pub fn playable_campaigns(&self) -> Vec<CampaignSource> {
        self.campaigns_by_file().into_iter().map(|(_, campaign)| campaign).collect()
    }

    pub fn playable_cups(&self) -> Vec<Arc<CupSource>> {
        self.cups.iter().filter(|own| own.faults.is_none()).map(|own| Arc::clone(&own.content.cup)).collect()
    }

    /// The campaigns that have no faults, each with its file's name.
    pub fn campaigns_by_file(&self) -> Vec<(String, CampaignSource)> {
        self.campaigns.iter().filter(|it| it.faults.is_none()).map(|it| (it.stem(), it.content.source())).collect()
    }

    /// The stored draft of the same map as this one, if there is any.
    pub(crate) fn unsaved_work_on(&self, map: &Draft) -> Option<&Draft> {
        self.drafts.iter().find(|stored| stored.id == map.id || (stored.path.is_some() && stored.path == map.path))
    }

    /// What the player is told as the game opens.
    pub fn notices(&self) -> Vec<Text> {
        let maps = self.maps.iter().filter(|it| it.faults.is_some());
        let maps = maps.map(|it| text!("own-faulty-map", name = it.stem()));
        let campaigns = self.campaigns.iter().filter(|it| it.faults.is_some());
        let campaigns = campaigns
            .map(|it| text!("own-faulty-campaign", name = it.content.name.chars().take(16).collect::<String>()));
        let cups = self.cups.iter().filter(|it| it.faults.is_some());
        let cups = cups.map(|it| text!("own-faulty-cup", name = it.stem()));
        let drafts = self.drafts.first().map(|_| text!("own-draft"));
        drafts.into_iter().chain(maps).chain(campaigns).chain(cups).collect()
    }
}

/// A map as the editor has it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Draft {
    /// A random id, so that two running copies keep their work apart.
    pub id: u64,
    /// None for a new map, which is saved among the player's own under its name.
    pub path: Option<PathBuf>,
    /// What the file held when it was last read or written.
    pub saved: Option<String>,
    pub text: String,
    /// Why the file's text may not be what was written there. The editor says so as it opens.
    #[serde(skip)]
    pub doubt: Option<Doubt>,
}

impl Draft {
    /// A map as it was found in a file, or a new one if the file is not there yet.
    pub fn of_file(path: PathBuf, found: Option<Decoded>) -> Draft {
        let Decoded { text, doubt } = found.clone().unwrap_or_default();
        Draft { id: 0, path: Some(path), saved: found.map(|found| found.text), text, doubt }
    }
}

/// The first of `NAME`, `NAME 2` and so on that is not taken.
pub fn free_name(name: &str, is_taken: impl Fn(&str) -> bool) -> String {
    let mut names = [name.to_owned()].into_iter().chain((2..).map(|number: u32| format!("{name} {number}")));
    names.find(|name| !is_taken(name)).expect("the numbers outlast the names")
}

/// A person's name for something, made fit to name a file on any system. It is never empty.
pub fn file_stem_for(name: &str) -> String {
    const DEVICES: [&str; 6] = ["con", "prn", "aux", "nul", "com", "lpt"];
    let is_safe = |letter: char| letter.is_alphanumeric() || " -_()',!&+".contains(letter);
    let name = powderkeg_letters::composed(name.chars());
    let stem: String = name.chars().map(|letter| if is_safe(letter) { letter } else { ' ' }).take(50).collect();
    let stem = stem.split_whitespace().collect::<Vec<&str>>().join(" ");
    match stem.trim_end_matches(|letter: char| letter.is_ascii_digit()) {
        _ if stem.is_empty() => "unnamed".to_owned(),
        word if DEVICES.iter().any(|device| device.eq_ignore_ascii_case(word)) => stem + "_",
        _ => stem,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_name_makes_a_file_in_its_own_folder() {
        let stems = ["../../up", "a/b\\c: d?", "...", "COM1", "Пещера 2"].map(file_stem_for);
        assert_eq!(stems, ["up", "a b c d", "unnamed", "COM1_", "Пещера 2"]);
        assert_eq!(["Hang đo\u{323}\u{302}ng", "동굴", "タワー"].map(file_stem_for), ["Hang động", "동굴", "タワー"]);
    }
}
