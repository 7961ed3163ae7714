//! Where the players can get to. Whatever the rules put down lands only there.

use std::sync::Arc;

use super::{Fixture, Grid, Ground, World};
use crate::{Direction, Tile};

/// For each cell, whether a start leads to it. Walls shut a way; blocks, crates and warps do not.
fn flood(grid: &Grid, starts: impl Iterator<Item = Tile>) -> Arc<[bool]> {
    let mut is_reached = vec![false; grid.cells().len()];
    let mut waiting: Vec<Tile> = starts.collect();
    let mut has_warped = false;
    while let Some(tile) = waiting.pop() {
        if grid[tile].ground == Ground::Wall || std::mem::replace(&mut is_reached[grid.offset(tile)], true) {
            continue;
        }
        waiting.extend(Direction::ALL.map(|way| tile.step(way)));
        // Warps form a ring, so one of them leads to all the others.
        if grid[tile].fixture == Fixture::Warp && !std::mem::replace(&mut has_warped, true) {
            waiting.extend(grid.iter().filter(|(_, cell)| cell.fixture == Fixture::Warp).map(|(warp, _)| warp));
        }
    }
    is_reached.into()
}

impl World {
    /// Finds the reach anew. Before rules version 3, things may land anywhere.
    pub(super) fn survey_reach(&mut self) {
        if self.laws.rules_version >= 3 {
            self.reach = Some(flood(&self.grid, self.players.iter().map(|player| player.start)));
        }
    }

    pub(crate) fn is_in_reach(&self, tile: Tile) -> bool {
        self.reach.as_ref().is_none_or(|reach| self.grid.contains(tile) && reach[self.grid.offset(tile)])
    }
}
