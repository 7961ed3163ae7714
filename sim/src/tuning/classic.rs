//! Classic's tables. `data/classic.toml` holds the worlds, and says what their fields mean.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::DropTable;
use crate::content::{Mark, Pickup};
use crate::map::Theme;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct ClassicTuning {
    pub drops: DropTable,
    pub block_percent: u8,
    pub first_enemies: u8,
    pub most_enemies: u8,
    pub roster: Vec<(String, u8)>,
    /// Replays from before rules version 3 have none, and all of their levels are plain.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub later: Option<Arc<LaterLevels>>,
}

/// What follows the plain levels.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct LaterLevels {
    pub drop_percent: u8,
    pub drops: DropTable,
    /// The weights with which an upgrade that is due, and each of a world's gifts, join `drops`.
    pub upgrade_weight: u8,
    pub gift_weight: u8,
    pub points_a_life: u32,
    /// What a boss scatters, and how many of each.
    pub loot: Vec<(Pickup, u8)>,
    pub lap: Lap,
    pub worlds: Vec<WorldRow>,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Lap {
    pub monsters: u8,
    pub monster_speed: u8,
    pub boss_hp: u8,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct WorldRow {
    pub name: String,
    pub theme: Theme,
    pub usual: Upgrades,
    pub levels: [LevelRow; LEVELS_A_WORLD],
}

pub(crate) const LEVELS_A_WORLD: usize = 5;

#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Upgrades {
    pub bombs: u8,
    pub range: u8,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct LevelRow {
    pub quarter: String,
    pub monsters: Vec<(String, u8)>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub gifts: Vec<Pickup>,
}

impl LevelRow {
    /// The quarter's rows. A letter that a quarter cannot hold is left out, which validation finds.
    pub fn quarter_marks(&self) -> Vec<Vec<Mark>> {
        let read = |letter| {
            Mark::read(letter, std::iter::empty())
                .filter(|mark| !matches!(mark, Mark::Start(_) | Mark::Exit | Mark::HiddenExit))
        };
        self.quarter.lines().map(|line| line.chars().filter_map(read).collect()).collect()
    }
}
