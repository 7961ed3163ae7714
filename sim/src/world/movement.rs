//! Walking. A body is a tile wide, and is stopped only by tiles that it does not overlap yet: that is what lets a
//! player walk off a new bomb and not back on.

use super::{Player, World};
use crate::{Direction, Position, Seat, Tile};

impl World {
    pub(super) fn walk(&mut self, seat: Seat, direction: Direction) {
        let to = self.walked(self.player(seat), direction);
        let player = &mut self.players[seat.index()];
        player.facing = direction;
        player.pos = to;
    }

    /// Whether pressing a direction now does anything.
    pub(crate) fn can_walk(&self, player: &Player, direction: Direction) -> bool {
        self.walked(player, direction) != player.pos
    }

    /// Where one tick of walking takes a player.
    pub(crate) fn walked(&self, player: &Player, direction: Direction) -> Position {
        let speed = player.speed(self.now);
        let off_lane = player.pos.past_centre(direction.clockwise()) != 0;
        let to = if off_lane && self.admits(player.tile().step(direction)) {
            player.pos.toward_lane(direction, speed)
        } else {
            self.advanced(player, direction, speed)
        };
        if player.safe_until > self.now && self.monster_blocks(player.pos, to) { player.pos } else { to }
    }

    /// Where a player ends up when moved straight by `units`, or as far as is open.
    pub(super) fn advanced(&self, player: &Player, direction: Direction, units: i32) -> Position {
        let gap = player.pos.gap(direction);
        if units <= gap {
            return player.pos.moved(direction, units);
        }
        let flush = player.pos.moved(direction, gap);
        let ahead = flush.tile().step(direction);
        let side = direction.clockwise();
        let beside = ahead.steps(side, flush.past_centre(side).signum());
        if self.admits(ahead) && self.admits(beside) { player.pos.moved(direction, units) } else { flush }
    }

    fn admits(&self, tile: Tile) -> bool {
        self.grid[tile].is_open()
    }

    /// A safe player cannot press further into a monster, but can always back out of one.
    fn monster_blocks(&self, from: Position, to: Position) -> bool {
        self.monsters.iter().any(|monster| monster.touches(to) && to.distance(monster.pos) < from.distance(monster.pos))
    }
}
