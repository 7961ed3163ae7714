//! The mode of a match, its options and its maps.

use serde::{Deserialize, Serialize};

use crate::content::Pickup;

/// A mode and its options.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "mode", rename_all = "snake_case", deny_unknown_fields)]
pub enum Rules {
    /// `map` is level 1; with none, and after it, levels are generated.
    Classic {
        map: Option<MapSource>,
    },
    Battle(BattleRules),
    Campaign(CampaignRules),
}

impl Rules {
    pub fn slug(&self) -> &'static str {
        match self {
            Rules::Classic { .. } => "classic",
            Rules::Battle(_) => "battle",
            Rules::Campaign(_) => "campaign",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BattleRules {
    /// With none, each round's arena is generated.
    pub map: Option<MapSource>,
    /// The wins that take the match.
    pub rounds: u8,
    /// Replaces the map's `time`.
    pub seconds: Option<u16>,
    /// Pickups that blocks do not drop.
    pub banned: Vec<Pickup>,
    pub countdown: bool,
}

impl Default for BattleRules {
    fn default() -> BattleRules {
        BattleRules { map: None, rounds: 3, seconds: None, banned: Vec::new(), countdown: false }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CampaignSource {
    pub name: String,
    pub stages: Vec<MapSource>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CampaignRules {
    pub campaign: CampaignSource,
    pub countdown: bool,
    /// How many stages the party begins past.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub skipped_stages: usize,
}

fn is_zero(count: &usize) -> bool {
    *count == 0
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
}

fn embedded() -> String {
    "embedded map".to_owned()
}
