//! What tells an easy bot from an expert. All have the same planner, and are equally careful with their own bombs.

use super::traps::Reach;
use crate::{Skill, Ticks};

#[derive(Clone, Copy, Debug)]
pub(super) struct SkillParams {
    /// From someone else's bomb appearing to acting on it.
    pub reaction: Ticks,
    /// The chance in percent that it takes twice as long.
    pub lapses: u32,
    /// From finishing one task to starting the next.
    pub pause: Ticks,
    /// The least and the most ticks that it waits after a fire has gone out, before it steps onto its tile.
    pub hesitation: (u32, u32),
    /// How long a walk goes on before it looks for something better. At rest it looks three times as often.
    pub second_thoughts: Ticks,
    /// The search steps that each tick earns it for choosing where to go.
    pub steps_a_tick: u32,
    /// With a goal in hand, it looks this many steps beyond it for a better one.
    pub look_further: u16,
    /// How often it looks for traps while an opponent is near.
    pub glance_every: Ticks,
    /// How far it searches for traps of its own, and for its opponents'.
    pub attack: Option<Reach>,
    pub defence: Option<Reach>,
    /// How late it allows for being when an opponent attacks, and how late it hopes a running opponent will be.
    pub wariness: Ticks,
    pub hoped_for_delay: Ticks,
    /// How long before its last chance it clears the last tile, so that nobody else does so first.
    pub head_start: Ticks,
    /// The chance in percent of bombing at an opponent who can get away.
    pub pressure: u32,
    /// The chance in percent that it would try a curse, each time that it chooses a way in peace.
    pub curiosity: u32,
    /// Whether it holds a bomb back that would burn a pickup.
    pub spares_pickups: bool,
    /// Whether it looks for traps on every tile, and leaves a bomb toward its next task.
    pub is_keen: bool,
    /// Whether it wastes no time: it digs in passing, and waits for its bomb where the next is to go.
    pub is_brisk: bool,
    /// Whether it attacks under a shield, and keeps away from another's.
    pub is_cunning: bool,
}

const EASY: SkillParams = SkillParams {
    reaction: Ticks(55),
    lapses: 30,
    pause: Ticks(35),
    hesitation: (18, 30),
    second_thoughts: Ticks(96),
    steps_a_tick: 1,
    look_further: 2,
    glance_every: Ticks(60),
    attack: None,
    defence: None,
    wariness: Ticks(0),
    hoped_for_delay: Ticks(0),
    head_start: Ticks(0),
    pressure: 35,
    curiosity: 40,
    spares_pickups: false,
    is_keen: false,
    is_brisk: false,
    is_cunning: false,
};

const NORMAL: SkillParams = SkillParams {
    reaction: Ticks(34),
    lapses: 0,
    pause: Ticks(14),
    glance_every: Ticks(30),
    attack: Some(Reach { steps: 0, bombs: 1, budget: 40 }),
    pressure: 60,
    curiosity: 25,
    ..EASY
};

const HARD: SkillParams = SkillParams {
    reaction: Ticks(21),
    lapses: 0,
    pause: Ticks(0),
    hesitation: (15, 30),
    glance_every: Ticks(60),
    attack: Some(Reach { steps: 2, bombs: 2, budget: 24 }),
    hoped_for_delay: Ticks(12),
    pressure: 90,
    curiosity: 15,
    spares_pickups: true,
    is_keen: true,
    ..EASY
};

const EXPERT: SkillParams = SkillParams {
    reaction: Ticks(3),
    hesitation: (0, 0),
    second_thoughts: Ticks(36),
    steps_a_tick: 20,
    look_further: 8,
    glance_every: Ticks(6),
    attack: Some(Reach { steps: 4, bombs: 3, budget: 400 }),
    defence: Some(Reach { steps: 2, bombs: 3, budget: 200 }),
    wariness: Ticks(2),
    hoped_for_delay: Ticks(14),
    head_start: Ticks(45),
    pressure: 25,
    curiosity: 0,
    is_brisk: true,
    is_cunning: true,
    ..HARD
};

impl SkillParams {
    /// Experts who never hesitate tie for the last tile, and would do so in every round of a match.
    pub fn after_a_draw(self) -> SkillParams {
        SkillParams { hesitation: (self.hesitation.0, HARD.hesitation.1), ..self }
    }
}

impl Skill {
    pub(super) fn params(self) -> SkillParams {
        [EASY, NORMAL, HARD, EXPERT][self as usize]
    }
}
