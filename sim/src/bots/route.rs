//! A committed path, and the keys that follow it.

use super::forecast::Forecast;
use super::walker::{Stay, Walker, leans, ticks_to_cross};
use crate::world::{Player, World};
use crate::{Direction, Ticks, Tile};

#[derive(Clone, Copy, Debug)]
pub(super) struct Leg {
    pub tile: Tile,
    /// Until then it burns, or holds a bomb.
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
    /// How many of them have been walked.
    walked: usize,
    /// How many lead to the goal. Any others lead on to safety.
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

    /// Begins afresh, on a tile.
    pub fn stay(&mut self, tile: Tile) {
        self.legs.clear();
        (self.walked, self.to_goal) = (0, 0);
        if std::mem::replace(&mut self.here, tile) != tile {
            self.heading = None;
        }
    }

    /// Begins afresh where another route's walker is.
    pub fn branch_from(&mut self, other: &Route, tile: Tile) {
        (self.here, self.heading) = (other.here, other.heading);
        self.stay(tile);
    }

    pub fn copy_from(&mut self, other: &Route) {
        self.branch_from(other, other.here);
        self.legs.extend(other.ahead());
    }

    /// Keeps its first leg from ending before a tick, if that leg goes to a tile.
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

    /// The tile that it now ends on is what it is for.
    pub fn mark_goal(&mut self) {
        self.to_goal = self.legs.len();
    }

    /// None once the walker is on it, or past it.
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

    /// Each leg starts as soon as its tile is entered; the corner assist does the turning.
    #[inline(always)]
    pub fn follow(&mut self, world: &World, walker: &Player) -> Step {
        let (tile, speed) = (walker.tile(), walker.speed(world.now));
        if self.ahead().first().is_some_and(|leg| leg.tile == tile) {
            (self.heading, self.here) = (Some(toward(self.here, tile)), tile);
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
        if world.admits(walker, next) || leans(walker.pos, way) { Step::Walk(way) } else { Step::Lost }
    }

    /// It stops on the tick nearest to the centre and never walks back, so it cannot jitter.
    #[inline(always)]
    fn settle(&self, world: &World, walker: &Player, speed: i32, then: Step) -> Step {
        let is_short = |&way: &Direction| 2 * walker.pos.past_centre(way) <= -speed;
        self.heading.filter(is_short).filter(|_| world.grid[self.here].push().is_none()).map_or(then, Step::Walk)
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
