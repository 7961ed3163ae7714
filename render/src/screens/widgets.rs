//! The small parts that screens are made of: cards, dialogs, headings, text fields, portraits and meters.

use powderkeg_input::Target;
use powderkeg_session::ui::{THUMB_PAGE, dialog_rects};
use powderkeg_session::{Frame, Shown};
use powderkeg_sim::setup::SeatSetup;
use powderkeg_words::Text;

use super::hud_layout::timeline_height;
use crate::arena::hero_sprite;
use crate::arena::outfit::{CREST, HAT_BOTTOM, bought_hat};
use crate::art;
use crate::canvas::LARGEST_DIALOG;
use crate::paint::{Font, Look, Painted, Painter, Pen, Rect, colour};

/// The most room that a dialog has under its heading. It leaves a replay's controls clear.
pub(super) fn tallest_body(frame: &Frame) -> i32 {
    let taken = if matches!(frame.shown, Shown::Replay(_)) { timeline_height(frame.is_for_thumbs()) } else { 0 };
    // A phone's picture is never lower than a page, and its larger buttons need the room.
    let tallest = if frame.is_for_thumbs() { THUMB_PAGE.h - 8 } else { LARGEST_DIALOG.1 };
    tallest - 32 - taken
}

impl Painter<'_> {
    pub(super) fn card(&mut self, rect: Rect, rim: u32) {
        self.rounded(rect, colour::INK);
        self.rounded(rect.inset(1), rim);
        self.fill(rect.inset(2), colour::PANEL);
    }

    /// A framed box in the middle of the page, which widens for a long heading. Returns the room under the heading.
    pub(super) fn dialog(&mut self, title: impl Into<Text>, title_colour: u32, width: i32, body_height: i32) -> Rect {
        let title = self.say(title);
        let width = width.max((Font::Title.width(&title) + 8).min(LARGEST_DIALOG.0));
        let (rect, body) = dialog_rects(width, body_height);
        self.tint(Rect::new(rect.x + 3, rect.y + 3, rect.w, rect.h), colour::INK, 110);
        self.card(rect, colour::BRONZE);
        self.fill(Rect::new(rect.x + 2, rect.y + 2, rect.w - 4, 19), colour::NIGHT);
        for (x, y) in [(0, 0), (rect.w - 4, 0), (0, rect.h - 4), (rect.w - 4, rect.h - 4)] {
            self.rounded(Rect::new(rect.x + x, rect.y + y, 4, 4), colour::GOLD);
        }
        self.text_within(&title, rect.w - 4, rect.middle(), rect.y + 4, Pen::title(title_colour).centred());
        body
    }

    /// Puts a title across the top, with a hint at the right.
    pub(super) fn heading(&mut self, title: &str, hint: &str, page: Rect) {
        let all = self.bounds();
        self.fill(Rect::new(all.x, all.y, all.w, 16 - all.y), colour::PANEL);
        self.fill(Rect::new(all.x, 15, all.w, 1), colour::BRONZE);
        // A long title takes a smaller font before the hint is shortened.
        let room = (page.w - 16 - Font::Small.width(hint)).max(Font::Plain.width(title)).min(page.w - 12);
        let y = if Font::Title.width(title) <= room { Font::Title.rise(title) } else { 0 };
        let end = self.text_within(title, room, page.x + 6, y, Pen::title(colour::GOLD));
        let font = self.settings.font(Font::Small).fitting(hint, page.right() - end - 14, 15);
        let (y, pen) = ((17 - font.pitch()) / 2, Pen::new(font, colour::MUTED).right());
        self.text_within(hint, page.right() - end - 9, page.right() - 6, y, pen);
    }

    pub(super) fn text_field(&mut self, field: Rect, text: &str) {
        self.card(field, colour::GOLD);
        self.hotspot(field, Target::TextField);
        // If the text is too long, its end is shown, since that is where the caret is.
        let mut tails = text.char_indices().map(|(start, _)| &text[start..]);
        let font = if field.h >= Font::Large.pitch() + 4 { self.settings.font(Font::Plain) } else { Font::Plain };
        let shown = tails.find(|tail| font.width(tail) <= field.w - 20).unwrap_or_default();
        let y = field.y + (field.h + 1 - font.pitch()) / 2;
        let end = self.text(shown, field.x + 7, y, Pen::new(font, colour::WHITE));
        self.fill(Rect::new(end, y - 1, 1, font.pitch() + 1), colour::GOLD);
    }

    /// Darkens everything drawn so far, and blocks the pointer from it.
    pub(super) fn dim(&mut self) {
        self.veil();
        self.hotspot(self.bounds(), Target::Nothing);
    }

    /// Darkens everything drawn so far.
    pub(super) fn veil(&mut self) {
        self.tint(self.bounds(), colour::INK, 130);
        self.note(self.bounds(), |_| Painted::Veil);
    }

    /// Darkens the match behind a result. In a replay it does not block the pointer, so the viewer's controls still
    /// work.
    pub(super) fn dim_for_result(&mut self, frame: &Frame) {
        if frame.is_live() { self.dim() } else { self.veil() }
    }

    pub(super) fn icon(&mut self, name: &str, x: i32, y: i32) {
        self.image(art::get("icon", name).frame(0), x, y);
    }

    /// A seat's head, 16 wide and 14 high. A bought hat may stand a row higher.
    pub(super) fn portrait(&mut self, seat: &SeatSetup, x: i32, y: i32, wash: Option<(u32, u32)>) {
        /// The rows of a hero that are above a portrait.
        const ABOVE: usize = 2;
        let look = Look { wash, ..self.seat_look(seat) };
        let (hat, top) = (bought_hat(seat), y - ABOVE as i32);
        let first = if hat.is_some() { CREST } else { ABOVE };
        self.image_as(hero_sprite(seat, "down").frame(0).rows(first, 16 - first), x, top + first as i32, look);
        if let Some(hat) = hat {
            let rows = hat.height.min(HAT_BOTTOM - 1);
            self.stand(hat.rows((hat.height - rows) as usize, rows as usize), (x + 8, top + HAT_BOTTOM), look);
        }
    }

    /// A bar filled `part` of the `whole` way.
    pub(super) fn meter(&mut self, rect: Rect, part: u32, whole: u32, fill: u32) {
        self.fill(rect, colour::INK);
        let inner = rect.inset(1);
        let width = (u64::from(part.min(whole)) * inner.w as u64).div_ceil(whole.max(1).into());
        self.fill(Rect { w: width as i32, ..inner }, fill);
    }
}
