//! What ends a step.

use powderkeg_sim::world::{Event, Life};
use powderkeg_sim::{Match, Tile};
use serde::Deserialize;

use super::{LEARNER, Step, danger};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum StepGoal {
    /// The learner stands on the mark.
    Reach,
    /// The mark has no pickup on it.
    Take,
    /// The learner has a bomb down.
    Bomb,
    TwoBombs,
    /// The learner stands where no bomb reaches.
    Safe,
    /// A block breaks.
    Break,
    /// One bomb sets off another.
    Chain,
    Kick,
    Throw,
    Detonate,
    /// The learner rides a cart.
    Board,
    /// Fire puts the step's `who` in a bubble.
    Trap,
    /// The step's `who` is knocked out.
    Out,
    /// The step's `who` is on their feet again.
    In,
}

impl StepGoal {
    /// Whether the step ends while a fuse burns. Any other waits until the fire is gone, and the learner has lived
    /// through it.
    pub fn ends_at_once(self) -> bool {
        matches!(self, StepGoal::Bomb | StepGoal::TwoBombs | StepGoal::Safe | StepGoal::Kick | StepGoal::Throw)
    }

    /// Whether it is something that happens in one tick and then stays done, and not a state that has to hold.
    pub fn is_deed(self) -> bool {
        matches!(
            self,
            StepGoal::Break | StepGoal::Chain | StepGoal::Kick | StepGoal::Throw | StepGoal::Detonate | StepGoal::Trap
        )
    }
}

impl Step {
    /// Whether the goal holds after the last tick, or has happened in it.
    pub(super) fn is_met(&self, game: &Match) -> bool {
        let world = game.world();
        let learner = world.player(LEARNER);
        let who = world.player(self.who().unwrap_or(LEARNER));
        let count = |test: &dyn Fn(Event) -> bool| world.last_events().filter(|&event| test(event)).count();
        let is_bare = |tile: Tile| world.grid[tile].visible_pickup(world.now).is_none();
        match self.until {
            StepGoal::Reach => self.mark() == Some(learner.tile()),
            StepGoal::Take => self.mark().is_none_or(is_bare),
            StepGoal::Bomb => learner.live_bombs >= 1,
            StepGoal::TwoBombs => learner.live_bombs >= 2,
            StepGoal::Safe => !danger::tiles(game).contains(&learner.tile()),
            StepGoal::Break => count(&|event| matches!(event, Event::BlockBroken { .. })) > 0,
            StepGoal::Chain => count(&|event| matches!(event, Event::Exploded { .. })) > 1,
            StepGoal::Kick => count(&|event| matches!(event, Event::Kicked { seat: LEARNER, .. })) > 0,
            StepGoal::Throw => count(&|event| matches!(event, Event::Thrown { seat: LEARNER, .. })) > 0,
            StepGoal::Detonate => count(&|event| event == Event::Detonated { seat: LEARNER }) > 0,
            StepGoal::Board => learner.cart.is_some(),
            StepGoal::Trap => count(&|event| event == Event::Trapped { seat: who.seat }) > 0,
            StepGoal::Out => !who.is_in(),
            StepGoal::In => who.life == Life::Alive,
        }
    }
}
