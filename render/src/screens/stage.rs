//! The layout that matches are shown in: a bar on top, a band on each side, and the arena between.

use powderkeg_session::Frame;
use powderkeg_sim::modes::Phase;
use powderkeg_sim::{Match, Tile};

use crate::Canvas;
use crate::arena::{self, Dressing, TILE};
use crate::paint::{Rect, colour};
use powderkeg_session::ui::WHOLE_PAGE;

const BAR_HEIGHT: i32 = 16;
const BAND_WIDTH: i32 = 72;

/// Where a mode puts its HUD, in the page's art pixels.
pub(super) struct Stage {
    pub bar: Rect,
    pub left: Rect,
    pub right: Rect,
}

pub(super) fn dressing(frame: &Frame, cheering: bool) -> Dressing {
    let (game, settings) = (&frame.game, &frame.settings);
    Dressing {
        cheering,
        clock: if frame.is_paused() { 0 } else { frame.number as u32 },
        points: None,
        // A match's first world may wait at tick 0 to be looked at, unless it is counted in.
        opening: game.tick() > game.world().now || game.phase() == Phase::Countdown,
        shaking: settings.screen_shake,
        steady: settings.reduced_flashing,
    }
}

/// Draws the backdrop and the arena. The bar keeps to the window's top, and the bands to its sides.
pub(super) fn draw(canvas: &mut Canvas, frame: &Frame, dressing: Dressing) -> Stage {
    let ((width, height), scale) = (canvas.size(), canvas.scale());
    let spare = |size: usize, page: i32| (size as i32 / scale - page) / 2;
    let (spare_x, spare_y) = (spare(width, WHOLE_PAGE.w), spare(height, WHOLE_PAGE.h));
    let whole = Rect::new(-spare_x, -spare_y, WHOLE_PAGE.w + 2 * spare_x, WHOLE_PAGE.h + 2 * spare_y);
    let room = Rect::new(whole.x + BAND_WIDTH, whole.y + BAR_HEIGHT, whole.w - 2 * BAND_WIDTH, whole.h - BAR_HEIGHT);

    let room_pixels = canvas.page().on_surface(room);
    let covered = arena::draw(canvas, room_pixels, &frame.game, dressing);
    let below_bar = Rect::new(0, room_pixels.y, width as i32, height as i32 - room_pixels.y);
    canvas.screen.fill_around(below_bar, covered, colour::NIGHT);
    let mut page = canvas.page();
    let all = page.everything();
    page.fill(Rect::new(all.x, all.y, all.w, room.y - 1 - all.y), colour::PANEL);
    page.fill(Rect::new(all.x, room.y - 1, all.w, 1), colour::INK);
    if scale > 1 && covered.h < 2 * canvas.arena.height {
        mark_players(canvas, covered, &frame.game);
    }

    let band = |x: i32| Rect::new(x, BAR_HEIGHT, BAND_WIDTH, WHOLE_PAGE.h - BAR_HEIGHT).inset(3);
    let arena_width = canvas.arena.width.max(WHOLE_PAGE.w - 2 * BAND_WIDTH);
    // Beside an arena of the usual size the bands stay close to it; a larger one sends them to the window's sides.
    let outward = if arena_width + 2 * BAND_WIDTH > WHOLE_PAGE.w { spare_x } else { spare_x.min(6) };
    Stage {
        bar: Rect::new(-outward, whole.y, WHOLE_PAGE.w + 2 * outward, BAR_HEIGHT),
        left: band(-outward),
        right: band(WHOLE_PAGE.w - BAND_WIDTH + outward),
    }
}

/// Where a large map's own badges are too small to read, players get ones at the size of the page's text.
fn mark_players(canvas: &mut Canvas, covered: Rect, game: &Match) {
    let (world, scale, (width, height)) = (game.world(), canvas.scale(), (canvas.arena.width, canvas.arena.height));
    let art = |units: i32| units * TILE / Tile::UNITS + i32::from(!world.bordered) * TILE;
    let mut page = canvas.page();
    let origin = page.on_surface(Rect::new(0, 0, 0, 0));
    for player in world.players.iter().filter(|player| player.is_in()) {
        let x = covered.middle() + (art(player.pos.x) + (TILE - width) / 2) * covered.h / height;
        let head = covered.y + (art(player.pos.y) - TILE / 2) * covered.h / height;
        let (seat, y) = (player.seat.index(), (head - origin.y) / scale - 9);
        page.badge(seat, game.setup().seats[seat].colour, (x - origin.x) / scale, y);
    }
}
