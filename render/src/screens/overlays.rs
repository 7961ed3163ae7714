//! Whatever lies over a match that is still being played goes through here, so that it covers no player, tag or HUD.

use powderkeg_words::Text;

use super::hud_layout::HudLayout;
use super::toast::Toast;
use crate::Canvas;
use crate::arena::{self, ArenaStyle};
use crate::free_space::{FreeSpace, Importance};
use crate::match_frame::MatchFrame;
use crate::paint::{Font, Painter, Rect, Viewport};

/// A banner's letters are this many times a title's, if the screen is wide enough.
const BANNER_TIMES: i32 = 3;
/// A note's text is wrapped to the arena's width, but to no less than this.
const LEAST_NOTE_WIDTH: i32 = 150;

/// The screen, once the arena and the HUD are on it. Show the overlay that matters most first: later ones give way.
pub(super) struct Overlays<'a> {
    pub canvas: &'a mut Canvas,
    pub layout: &'a HudLayout,
    pub view: Viewport,
    space: FreeSpace,
}

impl<'a> Overlays<'a> {
    pub fn new(
        canvas: &'a mut Canvas,
        frame: &MatchFrame<'_>,
        layout: &'a HudLayout,
        view: Viewport,
        style: ArenaStyle,
    ) -> Overlays<'a> {
        // The margin is for the screen's shaking, and for the soft edges of a scale that is no whole number.
        let in_arena = arena::figures_in_view(frame.game, style)
            .filter_map(|(rect, importance)| Some((view.on_screen(rect.inset(-1)).overlap(view.place)?, importance)));
        let bar = Rect { h: layout.bar.h, ..layout.whole };
        // The spare room holds the touch controls, or else the hints.
        let hud =
            layout.cards.iter().copied().chain(layout.chat).chain(layout.timeline).chain(layout.spare).chain([bar]);
        let taken = in_arena.chain(hud.map(|rect| (rect.scaled(layout.scale), Importance::Vital)));
        let space = FreeSpace::new(Rect::new(0, 0, canvas.screen.width, canvas.screen.height), taken);
        Overlays { canvas, layout, view, space }
    }

    /// Paints something of a size in art pixels, at the clear place that is nearest to where `wish` puts its size on the
    /// screen. If it fits nowhere at `scale`, it is made smaller. Returns its place on the screen.
    pub fn show(
        &mut self,
        scale: i32,
        (width, height): (i32, i32),
        wish: impl Fn(i32, i32) -> Rect,
        paint: impl FnOnce(&mut Painter<'_>, Rect),
    ) -> Rect {
        let at_scale = |scale: i32| (scale, self.space.nearest(wish(width * scale, height * scale)));
        let fitting = (1..=scale).rev().map(at_scale).find(|&(_, place)| self.space.is_clear(place));
        let (scale, place) = fitting.unwrap_or_else(|| at_scale(scale));
        self.space.take(place.inset(-scale));
        paint(&mut self.canvas.overlay_at(scale, (place.x, place.y)), Rect::new(0, 0, width, height));
        place
    }

    /// Paints on a page in the middle of the screen, or of what a replay's controls leave of it.
    pub fn for_dialog(&mut self) -> Painter<'_> {
        let scale = self.canvas.overlay_scale();
        let (x, y) = self.canvas.overlay_origin(scale);
        let taken = self.layout.timeline.map_or(0, |timeline| timeline.h * self.layout.scale);
        self.canvas.overlay_at(scale, (x, y - taken / 2))
    }

    /// Whether something of this size has a clear place anywhere, at the smallest scale.
    pub fn has_room(&self, (width, height): (i32, i32)) -> bool {
        self.space.is_clear(self.space.nearest(self.view.place.centred(width, height)))
    }

    /// Shows a card of a dialog's scale.
    pub fn show_large(
        &mut self,
        size: (i32, i32),
        wish: impl Fn(i32, i32) -> Rect,
        paint: impl FnOnce(&mut Painter<'_>, Rect),
    ) -> Rect {
        self.show(self.canvas.overlay_scale(), size, wish, paint)
    }

    /// Shows a note of the HUD's scale, as near to the top of the arena as it can be.
    pub fn show_at_top(&mut self, size: (i32, i32), paint: impl FnOnce(&mut Painter<'_>, Rect)) {
        let (arena, top) = (self.view.place, self.layout.bar.bottom() * self.layout.scale);
        self.show(self.layout.scale, size, |w, h| Rect { y: top, ..arena.centred(w, h) }, paint);
    }

    /// Shows a few huge letters in the middle of the arena. All texts of one length get the same place.
    pub fn banner(&mut self, text: impl Into<Text>, tone: u32) -> Rect {
        let text = self.say(text);
        let written = Font::Title.width(&text) + 4;
        let width = written.max(Font::Title.width(&"M".repeat(text.chars().count())) + 4);
        let times = (self.canvas.screen.width / written).clamp(1, BANNER_TIMES);
        let arena = self.view.place;
        self.show_large(
            (width * times, 15 * times),
            |w, h| arena.centred(w, h),
            |painter, place| painter.headline(&text, (place.middle(), 0), times, tone),
        )
    }

    /// A text in the reader's language.
    pub fn say(&self, text: impl Into<Text>) -> String {
        text.into().say(self.canvas.settings.language)
    }

    /// Lays a note out in its usual font, or with the larger text size in the largest for which it has a clear place at
    /// `scale`. Without that check, a note that has grown might be shown at a smaller scale, and so be smaller than usual.
    pub fn lay_out<T>(&self, scale: i32, usual: Font, lay_out: impl Fn(Font) -> (T, (i32, i32))) -> (T, (i32, i32)) {
        let larger = [Font::Large, Font::Plain].into_iter().filter(|_| self.canvas.settings.large_text);
        let fitting = larger.map(&lay_out).find(|&(_, (width, height))| self.has_room((width * scale, height * scale)));
        fitting.unwrap_or_else(|| lay_out(usual))
    }

    /// Shows a message on a card, near the top.
    pub fn toast(&mut self, text: &str, most_lines: i32) {
        let (toast, size) = self.lay_out(self.layout.scale, Font::Small, |font| {
            let toast = Toast::new(text, font, self.note_width(), most_lines);
            let size = toast.size;
            (toast, size)
        });
        self.show_at_top(size, |painter, card| toast.draw(painter, card));
    }

    /// How wide a note may be, in the HUD's art pixels.
    pub fn note_width(&self) -> i32 {
        (self.view.place.w / self.layout.scale).max(LEAST_NOTE_WIDTH)
    }
}
