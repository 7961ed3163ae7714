//! How bombs slide, when kicked or on a belt.

use super::traps::PUSH_SPEED;
use super::{Bomb, World};
use crate::{Direction, Tile};

impl World {
    pub(super) fn slide_bombs(&mut self) {
        for index in 0..self.bombs.len() {
            if self.is_at_rest(&self.bombs[index]) {
                continue;
            }
            let from = self.bombs[index].tile();
            let bomb = self.slid(self.bombs[index]);
            self.grid[from].has_bomb = false;
            self.grid[bomb.tile()].has_bomb = true;
            self.bombs[index] = bomb;
        }
    }

    pub(super) fn is_at_rest(&self, bomb: &Bomb) -> bool {
        !bomb.kicked
            && bomb.moving.is_none()
            && bomb.pos.is_centred()
            && self.grid[bomb.tile()].push_direction().is_none()
    }

    /// A bomb crosses into a tile only on a tick when that tile is free, so no two ever share one.
    fn slid(&self, mut bomb: Bomb) -> Bomb {
        let tile = bomb.tile();
        let kick = bomb.moving.filter(|_| bomb.kicked);
        let Some(way) = kick.or(self.grid[tile].push_direction()) else { return settled(bomb) };
        let speed = if kick.is_some() { self.tuning.kick_speed.into() } else { PUSH_SPEED };
        let next = tile.step(way);
        let free = self.grid[next].is_open() && !(kick.is_some() && self.holds_body(next));
        let units = if free { speed } else { (-bomb.pos.past_centre(way)).clamp(-speed, speed) };
        let in_lane = bomb.pos.toward_lane(way, Tile::UNITS);
        if in_lane != bomb.pos {
            bomb.snapped = Some((bomb.pos.x - in_lane.x, bomb.pos.y - in_lane.y, self.now));
        }
        bomb.pos = in_lane.moved(way, units);
        bomb.moving = (units > 0).then_some(way);
        bomb.kicked = kick.is_some() && units == speed;
        bomb
    }

    pub(super) fn holds_body(&self, tile: Tile) -> bool {
        self.players.iter().any(|player| player.is_in() && player.tile() == tile)
            || self.monsters.iter().any(|monster| monster.is_alive() && monster.covers(tile))
    }
}

/// With nothing driving it, a bomb rolls to its tile's centre.
fn settled(mut bomb: Bomb) -> Bomb {
    bomb.moving = bomb.moving.filter(|&way| bomb.pos.past_centre(way) < 0);
    bomb.pos = bomb.pos.toward_lane(Direction::Right, PUSH_SPEED).toward_lane(Direction::Down, PUSH_SPEED);
    bomb
}
