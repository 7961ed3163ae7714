//! What ends a step.

use powderkeg_sim::world::{Event, Life};
use powderkeg_sim::{Match, Tile};
use serde::Deserialize;

use super::{LEARNER, Step, danger};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Goal {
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

impl Goal {
    /// Whether the step ends while a fuse burns. Any other waits until the fire is gone, and the learner has lived
    /// through it.
    pub fn ends_at_once(self) -> bool {
        matches!(self, Goal::Bomb | Goal::TwoBombs | Goal::Safe | Goal::Kick | Goal::Throw)
    }

    /// Whether it is something that happens in one tick and then stays done, and not a state that has to hold.
    pub fn is_deed(self) -> bool {
        matches!(self, Goal::Break | Goal::Chain | Goal::Kick | Goal::Throw | Goal::Detonate | Goal::Trap)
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
            Goal::Reach => self.mark() == Some(learner.tile()),
            Goal::Take => self.mark().is_none_or(is_bare),
            Goal::Bomb => learner.live_bombs >= 1,
            Goal::TwoBombs => learner.live_bombs >= 2,
            Goal::Safe => !danger::tiles(game).contains(&learner.tile()),
            Goal::Break => count(&|event| matches!(event, Event::BlockBroken { .. })) > 0,
            Goal::Chain => count(&|event| matches!(event, Event::Exploded { .. })) > 1,
            Goal::Kick => count(&|event| matches!(event, Event::Kicked { seat: LEARNER, .. })) > 0,
            Goal::Throw => count(&|event| matches!(event, Event::Thrown { seat: LEARNER, .. })) > 0,
            Goal::Detonate => count(&|event| event == Event::Detonated { seat: LEARNER }) > 0,
            Goal::Board => learner.cart.is_some(),
            Goal::Trap => count(&|event| event == Event::Trapped { seat: who.seat }) > 0,
            Goal::Out => !who.is_in(),
            Goal::In => who.life == Life::Alive,
        }
    }
}
