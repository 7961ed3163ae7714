//! Looks for a trap: a short walk and a few bombs that leave a victim no way to live, and the attacker one. A bot asks
//! this of its opponents to attack, and of itself to defend.

use arrayvec::ArrayVec;

use super::escape::find_refuge;
use super::forecast::{Forecast, TimeSlots, in_line};
use super::search::Search;
use super::walker::{Stay, Walker};
use crate::content::{Firepower, Item};
use crate::world::{Bomb, Fixture, Player, World};
use crate::{Direction, Ticks, Tile};

pub(super) const MOST_STEPS: usize = 5;
/// How much of the search's budget one supposed bomb costs.
const BOMB_COST: u32 = 3;

/// An opponent's bomb that goes off within this time counts as back in their hand.
const SOON: Ticks = Ticks(50);

/// A bomb that is more than this many tiles from the victim is tried only if it touches their way out.
pub(super) const HEM_IN_RANGE: i32 = 2;
/// An attacker who is more than this many tiles from the victim only walks toward them.
const ROAM_RANGE: i32 = 3;

/// How far a search for traps goes.
#[derive(Clone, Copy, Debug)]
pub(super) struct TrapLimits {
    pub steps: u8,
    pub bombs: u8,
    /// The most search steps to spend.
    pub budget: u32,
}

/// The walk to a trap's first bomb, which is empty if that is placed at once. If the bomb is placed as the attacker
/// leaves its tile, the walk includes the step off that tile.
pub(super) type Approach = ArrayVec<Stay, MOST_STEPS>;

pub(super) enum TrapResult {
    Trap(Approach),
    Nothing,
    /// The victim has no way to live as things stand.
    AlreadyLost,
}

impl TrapResult {
    pub fn trap(self) -> Option<Approach> {
        if let TrapResult::Trap(approach) = self { Some(approach) } else { None }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Victim {
    pub walker: Walker,
    /// They are on their tile from this tick on.
    pub there_since: Ticks,
    /// Set for a victim at rest, who stays still for this long after the first bomb.
    pub surprised_for: Option<Ticks>,
}

/// The victim's way out: each tile, the slots in which they are on it, and the slot in which they enter it. Only a bomb
/// that touches it can finish a trap, so most bombs need no search. None if it is too long to store.
type WayOut = Option<ArrayVec<(Tile, TimeSlots, TimeSlots), 8>>;

pub(super) struct TrapSearch<'a> {
    pub world: &'a World,
    pub forecast: &'a mut Forecast,
    pub search: &'a mut Search,
}

struct TrapPlan {
    power: Firepower,
    victim: Victim,
    /// Whether the attacker can afford to be in the fire.
    is_reckless: bool,
    walk: Approach,
    /// How many steps of the walk come before its first bomb.
    first_bomb_after: Option<usize>,
    began_at_step: u32,
    budget: u32,
}

impl TrapSearch<'_> {
    pub fn find_trap(&mut self, attacker: &Player, walker: Walker, victim: Victim, limits: TrapLimits) -> TrapResult {
        let began_at_step = self.search.steps_taken;
        let Some(way_out) = self.way_out(&victim) else { return TrapResult::AlreadyLost };
        let is_soon_back = |bomb: &&Bomb| {
            bomb.owner == Some(attacker.seat)
                && !walker.is_careful()
                && self.forecast.deadly_at(bomb.tile(), self.world.now) < self.world.now + SOON
        };
        let spare = attacker.spare_bombs() + self.world.bombs.iter().filter(is_soon_back).count() as u8;
        let mut plan = TrapPlan {
            power: attacker.stats.firepower(),
            victim,
            is_reckless: !walker.is_careful() && (attacker.mount.is_some() || attacker.item == Some(Item::Needle)),
            walk: Approach::new(),
            first_bomb_after: None,
            began_at_step,
            budget: limits.budget,
        };
        let here = walker.start(self.forecast, self.world.now);
        if spare == 0 || !self.explore(&mut plan, walker, here, (limits.steps, limits.bombs.min(spare)), &way_out) {
            return TrapResult::Nothing;
        }
        plan.walk.truncate(plan.first_bomb_after.unwrap_or(0));
        TrapResult::Trap(plan.walk)
    }

