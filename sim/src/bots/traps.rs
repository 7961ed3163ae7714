//! Looks for a trap: a short walk and a few bombs that leave a victim no way to live, and the attacker one. A bot asks
//! this of its opponents to attack, and of itself to defend.

use arrayvec::ArrayVec;

use super::escape::find_refuge;
use super::forecast::{Forecast, Slots, in_line};
use super::search::Search;
use super::walker::{Stay, Walker};
use crate::content::{Firepower, Item};
use crate::world::{Bomb, Fixture, Player, World};
use crate::{Direction, Ticks, Tile};

pub(super) const MOST_STEPS: usize = 5;
/// What supposing a bomb costs of the budget.
const BOMB_COST: u32 = 3;

/// An opponent's bomb that goes off within this time counts as back in their hand.
const SOON: Ticks = Ticks(50);

/// A bomb that is further than this from the victim is tried only if it touches their way out.
pub(super) const HEMS_IN: i32 = 2;
/// Further than this from the victim, the attacker only walks toward them.
const ROAMS: i32 = 3;

/// How far a search for traps goes.
#[derive(Clone, Copy, Debug)]
pub(super) struct Reach {
    pub steps: u8,
    pub bombs: u8,
    /// In search steps.
    pub budget: u32,
}

/// The walk to a trap's first bomb. It is empty if that goes down at once. A bomb that goes down as the attacker leaves
/// its tile has the step off that tile in the walk too.
pub(super) type Approach = ArrayVec<Stay, MOST_STEPS>;

pub(super) enum Finding {
    Trap(Approach),
    Nothing,
    /// The victim has no way to live as things stand.
    AlreadyLost,
}

impl Finding {
    pub fn trap(self) -> Option<Approach> {
        if let Finding::Trap(approach) = self { Some(approach) } else { None }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Victim {
    pub walker: Walker,
    /// They are on their tile from this tick on.
    pub there_since: Ticks,
    /// If they are at rest, they stay so until this long after the first bomb.
    pub surprised_for: Option<Ticks>,
}

/// The victim's way out: each tile, the slots that they are on it, and the slot that they enter it in. Only a bomb that
/// touches it can be a trap's last, so most need no search. None if it is too long to keep.
type WayOut = Option<ArrayVec<(Tile, Slots, Slots), 8>>;

pub(super) struct Hunt<'a> {
    pub world: &'a World,
    pub forecast: &'a mut Forecast,
    pub search: &'a mut Search,
}

struct Plot {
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

impl Hunt<'_> {
    pub fn find_trap(&mut self, attacker: &Player, walker: Walker, victim: Victim, reach: Reach) -> Finding {
        let began_at_step = self.search.steps_taken;
        let Some(way_out) = self.way_out(&victim) else { return Finding::AlreadyLost };
        let is_soon_back = |bomb: &&Bomb| {
            bomb.owner == Some(attacker.seat)
                && !walker.is_careful()
                && self.forecast.deadly_at(bomb.tile(), self.world.now) < self.world.now + SOON
        };
        let spare = attacker.spare_bombs() + self.world.bombs.iter().filter(is_soon_back).count() as u8;
        let mut plot = Plot {
            power: attacker.stats.firepower(),
            victim,
            is_reckless: !walker.is_careful() && (attacker.mount.is_some() || attacker.item == Some(Item::Needle)),
            walk: Approach::new(),
            first_bomb_after: None,
            began_at_step,
            budget: reach.budget,
        };
        let here = walker.start(self.forecast, self.world.now);
        if spare == 0 || !self.explore(&mut plot, walker, here, (reach.steps, reach.bombs.min(spare)), &way_out) {
            return Finding::Nothing;
        }
        plot.walk.truncate(plot.first_bomb_after.unwrap_or(0));
        Finding::Trap(plot.walk)
    }

    /// Tries a bomb on a stay's tile, and then walking on without one. On success the plot holds the walk.
    fn explore(&mut self, plot: &mut Plot, walker: Walker, here: Stay, left: (u8, u8), way_out: &WayOut) -> bool {
        if self.search.steps_taken.wrapping_sub(plot.began_at_step) > plot.budget {
            return false;
        }
        let hems_in = left.1 > 1 && here.tile.distance(plot.victim.walker.pos.tile()) <= HEMS_IN;
        if here.enter < here.until
            && (hems_in || self.may_cut(here.tile, plot.power.range, way_out))
            && self.takes_bomb(&here)
        {
            let (checkpoint, before) = (self.forecast.checkpoint(), (plot.victim, plot.first_bomb_after));
            let is_trap = self.explore_bomb(plot, walker, here, left, way_out);
            self.forecast.restore(checkpoint);
            if is_trap {
                return true;
            }
            (plot.victim, plot.first_bomb_after) = before;
        }
        self.walk_on(plot, walker, here, left, way_out, here.way.map(Direction::opposite))
    }

