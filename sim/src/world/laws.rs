//! How a mode bends the shared mechanics.

use crate::Ticks;
use crate::tuning::DropTable;

#[derive(Debug)]
pub(crate) struct Laws {
    pub fire: FireEffect,
    /// How long a killed player is dying before they are dead.
    pub dying: Ticks,
    pub boots: BootsEffect,
    pub drops: DropTable,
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

impl Laws {
    /// For modes in which several play, and can rescue each other.
    pub fn party(drops: DropTable) -> Laws {
        Laws { fire: FireEffect::Bubble, dying: Ticks(0), boots: BootsEffect::Lasting, drops }
    }
}
