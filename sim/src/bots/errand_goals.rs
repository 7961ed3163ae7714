//! Where a bot with an errand goes next. It scores each tile by how far out of its way that is.

use super::escape::{REST_TIME, is_refuge};
use super::goals::{self, CORNERED, Candidate, Candidates, GoalScorer, QUICK_VISIT, SAME_GOAL, STEP_COST, Task};
use super::monster_forecast::TASK_TIME;
use super::party;
use super::quest::{Errand, Quest, is_clear_beyond};
use super::search::{Node, NodeAction, Search};
use super::walker::Stay;
use crate::Tile;

// These scores are on the scale of `goals.rs`. A tile that lies one step off the way costs two steps.
const ERRAND: i32 = 120;
const URGENT_ERRAND: i32 = 1000;
/// What a pickup is worth on top of its usual score, so that even a coin is worth a short detour.
const PICKUP: i32 = 100;
/// With nothing better in reach, a bot gains this for each step nearer its errand, up to `MOST_PROGRESS` steps.
const PROGRESS: i32 = 4;
const MOST_PROGRESS: i32 = 10;
const LONGEST_DETOUR: i32 = 24;

impl GoalScorer<'_> {
    /// Like [`GoalScorer::goals`], for a bot that has just been given an errand.
    pub fn errand_goals(&self, quest: &Quest, errand: Errand, search: &mut Search) -> Candidates {
        let GoalScorer { world, forecast, monsters, me, ref walker, .. } = *self;
        let steps_left = |tile: Tile| quest.steps_left(world, tile);
        let whole_way = steps_left(me.tile());
        let mut goals: Candidates = [None; 10];
        let judge = |&Node { ref stay, steps, first_step, .. }: &Node, node| {
            let left = steps_left(stay.tile);
            let detour = self.steps_to(stay, steps) + left - whole_way;
            let is_open = if errand.is_urgent() { monsters.lets_pass(walker, stay) } else { self.may_pass(stay) };
            if steps > 0 && (!is_open || i32::from(steps) + left - whole_way > LONGEST_DETOUR) {
                return NodeAction::Skip;
            }
            let is_refuge = is_refuge(world, forecast, stay);
            let (worth, task) = self.worth_on_errand(errand, stay, is_refuge);
            let time_there = if worth > 0 { TASK_TIME } else { REST_TIME };
            if !(worth > 0 || is_refuge) || !monsters.lets_stay(walker, stay, time_there) {
                return NodeAction::Expand;
            }
            let mut score = if worth > 0 { worth } else { PROGRESS * (whole_way - left).min(MOST_PROGRESS) };
            score -= detour * STEP_COST + left.min(MOST_PROGRESS);
            if stay.tile != errand.tile() || matches!(errand, Errand::Watch(_)) {
                score -=
                    quest.stopping_penalty(world, stay.tile) + CORNERED * i32::from(monsters.corners(world, stay.tile));
            }
            score += if stay.tile == self.present_goal && worth > 0 { SAME_GOAL } else { 0 };
            goals::keep(&mut goals, first_step, is_refuge, Candidate { score, node, task });
            NodeAction::Expand
        };
        search.run(world, forecast, walker, walker.start(forecast, world.now), judge);
        goals::best_first(goals)
    }

    fn worth_on_errand(&self, errand: Errand, stay: &Stay, is_refuge: bool) -> (i32, Task) {
        let GoalScorer { world, forecast, me, can_bomb, .. } = *self;
        let is_brief = !is_refuge && stay.until < stay.enter + QUICK_VISIT;
        match Some(errand).filter(|errand| errand.tile() == stay.tile) {
            Some(Errand::Weigh(_)) if can_bomb => return (URGENT_ERRAND, Task::Bomb),
            Some(Errand::Dash(_)) => return (URGENT_ERRAND, Task::Stand),
            Some(Errand::Reach(_) | Errand::Hold(_)) if !is_brief => return (ERRAND, Task::Stand),
            Some(Errand::WalkInto(from, way))
                if party::may_walk_into(world, forecast, me, from, way)
                    && is_clear_beyond(world, self.monsters, stay, way) =>
            {
                return (ERRAND, Task::WalkInto(way));
            }
            _ if is_brief || errand.is_urgent() => return (0, Task::Stand),
            _ => {}
        }
        match self.prize(stay.tile, false, false) {
            0 if can_bomb && !stay.has_waited => match self.damage(stay, None) {
                damage @ 1.. => (damage, Task::Bomb),
                _ => (0, Task::Stand),
            },
            0 => (0, Task::Stand),
            prize => (prize + PICKUP, Task::Stand),
        }
    }
}
