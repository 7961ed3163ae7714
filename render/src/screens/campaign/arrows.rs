//! Arrows at the edge of the view, toward what matters and is out of sight on a large stage.

use powderkeg_sim::content::{Objective, Prop};
use powderkeg_sim::world::{Ground, World};
use powderkeg_sim::{Direction, Position, Tile};

use crate::arena::{self, PlateSign, TILE};
use crate::art;
use crate::match_frame::MatchFrame;
use crate::paint::{Look, Painter, Rect, Viewport, colour};

/// How far inside the view the middle of a sign is.
const INSET: i32 = 19;

/// Paints on the arena's picture, of which `view` shows a part.
pub(in crate::screens) fn draw(painter: &mut Painter<'_>, frame: &MatchFrame<'_>, view: Viewport) {
    let world = frame.game.world();
    let seen = view.in_picture();
    // A monster must still show through a sign.
    let painter = &mut painter.faded(190);
    if world.objective() == Objective::Exit {
        for (tile, _) in world.grid.iter().filter(|&(tile, _)| world.shows_exit(tile)) {
            if let Some((x, y)) = point_at(painter, world, seen, tile.centre(), colour::GREEN) {
                painter.image(art::get("exit", "").frame(1), x, y);
            }
        }
    }
    for (tile, _) in arena::plates(world).filter(|&(tile, is_held)| !is_held && is_needed(world, tile)) {
        let sign = PlateSign::at(world, tile);
        if let Some(corner) = point_at(painter, world, seen, tile.centre(), sign.livery[0]) {
            sign.draw(painter, arena::prop_image(Prop::Plate, 0), corner, Some(4));
        }
    }
    if let Some((x, y)) = world.keg().and_then(|keg| point_at(painter, world, seen, keg.tile.centre(), colour::GOLD)) {
        painter.image(arena::prop_image(Prop::Keg, 0), x, y);
    }
    for player in world.players.iter().filter(|player| frame.own_seats.contains(player.seat)) {
        let seat = &frame.game.setup().seats[player.seat.index()];
        let tone = painter.livery(seat.colour)[0];
        if let Some((x, y)) = player.cart.and_then(|cart| point_at(painter, world, seen, cart.pos, tone)) {
            painter.portrait(seat, x, y + 1, None);
        }
    }
}

/// Whether a plate is a part of the objective, or has a gate that is still shut.
fn is_needed(world: &World, plate: Tile) -> bool {
    let mut gates = world.mission.iter().flat_map(|mission| mission.plates.gates.iter());
    world.objective() == Objective::Plates
        || gates.any(|&(gate, opener)| opener == plate && world.grid[gate].ground == Ground::Wall)
}

/// If `target` is out of view, draws an arrow and a disc, and returns the corner of the tile-sized sign that goes on it.
fn point_at(painter: &mut Painter<'_>, world: &World, seen: Rect, target: Position, tone: u32) -> Option<(i32, i32)> {
    let (x, y) = arena::centre_in_picture(world, target);
    let beyond = [
        (seen.x - x, Direction::Left),
        (x - seen.right(), Direction::Right),
        (seen.y - y, Direction::Up),
        (y - seen.bottom(), Direction::Down),
    ];
    let (_, way) = beyond.into_iter().filter(|&(far, _)| far > 0).max_by_key(|&(far, _)| far)?;
    let x = x.min(seen.right() - INSET).max(seen.x + INSET);
    let y = y.min(seen.bottom() - INSET).max(seen.y + INSET);
    painter.disc((x, y), 12, tone, 200);
    let (dx, dy) = way.delta();
    let reach = 14 + (world.now.0 / 20 % 2) as i32;
    let look = Look { turns: way as u8, ..Look::inked(tone) };
    painter.image_as(art::get("prop", "arrow").frame(0), x + dx * reach - 4, y + dy * reach - 4, look);
    Some((x - TILE / 2, y - TILE / 2))
}
