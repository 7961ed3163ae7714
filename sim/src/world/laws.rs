//! The settings by which a mode changes the shared mechanics.

use super::Fixture;
use crate::Ticks;
use crate::content::{Goal, Objective};
use crate::tuning::DropTable;

#[derive(Debug)]
pub(crate) struct Laws {
    pub rules_version: u64,
    pub fire: FireEffect,
    /// The fuse of a bomb that a player places.
    pub fuse: Ticks,
    /// What the floor is where the map has nothing built into it.
    pub floor: Fixture,
    /// How long a killed player is dying before they are dead.
    pub dying: Ticks,
    pub boots: BootsEffect,
    pub drops: DropTable,
    /// The chance that a block drops something, unless the map says.
    pub drop_percent: u8,
    /// What scores points.
    pub goal: Goal,
    /// What clears a stage.
    pub objective: Objective,
    /// Whether a dead player's upgrades land on the floor.
    pub spoils: bool,
    pub comeback: Comeback,
}

/// What fire does to a player who has no mount or shield.
#[derive(Clone, Copy, Debug)]
pub(crate) enum FireEffect {
    Kill,
    Bubble,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum BootsEffect {
    Boost { speed: u8, ticks: Ticks },
    Lasting,
}

/// How the dead get back in, unless their mode brings them back itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Comeback {
    Never,
    /// They come back by knocking an opponent out from a cart.
    Revenge,
    /// They come back at their start, after a wait.
    Respawn,
    /// They ride a cart whose bombs hurt only monsters. If `touch_revives`, a teammate brings them back where they fell.
    Helping {
        touch_revives: bool,
    },
}

impl Laws {
    pub fn has_party_rules(&self) -> bool {
        self.goal != Goal::Last
            || self.spoils
            || matches!(self.comeback, Comeback::Revenge | Comeback::Respawn)
            || self.drops.iter().any(|(pickup, _)| pickup.is_party())
    }
}
