//! Walking. A body is a tile wide, and is stopped only by tiles that it does not overlap yet: that is what lets a
//! player walk off a new bomb and not back on.

use super::{Event, Ground, Mount, Player, World};
use crate::{Direction, Position, Seat, Tile};

impl World {
    /// Walks a player for one tick, or has them kick the bomb that stops them.
    pub(super) fn walk(&mut self, seat: Seat, direction: Direction) {
        let player = self.player(seat);
        // Each arm compiles to a walk of its own with the direction's arithmetic folded away, which is much quicker. That
        // is why the parts of a walk are always inlined.
        let to = match direction {
            Direction::Right => self.walked(player, Direction::Right),
            Direction::Down => self.walked(player, Direction::Down),
            Direction::Left => self.walked(player, Direction::Left),
            Direction::Up => self.walked(player, Direction::Up),
        };
        let player = &mut self.players[seat.index()];
        player.facing = direction;
        if to != player.pos {
            player.pos = to;
        } else if player.stats.kick {
            self.kick(seat, direction);
        }
    }

    /// Whether pressing a direction now does anything.
    pub fn can_walk(&self, player: &Player, pressed: Direction) -> bool {
        if let Some(cart) = player.cart {
            return self.driven(cart.pos, pressed) != cart.pos;
        }
        let way = player.heading(pressed);
        self.walked(player, way) != player.pos || self.can_kick(player, way) || self.can_shove(player, way)
    }

    /// Where one tick of walking takes a player.
    #[inline(always)]
    pub(crate) fn walked(&self, player: &Player, direction: Direction) -> Position {
        let speed = player.speed(self.now);
        let off_lane = !player.pos.is_in_lane(direction);
        let to = if off_lane
            && (self.can_enter(player, player.tile().step(direction)) || self.can_kick(player, direction))
        {
            player.pos.toward_lane(direction, speed)
        } else {
            self.advanced(player, direction, speed)
        };
        if player.safe_until > self.now && self.monster_blocks(player.pos, to) { player.pos } else { to }
    }

    /// Where a player ends up when moved straight by `units`, or as far as is open.
    #[inline(always)]
    pub(super) fn advanced(&self, player: &Player, direction: Direction, units: i32) -> Position {
        let gap = player.pos.gap(direction);
        if units <= gap {
            return player.pos.moved(direction, units);
        }
        let flush = player.pos.moved(direction, gap);
        let ahead = flush.tile().step(direction);
        let side = direction.clockwise();
        let beside = || ahead.steps(side, flush.past_centre(side).signum());
        if self.can_enter(player, ahead) && (flush.is_in_lane(direction) || self.can_enter(player, beside())) {
            player.pos.moved(direction, units)
        } else {
            flush
        }
    }

    #[inline(always)]
    pub(crate) fn can_enter(&self, player: &Player, tile: Tile) -> bool {
        let cell = &self.grid[tile];
        cell.is_open() || (player.mount == Some(Mount::Spider) && cell.ground != Ground::Wall)
    }

    /// Whether the next tile holds a bomb that the player can send on its way.
    #[inline(always)]
    pub(crate) fn can_kick(&self, player: &Player, direction: Direction) -> bool {
        let ahead = |steps: i32| &self.grid[player.tile().steps(direction, steps)];
        player.stats.kick
            && ahead(1).has_bomb
            && ahead(2).is_open()
            && !self.holds_body(player.tile().steps(direction, 2))
    }

    #[cold]
    fn kick(&mut self, seat: Seat, direction: Direction) {
        let tile = self.player(seat).tile().step(direction);
        if self.can_kick(self.player(seat), direction)
            && let Some(bomb) = self.bombs.iter_mut().find(|bomb| bomb.tile() == tile)
            && !(bomb.kicked && bomb.moving == Some(direction))
        {
            (bomb.kicked, bomb.moving) = (true, Some(direction));
            let bomb = bomb.number;
            self.announce(Event::Kicked { seat, bomb });
        }
    }

    /// Centres a player who overlaps something solid on their own tile. That tile is always free: a closing wall on it
    /// kills them, and the fire that takes a spider has burnt away any block on it.
    pub(super) fn dislodge(&mut self, seat: Seat) {
        let player = self.player(seat);
        let own = player.tile();
        let [dx, dy] = [Direction::Right, Direction::Down].map(|way| player.pos.past_centre(way).signum());
        let solid = |tile: Tile| self.grid[tile].ground != Ground::Floor && !self.can_enter(player, tile);
        if [(dx, 0), (0, dy), (dx, dy)].into_iter().any(|(dx, dy)| solid(Tile::new(own.x + dx, own.y + dy))) {
            self.players[seat.index()].pos = own.centre();
        }
    }

    /// Whether a monster stops a safe player's move. They cannot walk further into one, but can always back out.
    #[cold]
    fn monster_blocks(&self, from: Position, to: Position) -> bool {
        self.monsters
            .iter()
            .any(|monster| monster.touches(to) && to.distance(monster.middle()) < from.distance(monster.middle()))
    }
}
