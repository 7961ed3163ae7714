//! Who knocked out whom, in the top bar, where it covers none of the fight.

use powderkeg_session::ceremony::{News, Word};
use powderkeg_session::ui::seat_name;

use super::fast_forward;
use crate::match_frame::MatchFrame;
use crate::paint::{Font, Painter, Pen, Rect, colour};

const SPACE: i32 = 4;
/// Half the width of what is in the middle of the bar: the clock, or the words "SUDDEN DEATH".
const CLOCK_HALF_WIDTH: i32 = 22;
const SUDDEN_DEATH_HALF_WIDTH: i32 = 39;
/// If less than this is free left of the clock, the line covers the clock too.
const LEAST_ROOM: i32 = 125;

/// Draws the latest news over the left of the bar. While there is none, the fast-forward prompt may go there.
pub(super) fn draw(painter: &mut Painter<'_>, frame: &MatchFrame<'_>, bar: Rect) {
    let middle = if frame.game.standing().time_left.is_some_and(|left| left.0 > 0) {
        CLOCK_HALF_WIDTH
    } else {
        SUDDEN_DEATH_HALF_WIDTH
    };
    let width = if bar.w / 2 - middle < LEAST_ROOM { bar.w / 2 + middle } else { bar.w / 2 - middle };
    let room = Rect { w: width, h: bar.h - 1, ..bar };
    if let Some(news) = News::of(frame.game) {
        painter.fill(room, colour::PANEL);
        painter.rounded(room.inset(1), colour::INK);
        painter.icon(if matches!(news, News::BackIn(_)) { "heart" } else { "skull" }, room.x + 4, room.y + 3);
        line(painter, frame, news, Rect::new(room.x + 16, room.y + 3, room.w - 19, 10));
    } else if let Some(prompt) = frame.ceremony.fast_forward.filter(|_| super::cart_advice(frame).is_none()) {
        painter.fill(room, colour::PANEL);
        fast_forward::draw(painter, frame, prompt, room);
    }
}

/// Draws a line of news, with each name in its player's colour. It uses the larger font if that fits.
pub(super) fn line(painter: &mut Painter<'_>, frame: &MatchFrame<'_>, news: News, room: Rect) {
    let seats = &frame.game.setup().seats;
    let words = news.words();
    let spelt = |word: &Word| match *word {
        Word::Name(seat) => seat_name(&seats[seat.index()], seat.index()),
        Word::Text(text) => text.to_owned(),
    };
    let is_name = |word: &&Word| matches!(word, Word::Name(_));
    let is_roomy = words.iter().map(|word| Font::Plain.width(&spelt(word)) + SPACE).sum::<i32>() <= room.w;
    let (font, y) = if is_roomy { (Font::Plain, room.y) } else { (Font::Small, room.y + 1) };
    let taken: i32 = words.iter().filter(|word| !is_name(word)).map(|word| font.width(&spelt(word)) + 2 * SPACE).sum();
    let name_width = if is_roomy { room.w } else { (room.w - taken) / words.iter().filter(is_name).count() as i32 };
    let mut x = room.x;
    for word in &words {
        let (text, colour) = match *word {
            Word::Name(seat) => {
                (font.fit_name(&spelt(word), name_width), painter.livery(seats[seat.index()].colour)[0])
            }
            Word::Text(text) => (text.to_owned(), colour::CREAM),
        };
        x = painter.text(&text, x, y, Pen { font, ..Pen::small(colour) }) + SPACE;
    }
}
