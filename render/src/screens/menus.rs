//! The plain menus: pause, leaving a match, and the main menu.

use powderkeg_sim::session::View;

use super::widgets::WHOLE_PAGE;
use crate::paint::{Font, Painter, Pen, Rect, colour};

pub(super) fn over_the_match(page: &mut Painter<'_>, view: &View, title: &str, keys: &[(&str, &str)]) {
    page.dim();
    let body = page.dialog(title, colour::GOLD, 200, view.rows.len() as i32 * 16 + 16);
    page.control_list(view, Rect::new(body.middle() - 50, body.y, 100, 13));
    page.key_row(keys, body.middle(), body.bottom() - 11);
}

pub(super) fn main(page: &mut Painter<'_>, view: &View) {
    page.fill(page.everything(), colour::NIGHT);
    page.text("POWDERKEG", WHOLE_PAGE.middle(), 40, Pen::title(colour::GOLD).centred());
    page.control_list(view, Rect::new(WHOLE_PAGE.middle() - 60, 76, 120, 13));
    page.key_row(&[("Arrows", "move"), ("Enter", "choose"), ("Esc", "back")], WHOLE_PAGE.middle(), 210);
}

pub(super) fn typing(page: &mut Painter<'_>, view: &View, question: &str, text: &str) {
    page.heading(question, "Type, or pick letters below");
    let field = Rect::new(42, 40, 300, 20);
    page.card(field, colour::GOLD);
    // The end of a long text is the part that is being worked on.
    let mut tails = text.char_indices().map(|(start, _)| &text[start..]);
    let shown = tails.find(|tail| Font::Plain.width(tail) <= field.w - 20).unwrap_or_default();
    let end = page.text(shown, field.x + 7, field.y + 5, Pen::plain(colour::WHITE));
    page.fill(Rect::new(end, field.y + 4, 1, 12), colour::GOLD);
    page.control_list(view, Rect::new(62, 76, 260, 18));
    page.key_row(&[("Arrows", "move"), ("Enter", "choose"), ("Esc", "cancel")], WHOLE_PAGE.middle(), 210);
}
