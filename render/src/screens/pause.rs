//! The pause menu.

use powderkeg_sim::session::Menu;

use crate::paint::{Painter, Pen, Rect, colour};

pub(super) fn draw(page: &mut Painter<'_>, menu: &Menu) {
    page.dim();
    let body = page.dialog("PAUSED", colour::GOLD, 200, menu.items.len() as i32 * 16 + 16);
    for (index, &(label, _)) in menu.items.iter().enumerate() {
        let button = Rect::new(body.middle() - 50, body.y + index as i32 * 16, 100, 14);
        let chosen = index == menu.cursor;
        page.rounded(button, if chosen { colour::BRONZE } else { colour::SLATE });
        page.text(label, button.middle(), button.y + 2, Pen::plain(colour::WHITE).centred());
    }
    page.key_row(&[("P", "resume"), ("R", "restart"), ("Enter", "choose")], body.middle(), body.bottom() - 11);
}
