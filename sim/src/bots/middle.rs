//! How far each tile is from where the closing walls end.

use super::step_map::StepMap;
use crate::Tile;
use crate::world::{Ground, World};

#[derive(Clone, Debug)]
pub(super) struct DistanceToMiddle(StepMap);

impl DistanceToMiddle {
    /// Measures the distances through blocks, but not through walls. Each walled-off part of the arena has its own last
    /// tile.
    pub fn new(world: &World) -> DistanceToMiddle {
        let mut steps = StepMap::default();
        steps.clear(world);
        let coming: Vec<Tile> =
            world.closing.iter().flat_map(|closing| closing.coming()).map(|(tile, _)| tile).collect();
        for &last in coming.iter().rev() {
            steps.spread(world, [last].into_iter(), |cell| cell.ground != Ground::Wall);
        }
        DistanceToMiddle(steps)
    }

    /// The steps from a tile to the last tile, or 0 if no walls close.
    pub fn steps_from(&self, world: &World, tile: Tile) -> i32 {
        self.0.steps_to(world, tile).unwrap_or(0)
    }
}
