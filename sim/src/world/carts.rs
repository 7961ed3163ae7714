//! The carts in which the dead ride round the map's outermost tiles, and throw bombs in.

use super::{Bomb, Comeback, Event, FUSE, World};
use crate::{Direction, Input, Position, Seat, Ticks, Tile};

pub const CART_RANGE: u8 = 2;

#[derive(Clone, Copy, Debug)]
pub struct Cart {
    pub pos: Position,
    /// When it was boarded.
    pub since: Ticks,
}

impl World {
    /// Puts a dead player in a cart on the nearest outermost tile. A tie goes to the first in reading order.
    pub(super) fn board_cart(&mut self, seat: Seat) {
        let Tile { x, y } = self.player(seat).tile();
        let far = self.far_corner();
        let rim = [Tile::new(x, 0), Tile::new(0, y), Tile::new(far.x, y), Tile::new(x, far.y)];
        let nearest = rim.into_iter().min_by_key(|tile| tile.distance(Tile::new(x, y))).unwrap_or_default();
        self.players[seat.index()].cart = Some(Cart { pos: nearest.centre(), since: self.now });
        // A campaign has no party rule until someone rides.
        self.has_party_rules = true;
        self.announce(Event::Boarded { seat });
    }

    pub(super) fn drive_cart(&mut self, seat: Seat, input: Input) {
        let Some(cart) = self.player(seat).cart else { return };
        if input.bomb && self.is_cart_loaded(seat) {
            let (from, way) = self.cart_throw(cart.pos.tile());
            let spares_players = matches!(self.laws.comeback, Comeback::Helping { .. });
            let bomb = Bomb { spares_players, ..self.new_bomb(Some(seat), from, CART_RANGE, FUSE) };
            self.throw(seat, bomb, way);
        }
        if let Some(way) = input.direction {
            self.players[seat.index()].cart = Some(Cart { pos: self.driven(cart.pos, way), ..cart });
        }
    }

    /// Whether a seat has a cart, and the last bomb that it threw has gone.
    pub fn is_cart_loaded(&self, seat: Seat) -> bool {
        let is_out = |cart: Cart| self.all_bombs().any(|bomb| bomb.owner == Some(seat) && bomb.placed_at > cart.since);
        self.player(seat).cart.is_some_and(|cart| !is_out(cart))
    }

    /// Where a cart's throw begins, and its way. From a corner it goes along the nearest inner row.
    pub fn cart_throw(&self, tile: Tile) -> (Tile, Direction) {
        let far = self.far_corner();
        let inner = Tile::new(tile.x, tile.y.clamp(1, far.y - 1));
        match tile {
            Tile { x: 0, .. } => (inner, Direction::Right),
            Tile { x, .. } if x == far.x => (inner, Direction::Left),
            Tile { y: 0, .. } => (tile, Direction::Down),
            _ => (tile, Direction::Up),
        }
    }

    /// Where one tick of driving takes a cart. Anywhere on a corner's tile, it can take the corner.
    pub(crate) fn driven(&self, pos: Position, way: Direction) -> Position {
        let tile = pos.tile();
        let far = self.far_corner();
        let speed = self.tuning.party.cart_speed.into();
        let is_along = if way.is_horizontal() { [0, far.y].contains(&tile.y) } else { [0, far.x].contains(&tile.x) };
        let to = match (is_along, pos.is_in_lane(way)) {
            (false, _) => pos,
            (true, false) => pos.toward_lane(way, speed),
            (true, true) => pos.moved(way, speed),
        };
        Position { x: to.x.clamp(0, far.centre().x), y: to.y.clamp(0, far.centre().y) }
    }

    fn far_corner(&self) -> Tile {
        Tile::new(self.grid.width - 1, self.grid.height - 1)
    }
}
