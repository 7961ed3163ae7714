//! Which part of the arena is shown: all of it, unless it is too large to read.

use powderkeg_sim::world::Player;
use powderkeg_sim::{Position, Tile};

use super::hud_layout::HudLayout;
use crate::arena::{self, TILE, art_pixels};
use crate::match_frame::MatchFrame;
use crate::paint::Viewport;

/// How many tiles stay in view beyond the players who are followed.
const LOOK_AHEAD: i32 = 4;
/// The zoom changes in steps of this many pixels a tile, so that it rests while players move a little.
const ZOOM_STEP: i32 = 4;

pub(super) fn view(frame: &MatchFrame<'_>, layout: &HudLayout) -> Viewport {
    let world = frame.game.world();
    let room = layout.arena;
    let tiles = arena::tiles(world);
    let followed = followed(frame);
    let margin = arena::centre_offset(world);
    let span = |of: fn(&Position) -> i32| followed.iter().map(of).min().zip(followed.iter().map(of).max());
    let (tile, middle) = match span(|at| at.x).zip(span(|at| at.y)) {
        Some(((left, right), (top, bottom))) => {
            let fitting = |room: i32, units: i32| room * Tile::UNITS / (units + 2 * LOOK_AHEAD * Tile::UNITS);
            let tile = fitting(room.w, right - left).min(fitting(room.h, bottom - top)) / ZOOM_STEP * ZOOM_STEP;
            (
                tile.clamp(layout.whole_tile, layout.largest_tile),
                (left.midpoint(right) + margin, top.midpoint(bottom) + margin),
            )
        }
        None => (layout.whole_tile, (0, 0)),
    };
    let place = room.centred(room.w.min(tiles.0 * tile), room.h.min(tiles.1 * tile));
    // The camera moves in whole art pixels, as players do. Otherwise they would jitter on the screen.
    let scroll =
        |units: i32, tiles: i32, seen: i32| (art_pixels(units) * tile / TILE - seen / 2).clamp(0, tiles * tile - seen);
    Viewport {
        place,
        ratio: (tile, TILE),
        scroll: (scroll(middle.0, tiles.0, place.w), scroll(middle.1, tiles.1, place.h)),
        hole: None,
    }
}

/// The positions to keep in view: the local players', or in a replay the first human's. It is empty, which shows the
/// whole map, once they are all out or one of them rides a cart.
fn followed(frame: &MatchFrame<'_>) -> Vec<Position> {
    let seats = &frame.game.setup().seats;
    let players = &frame.game.world().players;
    let first_person = seats.iter().position(|seat| seat.bot.is_none()).filter(|_| !frame.is_live());
    let is_followed =
        |player: &&Player| frame.own_seats.contains(player.seat) || first_person == Some(player.seat.index());
    if players.iter().filter(is_followed).any(|player| player.cart.is_some()) {
        return Vec::new();
    }
    players
        .iter()
        .filter(is_followed)
        .filter(|player| player.is_in() || players.len() == 1)
        .map(|player| player.pos)
        .collect()
}
