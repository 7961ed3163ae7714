//! Bombs in the air, thrown or falling. Their fuses stand still, nothing sets them off, and they block nobody.

use super::{Bomb, Event, FUSE, Life, World};
use crate::{Direction, Position, Seat, Ticks, Tile};

pub const THROW_TILES: u32 = 3;
pub const TICKS_A_TILE: u32 = 8;
/// How long a falling bomb's shadow shows.
pub const FALL: u32 = 60;
/// A throw that has been round the map this often without finding a place is over.
const MOST_LAPS: u32 = 2;

#[derive(Clone, Copy, Debug)]
pub struct Flight {
    /// The bomb, whose position is that of its shadow.
    pub bomb: Bomb,
    /// Where it was thrown from, or where it falls.
    pub origin: Tile,
    /// The direction of the throw, or None if it falls straight down.
    pub way: Option<Direction>,
    /// How long it has been in the air.
    pub ticks: u32,
}

impl World {
    /// Throws the resting bomb on a player's tile. One that goes off in this tick is too late for that.
    pub(super) fn throw_with_glove(&mut self, seat: Seat) {
        let (tile, way) = (self.player(seat).tile(), self.player(seat).facing);
        let is_loose = |bomb: &Bomb| bomb.tile() == tile && bomb.moving.is_none() && bomb.explodes_at > self.now;
        if let Some(index) = self.bombs.iter().position(is_loose) {
            let bomb = self.bombs.remove(index);
            self.grid[tile].has_bomb = false;
            self.throw(seat, bomb, way);
        }
    }

    pub(super) fn throw(&mut self, seat: Seat, bomb: Bomb, way: Direction) {
        self.flights.push(Flight { bomb, origin: bomb.tile(), way: Some(way), ticks: 0 });
        self.announce(Event::Thrown { seat, bomb: bomb.number });
    }

    /// Starts the fall of a bomb that has no owner.
    pub(super) fn drop_from_sky(&mut self, tile: Tile, range: u8) {
        // A summoned monster can bring falling bombs to a world that began with no party rule.
        self.has_party_rules = true;
        let bomb = self.new_bomb(None, tile, range, FUSE);
        self.flights.push(Flight { bomb, origin: tile, way: None, ticks: 0 });
        self.announce(Event::Falling { tile });
    }

    /// Whether a bomb could be dropped on a tile.
    pub(super) fn is_open_to_sky(&self, tile: Tile) -> bool {
        self.grid[tile].is_open()
            && self.is_in_reach(tile)
            && !self.flights.iter().any(|flight| flight.way.is_none() && flight.origin == tile)
    }

    pub(super) fn fly_bombs(&mut self) {
        let mut index = 0;
        while let Some(&flight) = self.flights.get(index) {
            let flight = self.flown(flight);
            let (is_over_a_tile, is_last_chance) = match flight.way {
                None => (flight.ticks == FALL, true),
                Some(way) => (
                    flight.ticks >= THROW_TILES * TICKS_A_TILE && flight.ticks.is_multiple_of(TICKS_A_TILE),
                    flight.ticks >= self.longest_throw(way) * TICKS_A_TILE,
                ),
            };
            let lands = is_over_a_tile && self.grid[flight.bomb.tile()].is_open();
            if lands || (is_over_a_tile && is_last_chance) {
                self.flights.remove(index);
                if lands { self.land(flight.bomb) } else { self.return_to_owner(&flight.bomb) }
            } else {
                self.flights[index] = flight;
                index += 1;
            }
        }
    }

    fn flown(&self, mut flight: Flight) -> Flight {
        flight.ticks += 1;
        flight.bomb.explodes_at += Ticks(1);
        if let Some(way) = flight.way {
            let units = (flight.ticks * Tile::UNITS as u32 / TICKS_A_TILE) as i32;
            flight.bomb.pos = self.wrapped(flight.origin.centre().moved(way, units));
        }
        flight
    }

    /// Wraps a position round the map's edges.
    fn wrapped(&self, Position { x, y }: Position) -> Position {
        const HALF: i32 = Tile::UNITS / 2;
        let wrap = |units: i32, tiles: i32| (units + HALF).rem_euclid(tiles * Tile::UNITS) - HALF;
        Position { x: wrap(x, self.grid.width), y: wrap(y, self.grid.height) }
    }

    /// How many tiles a throw can cover before it is given up.
    fn longest_throw(&self, way: Direction) -> u32 {
        MOST_LAPS * if way.is_horizontal() { self.grid.width } else { self.grid.height } as u32
    }

    /// Where a throw would land, if nothing changed meanwhile.
    pub fn landing(&self, from: Tile, way: Direction) -> Option<Tile> {
        let reached = |tiles: u32| self.wrapped(from.steps(way, tiles as i32).centre()).tile();
        (THROW_TILES..=self.longest_throw(way)).map(reached).find(|&tile| self.grid[tile].is_open())
    }

    fn land(&mut self, bomb: Bomb) {
        let tile = bomb.tile();
        self.grid[tile].has_bomb = true;
        let place = self.bombs.partition_point(|other| other.number < bomb.number);
        self.bombs.insert(place, Bomb { snapped: None, kicked: false, ..bomb });
        self.announce(Event::Landed { bomb: bomb.number, tile });
        if !self.is_confirmed() {
            return;
        }
        for seat in self.seats() {
            let player = &mut self.players[seat.index()];
            if player.life == Life::Alive
                && player.tile() == tile
                && player.safe_until <= self.now
                && !bomb.spares_players
            {
                player.stunned_until = self.now + Ticks(1) + self.tuning.party.stun_ticks;
                player.drift = None;
                self.announce(Event::Stunned { seat });
            }
        }
    }

    /// The bombs on the ground and in the air, in no particular order.
    pub fn all_bombs(&self) -> impl Iterator<Item = &Bomb> {
        self.bombs.iter().chain(self.flights.iter().map(|flight| &flight.bomb))
    }
}
