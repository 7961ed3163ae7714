//! How a campaign's difficulty changes the monsters and the clock.

use serde::{Deserialize, Serialize};

use super::Tuning;
use crate::setup::Difficulty;

/// Each number is a percentage of what `normal` has.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Scaling {
    pub boss_hp: u8,
    pub monster_speed: u8,
    /// The clock of a stage that must be cleared in time.
    pub clock: u8,
}

impl Default for Scaling {
    fn default() -> Scaling {
        Scaling { boss_hp: 100, monster_speed: 100, clock: 100 }
    }
}

/// Rounds to the nearest whole number, and never to 0.
pub(crate) fn scaled(value: u32, percent: u8) -> u32 {
    ((value * u32::from(percent) + 50) / 100).max(1)
}

impl Tuning {
    pub(crate) fn scaling(&self, difficulty: Difficulty) -> Scaling {
        match difficulty {
            Difficulty::Easy => self.campaign.easy,
            Difficulty::Normal => Scaling::default(),
            Difficulty::Hard => self.campaign.hard,
        }
    }

    pub(crate) fn on(&self, difficulty: Difficulty) -> Tuning {
        self.scaled_by(self.scaling(difficulty))
    }

    /// A boss keeps its speed, so that its attacks can always be dodged.
    pub(crate) fn scaled_by(&self, scaling: Scaling) -> Tuning {
        let mut tuning = self.clone();
        for kind in &mut tuning.monsters {
            if kind.boss {
                kind.hp = scaled(kind.hp.into(), scaling.boss_hp).min(u8::MAX.into()) as u8;
            } else {
                kind.speed = scaled(kind.speed.into(), scaling.monster_speed) as u8;
            }
        }
        tuning
    }
}
