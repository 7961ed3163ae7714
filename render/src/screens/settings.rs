//! The controls page.

use powderkeg_sim::session::{Action, Cursor, Page, View};
use powderkeg_sim::settings::KEY_ACTIONS;

use super::seats::capitalised;
use crate::paint::{Font, Painter, Pen, Rect, colour};

const PADS: &str = "D-pad or stick moves. The bottom button bombs and chooses; the right one uses the item and goes back. Start pauses.";
const NO_PADS: &str =
    "This build has no gamepad support. To get it, install libudev-dev and build again with --features gamepad.";
const POINTER: &str =
    "Drag in the left band to move. The right band has the bomb and item buttons. A right click bombs too.";

/// A key's name as it is printed on the key.
pub(super) fn key_label(key: Option<&str>) -> &str {
    match key {
        None => "none",
        Some("Slash") => "/",
        Some("RightShift") => "Right Shift",
        Some(name) => name.strip_prefix("Key").unwrap_or(name),
    }
}

pub(super) fn controls(page: &mut Painter<'_>, view: &View) {
    page.heading("CONTROLS", "Choose an action, then press its new key");
    for (row, controls) in view.rows.iter().enumerate() {
        let rect = Rect::new(8, 26 + row as i32 * 21, 176, 18);
        match (controls[0].action, controls[0].label.split_once(": ")) {
            (Action::Open(Page::Rebinding(_)), Some((action, key))) => {
                page.plate(view, Cursor { row, column: 0 }, rect);
                page.text(&capitalised(action), rect.x + 4, rect.y + 4, Pen::plain(colour::CREAM));
                page.text(key_label(Some(key)), rect.right() - 4, rect.y + 4, Pen::plain(colour::WHITE).right());
            }
            _ => page.control_row(view, row, rect),
        }
    }
    page.menu_keys();
    let pads = if powderkeg_input::GAMEPADS.is_some() { PADS } else { NO_PADS };
    for (title, text, y) in [("Gamepads", pads, 25), ("Mouse or touch", POINTER, 111)] {
        let card = Rect::new(194, y, 182, 82);
        page.card(card, colour::SLATE);
        page.text(title, card.x + 7, card.y + 6, Pen::plain(colour::GOLD));
        for (line, words) in (0..).zip(Font::Small.wrap(text, card.w - 14)) {
            page.text(&words, card.x + 7, card.y + 21 + line * 11, Pen::small(colour::CREAM));
        }
    }
    if let Page::Rebinding(action) = view.page {
        page.dim();
        let body =
            page.dialog(&format!("Press the new {} key", capitalised(KEY_ACTIONS[action].0)), colour::GOLD, 240, 14);
        page.key_row(&[("Esc", "cancel")], body.middle(), body.y);
    }
}
