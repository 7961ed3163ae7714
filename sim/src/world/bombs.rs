//! Placing bombs, one at a time or in a line, and setting them off from afar.

use super::{Curse, Event, FUSE, Item, World};
use crate::content::{Firepower, Hand};
use crate::{Direction, Position, Seat, Ticks, Tile};

const DETONATOR_FUSE: Ticks = Ticks(480);
const SHORT_FUSE: Ticks = Ticks(60);

#[derive(Clone, Copy, Debug)]
pub struct Bomb {
    /// Identifies the bomb. Numbers count up from 1 in each world.
    pub number: u32,
    /// The seat that placed it, or None if it fell from the sky.
    pub owner: Option<Seat>,
    pub pos: Position,
    pub range: u8,
    /// Whether its fire goes on through blocks.
    pub pierces: bool,
    /// Whether it hurts only monsters, as one from a cart in a campaign does.
    pub spares_players: bool,
    pub(crate) placed_at: Ticks,
    /// The fuse's full length.
    pub fuse: Ticks,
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

    pub(crate) fn firepower(&self) -> Firepower {
        Firepower { range: self.range, pierces: self.pierces }
    }

    /// Whether it was placed with a detonator in hand. A puzzle's lit bombs may burn as long, but are nobody's.
    pub fn is_remote(&self) -> bool {
        self.fuse > FUSE && self.owner.is_some()
    }

    /// When a remote bomb would go off if it had an ordinary fuse.
    pub(crate) fn usual_end(&self) -> Ticks {
        self.explodes_at - (self.fuse - FUSE)
    }
}

impl World {
    pub(super) fn press_bomb(&mut self, seat: Seat) {
        let player = self.player(seat);
        match player.stats.hand.filter(|_| self.grid[player.tile()].has_bomb) {
            None => self.place_bomb(seat),
            Some(Hand::Glove) => self.throw_with_glove(seat),
            Some(Hand::Line) => self.lay_line(seat),
        }
    }

    pub(super) fn place_bomb(&mut self, seat: Seat) {
        self.place_bomb_on(seat, self.player(seat).tile());
    }

    /// Returns false if the player has no spare bomb, or the tile is not open.
    fn place_bomb_on(&mut self, seat: Seat, tile: Tile) -> bool {
        let player = self.player(seat);
        if player.spare_bombs() == 0 || !self.grid[tile].is_open() {
            return false;
        }
        let fuse = match player.item {
            _ if player.has_curse(Curse::Short) => SHORT_FUSE,
            Some(Item::Detonator) => DETONATOR_FUSE,
            _ => self.laws.fuse,
        };
        let Firepower { range, pierces } = player.stats.firepower();
        let bomb = Bomb { pierces, ..self.new_bomb(Some(seat), tile, range, fuse) };
        self.grid[tile].has_bomb = true;
        self.bombs.push(bomb);
        self.announce(Event::BombPlaced { seat, tile });
        true
    }

    /// Takes a bomb from its owner's hand and lights it.
    pub(super) fn new_bomb(&mut self, owner: Option<Seat>, tile: Tile, range: u8, fuse: Ticks) -> Bomb {
        if let Some(seat) = owner {
            self.players[seat.index()].live_bombs += 1;
        }
        self.bombs_placed += 1;
        Bomb {
            number: self.bombs_placed,
            owner,
            pos: tile.centre(),
            range,
            pierces: false,
            spares_players: false,
            placed_at: self.now,
            fuse,
            explodes_at: self.now + fuse - Ticks(1),
            moving: None,
            kicked: false,
            snapped: None,
        }
    }

    /// Lays a bomb that is nobody's, and goes off after `left`.
    pub(crate) fn light(&mut self, tile: Tile, range: u8, pierces: bool, left: Ticks) {
        let bomb = self.new_bomb(None, tile, range, left.max(FUSE));
        self.has_party_rules |= pierces;
        self.grid[tile].has_bomb = true;
        self.bombs.push(Bomb { pierces, explodes_at: self.now + left, ..bomb });
    }

    /// Whether nothing is lit or burning.
    pub fn is_quiet(&self) -> bool {
        self.bombs.is_empty() && self.flights.is_empty() && self.explosions.is_empty()
    }

    fn lay_line(&mut self, seat: Seat) {
        let (own, way) = (self.player(seat).tile(), self.player(seat).facing);
        if !self.bombs.iter().any(|bomb| bomb.tile() == own && bomb.owner == Some(seat)) {
            return;
        }
        let mut next = own.step(way);
        while !self.holds_body(next) && self.place_bomb_on(seat, next) {
            next = next.step(way);
        }
        if next != own.step(way) {
            self.announce(Event::LineLaid { seat });
        }
    }

    pub(super) fn detonate(&mut self, seat: Seat) {
        if let Some(oldest) = self.bombs.iter_mut().find(|bomb| bomb.owner == Some(seat)) {
            oldest.explodes_at = self.now;
            self.announce(Event::Detonated { seat });
        }
    }

    /// Takes a bomb off the map and returns it to its owner.
    pub(super) fn remove_bomb(&mut self, index: usize) -> Bomb {
        let bomb = self.bombs.remove(index);
        self.grid[bomb.tile()].has_bomb = false;
        self.return_to_owner(&bomb);
        bomb
    }

    pub(super) fn return_to_owner(&mut self, bomb: &Bomb) {
        if let Some(seat) = bomb.owner {
            self.players[seat.index()].live_bombs -= 1;
        }
    }
}
