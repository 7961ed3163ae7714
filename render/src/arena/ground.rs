//! The floor and all that lies flat on it or fills a tile.

use powderkeg_sim::world::{Action, Fixture, Ground, Trap, World};
use powderkeg_sim::{Direction, Tile};

use super::{TILE, corner, scatter};
use crate::art;
use crate::paint::{Look, Painter, Rect, colour};

pub(super) fn draw(painter: &mut Painter<'_>, world: &World, margin: i32) {
    let (grid, theme) = (&world.grid, world.theme.slug());
    let [floor, wall, edge, block] = ["floor", "wall", "edge", "block"].map(|name| art::get(theme, name));
    let exit_open = world.monsters_left() == 0;
    let inner = |at: i32, size: i32| (1 - margin..size - 1 + margin).contains(&at);
    for tile in
        (-margin..grid.height + margin).flat_map(|y| (-margin..grid.width + margin).map(move |x| Tile::new(x, y)))
    {
        let (cell, (x, y)) = (&grid[tile], corner(tile));
        if !(inner(tile.x, grid.width) && inner(tile.y, grid.height)) {
            painter.image(edge.frame(u32::from(scatter(tile, 1).is_multiple_of(4))), x, y);
            continue;
        }
        let tone = (tile.x + tile.y) as u32 % 2;
        painter.image(floor.frame(tone + 2 * u32::from(scatter(tile, 0).is_multiple_of(5))), x, y);
        match cell.ground {
            Ground::Wall => painter.image(wall.frame(0), x, y),
            Ground::Block => {
                painter.image(block.frame(0), x, y);
                if world.shows_exit(tile) {
                    painter.image(art::get("marker", "").frame(world.now.0 / 16), x, y);
                }
            }
            Ground::Floor => draw_floor_things(painter, world, tile, exit_open),
        }
    }
}

fn draw_floor_things(painter: &mut Painter<'_>, world: &World, tile: Tile, exit_open: bool) {
    let (cell, (x, y), now) = (&world.grid[tile], corner(tile), world.now.0);
    if world.grid[tile.step(Direction::Up)].ground != Ground::Floor {
        painter.tint(Rect::new(x, y, TILE, 3), colour::INK, 70);
    }
    match cell.fixture {
        Fixture::Exit => painter.image(art::get("exit", "").frame(if exit_open { 1 + now / 16 % 2 } else { 0 }), x, y),
        Fixture::Trap(trap) => {
            let (name, way, frame) = match trap {
                Trap::Fire => ("fire", Direction::Right, now / 10 + scatter(tile, 3)),
                Trap::Push(way) => ("push", way, now / 4),
                Trap::DirectionalFire(way) => ("spark", way, now / 8),
            };
            painter.image_as(art::get("trap", name).frame(frame), x, y, Look { turns: way as u8, ..Look::default() });
        }
        Fixture::None => {}
    }
    if let Some(pickup) = cell.visible_pickup(world.now) {
        let bob = ((now / 20 + scatter(tile, 2)) % 2) as i32;
        painter.image(art::get("pickup", pickup.slug()).frame(now / 8), x, y - bob);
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

/// The tiles that a monster is about to charge over.
pub(super) fn draw_charge_lanes(painter: &mut Painter<'_>, world: &World) {
    for monster in world.monsters.iter().filter(|monster| monster.is_alive()) {
        let Action::Telegraph { way, .. } = monster.action else { continue };
        for tile in world.charge_lane(monster, way) {
            let (x, y) = corner(tile);
            painter.tint(Rect::new(x, y, TILE, TILE).inset(1), 0xee2a2a, 110);
        }
    }
}
