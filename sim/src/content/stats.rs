//! A player's speed, bombs and range, and their limits.

use serde::{Deserialize, Serialize};

pub const MAX_BOMBS: u8 = 8;
pub const MAX_RANGE: u8 = 8;
pub const MAX_SPEED: u8 = 10;

/// What pickups raise for good.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stats {
    pub speed: u8,
    pub bombs: u8,
    pub range: u8,
    #[serde(default)]
    pub kick: bool,
}

impl Stats {
    pub(crate) const MOST: Stats = Stats { speed: MAX_SPEED, bombs: MAX_BOMBS, range: MAX_RANGE, kick: true };
}
