//! A role is what the keg or the ball asks of a bot just now. With one, it scores tiles by that alone.

mod ball;
mod potato;

pub(super) use ball::kicks_backward;

use super::escape::is_refuge;
use super::goals::{self, Candidate, Candidates, GoalScorer, QUICK_VISIT, SAME_GOAL, Task};
use super::search::{Node, NodeAction, Search};
use super::step_map::StepMap;
use super::walker::Stay;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    /// It has the keg, and runs after the others.
    Chaser,
    /// It runs from the keg.
    Runner,
    /// It goes for the ball.
    Striker,
    /// It stands between the ball and its own net.
    Keeper,
}

impl Role {
    /// Whether a bomb in passing would only get in its own way.
    pub fn holds_fire(self) -> bool {
        matches!(self, Role::Chaser | Role::Striker)
    }
}

/// What a role makes of a tile.
enum Worth {
    /// No way may lead over it.
    KeepOff,
    Nothing,
    Goal(i32, Task),
}

impl GoalScorer<'_> {
    /// The bot's role and the goals that serve it. None if it has no role, or cannot get anywhere that would.
    pub fn role_goals(&self, search: &mut Search, steps: &mut StepMap, is_bot: &[bool]) -> Option<(Role, Candidates)> {
        let (role, goals) = match self.world.ball {
            Some(ball) => self.ball_goals(&ball, search, steps, is_bot)?,
            None => self.potato_goals(search, steps)?,
        };
        goals[0].is_some().then_some((role, goals))
    }

    /// Scores every tile in reach. `worth` is given each stay, and the steps to it.
    fn goals_by(&self, search: &mut Search, worth: impl Fn(&Stay, i32) -> Worth) -> Candidates {
        let GoalScorer { world, forecast, ref walker, .. } = *self;
        let mut goals: Candidates = [None; 10];
        let judge = |&Node { ref stay, steps, first_step, .. }: &Node, node| {
            let is_refuge = is_refuge(world, forecast, stay);
            match worth(stay, self.steps_to(stay, steps)) {
                _ if steps > 0 && !self.may_pass(stay) => return NodeAction::Skip,
                Worth::KeepOff if steps > 0 => return NodeAction::Skip,
                Worth::Goal(score, task) if is_refuge || stay.until >= stay.enter + QUICK_VISIT => {
                    let score = score + if stay.tile == self.present_goal { SAME_GOAL } else { 0 };
                    goals::keep(&mut goals, first_step, is_refuge, Candidate { score, node, task });
                }
                _ => {}
            }
            NodeAction::Expand
        };
        search.run(world, forecast, walker, walker.start(forecast, world.now), judge);
        goals::best_first(goals)
    }
}
