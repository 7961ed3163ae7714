//! The path that a bot has chosen, and the keys that follow it.

use super::forecast::Forecast;
use super::walker::{Stay, Walker, overlaps_next_tile, ticks_to_cross};
use crate::world::{Player, World};
use crate::{Direction, Ticks, Tile};

#[derive(Clone, Copy, Debug)]
pub(super) struct Leg {
    pub tile: Tile,
    /// The tile is not entered before this tick, because it burns or holds a bomb.
    pub not_before: Ticks,
}

impl Leg {
    pub fn of(forecast: &Forecast, walker: &Walker, stay: &Stay) -> Leg {
        Leg { tile: stay.tile, not_before: walker.not_before(forecast, stay) }
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Route {
    legs: Vec<Leg>,
    /// How many legs have been walked.
    walked: usize,
    /// How many legs lead to the goal. Any others lead on from there to safety.
    to_goal: usize,
    /// The tile that the walker should be on.
    pub here: Tile,
    /// The way that `here` was entered.
    heading: Option<Direction>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Step {
    Walk(Direction),
    Wait,
    Arrived,
    /// The walker is off the route, or its next tile is shut.
    Lost,
}

impl Route {
    pub fn with_room() -> Route {
        Route { legs: Vec::with_capacity(256), ..Route::default() }
    }

    /// Empties the route, with the walker on a tile.
    pub fn stay(&mut self, tile: Tile) {
        self.legs.clear();
        (self.walked, self.to_goal) = (0, 0);
        if std::mem::replace(&mut self.here, tile) != tile {
            self.heading = None;
        }
    }

    /// Empties the route, and starts it from a tile with another route's heading.
    pub fn branch_from(&mut self, other: &Route, tile: Tile) {
        (self.here, self.heading) = (other.here, other.heading);
        self.stay(tile);
    }

    /// Stops the walker from making for its tile's centre.
    pub fn forget_heading(&mut self) {
        self.heading = None;
    }

    pub fn copy_from(&mut self, other: &Route) {
        self.branch_from(other, other.here);
        self.legs.extend(other.ahead());
    }

    /// If the next leg goes to `tile`, makes it wait until a tick.
    pub fn hold_back(&mut self, tile: Tile, until: Ticks) {
        if let Some(leg) = self.legs.get_mut(self.walked).filter(|leg| leg.tile == tile) {
            leg.not_before = leg.not_before.max(until);
        }
    }

    pub fn push(&mut self, leg: Leg) {
        self.legs.push(leg);
    }

    /// Adds legs that are given last first.
    pub fn extend_backward(&mut self, legs: impl Iterator<Item = Leg>) {
        let first = self.legs.len();
        self.legs.extend(legs);
        self.legs[first..].reverse();
    }

    /// Makes the route's present end its goal.
    pub fn mark_goal(&mut self) {
        self.to_goal = self.legs.len();
    }

    /// The goal's tile, or None once the walker has reached it.
    pub fn goal(&self) -> Option<Tile> {
        (self.walked < self.to_goal).then(|| self.legs[self.to_goal - 1].tile)
    }

    pub fn ahead(&self) -> &[Leg] {
        &self.legs[self.walked..]
    }

    /// The walker's tile and all that lie ahead.
    pub fn tiles(&self, walker: &Player) -> impl Iterator<Item = Tile> {
        std::iter::once(walker.tile()).chain(self.ahead().iter().map(|leg| leg.tile))
    }

    /// What the walker should do in this tick. Each leg starts as soon as its tile is entered, and the corner assist
    /// does the turning.
    #[inline(always)]
    pub fn follow(&mut self, world: &World, walker: &Player) -> Step {
        let tile = walker.tile();
        let speed = walker.speed(world.now);
        if self.ahead().first().is_some_and(|leg| leg.tile == tile) {
            self.heading = Some(toward(self.here, tile));
            self.here = tile;
            self.walked += 1;
        }
        if tile != self.here {
            return Step::Lost;
        }
        let Some(&Leg { tile: next, not_before }) = self.ahead().first() else {
            return self.settle(world, walker, speed, Step::Arrived);
        };
        let way = toward(tile, next);
        // The edge is a unit nearer one way than the other, which may save a tick.
        if not_before > world.now && world.now + ticks_to_cross(walker.pos, way, speed) <= not_before {
            return self.settle(world, walker, speed, Step::Wait);
        }
        if world.can_enter(walker, next) || overlaps_next_tile(walker.pos, way) { Step::Walk(way) } else { Step::Lost }
    }

    /// Walks on to the tile's centre, and `then` stops. It never walks back, so it cannot jitter.
    #[inline(always)]
    fn settle(&self, world: &World, walker: &Player, speed: i32, then: Step) -> Step {
        let is_short = |&way: &Direction| 2 * walker.pos.past_centre(way) <= -speed;
        self.heading
            .filter(is_short)
            .filter(|_| world.grid[self.here].push_direction().is_none())
            .map_or(then, Step::Walk)
    }
}

fn toward(from: Tile, to: Tile) -> Direction {
    match (to.x - from.x, to.y - from.y) {
        (1, _) => Direction::Right,
        (-1, _) => Direction::Left,
        (_, 1) => Direction::Down,
        _ => Direction::Up,
    }
}
