//! The goal `gold`: coins are points, and a knockout spills half of them.

use super::{Event, Pickup, World};
use crate::content::Goal;
use crate::{Seat, Tile};

/// Up to this many coins are spilled one by one, so that everyone near can snatch some. The rest go into sacks.
const MOST_LOOSE_COINS: u32 = 10;

impl Pickup {
    /// How many coins it counts as in a round of gold.
    pub fn coins(self) -> u32 {
        self.gold() / Pickup::Coin.gold()
    }
}

impl World {
    pub(super) fn count_coins(&mut self, seat: Seat, pickup: Pickup) {
        if self.goal() == Goal::Gold {
            self.players[seat.index()].points += pickup.coins();
        }
    }

    /// Scatters half of a player's coins over the nearest bare floor. They keep any that find no room.
    pub(super) fn spill_coins(&mut self, seat: Seat) {
        if self.goal() != Goal::Gold {
            return;
        }
        let from = self.player(seat).tile();
        let mut left = self.player(seat).points / 2;
        let mut free: Vec<Tile> =
            self.grid.iter().map(|(tile, _)| tile).filter(|&tile| tile != from && self.is_bare(tile)).collect();
        while let Some(nearest) = free.iter().map(|tile| tile.distance(from)).min().filter(|_| left > 0) {
            let ring: Vec<Tile> = free.iter().copied().filter(|tile| tile.distance(from) <= nearest + 1).collect();
            let Some(to) = self.drop_stream.pick(&ring) else { return };
            free.retain(|&tile| tile != to);
            let pickup = if left > MOST_LOOSE_COINS { Pickup::Sack } else { Pickup::Coin };
            left -= pickup.coins();
            self.players[seat.index()].points -= pickup.coins();
            self.grid[to].lay(Some(pickup));
            self.announce(Event::Spilled { pickup, from, to });
        }
    }
}
