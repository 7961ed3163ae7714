//! Where the players can get to. Whatever the rules put down lands only there.

use std::sync::Arc;

use super::{Fixture, Grid, Ground, World};
use crate::Tile;
use crate::flood::flood;

/// For each cell, whether a start leads to it. Walls shut a way; blocks, crates and warps do not.
fn reach(grid: &Grid, starts: impl Iterator<Item = Tile>) -> Arc<[bool]> {
    let warps: Vec<Tile> =
        grid.iter().filter(|(_, cell)| cell.fixture == Fixture::Warp).map(|(warp, _)| warp).collect();
    let mut is_reached = vec![false; grid.cells().len()];
    for tile in flood((grid.width, grid.height), starts, u32::MAX, &warps, |tile| grid[tile].ground != Ground::Wall) {
        is_reached[grid.offset(tile)] = true;
    }
    is_reached.into()
}

impl World {
    /// Finds the reach anew. Before rules version 3, things may land anywhere.
    pub(super) fn survey_reach(&mut self) {
        if self.laws.rules_version >= 3 {
            self.reach = Some(reach(&self.grid, self.players.iter().map(|player| player.start)));
        }
    }

    pub(crate) fn is_in_reach(&self, tile: Tile) -> bool {
        self.reach.as_ref().is_none_or(|reach| self.grid.contains(tile) && reach[self.grid.offset(tile)])
    }
}