    /// Tries a bomb on a stay's tile, and then walking on without one. On success the plan holds the walk.
    fn explore(&mut self, plan: &mut TrapPlan, walker: Walker, here: Stay, left: (u8, u8), way_out: &WayOut) -> bool {
        if self.search.steps_taken.wrapping_sub(plan.began_at_step) > plan.budget {
            return false;
        }
        let hems_in = left.1 > 1 && here.tile.distance(plan.victim.walker.pos.tile()) <= HEM_IN_RANGE;
        if here.enter < here.until
            && (hems_in || self.may_cut(here.tile, plan.power.range, way_out))
            && self.takes_bomb(&here)
        {
            let checkpoint = self.forecast.checkpoint();
            let before = (plan.victim, plan.first_bomb_after);
            let is_trap = self.explore_bomb(plan, walker, here, left, way_out);
            self.forecast.restore(checkpoint);
            if is_trap {
                return true;
            }
            (plan.victim, plan.first_bomb_after) = before;
        }
        self.walk_on(plan, walker, here, left, way_out, here.way.map(Direction::opposite))
    }

    fn takes_bomb(&self, here: &Stay) -> bool {
        let cell = &self.world.grid[here.tile];
        let placed_at = here.enter + Ticks(1);
        let future = self.forecast.at(here.tile);
        let is_plain = !matches!(cell.fixture, Fixture::Trap(_)) && future.block_until <= here.enter;
        is_plain && self.forecast.first(future.shut, placed_at) > placed_at
    }

    fn explore_bomb(
        &mut self,
        plan: &mut TrapPlan,
        walker: Walker,
        here: Stay,
        (steps, bombs): (u8, u8),
        way_out: &WayOut,
    ) -> bool {
        let placed_at = here.enter + Ticks(1);
        self.forecast.suppose_bomb(here.tile, plan.power, placed_at);
        self.search.steps_taken = self.search.steps_taken.wrapping_add(BOMB_COST);
        if plan.first_bomb_after.is_none() {
            plan.first_bomb_after = Some(plan.walk.len());
            if let Some(delay) = plan.victim.surprised_for {
                plan.victim.walker.since = placed_at + delay;
            }
        }
        let walker = walker.entering(&here);
        let here = walker.start(self.forecast, here.enter);
        let other_way_out;
        let way_out = if self.is_cut(way_out) {
            let Some(found) = self.way_out(&plan.victim) else {
                return plan.is_reckless
                    || find_refuge(self.search, self.world, self.forecast, &walker, here).is_some();
            };
            other_way_out = found;
            &other_way_out
        } else {
            way_out
        };
        // A bomb that is placed in fire is back in the hand at once.
        let bombs = bombs - u8::from(self.forecast.first(self.forecast.at(here.tile).fire, placed_at) > placed_at);
        bombs > 0 && self.walk_on(plan, walker, here, (steps, bombs), way_out, None)
    }

