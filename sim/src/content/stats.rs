//! A player's speed, bombs and range, and their limits.

use serde::{Deserialize, Serialize};

use super::{Firepower, Hand};

pub const MAX_BOMBS: u8 = 8;
pub const MAX_RANGE: u8 = 8;
pub const MAX_SPEED: u8 = 10;

/// The upgrades that a player keeps once they have collected them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stats {
    pub speed: u8,
    pub bombs: u8,
    pub range: u8,
    #[serde(default)]
    pub kick: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub pierce: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub hand: Option<Hand>,
}

impl Stats {
    pub(crate) const MOST: Stats = Stats { kick: true, ..Stats::new(MAX_SPEED, MAX_BOMBS, MAX_RANGE) };

    pub(crate) const fn new(speed: u8, bombs: u8, range: u8) -> Stats {
        Stats { speed, bombs, range, kick: false, pierce: false, hand: None }
    }

    pub(crate) fn firepower(self) -> Firepower {
        Firepower { range: self.range, pierces: self.pierce }
    }
}
