//! What tells an easy bot from an expert. All have the same planner, and are equally careful with their own bombs.

use super::trap_search::TrapLimits;
use crate::content::Goal;
use crate::{Skill, Ticks};

#[derive(Clone, Copy, Debug)]
pub(super) struct SkillParams {
    /// The time from someone else's bomb appearing to acting on it.
    pub reaction: Ticks,
    /// The chance in percent that a reaction takes twice as long.
    pub lapse_percent: u32,
    /// The time from finishing one task to starting the next.
    pub pause: Ticks,
    /// The least and the most ticks that it waits after a fire has gone out, before it steps onto its tile.
    pub hesitation: (u32, u32),
    /// How long a walk goes on before it looks for something better. At rest it looks three times as often.
    pub replan_after: Ticks,
    /// How many search steps it may spend in a tick on choosing where to go.
    pub steps_a_tick: u32,
    /// With a goal in hand, it looks this many steps beyond it for a better one.
    pub look_further: u16,
    /// How often it looks for traps while an opponent is near.
    pub trap_check_every: Ticks,
    /// How far it searches for traps of its own, and for its opponents'.
    pub attack: Option<TrapLimits>,
    pub defence: Option<TrapLimits>,
    /// How late it assumes that it will react to an attack.
    pub defence_delay: Ticks,
    /// How late it hopes that a running opponent will react.
    pub hoped_for_delay: Ticks,
    /// How long before its last chance it bombs the last tile, so that nobody else does so first.
    pub eviction_lead: Ticks,
    /// The chance in percent of bombing at an opponent who can get away.
    pub pressure_percent: u32,
    /// The chance in percent that it is willing to try a curse, each time that it chooses a goal in safety.
    pub curiosity_percent: u32,
    /// Whether it holds a bomb back that would burn a pickup.
    pub spares_pickups: bool,
    /// Whether it looks for traps on every tile, and leaves a bomb toward its next task.
    pub plans_ahead: bool,
    /// Whether it wastes no time: it digs in passing, and waits for its bomb where the next is to go.
    pub wastes_no_time: bool,
    /// Whether it attacks under a shield, and keeps away from another's.
    pub knows_shields: bool,
}

const EASY: SkillParams = SkillParams {
    reaction: Ticks(55),
    lapse_percent: 30,
    pause: Ticks(35),
    hesitation: (18, 30),
    replan_after: Ticks(96),
    steps_a_tick: 1,
    look_further: 2,
    trap_check_every: Ticks(60),
    attack: None,
    defence: None,
    defence_delay: Ticks(0),
    hoped_for_delay: Ticks(0),
    eviction_lead: Ticks(0),
    pressure_percent: 35,
    curiosity_percent: 40,
    spares_pickups: false,
    plans_ahead: false,
    wastes_no_time: false,
    knows_shields: false,
};

const NORMAL: SkillParams = SkillParams {
    reaction: Ticks(34),
    lapse_percent: 0,
    pause: Ticks(14),
    trap_check_every: Ticks(30),
    attack: Some(TrapLimits { steps: 0, bombs: 1, budget: 40 }),
    pressure_percent: 60,
    curiosity_percent: 25,
    ..EASY
};

const HARD: SkillParams = SkillParams {
    reaction: Ticks(21),
    lapse_percent: 0,
    pause: Ticks(0),
    hesitation: (15, 30),
    trap_check_every: Ticks(60),
    attack: Some(TrapLimits { steps: 2, bombs: 2, budget: 24 }),
    hoped_for_delay: Ticks(12),
    pressure_percent: 90,
    curiosity_percent: 15,
    spares_pickups: true,
    plans_ahead: true,
    ..EASY
};

const EXPERT: SkillParams = SkillParams {
    reaction: Ticks(3),
    hesitation: (0, 0),
    replan_after: Ticks(36),
    steps_a_tick: 20,
    look_further: 8,
    trap_check_every: Ticks(6),
    attack: Some(TrapLimits { steps: 4, bombs: 3, budget: 400 }),
    defence: Some(TrapLimits { steps: 2, bombs: 3, budget: 200 }),
    defence_delay: Ticks(2),
    hoped_for_delay: Ticks(14),
    eviction_lead: Ticks(45),
    pressure_percent: 25,
    curiosity_percent: 0,
    wastes_no_time: true,
    knows_shields: true,
    ..HARD
};

impl SkillParams {
    /// Where coins, a keg or a ball keep moving, a plan is soon out of date, and a bot looks again as fast as it reacts.
    pub fn for_goal(self, goal: Goal) -> SkillParams {
        let replan_after = match goal {
            Goal::Last | Goal::Crown | Goal::Paint => return self,
            Goal::Gold => self.reaction + self.reaction,
            Goal::Potato | Goal::Ball => Ticks(self.reaction.0 / 2),
        };
        SkillParams { replan_after, steps_a_tick: self.steps_a_tick.max(10), ..self }
    }

    /// Adds some hesitation. Experts who never hesitate tie for the last tile, and would do so in every round of a
    /// match.
    pub fn after_a_draw(self) -> SkillParams {
        SkillParams { hesitation: (self.hesitation.0, HARD.hesitation.1), ..self }
    }
}

impl Skill {
    pub(super) fn params(self) -> SkillParams {
        [EASY, NORMAL, HARD, EXPERT][self as usize]
    }
}
