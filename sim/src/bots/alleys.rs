//! Blind alleys: floor with only one way out, in which a chasing monster corners whoever stops there.

use crate::tuning::Movement;
use crate::world::{Ground, World};
use crate::{Direction, Tile};

#[derive(Clone, Debug)]
pub(super) struct Alleys {
    /// For each tile, how many of its neighbours are not in an alley. None where no chaser can get.
    exits: Vec<Option<u8>>,
    queue: Vec<Tile>,
}

impl Alleys {
    pub fn new(world: &World) -> Alleys {
        let tiles = world.grid.cells().len();
        Alleys { exits: vec![None; tiles], queue: Vec::with_capacity(tiles) }
    }

    /// Floods the floor from the chasers, then peels it back from its dead ends until only loops are left.
    pub fn update(&mut self, world: &World) {
        let grid = &world.grid;
        let beside = |tile: Tile| {
            Direction::ALL.into_iter().map(move |way| tile.step(way)).filter(|&next| grid[next].ground == Ground::Floor)
        };
        self.exits.fill(None);
        let chasers = world.monsters.iter().filter(|m| m.is_alive() && world.movement_of(m) == Movement::Chase);
        self.queue.extend(chasers.map(|monster| monster.tile()));
        while let Some(tile) = self.queue.pop() {
            if self.exits[grid.offset(tile)].is_none() {
                self.exits[grid.offset(tile)] = Some(beside(tile).count() as u8);
                self.queue.extend(beside(tile));
            }
        }
        self.queue.extend(grid.iter().map(|(tile, _)| tile).filter(|&tile| self.exits[grid.offset(tile)] == Some(1)));
        while let Some(tile) = self.queue.pop() {
            for next in beside(tile) {
                if let Some(exits @ 2..) = &mut self.exits[grid.offset(next)] {
                    *exits -= 1;
                    self.queue.extend((*exits == 1).then_some(next));
                }
            }
        }
    }

    pub fn contain(&self, world: &World, tile: Tile) -> bool {
        matches!(self.exits[world.grid.offset(tile)], Some(..=1))
    }
}
