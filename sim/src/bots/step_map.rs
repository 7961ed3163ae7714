//! How many steps each tile is from the nearest of some tiles.

use std::collections::VecDeque;

use crate::world::{Cell, World};
use crate::{Direction, Tile};

#[derive(Clone, Debug, Default)]
pub(super) struct StepMap {
    steps: Vec<u16>,
    queue: VecDeque<(Tile, u16)>,
}

impl StepMap {
    /// Forgets every distance.
    pub fn clear(&mut self, world: &World) {
        self.steps.clear();
        self.steps.resize(world.grid.cells().len(), u16::MAX);
    }

    /// Measures from `sources`, over the passable tiles that have no distance yet. No wall may be passable.
    pub fn spread(&mut self, world: &World, sources: impl Iterator<Item = Tile>, is_passable: impl Fn(&Cell) -> bool) {
        let grid = &world.grid;
        self.queue.extend(sources.map(|tile| (tile, 0)));
        while let Some((tile, taken)) = self.queue.pop_front() {
            if is_passable(&grid[tile]) && self.steps[grid.offset(tile)] == u16::MAX {
                self.steps[grid.offset(tile)] = taken;
                self.queue.extend(Direction::ALL.map(|way| (tile.step(way), taken + 1)));
            }
        }
    }

    /// None if no source leads to the tile.
    pub fn steps_to(&self, world: &World, tile: Tile) -> Option<i32> {
        Some(self.steps[world.grid.offset(tile)]).filter(|&steps| steps != u16::MAX).map(i32::from)
    }
}
