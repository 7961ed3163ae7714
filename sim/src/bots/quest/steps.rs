//! How many steps over bare floor lead to one tile.

use crate::world::{Fixture, Ground, World};
use crate::{Direction, Tile};

const UNREACHED: u16 = u16::MAX;

#[derive(Clone, Debug)]
pub(in crate::bots) struct Steps {
    steps: Vec<u16>,
    queue: Vec<Tile>,
}

impl Steps {
    pub fn new(world: &World) -> Steps {
        let tiles = world.grid.cells().len();
        Steps { steps: vec![UNREACHED; tiles], queue: Vec::with_capacity(tiles) }
    }

    /// Counts the steps to a tile, which may itself be solid.
    pub fn count_to(&mut self, world: &World, goal: Tile) {
        let is_floor = |tile| world.grid[tile].ground == Ground::Floor && world.grid[tile].fixture != Fixture::Warp;
        self.count_over(world, goal, UNREACHED, is_floor);
    }

    /// Counts up to `most` steps, over tiles that must lie on the map.
    pub fn count_over(&mut self, world: &World, goal: Tile, most: u16, is_passable: impl Fn(Tile) -> bool) {
        for tile in self.queue.drain(..) {
            self.steps[world.grid.offset(tile)] = UNREACHED;
        }
        self.steps[world.grid.offset(goal)] = 0;
        self.queue.push(goal);
        let mut next = 0;
        while let Some(&tile) = self.queue.get(next) {
            let steps = self.steps[world.grid.offset(tile)] + 1;
            for beside in Direction::ALL.map(|way| tile.step(way)) {
                if steps <= most && is_passable(beside) && self.steps[world.grid.offset(beside)] == UNREACHED {
                    self.steps[world.grid.offset(beside)] = steps;
                    self.queue.push(beside);
                }
            }
            next += 1;
        }
    }

    pub fn at(&self, world: &World, tile: Tile) -> Option<i32> {
        let steps = world.grid.contains(tile).then(|| self.steps[world.grid.offset(tile)]);
        steps.filter(|&steps| steps != UNREACHED).map(i32::from)
    }

    /// The steps from a tile that may be solid, or a warp.
    pub fn beside(&self, world: &World, tile: Tile) -> Option<i32> {
        self.at(world, tile).or_else(|| Some(self.at(world, self.next(world, tile)?)? + 1))
    }

    /// The neighbour of a tile that is nearest to the goal.
    pub fn next(&self, world: &World, tile: Tile) -> Option<Tile> {
        let beside = Direction::ALL.into_iter().map(|way| tile.step(way));
        let reached = beside.filter_map(|tile| Some((self.at(world, tile)?, tile)));
        reached.min_by_key(|&(steps, _)| steps).map(|(_, tile)| tile)
    }
}
