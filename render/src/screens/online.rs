//! What network play adds to the picture: the latest chat, and the connection's status.

use powderkeg_session::ui::{ChatPlace, Page};
use powderkeg_session::{Frame, OnlineView};
use powderkeg_sim::{Match, Ticks};
use powderkeg_words::{Phrase, Text, text};

use super::emotes;
use crate::match_frame::MatchFrame;
use crate::paint::{Font, Painter, Pen, Rect, colour};

const LINE: i32 = 10;
const CHAT_HINT_TICKS: Ticks = Ticks::seconds(8);

/// The newest lines of chat that fit in a rectangle, each with its place and its pen, from the bottom up. A larger font
/// is used only if the newest message fits whole.
fn lines(painter: &Painter<'_>, online: &OnlineView, room: Rect) -> impl Iterator<Item = (String, Rect, Pen)> + use<> {
    let chat: Vec<String> = online.chat.iter().map(|line| painter.say(line)).collect();
    let font = painter.settings.font(Font::Small).fitting(chat.last().map_or("", String::as_str), room.w - 4, room.h);
    let lines: Vec<String> = chat.iter().flat_map(|line| font.wrap(line, room.w - 4)).collect();
    let h = font.pitch().max(LINE);
    let strips = (1..=room.h / h).map(move |row| Rect { y: room.bottom() - row * h, h, ..room });
    lines.into_iter().rev().zip(strips).map(move |(line, strip)| (line, strip, Pen::new(font, colour::WHITE)))
}

pub(super) fn chat_on_page(painter: &mut Painter<'_>, page: &Page, online: &OnlineView) {
    let room = match page.chat {
        ChatPlace::Hidden => return,
        ChatPlace::In(room) => room,
        ChatPlace::Bottom if painter.settings.large_text => Rect::new(74, 195, 236, Font::Large.pitch()),
        ChatPlace::Bottom => Rect::new(74, 198, 236, LINE),
    };
    painter.note_floating();
    for (line, strip, pen) in lines(painter, online, room) {
        painter.tint(strip, colour::INK, 225);
        painter.text(&line, strip.x + 2, strip.y + 1, pen);
    }
}

pub(super) fn chat_in_match(painter: &mut Painter<'_>, frame: &MatchFrame<'_>, online: &OnlineView, mut room: Rect) {
    if emotes::has_button(frame) && !frame.game.is_over() {
        room = emotes::button(painter, room);
    }
    if frame.shown.page().is_none() && !frame.is_for_thumbs() && frame.game.tick() < CHAT_HINT_TICKS {
        // The two hints take turns, since the room may be narrow. Someone who only watches has no emotes.
        let is_second = frame.game.tick().0 >= CHAT_HINT_TICKS.0 / 2 && frame.own_seats != Default::default();
        room.h -= LINE + 1;
        let (key, meaning) =
            if is_second { ("1-4", Phrase("hud-hint-emotes")) } else { ("Enter", Phrase("hud-hint-chat")) };
        let hint = [(key, painter.say(meaning))];
        painter.said_key_row(&hint, room.x + (painter.key_row_width(&hint) / 2).max(28), room.bottom());
    }
    // In a room for one line, chat goes before a ping that is fine.
    let both = LINE + frame.settings.font(Font::Small).pitch().max(LINE);
    let has_room = |is_poor: bool| room.h >= both || (room.h >= LINE && (is_poor || online.chat.is_empty()));
    if let Some(link) = online.link.filter(|link| has_room(link.is_poor)) {
        room.h -= LINE;
        let (words, tone) = match link.is_poor {
            true => (text!("hud-poor-link"), colour::RED),
            false => (text!("hud-ping", ms = link.ping_ms), colour::MUTED),
        };
        let line = Font::Small.fit(&frame.say(words), room.w - 4);
        painter.text(&line, room.x + 2, room.bottom() + 1, Pen::small(tone));
    }
    for (line, strip, pen) in lines(painter, online, room) {
        painter.text(&line, strip.x + 2, strip.y + 1, pen);
    }
}

/// A line that is being written takes the place of the top bar.
pub(super) fn chat_line(painter: &mut Painter<'_>, text: &str, bar: Rect) {
    painter.fill(Rect { h: bar.h - 1, ..bar }, colour::PANEL);
    let keys = [("Enter", painter.say(Phrase("hud-hint-send"))), ("Esc", painter.say(Phrase("hint-cancel")))];
    let width = (painter.key_row_width(&keys) + 2).max(116);
    painter.text_field(Rect { w: bar.w - width, ..bar }, text);
    painter.said_key_row(&keys, bar.right() - width / 2, bar.y + 2);
}

/// The status line: why the player cannot play at the moment, or after a match what they earned or wait for. It is
/// hidden while they type.
pub(super) fn status(frame: &Frame) -> Option<Text> {
    let online = frame.online.as_ref().filter(|_| frame.shown.page().is_none_or(|page| page.typed().is_none()))?;
    let is_waiting = !online.is_host && online.in_match && frame.game.as_ref().is_some_and(Match::is_over);
    online.status.map(Text::from).or(is_waiting.then_some(if !online.news.is_empty() {
        online.news.clone()
    } else if online.on_server {
        text!("hud-soon-lobby")
    } else {
        text!("hud-host-chooses")
    }))
}
