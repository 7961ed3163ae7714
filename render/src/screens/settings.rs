//! The controls page.

use powderkeg_sim::session::{Page, View};
use powderkeg_sim::settings::KEY_ACTIONS;

use crate::paint::{Font, Painter, Pen, Rect, colour};

const PADS: &str = "D-pad or stick moves. The bottom button bombs and chooses; the right one uses the item and goes back. Start pauses.";
const NO_PADS: &str =
    "This build has no gamepad support. To get it, install libudev-dev and build again with --features gamepad.";
const POINTER: &str =
    "Drag in the left band to move. The right band has the bomb and item buttons. A right click bombs too.";

/// A key's name as it is printed on the key.
pub(super) fn key_label(key: Option<&'static str>) -> &'static str {
    match key {
        None => "none",
        Some("Slash") => "/",
        Some("RightShift") => "Right Shift",
        Some(name) => name.strip_prefix("Key").unwrap_or(name),
    }
}

pub(super) fn controls(page: &mut Painter<'_>, view: &View) {
    page.heading("CONTROLS", "Choose an action, then press its new key");
    page.control_list(view, Rect::new(8, 26, 176, 18));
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
        let body = page.dialog(&format!("Press a key for {}", KEY_ACTIONS[action].0), colour::GOLD, 220, 14);
        page.key_row(&[("Esc", "cancel")], body.middle(), body.y);
    }
}
