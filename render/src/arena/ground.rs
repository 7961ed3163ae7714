//! The floor and all that lies flat on it or fills a tile.

use powderkeg_sim::content::{Objective, Prop, Trap};
use powderkeg_sim::modes::Mode;
use powderkeg_sim::world::{Fixture, Ground, World};
use powderkeg_sim::{Direction, Match, Tile};

use super::{ArenaStyle, TILE, air, corner, painter_for, pitch, props, terrain, tile_hash};
use crate::art;
use crate::paint::{Look, Painter, Rect, colour};

pub(super) fn draw(painter: &mut Painter<'_>, game: &Match, margin: i32, style: ArenaStyle) {
    let world = game.world();
    let grid = &world.grid;
    let theme = world.theme.slug();
    let [floor, wall, edge, block, detail] =
        ["floor", "wall", "edge", "block", "detail"].map(|name| art::get(theme, name));
    let wall = wall.frame(0);
    let block = block.frame(0);
    let exit_open = match game.mode() {
        Mode::Campaign(_) => world.objective() == Objective::Exit,
        _ => world.monsters_left() == 0,
    };
    let inner = |at: i32, size: i32| (1 - margin..size - 1 + margin).contains(&at);
    let flicker = world.now.0 / if style.reduced_flashing { 30 } else { 10 };
    for tile in
        (-margin..grid.height + margin).flat_map(|y| (-margin..grid.width + margin).map(move |x| Tile::new(x, y)))
    {
        let cell = &grid[tile];
        let (x, y) = corner(tile);
        let (along, down) = (inner(tile.x, grid.width), inner(tile.y, grid.height));
        // Details are spaced evenly, out from the middle of each outer wall.
        let from_middle = if along { tile.x - grid.width / 2 } else { tile.y - grid.height / 2 };
        // A prop in the outer wall is drawn as it is anywhere else.
        let is_prop = matches!(cell.fixture, Fixture::Prop(_));
        let has_detail = along != down && !is_prop && from_middle.rem_euclid(4) == 2;
        let cover = match cell.ground {
            _ if !(along && down || is_prop) => {
                Some(edge.frame(u32::from(!has_detail && tile_hash(tile, 1).is_multiple_of(4))))
            }
            Ground::Wall if matches!(cell.fixture, Fixture::Prop(Prop::Gate | Prop::Keg)) => None,
            Ground::Wall => Some(wall),
            Ground::Block if cell.fixture == Fixture::Prop(Prop::Crack) => Some(wall),
            Ground::Block => Some(block),
            Ground::Floor | Ground::Crate => None,
        };
        if !cover.is_some_and(|cover| cover.solid) {
            let tone = (tile.x + tile.y) as u32 % 2;
            painter.image(floor.frame(tone + 2 * u32::from(tile_hash(tile, 0).is_multiple_of(5))), x, y);
        }
        match cover {
            Some(cover) => painter.image(cover, x, y),
            None => draw_floor_things(painter, game, tile, exit_open, style),
        }
        if cell.fixture == Fixture::Prop(Prop::Crack) && cell.ground == Ground::Block {
            painter.image(props::prop_image(Prop::Crack, 0), x, y);
        }
        if has_detail {
            painter.image(detail.frame(flicker + tile_hash(tile, 4)), x, y);
        }
        if exit_open && cell.ground == Ground::Block && world.shows_exit(tile) {
            painter.image(
                art::get("marker", "").frame(if style.reduced_flashing { 0 } else { world.now.0 / 16 }),
                x,
                y,
            );
        }
    }
}

fn draw_floor_things(painter: &mut Painter<'_>, game: &Match, tile: Tile, exit_open: bool, style: ArenaStyle) {
    let world = game.world();
    let cell = &world.grid[tile];
    let (x, y) = corner(tile);
    let now = world.now.0;
    if cell.fixture == Fixture::Ice {
        terrain::draw_ice(painter, world, tile);
    }
    // Paint is more transparent on ice and traps, so that they stay recognisable.
    let paint = |painter: &mut Painter<'_>, opacity: u32| {
        if let Some(owner) = cell.paint {
            terrain::draw_paint(&mut painter.faded(opacity), game, tile, owner);
        }
    };
    paint(painter, if cell.fixture == Fixture::Ice { 150 } else { 256 });
    if let Some(ball) = &world.ball {
        pitch::draw_lines(painter, ball, tile);
    }
    if world.grid[tile.step(Direction::Up)].ground != Ground::Floor {
        painter.tint(Rect::new(x, y, TILE, 3), colour::INK, 70);
    }
    match cell.fixture {
        Fixture::Exit => painter.image(art::get("exit", "").frame(if exit_open { 1 + now / 16 % 2 } else { 0 }), x, y),
        Fixture::Trap(trap) => {
            let (way, frame) = match trap {
                Trap::Fire => (Direction::Right, now / 10 + tile_hash(tile, 3)),
                Trap::Push(way) => (way, now / 4),
                Trap::DirectionalFire(way) => (way, now / 8),
            };
            painter.image_as(trap_sprite(trap).frame(frame), x, y, Look { turns: way as u8, ..Look::default() });
            paint(painter, 100);
        }
        Fixture::Bush => terrain::draw_bush(painter, world, tile),
        Fixture::Warp => terrain::draw_warp(painter, world, tile, style),
        Fixture::Prop(prop) => props::draw(painter, world, tile, prop, style),
        Fixture::None | Fixture::Ice => {}
    }
    if let Some(pickup) = cell.visible_pickup(world.now)
        && !air::is_in_flight(world, tile)
        && let Some(mut painter) = painter_for(painter, style.viewpoint.tile(world, tile))
    {
        let bob = ((now / 20 + tile_hash(tile, 2)) % 2) as i32;
        painter.image(art::get("pickup", pickup.slug()).frame(now / 8 + tile_hash(tile, 4)), x, y - bob);
    }
}

/// The shadow of each wall that is about to land, and the wall itself in the last moments of its fall.
pub(super) fn draw_closing(painter: &mut Painter<'_>, world: &World) {
    const WARNING: i32 = 70;
    const FALL: i32 = 6;
    let coming = world.closing.iter().flat_map(|closing| closing.coming());
    for (tile, left) in
        coming.map(|(tile, at)| (tile, (at - world.now).0 as i32)).take_while(|&(_, left)| left < WARNING)
    {
        let (x, y) = corner(tile);
        let shadow = Rect::new(x, y, TILE, TILE).inset(left * 6 / WARNING);
        painter.tint(shadow, 0x2a0818, (210 - left * 110 / WARNING) as u32);
        if left < FALL {
            painter.image(art::get(world.theme.slug(), "wall").frame(0), x, y - left * left);
        }
    }
}

/// A trap's sprite. Traps with a direction point right, and the caller rotates them.
pub(crate) fn trap_sprite(trap: Trap) -> &'static art::Sprite {
    art::get("trap", trap.entry().slug)
}
