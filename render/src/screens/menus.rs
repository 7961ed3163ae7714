//! The plain menus: pause, leaving a match, and the main menu.

use powderkeg_sim::session::{Frame, View};

use super::widgets::WHOLE_PAGE;
use crate::paint::{Font, Look, Painter, Pen, Rect, colour};
use crate::{Canvas, arena, art};

pub(super) fn over_the_match(page: &mut Painter<'_>, view: &View, title: &str, keys: &[(&str, &str)]) {
    page.dim();
    let body = page.dialog(title, colour::GOLD, 200, view.rows.len() as i32 * 16 + 16);
    page.control_list(view, Rect::new(body.middle() - 50, body.y, 100, 13));
    page.key_row(keys, body.middle(), body.bottom() - 11);
}

/// The logo and the choices, over a live match.
pub(super) fn main(canvas: &mut Canvas, frame: &Frame, view: &View) {
    let page = &mut canvas.page();
    page.fill(page.everything(), colour::NIGHT);
    let room = page.on_surface(Rect::new(140, 8, 240, 208));
    if let Some(game) = &frame.backdrop {
        arena::draw(
            canvas,
            room,
            game,
            arena::Dressing { steady: frame.settings.reduced_flashing, ..Default::default() },
        );
    }
    let page = &mut canvas.page();
    page.tint(Rect::new(140, 8, 240, 208), colour::INK, 60);
    page.stand(art::get("logo", "").frame(frame.number as u32 / 12), (260, 72), Look::default());
    let first = Rect::new(5, 108 - view.rows.len() as i32 * 19 / 2, 130, 16);
    page.control_list(view, first);
    page.key_row(&[("Enter", "choose"), ("Esc", "back")], first.middle(), 210);
}

/// A page that is only its controls.
pub(super) fn list(page: &mut Painter<'_>, view: &View, title: &str, hint: &str) {
    page.heading(title, hint);
    page.control_list(view, Rect::new(72, 22, 240, if view.rows.len() > 9 { 14 } else { 17 }));
    page.menu_keys();
}

pub(super) fn replays(page: &mut Painter<'_>, view: &View) {
    list(page, view, "REPLAYS", "Every game is recorded; F5 keeps one for good");
    if view.rows.len() == 1 {
        page.text("No replays yet. Play a game first!", WHOLE_PAGE.middle(), 100, Pen::plain(colour::MUTED).centred());
    }
}

pub(super) fn typing(page: &mut Painter<'_>, view: &View, question: &str, text: &str) {
    page.heading(question, "Type, or pick letters below");
    page.text_field(Rect::new(42, 40, 300, 20), text);
    page.control_list(view, Rect::new(62, 76, 260, 18));
    page.key_row(&[("Arrows", "move"), ("Enter", "choose"), ("Esc", "cancel")], WHOLE_PAGE.middle(), 210);
}

impl Painter<'_> {
    pub(super) fn text_field(&mut self, field: Rect, text: &str) {
        self.card(field, colour::GOLD);
        // The end of a long text is the part that is being worked on.
        let mut tails = text.char_indices().map(|(start, _)| &text[start..]);
        let shown = tails.find(|tail| Font::Plain.width(tail) <= field.w - 20).unwrap_or_default();
        let end = self.text(shown, field.x + 7, field.y + 5, Pen::plain(colour::WHITE));
        self.fill(Rect::new(end, field.y + 4, 1, 12), colour::GOLD);
    }
}
