//! Which part of the arena is shown: all of it, unless it is too large to read.

use powderkeg_sim::modes::Mode;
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
/// In a campaign, the view stretches at most this many tiles across and down to take in a cart and the living.
const LEASH: (i32, i32) = (16, 12);

pub(super) fn view(frame: &MatchFrame<'_>, layout: &HudLayout) -> Viewport {
    let world = frame.game.world();
    let room = layout.arena;
    let tiles = arena::tiles(world);
    let followed = followed(frame);
    let margin = arena::centre_offset(world);
    let span = |of: fn(&Position) -> i32| followed.iter().map(of).min().zip(followed.iter().map(of).max());
    let (tile, middle) = match span(|at| at.x).zip(span(|at| at.y)) {
        Some(((left, right), (top, bottom))) => {
            // There is nothing to look ahead to beyond the map, so a long, low map is not zoomed out for its height.
            let fitting = |room: i32, units: i32, tiles: i32| {
                room * Tile::UNITS / (units + 2 * LOOK_AHEAD * Tile::UNITS).min(tiles * Tile::UNITS)
            };
            let tile = fitting(room.w, right - left, tiles.0).min(fitting(room.h, bottom - top, tiles.1)) / ZOOM_STEP
                * ZOOM_STEP;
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

/// The positions to keep in view: the local players', or in a replay the first human's. In a Battle it is empty, which
/// shows the whole map, once they are all out or one of them rides a cart.
fn followed(frame: &MatchFrame<'_>) -> Vec<Position> {
    let seats = &frame.game.setup().seats;
    let players = &frame.game.world().players;
    let first_person = seats.iter().position(|seat| seat.bot.is_none()).filter(|_| !frame.is_live());
    let is_followed =
        |player: &&Player| frame.own_seats.contains(player.seat) || first_person == Some(player.seat.index());
    if matches!(frame.game.mode(), Mode::Campaign(_)) {
        return followed_in_campaign(players, &players.iter().filter(is_followed).collect::<Vec<_>>());
    }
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

/// The living among `own`, and as much of the way to their carts as the leash allows. If they all ride, the carts come
/// first, and the view stretches toward their living teammates.
fn followed_in_campaign(players: &[Player], own: &[&Player]) -> Vec<Position> {
    let living = |player: &Player| player.is_in().then_some(player.pos);
    let own_living: Vec<Position> = own.iter().copied().filter_map(living).collect();
    let carts: Vec<Position> = own.iter().filter_map(|player| Some(player.cart?.pos)).collect();
    let (mut followed, wanted) = match (own_living.is_empty(), carts.is_empty()) {
        (false, _) => (own_living, carts),
        (true, false) => (carts, players.iter().filter_map(living).collect()),
        (true, true) => return own.iter().map(|player| player.pos).collect(),
    };
    for pos in wanted {
        let leashed = |of: fn(&Position) -> i32, tiles: i32| {
            let (least, most) =
                followed.iter().map(of).fold((i32::MAX, 0), |(low, high), at| (low.min(at), high.max(at)));
            of(&pos).clamp(least.min(most - tiles * Tile::UNITS), most.max(least + tiles * Tile::UNITS))
        };
        followed.push(Position { x: leashed(|at| at.x, LEASH.0), y: leashed(|at| at.y, LEASH.1) });
    }
    followed
}
