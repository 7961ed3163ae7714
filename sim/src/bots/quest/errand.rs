//! An errand is the next thing that a stage asks of a bot. With one in hand, it scores each tile by how far out of its
//! way that is.

use super::Quest;
use crate::bots::escape::{REST_TIME, is_refuge};
use crate::bots::goals::{self, CORNERED, Candidate, Candidates, GoalScorer, QUICK_VISIT, SAME_GOAL, STEP_COST, Task};
use crate::bots::monster_forecast::{MonsterForecast, TASK_TIME};
use crate::bots::party;
use crate::bots::search::{Node, NodeAction, Search};
use crate::bots::walker::Stay;
use crate::content::Prop;
use crate::world::{Fixture, World};
use crate::{Direction, Tile};

// These scores are on the scale of `goals.rs`. A tile that lies one step off the way costs two steps.
const ERRAND: i32 = 120;
const URGENT_ERRAND: i32 = 1000;
const BLOCK_IN_THE_WAY: i32 = 90;
const BLOCK_BESIDE_IT: i32 = 6;
const CRACK: i32 = 130;
/// Blocks keep monsters from a keg.
const BARRICADE: i32 = -20;
const NEEDED_CRATE: i32 = -1000;
/// What a pickup is worth on top of its usual score, so that even a coin is worth a short detour.
const PICKUP: i32 = 100;
/// With nothing better in reach, a bot gains this for each step nearer its errand, up to `MOST_PROGRESS` steps.
const PROGRESS: i32 = 4;
const MOST_PROGRESS: i32 = 10;
const LONGEST_DETOUR: i32 = 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::bots) enum Errand {
    /// Step on a tile.
    Reach(Tile),
    /// Stand on a plate for as long as that is safe.
    Hold(Tile),
    /// Leave a bomb on a plate, and run on.
    Weigh(Tile),
    /// Get to the last plate while bombs hold the others.
    Dash(Tile),
    /// Blow up a block or a crate.
    Dig(Tile),
    /// Walk on from a tile, into a warp or against a crate.
    WalkInto(Tile, Direction),
    /// Stay near a tile, and fight whatever comes.
    Watch(Tile),
}

impl Errand {
    pub fn tile(self) -> Tile {
        use Errand::*;
        let (Reach(tile) | Hold(tile) | Weigh(tile) | Dash(tile) | Dig(tile) | WalkInto(tile, _) | Watch(tile)) = self;
        tile
    }

    /// Whether it is a race against a fuse.
    pub fn is_urgent(self) -> bool {
        matches!(self, Errand::Weigh(_) | Errand::Dash(_))
    }
}

impl Quest {
    /// What breaking a block is worth to a bot on an errand.
    pub fn block_worth(&self, world: &World, errand: Errand, block: Tile) -> i32 {
        match errand {
            Errand::Dig(wanted) if wanted == block => BLOCK_IN_THE_WAY,
            _ if self.spares(world, Some(errand), block) => NEEDED_CRATE,
            _ if world.grid.has_prop(block, Prop::Crack) => CRACK,
            Errand::Dig(_) => BLOCK_BESIDE_IT,
            _ if world.keg().is_some() => BARRICADE,
            _ => 0,
        }
    }
}

/// Whether no monster waits at the other end, if a step from a stay leads into a warp.
pub(in crate::bots) fn is_clear_beyond(world: &World, monsters: &MonsterForecast, stay: &Stay, way: Direction) -> bool {
    let ahead = stay.tile.step(way);
    let out = (world.grid[ahead].fixture == Fixture::Warp).then(|| world.next_warp(ahead)).flatten();
    out.is_none_or(|out| monsters.is_clear(out, stay.enter, stay.enter + TASK_TIME + TASK_TIME))
}

impl GoalScorer<'_> {
    /// Like [`GoalScorer::goals`], for a bot that has just been given an errand.
    pub fn errand_goals(&self, quest: &Quest, errand: Errand, search: &mut Search) -> Candidates {
        let GoalScorer { world, forecast, monsters, me, ref walker, .. } = *self;
        let steps_left = |tile: Tile| quest.steps.beside(world, tile).unwrap_or(0);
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
                score -= quest.unease(world, stay.tile) + CORNERED * i32::from(monsters.corners(world, stay.tile));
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
