//! The plain menus: pause, leaving a match, and the main menu.

use powderkeg_sim::session::View;

use super::widgets::WHOLE_PAGE;
use crate::paint::{Painter, Pen, Rect, colour};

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
