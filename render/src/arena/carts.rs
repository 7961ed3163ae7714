//! The revenge carts on the map's rim, their riders, and where their bombs would land.

use powderkeg_sim::world::{Cart, Player, THROW_TILES, World};
use powderkeg_sim::{Match, Tile};

use super::heroes::hero_sprite;
use super::stance::{cart_foot, facing};
use super::{ArenaStyle, foot};
use crate::art;
use crate::paint::{Look, Painter, Rect, colour};
use crate::viewpoint::{Viewpoint, Visibility};

/// Marks where each loaded cart's bomb would land. Call it before the figures, which stand over the marks.
pub(super) fn draw_aims(painter: &mut Painter<'_>, game: &Match, style: ArenaStyle) {
    let world = game.world();
    for (player, cart) in riders(world).filter(|(player, _)| world.is_cart_loaded(player.seat) && !style.cheering) {
        if let Some((x, y)) = aim(world, cart, style.viewpoint).map(|tile| foot(tile.centre())) {
            let look = painter.seat_look(&game.setup().seats[player.seat.index()]);
            painter.stand(art::get("cart", "aim").frame(0), (x, y + 1), look);
        }
    }
}

pub(super) fn draw(painter: &mut Painter<'_>, game: &Match) {
    /// The rows of a hero that show over a cart's side.
    const HEAD: usize = 14;
    let world = game.world();
    for (player, cart) in riders(world) {
        let seat = &game.setup().seats[player.seat.index()];
        let (x, y) = cart_foot(world, cart);
        let way = world.cart_throw(cart.pos.tile()).1;
        let livery = painter.seat_look(seat).livery;
        let (pose, look) = facing(way);
        let head = hero_sprite(seat, pose).frame(0).rows(0, HEAD);
        painter.hero_as(seat, head, (x, y - 7), Look { livery, ..look });
        let wheels = (cart.pos.x + cart.pos.y) as u32 / 40;
        painter.stand(art::get("cart", "").frame(wheels), (x, y + 1), painter.seat_look(seat));
        let number = art::get("numerals", "").frame(player.seat.index() as u32 + 1);
        painter.fill(Rect::new(x - 2, y - 7, 5, 7), colour::INK);
        painter.stand(number, (x, y - 1), Look::inked(painter.livery(seat.colour)[0]));
        if world.is_cart_loaded(player.seat) {
            let side = if way.delta().0 < 0 { -8 } else { 8 };
            painter.stand(art::get("cart", "bomb").frame(0), (x + side, y - 4), Look::default());
        }
    }
}

fn riders(world: &World) -> impl Iterator<Item = (&Player, Cart)> {
    world.players.iter().filter_map(|player| Some((player, player.cart?)))
}

/// The tile to mark as a cart's target. A throw also bounces off a hidden bomb, but the mark stops on that bomb's bush,
/// since skipping the bush would reveal the bomb.
fn aim(world: &World, cart: Cart, viewpoint: Viewpoint) -> Option<Tile> {
    let (from, way) = world.cart_throw(cart.pos.tile());
    let grid = &world.grid;
    let landing = world.landing(from, way)?;
    let flown_over = (THROW_TILES as i32..).map(|tiles| from.steps(way, tiles));
    let is_hidden = |tile: Tile| {
        world.bombs.iter().any(|bomb| bomb.tile() == tile && viewpoint.bomb(world, bomb) == Visibility::Hidden)
    };
    flown_over
        .map(|tile| Tile::new(tile.x.rem_euclid(grid.width), tile.y.rem_euclid(grid.height)))
        .find(|&tile| tile == landing || is_hidden(tile))
}
