//! The corner in which the player starts.

use crate::Tile;
use crate::content::Mark;
use crate::map::Map;

pub(super) const START: Tile = Tile::new(1, 1);
/// The tiles that are kept free round the start. A bomb anywhere in them leaves a corner to hide behind.
const FLOOR: [(i32, i32); 6] = [(2, 1), (3, 1), (3, 2), (1, 2), (1, 3), (2, 3)];
/// These tiles are always blocks, which keep enemies out of the pocket until the player digs.
const DOORS: [(i32, i32); 3] = [(4, 1), (3, 3), (1, 4)];
const PILLARS: [(i32, i32); 3] = [(2, 2), (4, 2), (2, 4)];
/// Enemies and the exit are at least so many steps from the start.
pub(super) const ENEMY_DISTANCE: i32 = 6;

/// Cuts the pocket into a map, and returns its floor.
pub(super) fn cut(map: &mut Map) -> Vec<Tile> {
    for (tiles, mark) in [(&FLOOR[..], Mark::Floor), (&DOORS, Mark::Block), (&PILLARS, Mark::Wall)] {
        tiles.iter().for_each(|&(x, y)| map.set(Tile::new(x, y), mark));
    }
    FLOOR.iter().map(|&(x, y)| Tile::new(x, y)).collect()
}
