//! What tells an easy bot from a hard one. All are equally careful with their own bombs.

use serde::{Deserialize, Serialize};

use crate::Ticks;

/// How well a bot plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Skill {
    /// Slow to react, and bombs only at whoever is already in reach.
    Easy,
    /// Springs a trap when it happens to stand in the right place.
    Normal,
    /// Quick, and walks to the tile from which a bomb leaves no way out.
    Hard,
}

pub(super) struct Wits {
    /// From someone else's bomb appearing to acting on it.
    pub reaction: Ticks,
    /// From finishing one errand to starting the next.
    pub pause: Ticks,
    /// How many steps away it looks for a tile to trap an opponent from; none if it sees no traps.
    pub ambush_steps: Option<u16>,
    /// The chance in percent of bombing at an opponent in reach who can get away.
    /// Such a bomb also keeps the opponent at bay, so a bot that always places it never gets to spring a trap.
    pub pressure: u32,
}

impl Skill {
    #[doc(hidden)]
    pub const NAMES: [(&str, Skill); 3] = [("easy", Skill::Easy), ("normal", Skill::Normal), ("hard", Skill::Hard)];

    #[doc(hidden)]
    pub fn slug(self) -> &'static str {
        Self::NAMES[self as usize].0
    }

    pub(super) fn wits(self) -> Wits {
        match self {
            Skill::Easy => Wits { reaction: Ticks(55), pause: Ticks(35), ambush_steps: None, pressure: 35 },
            Skill::Normal => Wits { reaction: Ticks(30), pause: Ticks(14), ambush_steps: Some(0), pressure: 60 },
            Skill::Hard => Wits { reaction: Ticks(10), pause: Ticks(0), ambush_steps: Some(3), pressure: 45 },
        }
    }
}
