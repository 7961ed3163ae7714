//! The numbers of the party rules.

use serde::{Deserialize, Serialize};

use super::{DropTable, Tuning};
use crate::Ticks;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct PartyTuning {
    /// A round's time, where neither the map nor the lobby gives one.
    pub seconds: u32,
    pub stun_ticks: Ticks,
    pub cart_speed: u8,
    pub head_start_bombs: u8,
    pub head_start_range: u8,
    pub rain: RainTuning,
    pub party: PresetDrops,
    pub chaos: PresetDrops,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct PresetDrops {
    pub drop_percent: u8,
    /// These are added to Battle's.
    pub drops: DropTable,
}

/// The bombs that fall in sudden death.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct RainTuning {
    /// The time from the first bomb to the second. Each later gap is a tick shorter, down to `least_gap_ticks`.
    pub first_gap_ticks: Ticks,
    pub least_gap_ticks: Ticks,
    pub range: u8,
    /// How long the walls wait while bombs fall.
    pub seconds: u32,
}

impl PartyTuning {
    /// The default for a replay of rules version 1, which has no party tuning and uses none.
    pub(super) fn current() -> PartyTuning {
        Tuning::current().party.clone()
    }
}
