//! The numbers of monsters' skills, and a kind's changes to them.

use serde::{Deserialize, Serialize};

use crate::Ticks;

/// Each skill's usual numbers.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Skills {
    pub charge: Charge,
    pub summon: Summon,
    /// A replay of rules version 1 lacks this field, and has no monster that would use it.
    #[serde(default = "current_barrage")]
    pub barrage: Barrage,
    /// A replay from before rules version 3 lacks these two likewise.
    #[serde(default = "current_slam")]
    pub slam: Slam,
    #[serde(default = "current_lay")]
    pub lay: Lay,
}

fn current_slam() -> Slam {
    super::Tuning::current().skills.slam.clone()
}

fn current_lay() -> Lay {
    super::Tuning::current().skills.lay.clone()
}

fn current_barrage() -> Barrage {
    super::Tuning::current().skills.barrage.clone()
}

/// A skill as a monster kind names it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "slug", rename_all = "snake_case")]
pub(crate) enum MonsterSkill {
    Charge(ChargeOverrides),
    Summon(SummonOverrides),
    Barrage(BarrageOverrides),
    Slam(SlamOverrides),
    Lay(LayOverrides),
}

impl MonsterSkill {
    pub fn slug(&self) -> &'static str {
        match self {
            MonsterSkill::Charge(_) => "charge",
            MonsterSkill::Summon(_) => "summon",
            MonsterSkill::Barrage(_) => "barrage",
            MonsterSkill::Slam(_) => "slam",
            MonsterSkill::Lay(_) => "lay",
        }
    }
}

/// Which tiles a slam marks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Shape {
    /// All round the monster.
    Ring,
    /// A square round each player.
    Patch,
    /// Each player's row.
    Row,
    /// Each player's column.
    Column,
    /// Each player's row and column.
    Cross,
    /// Every other tile of a square round the nearest player.
    Checker,
}

/// Declares a skill's numbers, and beside them the same fields made optional.
macro_rules! skill {
    ($name:ident, $overrides:ident { $($(#[$attribute:meta])* $field:ident: $type:ty),* $(,)? }) => {
        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        #[serde(deny_unknown_fields)]
        pub(crate) struct $name { $($(#[$attribute])* pub $field: $type),* }

        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        #[serde(deny_unknown_fields)]
        pub(crate) struct $overrides { $(#[serde(skip_serializing_if = "Option::is_none")] $field: Option<$type>),* }

        impl $name {
            pub fn with(&self, overrides: &$overrides) -> $name {
                $name { $($field: overrides.$field.as_ref().unwrap_or(&self.$field).to_owned()),* }
            }
        }
    };
}

skill!(
    Charge,
    ChargeOverrides {
        cooldown_ticks: Ticks,
        telegraph_ticks: Ticks,
        speed: u8,
        /// Unless this is 0, the monster waits until it sees a player down a clear lane, at most so many tiles away.
        #[serde(default)]
        sight: u8,
        #[serde(default)]
        stops_at_blocks: bool,
        /// How long it stands dazed afterwards.
        #[serde(default)]
        rest_ticks: Ticks,
    }
);
skill!(
    Summon,
    SummonOverrides {
        cooldown_ticks: Ticks,
        #[serde(default)]
        telegraph_ticks: Ticks,
        minion: String,
        count: u8,
        most: u8,
    }
);
skill!(
    Barrage,
    BarrageOverrides {
        cooldown_ticks: Ticks,
        #[serde(default)]
        telegraph_ticks: Ticks,
        count: u8,
        range: u8,
    }
);
skill!(
    Slam,
    SlamOverrides {
        cooldown_ticks: Ticks,
        telegraph_ticks: Ticks,
        shape: Shape,
        /// How many tiles the shape reaches from its middle.
        range: u8,
    }
);
skill!(
    Lay,
    LayOverrides {
        cooldown_ticks: Ticks,
        telegraph_ticks: Ticks,
        /// The monster waits until a player is within this many tiles.
        sight: u8,
        range: u8,
    }
);

impl Skills {
    pub fn cooldown(&self, skill: &MonsterSkill) -> Ticks {
        match skill {
            MonsterSkill::Charge(overrides) => overrides.cooldown_ticks.unwrap_or(self.charge.cooldown_ticks),
            MonsterSkill::Summon(overrides) => overrides.cooldown_ticks.unwrap_or(self.summon.cooldown_ticks),
            MonsterSkill::Barrage(overrides) => overrides.cooldown_ticks.unwrap_or(self.barrage.cooldown_ticks),
            MonsterSkill::Slam(overrides) => overrides.cooldown_ticks.unwrap_or(self.slam.cooldown_ticks),
            MonsterSkill::Lay(overrides) => overrides.cooldown_ticks.unwrap_or(self.lay.cooldown_ticks),
        }
    }

    /// How long a monster stands and shows a skill before it acts.
    pub fn telegraph(&self, skill: &MonsterSkill) -> Ticks {
        match skill {
            MonsterSkill::Charge(overrides) => overrides.telegraph_ticks.unwrap_or(self.charge.telegraph_ticks),
            MonsterSkill::Summon(overrides) => overrides.telegraph_ticks.unwrap_or(self.summon.telegraph_ticks),
            MonsterSkill::Barrage(overrides) => overrides.telegraph_ticks.unwrap_or(self.barrage.telegraph_ticks),
            MonsterSkill::Slam(overrides) => overrides.telegraph_ticks.unwrap_or(self.slam.telegraph_ticks),
            MonsterSkill::Lay(overrides) => overrides.telegraph_ticks.unwrap_or(self.lay.telegraph_ticks),
        }
    }
}
