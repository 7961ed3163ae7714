//! Draws the slow-motion replay of a round's last knockout: a close-up between black bars, which name the round's
//! winner.

use powderkeg_input::Target;
use powderkeg_session::Gesture;
use powderkeg_session::ceremony::SlowMotion;
use powderkeg_sim::Tile;
use powderkeg_words::Phrase;

use super::{news, results};
use crate::arena::{self, TILE};
use crate::canvas::LARGEST_DIALOG;
use crate::match_frame::MatchFrame;
use crate::paint::{Font, Painter, Pen, Rect, Viewport, colour};

const BAR: i32 = 17;
/// A close-up shows at least this many tiles each way, so that the bomb is in it too.
const LEAST_IN_VIEW: i32 = 8;

/// The usual view, zoomed in on the place of the knockout.
pub(in crate::screens) fn close_up(usual: Viewport, slow: &SlowMotion) -> Viewport {
    let world = slow.game.world();
    let place = usual.place;
    let tiles = arena::tiles(world);
    let tile = (place.w.min(place.h) / LEAST_IN_VIEW).max(usual.ratio.0);
    let margin = arena::centre_offset(world);
    let scroll = |units: i32, tiles: i32, seen: i32| {
        ((units + margin) * tile / Tile::UNITS - seen / 2).min(tiles * tile - seen).max(0)
    };
    let scroll = (scroll(slow.place.x, tiles.0, place.w), scroll(slow.place.y, tiles.1, place.h));
    Viewport { ratio: (tile, TILE), scroll, ..usual }
}

/// Draws the bars and their text. `window` is the whole screen, in the overlay's art pixels. The title goes no
/// further right of the middle than `reach`.
pub(super) fn draw(
    painter: &mut Painter<'_>,
    frame: &MatchFrame<'_>,
    slow: &SlowMotion,
    window: Rect,
    reach: Option<i32>,
) {
    let (top, bottom) = (Rect { h: BAR, ..window }, Rect { y: window.bottom() - BAR, h: BAR, ..window });
    painter.hotspot(window, Target::Button(Gesture::Bomb));
    for bar in [top, bottom] {
        painter.fill(bar.inset(-1), colour::INK);
    }
    let (title, end) = (frame.say(results::round_title(frame)), reach.map_or(top.right(), |it| top.middle() + it - 4));
    let width = Font::Title.width(&title).min(end - top.x);
    painter.text_within(
        &title,
        width,
        top.middle().min(end - width / 2),
        top.y + 1,
        Pen::title(colour::GOLD).centred(),
    );
    let row = bottom.centred((window.w - 12).min(LARGEST_DIALOG.0 + 60), 13);
    let label = frame.say(Phrase("slow-replay"));
    let tag = Rect { w: (Font::Plain.width(&label) + 6).max(46), ..row };
    painter.rounded(tag, colour::RED);
    painter.text(&label, tag.middle(), tag.y + 2, Pen::plain(colour::INK).centred());
    let hint = if frame.is_for_thumbs() { Phrase("slow-tap") } else { Phrase("slow-skip") };
    let hint = frame.say(hint);
    let taken = tag.w + (Font::Small.width(&hint) + 8).max(84);
    painter.text(&hint, row.right(), row.y + 3, Pen::small(colour::MUTED).right());
    news::line(painter, frame, slow.news, Rect::new(tag.right() + 6, row.y + 2, row.w - taken, 10));
}
