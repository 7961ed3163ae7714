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
}

/// Declares a skill's numbers, and beside them the same fields made optional.
macro_rules! skill {
    ($name:ident, $overrides:ident { $($field:ident: $type:ty),* }) => {
        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        #[serde(deny_unknown_fields)]
        pub(crate) struct $name { $(pub $field: $type),* }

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

skill!(Charge, ChargeOverrides { cooldown_ticks: Ticks, telegraph_ticks: Ticks, speed: u8 });
skill!(Summon, SummonOverrides { cooldown_ticks: Ticks, minion: String, count: u8, most: u8 });
skill!(Barrage, BarrageOverrides { cooldown_ticks: Ticks, count: u8, range: u8 });

impl Skills {
    pub fn cooldown(&self, skill: &MonsterSkill) -> Ticks {
        match skill {
            MonsterSkill::Charge(overrides) => overrides.cooldown_ticks.unwrap_or(self.charge.cooldown_ticks),
            MonsterSkill::Summon(overrides) => overrides.cooldown_ticks.unwrap_or(self.summon.cooldown_ticks),
            MonsterSkill::Barrage(overrides) => overrides.cooldown_ticks.unwrap_or(self.barrage.cooldown_ticks),
        }
    }
}
