//! When a monster may be on each tile, found by stepping the real monsters in a copy of the world.

use super::alleys::Alleys;
use super::route::Route;
use super::walker::{Stay, Walker};
use crate::tuning::Movement;
use crate::world::{Coast, Monster, MonsterAction, Player, Sighting, World};
use crate::{Direction, Position, Ticks, Tile};

/// How long the goal of a task must stay clear of monsters.
pub(super) const TASK_TIME: Ticks = Ticks(30);
/// Time is kept as one bit for each slot of this many ticks.
const SLOT: u32 = 4;
const VALID_FOR: Ticks = Ticks(16);
/// Two bodies that touch are both within this many units of one tile's centre.
const REACH: i32 = 85;
/// How many turns of a monster that cannot be predicted are allowed for.
const GUESSED_STEPS: u32 = 3;
/// How many steps of a route are checked. Beyond that, the monsters' future is too uncertain.
const CHECKED_STEPS: usize = 4;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Presence {
    /// The slots in which a monster is here if the players stand still.
    expected: u64,
    /// Those slots, and the ones in which a monster may be here if it turns another way.
    possible: u64,
}

#[derive(Clone, Debug)]
pub(super) struct MonsterForecast {
    width: i32,
    tiles: Vec<Presence>,
    as_of: Ticks,
    alleys: Alleys,
    /// Whether any monster is alive.
    pub any: bool,
}

impl MonsterForecast {
    pub fn new(world: &World) -> MonsterForecast {
        let tiles = vec![Presence::default(); world.grid.cells().len()];
        MonsterForecast { width: world.grid.width, tiles, as_of: world.now, alleys: Alleys::new(world), any: false }
    }

    pub fn is_stale(&self, now: Ticks) -> bool {
        self.any && now >= self.as_of + VALID_FOR
    }

    pub fn update(&mut self, world: &World, sandbox: &mut World) {
        self.as_of = world.now;
        self.any = world.monsters_left() > 0;
        if !self.any {
            return;
        }
        self.tiles.fill(Presence::default());
        self.alleys.update(world);
        sandbox.copy_visible_from(world);
        sandbox.advance_monsters(Ticks(u64::BITS * SLOT), |sighting| match sighting.coast {
            Some(coast) => self.expect_coasting(world, sighting, coast),
            None => self.expect(world, sighting),
        });
        world.monsters.iter().filter(|monster| monster.is_alive()).for_each(|monster| self.guess(world, monster));
    }

    /// A slot holds where the monsters are in its first tick. These are the slots that begin within a span.
    fn slots_beginning(&self, from: Ticks, ticks: u32) -> u64 {
        let first = (from - self.as_of).0;
        slots_from(first.div_ceil(SLOT)) & !slots_from((first + ticks) / SLOT + 1)
    }

    #[inline(always)]
    fn expect(&mut self, world: &World, Sighting { at, pos, size, .. }: Sighting) {
        let slot = self.slots_beginning(at, 0);
        if slot == 0 {
            return;
        }
        let own = pos.tile();
        let (dx, dy) = (pos.x - own.centre().x, pos.y - own.centre().y);
        let overlaps_next_tile = |offset: i32| if offset.abs() > Tile::UNITS - REACH { offset.signum() } else { 0 };
        let next = Tile::new(own.x + overlaps_next_tile(dx), own.y + overlaps_next_tile(dy));
        self.mark(world, own, size, Presence { expected: slot, possible: slot });
        self.mark(world, next, size, Presence { expected: 0, possible: slot });
    }

    /// Marks at once what [`expect`](Self::expect) would in each tick of a coast.
    #[inline(always)]
    fn expect_coasting(&mut self, world: &World, Sighting { at, pos, size, .. }: Sighting, coast: Coast) {
        let Coast { way, speed, ticks } = coast;
        let gap = pos.gap(way);
        let ahead = pos.moved(way, gap).tile();
        let behind = ahead.step(way.opposite());
        let slots = self.slots_beginning(at, ticks);
        // The slots in which the monster is at least so many units past the centre behind it.
        let past = |units: i32| {
            let since_as_of = (at - self.as_of).0 as i32 * speed + units - (Tile::UNITS - gap);
            slots & slots_from((since_as_of.max(0) as u32).div_ceil(SLOT * speed as u32))
        };
        // The point halfway belongs to the tile on its right, or below it.
        let crossed = past(Tile::UNITS / 2 + i32::from(matches!(way, Direction::Left | Direction::Up)));
        let (nears, has_left) = (past(Tile::UNITS - REACH + 1), past(REACH));
        self.mark(world, behind, size, Presence { expected: slots & !crossed, possible: slots & !has_left });
        self.mark(world, ahead, size, Presence { expected: crossed, possible: nears });
    }

    /// Adds a presence to each tile of a body.
    #[inline(always)]
    fn mark(&mut self, world: &World, corner: Tile, size: u8, presence: Presence) {
        let mut mark = |tile: Tile| {
            if world.grid.contains(tile) {
                let marked = &mut self.tiles[world.grid.offset(tile)];
                marked.expected |= presence.expected;
                marked.possible |= presence.possible;
            }
        };
        // Most bodies are one tile, which needs no loop.
        if size == 1 { mark(corner) } else { corner.square(size).for_each(mark) }
    }

    /// Marks what stepping cannot know: a wanderer's random turns, and where a chaser turns when its target moves.
    fn guess(&mut self, world: &World, monster: &Monster) {
        if let MonsterAction::Telegraph { way, until, .. } = monster.action {
            let presence = Presence { expected: 0, possible: self.slots(until, Ticks::NEVER) };
            world.charge_lane(monster, way).for_each(|tile| self.mark(world, tile, 1, presence));
        }
        match world.movement_of(monster) {
            Movement::Chase => self.spread(world, monster, monster.pos, None, 0),
            // A bomb can make it turn back.
            Movement::Wander if world.tuning.kind(monster.kind).minds_bombs() && !world.bombs.is_empty() => {
                self.spread(world, monster, monster.pos, None, 0)
            }
            Movement::Wander => self.spread(world, monster, monster.pos, monster.direction, 0),
            Movement::PatrolReverse | Movement::PatrolRotate => {}
        }
    }

