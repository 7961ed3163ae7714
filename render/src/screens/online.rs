//! What network play lays over any picture: the latest chat, and word of the connection.

use powderkeg_session::ui::ChatPlace;
use powderkeg_session::{Frame, OnlineView};
use powderkeg_sim::Ticks;

use crate::paint::{Font, Painter, Pen, Rect, colour};

const CHAT_LINE: i32 = 10;
const CHAT_HINT: Ticks = Ticks::seconds(8);

pub(super) fn overlay(painter: &mut Painter<'_>, frame: &Frame, online: &OnlineView) {
    let page = frame.shown.page();
    let (room, opacity) = match page.map_or(ChatPlace::Bottom, |page| page.chat) {
        ChatPlace::Hidden => return,
        ChatPlace::In(room) => (room, 225),
        ChatPlace::Bottom => (Rect::new(74, 192, 236, if online.in_match { 30 } else { 10 }), 150),
    };
    let hint = (page.is_none() && frame.game.tick() < CHAT_HINT).then_some("Press Enter to chat");
    let chat = online.chat.iter().map(String::as_str).chain(hint);
    let lines: Vec<String> = chat.flat_map(|line| Font::Small.wrap(line, room.w - 4)).collect();
    for (row, line) in (1..=room.h / CHAT_LINE).zip(lines.iter().rev()) {
        let width = if online.in_match { Font::Small.width(line) + 4 } else { room.w };
        let strip = Rect::new(room.x, room.bottom() - row * CHAT_LINE, width, CHAT_LINE);
        painter.tint(strip, colour::INK, opacity);
        painter.text(line, strip.x + 2, strip.y + 1, Pen::small(colour::WHITE));
    }
}

/// Why the player's keys do nothing now, if they do not.
pub(super) fn status(frame: &Frame) -> Option<&'static str> {
    let online = frame.online.as_ref()?;
    let is_waiting = !online.is_host && online.in_match && frame.game.is_over();
    online.status.or(is_waiting.then_some("The host chooses what comes next"))
}
