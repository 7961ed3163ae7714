//! The presets of Battle, and the rules that each of them turns on.

use powderkeg_words::Text;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Preset {
    #[default]
    Standard,
    Party,
    Chaos,
}

/// A rule that a preset turns on, and that can be changed alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Switch {
    /// Blocks also drop the detonator, pierce, glove, line and curses.
    PartyPickups,
    /// Generated arenas have bushes, crates, ice and warps, and are wider for five or more.
    PartyGround,
    /// Teammates start together.
    TeamStarts,
    /// In sudden death the walls stop, and bombs fall.
    FallingBombs,
    Spoils,
    Revenge,
    /// Everyone starts with more bombs, more range and the kick.
    HeadStart,
}

impl Preset {
    pub const NAMES: [(&str, Preset); 3] =
        [("standard", Preset::Standard), ("party", Preset::Party), ("chaos", Preset::Chaos)];

    pub fn slug(self) -> &'static str {
        Self::NAMES[self as usize].0
    }

    pub fn name(self) -> Text {
        Text::member("preset", self.slug())
    }

    pub fn turns_on(self, switch: Switch) -> bool {
        match self {
            Preset::Standard => false,
            Preset::Party => switch != Switch::HeadStart,
            Preset::Chaos => true,
        }
    }
}

impl Switch {
    pub const ALL: [Switch; 7] = [
        Switch::PartyPickups,
        Switch::PartyGround,
        Switch::TeamStarts,
        Switch::FallingBombs,
        Switch::Spoils,
        Switch::Revenge,
        Switch::HeadStart,
    ];
}
