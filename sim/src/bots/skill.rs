//! What tells an easy bot from a hard one. All are equally careful with their own bombs.

use crate::{Skill, Ticks};

pub(super) struct SkillParams {
    /// From someone else's bomb appearing to acting on it.
    pub reaction: Ticks,
    /// From finishing one task to starting the next.
    pub pause: Ticks,
    /// How many steps away it looks for a tile to trap an opponent from; none if it sees no traps.
    pub ambush_steps: Option<u16>,
    /// The chance in percent of bombing at an opponent in reach who can get away.
    /// Such a bomb also keeps the opponent at bay, so a bot that always places it never gets to spring a trap.
    pub pressure: u32,
}

impl Skill {
    pub(super) fn params(self) -> SkillParams {
        match self {
            Skill::Easy => SkillParams { reaction: Ticks(55), pause: Ticks(35), ambush_steps: None, pressure: 35 },
            Skill::Normal => SkillParams { reaction: Ticks(30), pause: Ticks(14), ambush_steps: Some(0), pressure: 60 },
            Skill::Hard => SkillParams { reaction: Ticks(10), pause: Ticks(0), ambush_steps: Some(3), pressure: 45 },
        }
    }
}