    fn walk_on(
        &mut self,
        plan: &mut TrapPlan,
        walker: Walker,
        here: Stay,
        (steps, bombs): (u8, u8),
        way_out: &WayOut,
        barred: Option<Direction>,
    ) -> bool {
        let apart = |tile: Tile| tile.distance(plan.victim.walker.pos.tile());
        // From further off, a bomb neither reaches the victim nor hems them in.
        let farthest = (i32::from(steps + plan.power.range.min(4)) + 1).min(ROAM_RANGE.max(apart(here.tile)));
        let is_worth_a_step =
            |&way: &Direction| steps > 0 && Some(way) != barred && apart(here.tile.step(way)) <= farthest;
        let ways: ArrayVec<Direction, 4> = self.search.ways.into_iter().filter(is_worth_a_step).collect();
        for way in ways {
            let Some(next) =
                walker.step_onto(self.world, self.forecast, &here, way, self.forecast.at(here.tile.step(way)), 0)
            else {
                continue;
            };
            if walker.is_careful()
                && (self.world.grid[next.tile].push_direction().is_some() || walker.would_slow(self.world, next.tile))
            {
                continue;
            }
            plan.walk.push(next);
            if self.explore(plan, walker, next, (steps - 1, bombs), way_out)
                || self.explore_parting_bomb(plan, walker, here, next, (steps - 1, bombs))
            {
                return true;
            }
            plan.walk.pop();
        }
        false
    }

    /// Tries a first bomb that is placed as the attacker leaves its tile, which gives a victim at rest the least
    /// warning of the second.
    fn explore_parting_bomb(
        &mut self,
        plan: &mut TrapPlan,
        walker: Walker,
        here: Stay,
        next: Stay,
        (steps, bombs): (u8, u8),
    ) -> bool {
        let parting = Stay { enter: next.enter - Ticks(1), ..here };
        let Some(delay) = plan.victim.surprised_for.filter(|_| plan.first_bomb_after.is_none() && bombs > 1) else {
            return false;
        };
        if parting.enter <= here.enter
            || next.tile.distance(plan.victim.walker.pos.tile()) > 1
            || !self.takes_bomb(&parting)
        {
            return false;
        }
        let checkpoint = self.forecast.checkpoint();
        let before = plan.victim;
        self.forecast.suppose_bomb(here.tile, plan.power, next.enter);
        self.search.steps_taken = self.search.steps_taken.wrapping_add(BOMB_COST);
        plan.first_bomb_after = Some(plan.walk.len());
        plan.victim.walker.since = next.enter + delay;
        let next = Stay { way: next.way, ..walker.entering(&next).start(self.forecast, next.enter) };
        let is_trap = self
            .way_out(&plan.victim)
            .is_some_and(|way_out| self.explore(plan, walker, next, (steps, bombs - 1), &way_out));
        self.forecast.restore(checkpoint);
        if !is_trap {
            plan.victim = before;
            plan.first_bomb_after = None;
        }
        is_trap
    }

    /// The victim's way to a refuge, or None if they have none.
    fn way_out(&mut self, victim: &Victim) -> Option<WayOut> {
        let start = victim.walker.start(self.forecast, victim.there_since);
        let refuge = find_refuge(self.search, self.world, self.forecast, &victim.walker, start)?;
        let mut stays = ArrayVec::new();
        let mut leaves_at = self.forecast.end;
        for stay in self.search.way_back(refuge) {
            let (from, entry) = match stay.way {
                Some(_) => (stay.enter, self.forecast.span(stay.enter, stay.enter + Ticks(1))),
                None => (victim.there_since, 0),
            };
            if stays.try_push((stay.tile, self.forecast.span(from, leaves_at), entry)).is_err() {
                return Some(None);
            }
            leaves_at = stay.enter;
        }
        Some(Some(stays))
    }

    /// Whether a bomb is in line with a way out, or with a bomb that it could set off.
    fn may_cut(&self, tile: Tile, range: u8, way_out: &WayOut) -> bool {
        way_out.as_ref().is_none_or(|stays| stays.iter().any(|&(on_the_way, ..)| in_line(tile, on_the_way, range)))
            || self.world.bombs.iter().any(|bomb| in_line(tile, bomb.tile(), range))
    }

    fn is_cut(&self, way_out: &WayOut) -> bool {
        let is_touched = |&(tile, there, entry): &(Tile, TimeSlots, TimeSlots)| {
            let future = self.forecast.at(tile);
            future.fire & there | future.shut & entry != 0
        };
        way_out.as_ref().is_none_or(|stays| stays.iter().any(is_touched))
    }
}
