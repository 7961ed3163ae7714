//! The numbers of the goals `gold`, `potato` and `ball`.

use serde::{Deserialize, Serialize};

use super::{DropTable, Tuning};
use crate::Ticks;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GoalTuning {
    /// How long a tied round of gold or ball goes on after its time, until one team leads.
    pub overtime_seconds: u32,
    pub gold: GoldTuning,
    pub potato: PotatoTuning,
    pub ball: BallTuning,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GoldTuning {
    /// A round's time, where neither the map nor the lobby gives one.
    pub seconds: u32,
    pub drop_percent: u8,
    /// What falls from the sky. Blocks drop these too, besides what they always do.
    pub drops: DropTable,
    /// One thing falls in this time for each seat.
    pub fall_ticks: Ticks,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PotatoTuning {
    /// The share of a generated arena's floor that has blocks.
    pub block_percent: u8,
    /// The time before each keg is lit.
    pub wait_ticks: Ticks,
    /// A fuse lasts `least_fuse_ticks`, and `shared_fuse_ticks` divided by the number of players who are in.
    pub least_fuse_ticks: Ticks,
    pub shared_fuse_ticks: Ticks,
    /// How long the keg cannot go back to whoever passed it.
    pub no_return_ticks: Ticks,
    pub extra_speed: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BallTuning {
    /// A round's time, where neither the map nor the lobby gives one.
    pub seconds: u32,
    pub kick: Shot,
    pub blast: Shot,
    /// The time from a goal until the ball is back in the middle.
    pub away_ticks: Ticks,
}

/// How fast and how far the ball rolls.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Shot {
    pub speed: u8,
    pub tiles: u8,
}

impl GoalTuning {
    /// The default for a replay of rules version 1 or 2, which has none of these goals.
    pub(super) fn current() -> GoalTuning {
        Tuning::current().goals.clone()
    }
}
