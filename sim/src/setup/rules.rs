//! The mode of a match, its options and its maps.

use std::collections::BTreeMap;
use std::sync::Arc;

use powderkeg_words::Text;
use serde::{Deserialize, Serialize};

use super::cups::CupRules;
use super::{Preset, Switch, Twist};
use crate::content::{Goal, Pickup};
use crate::daily::DailyRules;
use crate::map::{DEFAULT_SECONDS, Keys};
use crate::tuning::Tuning;

/// A mode and its options.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "mode", rename_all = "snake_case", deny_unknown_fields)]
pub enum Rules {
    /// `map` is the first level that is played; with none, and after it, levels are generated.
    Classic {
        map: Option<MapSource>,
        /// How many levels, from the first on, are left out.
        #[serde(default, skip_serializing_if = "is_default")]
        skipped_levels: u16,
    },
    Daily(Arc<DailyRules>),
    Battle(BattleRules),
    Campaign(CampaignRules),
    /// `puzzle` is the text of a `.puzzle` file.
    Puzzle {
        puzzle: MapSource,
    },
}

impl Rules {
    pub fn slug(&self) -> &'static str {
        match self {
            Rules::Classic { .. } => "classic",
            Rules::Daily(_) => "daily",
            Rules::Battle(_) => "battle",
            Rules::Campaign(_) => "campaign",
            Rules::Puzzle { .. } => "puzzle",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BattleRules {
    /// The arena of every round. With none, each round's arena is generated.
    pub map: Option<MapSource>,
    /// How many round wins take the match.
    pub rounds: u8,
    /// Replaces the map's `time`.
    pub seconds: Option<u16>,
    /// Pickups that blocks do not drop.
    pub banned: Vec<Pickup>,
    pub countdown: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub preset: Preset,
    /// Replaces the map's `goal`.
    #[serde(default, skip_serializing_if = "is_default")]
    pub goal: Option<Goal>,
    /// A twist that applies to every round.
    #[serde(default, skip_serializing_if = "is_default")]
    pub twist: Option<Twist>,
    /// These replace what the map and the preset say.
    #[serde(default, skip_serializing_if = "is_default")]
    pub switches: BTreeMap<Switch, bool>,
    /// With no `map`, the rounds go through these in an order that the seed decides.
    #[serde(default, skip_serializing_if = "is_default")]
    pub shuffled: Vec<MapSource>,
    /// Gives each round its own arena, goal and twist, in place of all that is said of those and of `rounds` here.
    #[serde(default, skip_serializing_if = "is_default")]
    pub cup: Option<Arc<CupRules>>,
}

impl BattleRules {
    /// Whether a rule is in force on a map with these keys.
    pub fn is_on(&self, switch: Switch, keys: &Keys) -> bool {
        let by_map = match switch {
            Switch::Spoils => keys.spoils,
            Switch::Revenge => keys.revenge,
            _ => None,
        };
        self.switches.get(&switch).copied().or(by_map).unwrap_or(self.preset.turns_on(switch))
    }

    pub fn goal_on(&self, keys: &Keys) -> Goal {
        self.goal.or(keys.goal).unwrap_or_default()
    }

    /// The length of a round on a map with these keys.
    pub fn seconds_on(&self, keys: &Keys, tuning: &Tuning) -> u32 {
        let usual = match (self.goal_on(keys), self.preset) {
            (Goal::Gold, _) => tuning.goals.gold.seconds,
            (Goal::Ball, _) => tuning.goals.ball.seconds,
            (Goal::Last | Goal::Crown | Goal::Paint, Preset::Standard) => DEFAULT_SECONDS,
            _ => tuning.party.seconds,
        };
        self.seconds.map(u32::from).or(keys.time_seconds).unwrap_or(usual)
    }
}

impl Default for BattleRules {
    fn default() -> BattleRules {
        BattleRules {
            map: None,
            rounds: 3,
            seconds: None,
            banned: Vec::new(),
            countdown: false,
            preset: Preset::Standard,
            goal: None,
            twist: None,
            switches: BTreeMap::new(),
            shuffled: Vec::new(),
            cup: None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CampaignSource {
    pub name: String,
    pub stages: Vec<MapSource>,
    /// Without these, a campaign is known by its name, and its stages by their numbers.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ids: Option<CampaignIds>,
}

impl CampaignSource {
    pub fn new(name: &str, stages: Vec<MapSource>) -> CampaignSource {
        CampaignSource { name: name.to_owned(), stages, ids: None }
    }

    pub fn name(&self) -> Text {
        crate::names::campaign(&self.name)
    }

    /// Whether it is the same campaign, wherever its stages have been read from.
    pub(crate) fn is_same_as(&self, other: &CampaignSource) -> bool {
        (&self.name, &self.ids) == (&other.name, &other.ids)
            && self.stages.iter().map(|stage| &stage.text).eq(other.stages.iter().map(|stage| &stage.text))
    }

    /// What a profile keeps its progress under.
    pub fn ids(&self) -> CampaignIds {
        self.ids.clone().unwrap_or_else(|| CampaignIds::numbered(&self.name, self.stages.len()))
    }
}

/// What a campaign and its stages are known by, however they are renamed or reordered. They never touch the rules.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CampaignIds {
    pub campaign: String,
    pub stages: Vec<String>,
}

impl CampaignIds {
    pub fn numbered(name: &str, stages: usize) -> CampaignIds {
        let stages = (1..=stages.min(super::MOST_STAGES)).map(|number| number.to_string()).collect();
        CampaignIds { campaign: name.to_owned(), stages }
    }

    /// Whether they are few and short enough to be stored.
    pub fn are_within_limits(&self) -> bool {
        self.stages.len() <= super::MOST_STAGES
            && self.stages.iter().chain([&self.campaign]).all(|id| id.chars().count() <= super::LONGEST_NAME)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CampaignRules {
    pub campaign: CampaignSource,
    pub countdown: bool,
    /// How many stages, from the first on, are left out.
    #[serde(default, skip_serializing_if = "is_default")]
    pub skipped_stages: usize,
    #[serde(default, skip_serializing_if = "is_default")]
    pub difficulty: Difficulty,
}

impl CampaignRules {
    /// From the first stage, on `normal`, with no countdown.
    pub fn of(campaign: CampaignSource) -> CampaignRules {
        CampaignRules { campaign, countdown: false, skipped_stages: 0, difficulty: Difficulty::Normal }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Difficulty {
    Easy,
    #[default]
    Normal,
    Hard,
}

impl Difficulty {
    pub const NAMES: [(&str, Difficulty); 3] =
        [("easy", Difficulty::Easy), ("normal", Difficulty::Normal), ("hard", Difficulty::Hard)];

    pub fn slug(self) -> &'static str {
        Self::NAMES[self as usize].0
    }

    pub fn name(self) -> Text {
        Text::member("difficulty", self.slug())
    }
}

pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// A map's text, and the name by which faults in it are reported.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MapSource {
    /// Left out of replays, which are shared and should not tell where their maker keeps files.
    #[serde(skip, default = "embedded")]
    pub origin: String,
    pub text: String,
}

impl MapSource {
    /// The comment on the map's first line, if it has one.
    pub fn comment(&self) -> &str {
        self.text.lines().next().and_then(|line| line.trim().strip_prefix(';')).unwrap_or_default().trim()
    }

    /// Its comment, as a lobby shows it.
    pub fn idea(&self) -> Text {
        let name = self.text.lines().find_map(|line| line.strip_prefix("name:"));
        name.map(|name| Text::member("idea", name)).unwrap_or_default().if_written_as(self.comment())
    }
}

fn embedded() -> String {
    "embedded map".to_owned()
}
