//! What network play adds: the invitation, chat, and word of the connection.

use powderkeg_sim::session::{OnlineView, View};

use super::widgets::WHOLE_PAGE;
use crate::paint::{Font, Painter, Pen, Rect, colour};

pub(super) fn invitation(page: &mut Painter<'_>, view: &View, online: &OnlineView) {
    page.heading("HOSTING", "Read these out to your friends");
    let invitation = online.invitation.clone().unwrap_or_default();
    for (label, text, y) in [("Address", &invitation.address, 30), ("Join code", &invitation.code, 94)] {
        page.text(label, WHOLE_PAGE.middle(), y, Pen::plain(colour::MUTED).centred());
        let times = if Font::Title.width(text) * 2 < WHOLE_PAGE.w - 8 { 2 } else { 1 };
        page.headline(&Font::Title.fit(text, WHOLE_PAGE.w - 8), (WHOLE_PAGE.middle(), y + 16), times, colour::GOLD);
    }
    let hint = "From outside your network: forward this UDP port, and give your public address.";
    page.text(hint, WHOLE_PAGE.middle(), 158, Pen::small(colour::MUTED).centred());
    page.control_list(view, Rect::new(132, 180, 120, 17));
    page.menu_keys();
}

/// The latest chat, and the connection's state.
pub(super) fn overlay(page: &mut Painter<'_>, online: &OnlineView) {
    // Over a match the lines stand on the arena's bottom wall; in a lobby, over the preview.
    let room = if online.in_match { Rect::new(74, 0, 236, 222) } else { Rect::new(256, 0, 124, 128) };
    let lines: Vec<String> = online.chat.iter().flat_map(|line| Font::Small.wrap(line, room.w - 4)).collect();
    for (row, line) in (1..).zip(lines.iter().rev().take(if online.in_match { 3 } else { 10 })) {
        let width = if online.in_match { Font::Small.width(line) + 4 } else { room.w };
        let strip = Rect::new(room.x, room.bottom() - row * 10, width, 10);
        page.tint(strip, colour::INK, if online.in_match { 150 } else { 225 });
        page.text(line, strip.x + 2, strip.y + 1, Pen::small(colour::WHITE));
    }
    online.status.into_iter().for_each(|status| page.toast(status));
}

/// A line being typed while the match goes on.
pub(super) fn chat_field(page: &mut Painter<'_>, text: &str) {
    page.text_field(Rect::new(72, 168, 240, 20), text);
    page.key_row(&[("Enter", "send"), ("Esc", "cancel")], WHOLE_PAGE.middle(), 156);
}
