//! Running after the others with the keg, and running from it.

use super::{Role, Worth};
use crate::bots::goals::{Candidates, GoalScorer, STEP_COST, Task};
use crate::bots::search::Search;
use crate::bots::step_map::StepMap;
use crate::world::{Ground, Player};
use crate::{Direction, Tile};

/// A bot runs from a carrier who is within this many steps, and looks no further away than this.
const TOO_CLOSE: i32 = 7;
const FAR_ENOUGH: i32 = 12;
// These scores are on the scale of `goals.rs`.
const A_STEP_AWAY: i32 = 20;
const A_WAY_OUT: i32 = 12;

impl GoalScorer<'_> {
    pub(super) fn potato_goals(&self, search: &mut Search, steps: &mut StepMap) -> Option<(Role, Candidates)> {
        let GoalScorer { world, me, .. } = *self;
        let carrier = world.carrier()?;
        if carrier.seat == me.seat {
            return Some((Role::Chaser, self.chase(search)));
        }
        steps.clear(world);
        steps.spread(world, [carrier.tile()].into_iter(), |cell| cell.ground == Ground::Floor);
        let steps_left = world.potato?.left.0 as i32 * carrier.speed(world.now) / Tile::UNITS + 1;
        let is_in_danger = carrier.team != me.team && steps.steps_to(world, me.tile())? <= TOO_CLOSE.min(steps_left);
        is_in_danger.then(|| (Role::Runner, self.run_from(carrier, search, steps)))
    }

    fn chase(&self, search: &mut Search) -> Candidates {
        let world = self.world;
        self.goals_by(search, |stay, walk| {
            let is_prey = |other: &Player| other.tile() == stay.tile && world.can_be_given_the_keg(other);
            if world.players.iter().any(is_prey) { Worth::Goal(-walk * STEP_COST, Task::Stand) } else { Worth::Nothing }
        })
    }

    /// Only the tiles that the bot gets to before the carrier could are open to it.
    fn run_from(&self, carrier: &Player, search: &mut Search, from_carrier: &StepMap) -> Candidates {
        let GoalScorer { world, me, .. } = *self;
        let (own_speed, carriers_speed) = (me.speed(world.now), carrier.speed(world.now));
        let lead = from_carrier.steps_to(world, me.tile()).unwrap_or(0);
        self.goals_by(search, |stay, walk| {
            let away = from_carrier.steps_to(world, stay.tile).unwrap_or(FAR_ENOUGH);
            // A faster carrier overtakes in the end, but straight away from them is still the best that there is.
            if away < lead + walk && (away - 1) * own_speed <= walk * carriers_speed {
                return Worth::KeepOff;
            }
            let ways_out = Direction::ALL.into_iter().filter(|&way| world.grid[stay.tile.step(way)].is_open()).count();
            Worth::Goal(away.min(FAR_ENOUGH) * A_STEP_AWAY + ways_out as i32 * A_WAY_OUT - walk * 2, Task::Stand)
        })
    }
}