    fn takes_bomb(&self, here: &Stay) -> bool {
        let (cell, placed_at) = (&self.world.grid[here.tile], here.enter + Ticks(1));
        let future = self.forecast.at(here.tile);
        let is_plain = !matches!(cell.fixture, Fixture::Trap(_)) && future.block_until <= here.enter;
        is_plain && self.forecast.first(future.shut, placed_at) > placed_at
    }

    fn explore_bomb(
        &mut self,
        plot: &mut Plot,
        walker: Walker,
        here: Stay,
        (steps, bombs): (u8, u8),
        way_out: &WayOut,
    ) -> bool {
        let placed_at = here.enter + Ticks(1);
        self.forecast.suppose(here.tile, plot.power, placed_at);
        self.search.steps_taken = self.search.steps_taken.wrapping_add(BOMB_COST);
        if plot.first_bomb_after.is_none() {
            plot.first_bomb_after = Some(plot.walk.len());
            if let Some(delay) = plot.victim.surprised_for {
                plot.victim.walker.since = placed_at + delay;
            }
        }
        let walker = walker.entering(&here);
        let here = walker.start(self.forecast, here.enter);
        let other_way_out;
        let way_out = if self.is_cut(way_out) {
            let Some(found) = self.way_out(&plot.victim) else {
                return plot.is_reckless
                    || find_refuge(self.search, self.world, self.forecast, &walker, here).is_some();
            };
            other_way_out = found;
            &other_way_out
        } else {
            way_out
        };
        // A bomb that is placed in fire is back in the hand at once.
        let bombs = bombs - u8::from(self.forecast.first(self.forecast.at(here.tile).fire, placed_at) > placed_at);
        bombs > 0 && self.walk_on(plot, walker, here, (steps, bombs), way_out, None)
    }

    fn walk_on(
        &mut self,
        plot: &mut Plot,
        walker: Walker,
        here: Stay,
        (steps, bombs): (u8, u8),
        way_out: &WayOut,
        barred: Option<Direction>,
    ) -> bool {
        let apart = |tile: Tile| tile.distance(plot.victim.walker.pos.tile());
        // From further off, a bomb neither reaches the victim nor hems them in.
        let farthest = (i32::from(steps + plot.power.range.min(4)) + 1).min(ROAMS.max(apart(here.tile)));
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
                && (self.world.grid[next.tile].push().is_some() || walker.would_slow(self.world, next.tile))
            {
                continue;
            }
            plot.walk.push(next);
            if self.explore(plot, walker, next, (steps - 1, bombs), way_out)
                || self.explore_parting_bomb(plot, walker, here, next, (steps - 1, bombs))
            {
                return true;
            }
            plot.walk.pop();
        }
        false
    }

    /// A first bomb that goes down on the edge of its tile gives a victim at rest the least warning of the second.
    fn explore_parting_bomb(
        &mut self,
        plot: &mut Plot,
        walker: Walker,
        here: Stay,
        next: Stay,
        (steps, bombs): (u8, u8),
    ) -> bool {
        let parting = Stay { enter: next.enter - Ticks(1), ..here };
        let Some(delay) = plot.victim.surprised_for.filter(|_| plot.first_bomb_after.is_none() && bombs > 1) else {
            return false;
        };
        if parting.enter <= here.enter
            || next.tile.distance(plot.victim.walker.pos.tile()) > 1
            || !self.takes_bomb(&parting)
        {
            return false;
        }
        let (checkpoint, before) = (self.forecast.checkpoint(), plot.victim);
        self.forecast.suppose(here.tile, plot.power, next.enter);
        self.search.steps_taken = self.search.steps_taken.wrapping_add(BOMB_COST);
        (plot.first_bomb_after, plot.victim.walker.since) = (Some(plot.walk.len()), next.enter + delay);
        let next = Stay { way: next.way, ..walker.entering(&next).start(self.forecast, next.enter) };
        let is_trap = self
            .way_out(&plot.victim)
            .is_some_and(|way_out| self.explore(plot, walker, next, (steps, bombs - 1), &way_out));
        self.forecast.restore(checkpoint);
        if !is_trap {
            (plot.victim, plot.first_bomb_after) = (before, None);
        }
        is_trap
    }

    /// None if there is none.
    fn way_out(&mut self, victim: &Victim) -> Option<WayOut> {
        let start = victim.walker.start(self.forecast, victim.there_since);
        let refuge = find_refuge(self.search, self.world, self.forecast, &victim.walker, start)?;
        let (mut stays, mut leaves_at) = (ArrayVec::new(), self.forecast.end);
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
        let is_touched = |&(tile, there, entry): &(Tile, Slots, Slots)| {
            let future = self.forecast.at(tile);
            future.fire & there | future.shut & entry != 0
        };
        way_out.as_ref().is_none_or(|stays| stays.iter().any(is_touched))
    }
}
