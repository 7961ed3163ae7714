//! How far each tile is from where the closing walls end.

use crate::world::{Ground, World};
use crate::{Direction, Tile};

#[derive(Clone, Debug)]
pub(super) struct DistanceToMiddle(Vec<u16>);

impl DistanceToMiddle {
    /// Measures the distances through blocks, but not through walls. Each walled-off part of the arena has its own last
    /// tile.
    pub fn new(world: &World) -> DistanceToMiddle {
        let grid = &world.grid;
        let mut steps = vec![u16::MAX; grid.cells().len()];
        let mut coming: Vec<Tile> =
            world.closing.iter().flat_map(|closing| closing.coming()).map(|(tile, _)| tile).collect();
        let mut queue = std::collections::VecDeque::new();
        while let Some(last) = coming.pop() {
            queue.push_back((last, 0));
            while let Some((tile, taken)) = queue.pop_front() {
                if grid[tile].ground != Ground::Wall && steps[grid.offset(tile)] == u16::MAX {
                    steps[grid.offset(tile)] = taken;
                    queue.extend(Direction::ALL.map(|way| (tile.step(way), taken + 1)));
                }
            }
        }
        DistanceToMiddle(steps.into_iter().map(|steps| if steps == u16::MAX { 0 } else { steps }).collect())
    }

    /// The steps from a tile to the last tile, or 0 if no walls close.
    pub fn steps_from(&self, world: &World, tile: Tile) -> i32 {
        self.0[world.grid.offset(tile)].into()
    }
}
