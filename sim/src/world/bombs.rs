//! Placing bombs.

use super::{Event, World};
use crate::{Direction, Position, Seat, Ticks, Tile};

/// From the press to the explosion. The tick that places a bomb is the first of these.
pub const FUSE: Ticks = Ticks(120);

#[derive(Clone, Copy, Debug)]
pub struct Bomb {
    /// Counts up through a world's bombs.
    pub number: u32,
    pub owner: Seat,
    pub pos: Position,
    pub range: u8,
    pub(crate) placed_at: Ticks,
    pub explodes_at: Ticks,
    /// The way that it moved in the last tick.
    pub moving: Option<Direction>,
    pub(crate) kicked: bool,
    /// How far it last jumped to get into a lane, and when. Only the picture uses this, to smooth the jump.
    pub snapped: Option<(i32, i32, Ticks)>,
}

impl Bomb {
    pub fn tile(&self) -> Tile {
        self.pos.tile()
    }
}

impl World {
    pub(super) fn place_bomb(&mut self, seat: Seat) {
        let player = &mut self.players[seat.index()];
        let tile = player.tile();
        if player.live_bombs >= player.stats.bombs || !self.grid[tile].is_open() {
            return;
        }
        player.live_bombs += 1;
        self.bombs_placed += 1;
        self.grid[tile].has_bomb = true;
        self.bombs.push(Bomb {
            number: self.bombs_placed,
            owner: seat,
            pos: tile.centre(),
            range: player.stats.range,
            placed_at: self.now,
            explodes_at: self.now + FUSE - Ticks(1),
            moving: None,
            kicked: false,
            snapped: None,
        });
        self.announce(Event::BombPlaced { seat, tile });
    }

    /// Takes a bomb off the map and returns it to its owner.
    pub(super) fn remove_bomb(&mut self, index: usize) -> Bomb {
        let bomb = self.bombs.remove(index);
        self.grid[bomb.tile()].has_bomb = false;
        self.players[bomb.owner.index()].live_bombs -= 1;
        bomb
    }
}