    fn spread(&mut self, world: &World, monster: &Monster, from: Position, heading: Option<Direction>, steps: u32) {
        let there = Monster { pos: from, ..*monster };
        let speed = i32::from(world.speed_of(monster));
        let sets_off_at = match monster.action {
            MonsterAction::WindingUp { until, .. } | MonsterAction::Resting { until } => until,
            _ => self.as_of,
        };
        for way in Direction::ALL {
            if heading == Some(way.opposite()) || !world.is_open_for(&there, way) {
                continue;
            }
            let next = from.tile().step(way);
            let after = |beyond: i32| {
                sets_off_at + Ticks(((monster.pos.distance(next.centre()) + beyond).max(0) / speed) as u32)
            };
            let gone = if world.movement_of(monster) == Movement::Chase { Ticks::NEVER } else { after(REACH) };
            self.mark(world, next, monster.size, Presence { expected: 0, possible: self.slots(after(-REACH), gone) });
            if steps + 1 < GUESSED_STEPS {
                self.spread(world, monster, next.centre(), Some(way), steps + 1);
            }
        }
    }

    /// The bits from one moment to another, both included.
    fn slots(&self, from: Ticks, to: Ticks) -> u64 {
        slots_from((from - self.as_of).0 / SLOT) & !slots_from((to - self.as_of).0 / SLOT + 1)
    }

    fn on(&self, tile: Tile) -> Presence {
        self.tiles[(tile.y * self.width + tile.x) as usize]
    }

    pub fn is_clear(&self, tile: Tile, from: Ticks, to: Ticks) -> bool {
        !self.any || self.on(tile).possible & self.slots(from, to) == 0
    }

    /// Whether a chaser could corner a player on a tile.
    pub fn corners(&self, world: &World, tile: Tile) -> bool {
        self.any && self.alleys.contain(world, tile)
    }

    pub fn is_expected(&self, tile: Tile, from: Ticks, to: Ticks) -> bool {
        self.any && self.on(tile).expected & self.slots(from, to) != 0
    }

    /// The first moment of a stay at which a monster may be on its tile.
    pub fn comes_at(&self, walker: &Walker, stay: &Stay) -> Ticks {
        let later = self.slots(at_centre(walker, stay), Ticks::NEVER);
        self.as_of + Ticks((self.on(stay.tile).possible & later).trailing_zeros() * SLOT)
    }

    /// Whether a walker can cross a tile without meeting a monster. Among monsters, nobody waits for fire to pass.
    pub fn lets_pass(&self, walker: &Walker, stay: &Stay) -> bool {
        let at = at_centre(walker, stay);
        let near = walker.half_stride + walker.half_stride;
        !self.any || (!stay.has_waited && self.is_clear(stay.tile, at - near, at + near))
    }

    pub fn lets_stay(&self, walker: &Walker, stay: &Stay, ticks: Ticks) -> bool {
        let at = at_centre(walker, stay);
        self.is_clear(stay.tile, at, at + ticks)
    }

    /// Whether a monster may meet a walker on a route, or within `stay` of their reaching its end.
    pub fn cuts(&self, route: &Route, walker: &Player, now: Ticks, stay: Ticks) -> bool {
        let ticks_for = |units: i32| Ticks((units / walker.speed(now)) as u32);
        let mut at = now;
        let mut from = walker.pos;
        let near = ticks_for(REACH);
        for tile in route.ahead().iter().take(CHECKED_STEPS).map(|leg| leg.tile) {
            at += ticks_for(from.distance(tile.centre()));
            from = tile.centre();
            if !self.is_clear(tile, at - near, at + near) {
                return true;
            }
        }
        route.ahead().len() <= CHECKED_STEPS && !self.is_clear(from.tile(), at, at + stay)
    }
}

/// The bits of a slot and of all later ones.
fn slots_from(slot: u32) -> u64 {
    u64::MAX.checked_shl(slot).unwrap_or(0)
}

pub(super) fn at_centre(walker: &Walker, stay: &Stay) -> Ticks {
    if stay.way.is_some() { stay.enter + walker.half_stride } else { stay.enter }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Match, Setup};

    #[test]
    fn a_coast_marks_what_each_of_its_ticks_would() {
        let game = Match::new(Setup::battle(1, 2, 1).with_maps(&["1...\n....\n....\n...2"]).unwrap()).unwrap();
        let world = game.world();
        for (way, speed) in Direction::ALL.into_iter().flat_map(|way| (1..=7).map(move |speed| (way, speed))) {
            for (units, at) in (1..Tile::UNITS).flat_map(|units| [0, 1, 6, 243].map(|at| (units, Ticks(at)))) {
                let pos = Tile::new(1, 1).centre().moved(way, units);
                let coast = Coast { way, speed, ticks: (pos.gap(way) / speed) as u32 };
                let start = Sighting { at, pos, size: 1 + (units % 2) as u8, coast: None };
                let [mut at_once, mut by_tick] = [(); 2].map(|()| MonsterForecast::new(world));
                at_once.expect_coasting(world, start, coast);
                for tick in 0..=coast.ticks {
                    by_tick.expect(world, Sighting { at: at + Ticks(tick), pos: coast.after(pos, tick), ..start });
                }
                assert_eq!(at_once.tiles, by_tick.tiles, "{start:?} {coast:?}");
            }
        }
    }
}
