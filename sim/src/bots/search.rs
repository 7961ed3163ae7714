//! Breadth-first search over tiles, with the tick at which a walker would reach each.

use super::route::Route;
use crate::world::{FUSE, PUSH_SPEED, Player, World};
use crate::{Direction, Ticks, Tile};

#[derive(Clone, Copy, Debug)]
pub(super) struct Visit {
    pub tile: Tile,
    pub steps: u16,
    /// The visit that this one was reached from.
    from: u16,
    /// The walker is on the tile's centre by then.
    pub at: Ticks,
    /// How long the walker takes from the centre to being off the tile, at most.
    pub leaving: Ticks,
}

/// What a search does with a tile that it has reached.
pub(super) enum Verdict {
    Shut,
    Open,
    /// Ends the search here.
    Found,
}

#[derive(Clone, Debug)]
pub(super) struct Search {
    pub visits: Vec<Visit>,
    /// By tile: the number of the last search that reached it.
    reached: Vec<u32>,
    number: u32,
}

impl Search {
    pub fn new(world: &World) -> Search {
        let tiles = world.grid.cells().len();
        Search { visits: Vec::with_capacity(tiles), reached: vec![0; tiles], number: 0 }
    }

    /// Visits the tiles that a walker can reach, nearest first and starting with their own, until one is `Found`.
    /// Returns that visit's index.
    pub fn run(
        &mut self,
        world: &World,
        walker: &Player,
        mut judge: impl FnMut(&Visit, usize) -> Verdict,
    ) -> Option<usize> {
        // A boost may run out on the way.
        let speed = walker.speed(world.now + FUSE);
        let ticks_for = |units: i32, speed: i32| Ticks((units as u32).div_ceil(speed as u32));
        let (stride, half_stride) = (ticks_for(Tile::UNITS, speed), ticks_for(Tile::UNITS / 2 + 1, speed));
        let start = Visit { tile: walker.tile(), steps: 0, from: 0, at: world.now, leaving: half_stride };
        self.number += 1;
        self.visits.clear();
        self.visits.push(start);
        self.reached[world.grid.offset(start.tile)] = self.number;
        if let Verdict::Found = judge(&start, 0) {
            return Some(0);
        }
        let mut next = 0;
        while let Some(&visit) = self.visits.get(next) {
            for way in Direction::ALL {
                let tile = visit.tile.step(way);
                if !world.admits(walker, tile) || self.reached[world.grid.offset(tile)] == self.number {
                    continue;
                }
                let mut reached =
                    Visit { tile, steps: visit.steps + 1, from: next as u16, at: visit.at + stride, ..start };
                if world.has_traps() || next == 0 {
                    let Some(pace) = pace(world, speed, visit.tile, way) else { continue };
                    let units = if next == 0 { walker.pos.distance(tile.centre()) } else { Tile::UNITS };
                    reached.at = visit.at + ticks_for(units, pace);
                    if world.grid[tile].push().is_some() {
                        reached.leaving = ticks_for(Tile::UNITS / 2 + 1, (speed - PUSH_SPEED).max(1));
                    }
                }
                let verdict = judge(&reached, self.visits.len());
                if let Verdict::Shut = verdict {
                    continue;
                }
                self.reached[world.grid.offset(tile)] = self.number;
                self.visits.push(reached);
                if let Verdict::Found = verdict {
                    return Some(self.visits.len() - 1);
                }
            }
            next += 1;
        }
        None
    }

    /// Makes `route` the way to a visit of the last search.
    pub fn trace(&self, mut visit: usize, route: &mut Route) {
        route.stay(self.visits[0].tile);
        while visit != 0 {
            route.ahead.push(self.visits[visit].tile);
            visit = self.visits[visit].from.into();
        }
    }
}

/// The speed to count on from one tile to the next; none where a push trap cannot be beaten.
fn pace(world: &World, speed: i32, from: Tile, way: Direction) -> Option<i32> {
    let on = |tile: Tile| match world.grid[tile].push() {
        None => speed,
        Some(_) if speed < PUSH_SPEED => 0,
        Some(push) if push == way => speed,
        Some(push) if push == way.opposite() => speed - PUSH_SPEED,
        Some(_) => speed - PUSH_SPEED + 1,
    };
    Some(on(from).min(on(from.step(way)))).filter(|&pace| pace > 0)
}
