//! Which tiles a bomb burns. The rules, the bots, the view and the map checker all ask [`Blast::new`].

use super::Ground;
use crate::{Direction, Ticks, Tile};

/// From the press to the explosion. The tick that places a bomb is the first of these.
pub const FUSE: Ticks = Ticks(120);

/// All that decides the shape of a bomb's blast, besides the map.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Firepower {
    pub range: u8,
    /// Whether the fire goes on through blocks.
    pub pierces: bool,
}

/// A cross of tiles.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Blast {
    pub centre: Tile,
    /// How many tiles each arm reaches, in the order of [`Direction::ALL`].
    pub arms: [u8; 4],
}

impl Blast {
    /// An arm ends before a wall, and on the first block unless it pierces. `ground` must give a wall beyond the edge.
    #[inline(always)]
    pub fn new(centre: Tile, power: Firepower, ground: impl Fn(Tile) -> Ground) -> Blast {
        let mut arms = [0; 4];
        for (way, reach) in Direction::ALL.into_iter().zip(&mut arms) {
            let mut tile = centre;
            while *reach < power.range {
                tile = tile.step(way);
                let ground = ground(tile);
                if ground == Ground::Wall {
                    break;
                }
                *reach += 1;
                if ground.is_soft() && !power.pierces {
                    break;
                }
            }
        }
        Blast { centre, arms }
    }

    /// The tiles of one arm, from the inside out.
    pub fn arm(self, way: Direction) -> impl Iterator<Item = Tile> {
        (1..i32::from(self.arms[way as usize]) + 1).map(move |steps| self.centre.steps(way, steps))
    }

    /// The centre, and then each arm.
    pub fn tiles(self) -> impl Iterator<Item = Tile> {
        std::iter::once(self.centre).chain(Direction::ALL.into_iter().flat_map(move |way| self.arm(way)))
    }

    pub fn covers(self, tile: Tile) -> bool {
        let [right, down, left, up] = self.arms.map(i32::from);
        let (dx, dy) = (tile.x - self.centre.x, tile.y - self.centre.y);
        (dy == 0 && (-left..=right).contains(&dx)) || (dx == 0 && (-up..=down).contains(&dy))
    }
}
