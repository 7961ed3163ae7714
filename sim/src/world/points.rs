//! What scores points: holding the crown, and painting the floor.

use super::{Event, Fixture, Ground, Life, Mount, Player, World};
use crate::content::Goal;
use crate::{Seat, Tile};

/// How many ticks of holding the crown win a round.
pub const CROWN_TO_WIN: u32 = 1800;

#[derive(Clone, Copy, Debug)]
pub struct Crown {
    /// Where it lies, or where its holder is.
    pub tile: Tile,
    pub holder: Option<Seat>,
}

impl World {
    /// Where the crown or the ball begins: the floor tile in reach that is nearest to the middle, but not a warp or a bush. A
    /// tie goes to the first in reading order.
    pub(super) fn middle_floor(&self) -> Option<Tile> {
        let grid = &self.grid;
        let off_middle = |tile: &Tile| (2 * tile.x + 1 - grid.width).pow(2) + (2 * tile.y + 1 - grid.height).pow(2);
        let floor = (grid.iter())
            .filter(|(_, cell)| cell.ground == Ground::Floor && !matches!(cell.fixture, Fixture::Warp | Fixture::Bush));
        floor.map(|(tile, _)| tile).filter(|&tile| self.is_in_reach(tile)).min_by_key(off_middle)
    }

    pub fn goal(&self) -> Goal {
        self.laws.goal
    }

    pub fn team_points(&self, team: u8) -> u32 {
        self.players.iter().filter(|player| player.team == team).map(|player| player.points).sum()
    }

    /// Moves, drops or hands over the crown. Its holder scores from the tick after they take it.
    pub(super) fn carry_crown(&mut self) {
        let Some(Crown { mut tile, mut holder }) = self.crown else { return };
        if let Some(seat) = holder {
            let player = &mut self.players[seat.index()];
            tile = player.tile();
            if player.life == Life::Alive {
                player.points += 1;
            } else {
                holder = None;
                self.announce(Event::CrownFell { seat, tile });
            }
        }
        let takes = |player: &&Player| {
            player.life == Life::Alive
                && player.tile() == tile
                && player.mount != Some(Mount::Spider)
                && self.is_sure_of(player.seat)
        };
        if let (None, Some(&Player { seat, .. })) = (holder, self.players.iter().find(takes)) {
            holder = Some(seat);
            self.announce(Event::CrownTaken { seat });
        }
        self.crown = Some(Crown { tile, holder });
    }

    /// Gives a tile to a seat, or to nobody.
    pub(super) fn paint(&mut self, tile: Tile, by: Option<Seat>) {
        if let Some(loser) = std::mem::replace(&mut self.grid[tile].paint, by) {
            self.players[loser.index()].points -= 1;
        }
        if let Some(seat) = by {
            self.players[seat.index()].points += 1;
        }
    }
}
