//! A committed path, and the keys that follow it.

use crate::world::{Player, World};
use crate::{Direction, Tile};

#[derive(Clone, Debug, Default)]
pub(super) struct Route {
    /// The tiles still to enter, last first.
    pub ahead: Vec<Tile>,
    /// The tile that the walker should be on.
    pub here: Tile,
    /// The way that `here` was entered.
    heading: Option<Direction>,
}

pub(super) enum Step {
    Walk(Direction),
    Arrived,
    /// The walker is off the route, or its next tile is shut.
    Lost,
}

impl Route {
    pub fn with_room() -> Route {
        Route { ahead: Vec::with_capacity(128), ..Route::default() }
    }

    pub fn stay(&mut self, tile: Tile) {
        self.ahead.clear();
        if std::mem::replace(&mut self.here, tile) != tile {
            self.heading = None;
        }
    }

    pub fn copy_from(&mut self, other: &Route) {
        self.ahead.clone_from(&other.ahead);
        (self.here, self.heading) = (other.here, other.heading);
    }

    pub fn end(&self) -> Tile {
        self.ahead.first().copied().unwrap_or(self.here)
    }

    /// The walker's tile and all that lie ahead.
    pub fn tiles(&self, walker: &Player) -> impl Iterator<Item = Tile> {
        std::iter::once(walker.tile()).chain(self.ahead.iter().copied())
    }

    /// Each leg starts as soon as its tile is entered; the corner assist does the turning.
    pub fn follow(&mut self, world: &World, walker: &Player) -> Step {
        let tile = walker.tile();
        if self.ahead.last() == Some(&tile) {
            self.heading = Some(toward(self.here, tile));
            self.here = tile;
            self.ahead.pop();
        }
        if tile != self.here {
            return Step::Lost;
        }
        match (self.ahead.last(), self.heading) {
            (Some(&next), _) if world.admits(walker, next) => Step::Walk(toward(tile, next)),
            (Some(_), _) => Step::Lost,
            // It stops on the tick nearest to the centre and never walks back, so it cannot jitter.
            (None, Some(way))
                if 2 * walker.pos.past_centre(way) <= -walker.speed(world.now) && world.grid[tile].push().is_none() =>
            {
                Step::Walk(way)
            }
            (None, _) => Step::Arrived,
        }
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
