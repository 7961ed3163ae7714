//! What crates, ice, warps and bushes do to those who walk.

use super::{Event, Fixture, Ground, Life, Player, World};
use crate::content::Prop;
use crate::{Direction, Position, Seat, Ticks, Tile};

/// How many ticks of walking against a crate move it.
pub const SHOVE: u8 = 15;
/// How long a player who cannot step off a warp waits before it takes them on to the next.
const SHUT_IN: Ticks = Ticks(180);

/// A run of ticks in which a player has walked against a crate.
#[derive(Clone, Copy, Debug)]
pub struct Shove {
    pub way: Direction,
    pub ticks: u8,
    /// The latest of those ticks.
    pub at: Ticks,
}

impl World {
    /// Whether the player faces a crate that would give way.
    pub(crate) fn can_shove(&self, player: &Player, way: Direction) -> bool {
        let ahead = player.tile().step(way);
        self.grid[ahead].ground == Ground::Crate
            && !self.can_enter(player, ahead)
            && self.can_take_crate(ahead.step(way))
    }

    /// Whether a crate can be pushed onto a tile: plain floor, ice, a trap, a plate or an open gate, with nothing on it or overlapping it.
    pub(crate) fn can_take_crate(&self, tile: Tile) -> bool {
        let cell = &self.grid[tile];
        let centre = tile.centre();
        let overlaps = |monster: &super::Monster| {
            monster.is_alive() && monster.middle().within(centre, (i32::from(monster.size) + 1) * Tile::UNITS / 2)
        };
        cell.is_open()
            && matches!(
                cell.fixture,
                Fixture::None | Fixture::Ice | Fixture::Trap(_) | Fixture::Prop(Prop::Plate | Prop::Gate)
            )
            && cell.pickup.is_none()
            && self.crown.is_none_or(|crown| crown.tile != tile)
            && self
                .ball
                .is_none_or(|it| it.spot != tile && it.net_at(tile).is_none() && !it.pos.within(centre, Tile::UNITS))
            && !self.players.iter().any(|player| player.is_in() && player.pos.within(centre, Tile::UNITS))
            && !self.monsters.iter().any(overlaps)
    }

    /// Counts the ticks for which a player has walked against a crate, and moves it after enough of them.
    pub(super) fn shove_crate(&mut self, seat: Seat, from: Position, way: Direction) {
        let player = self.player(seat);
        let now = self.now;
        let is_stopped = player.pos.gap(way) == 0 && player.pos.distance(from) < player.speed(now);
        let ahead = || player.tile().step(way);
        if !is_stopped || self.grid[ahead()].ground != Ground::Crate || self.can_enter(player, ahead()) {
            return;
        }
        let so_far = player.shove.filter(|shove| shove.way == way && shove.at + Ticks(1) == now);
        let ticks = SHOVE.min(so_far.map_or(0, |shove| shove.ticks) + 1);
        let gives_way = ticks == SHOVE && self.can_shove(player, way);
        self.players[seat.index()].shove = (!gives_way).then_some(Shove { way, ticks, at: now });
        if gives_way {
            self.move_crate(seat, self.player(seat).tile().step(way), way);
        }
    }

    fn move_crate(&mut self, seat: Seat, from: Tile, way: Direction) {
        let tile = from.step(way);
        self.grid[from].ground = Ground::Floor;
        self.announce(Event::CrateMoved { seat, tile, way });
        if self.grid[tile].is_burning(self.now) {
            self.break_block(tile, Some(seat));
        } else {
            self.grid[tile].ground = Ground::Crate;
            self.paint(tile, None);
        }
    }

    /// Slides a player who is on ice and holds no direction.
    pub(super) fn glide(&mut self, seat: Seat) {
        let player = self.player(seat);
        let Some(way) = player.drift else { return };
        let is_on_ice = self.grid[player.tile()].fixture == Fixture::Ice;
        let to = if is_on_ice { self.walked(player, way) } else { player.pos };
        let player = &mut self.players[seat.index()];
        player.drift = (to != player.pos).then_some(way);
        player.pos = to;
    }

    /// Applies the bush or the warp that a player is on after a move that began at `from`.
    pub(super) fn arrive(&mut self, seat: Seat, from: Position) {
        let player = self.player(seat);
        if player.life != Life::Alive {
            return;
        }
        let tile = player.tile();
        let tries_to_leave = || player.intent.is_some() && self.now >= player.warped_at + SHUT_IN;
        let is_shut_in = || tries_to_leave() && !self.has_way_off_warp(player);
        match self.grid[tile].fixture {
            Fixture::Bush if tile != from.tile() => self.announce(Event::Rustled { tile }),
            Fixture::Warp if tile != from.tile() || is_shut_in() => self.warp(seat, tile),
            _ => {}
        }
    }

    /// Whether a player can step off their warp. Another warp does not count, since it may lead straight back. A tile
    /// with a bomb does, since the bomb will go.
    pub(crate) fn has_way_off_warp(&self, player: &Player) -> bool {
        Direction::ALL.into_iter().any(|way| {
            let next = player.tile().step(way);
            let is_passable = self.grid[next].has_bomb || self.can_enter(player, next) || self.can_shove(player, way);
            is_passable && self.grid[next].fixture != Fixture::Warp
        })
    }

    fn warp(&mut self, seat: Seat, from: Tile) {
        let Some(to) = self.next_warp(from).filter(|&to| !self.grid[to].has_bomb) else { return };
        let player = &mut self.players[seat.index()];
        player.pos = to.centre();
        player.warped_at = self.now;
        self.announce(Event::Warped { seat, from, to });
    }

    /// The warp that this one leads to. None once closing walls have covered all the others.
    pub fn next_warp(&self, from: Tile) -> Option<Tile> {
        let warps = || self.grid.iter().filter(|(_, cell)| cell.fixture == Fixture::Warp).map(|(tile, _)| tile);
        warps().find(|tile| (tile.y, tile.x) > (from.y, from.x)).or_else(|| warps().next()).filter(|&to| to != from)
    }
}
