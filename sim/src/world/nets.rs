//! Where the nets stand in a round of ball.

use super::World;
use crate::Tile;

/// How many rows above and below its middle a net reaches.
const HALF_HEIGHT: i32 = 2;

/// Part of the leftmost or the rightmost column that can be reached. A map shapes it with a recess in its wall.
#[derive(Clone, Copy, Debug)]
pub struct Net {
    /// The team that defends it.
    pub team: u8,
    pub top: Tile,
    pub bottom: Tile,
}

impl Net {
    pub fn holds(&self, tile: Tile) -> bool {
        tile.x == self.top.x && (self.top.y..=self.bottom.y).contains(&tile.y)
    }

    pub fn tiles(&self) -> impl Iterator<Item = Tile> + use<> {
        let x = self.top.x;
        (self.top.y..=self.bottom.y).map(move |y| Tile::new(x, y))
    }

    /// The left net and the right one. Whoever starts furthest left defends the left one.
    pub(super) fn pair(world: &World) -> Option<[Net; 2]> {
        let left = world.players.iter().min_by_key(|player| player.start.x)?.team;
        let right = world.players.iter().find(|player| player.team != left)?.team;
        let in_reach = || world.grid.iter().map(|(tile, _)| tile).filter(|&tile| world.is_in_reach(tile));
        let net = |team: u8, x: i32| {
            let column = || in_reach().filter(move |tile| tile.x == x);
            let middle = column().min_by_key(|tile| (2 * tile.y + 1 - world.grid.height).abs())?;
            let mouth = || column().filter(|tile| tile.distance(middle) <= HALF_HEIGHT);
            Some(Net { team, top: mouth().next()?, bottom: mouth().last()? })
        };
        let columns = || in_reach().map(|tile| tile.x);
        Some([net(left, columns().min()?)?, net(right, columns().max()?)?])
    }
}
