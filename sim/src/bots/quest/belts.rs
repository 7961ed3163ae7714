//! Where belts take a bomb.

use crate::Tile;
use crate::world::{FUSE, PUSH_SPEED, World};

/// About where a bomb that is put on a tile goes off.
pub(in crate::bots) fn carried_to(world: &World, tile: Tile) -> Tile {
    let onward =
        |&tile: &Tile| Some(tile.step(world.grid[tile].push_direction()?)).filter(|&next| world.grid[next].is_open());
    let tiles = (FUSE.0 as i32 * PUSH_SPEED + Tile::UNITS / 2) / Tile::UNITS;
    std::iter::successors(Some(tile), onward).take(tiles as usize + 1).last().unwrap_or(tile)
}
