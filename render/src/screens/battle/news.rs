//! Who knocked out whom, in the top bar, where it covers none of the fight.

use powderkeg_session::Frame;
use powderkeg_session::ceremony::{News, Word};
use powderkeg_session::ui::seat_name;

use super::hurry;
use crate::paint::{Font, Painter, Pen, Rect, colour};

const SPACE: i32 = 4;
/// What the middle of the bar needs to either side: for the clock, and for the words of sudden death.
const CLOCK: i32 = 22;
const SUDDEN_DEATH: i32 = 39;
/// A line that would have less than this covers the clock too.
const LEAST_ROOM: i32 = 125;

/// It takes the place of what is at the bar's left. Between the news, so does the prompt to hurry.
pub(super) fn draw(page: &mut Painter<'_>, frame: &Frame, bar: Rect) {
    let middle = if frame.game.standing().time_left.is_some_and(|left| left.0 > 0) { CLOCK } else { SUDDEN_DEATH };
    let width = if bar.w / 2 - middle < LEAST_ROOM { bar.w / 2 + middle } else { bar.w / 2 - middle };
    let room = Rect { w: width, h: bar.h - 1, ..bar };
    if let Some(news) = News::of(&frame.game) {
        page.fill(room, colour::PANEL);
        page.rounded(room.inset(1), colour::INK);
        page.icon(if matches!(news, News::BackIn(_)) { "heart" } else { "skull" }, room.x + 4, room.y + 3);
        line(page, frame, news, Rect::new(room.x + 16, room.y + 3, room.w - 19, 10));
    } else if let Some(prompt) = frame.ceremony.hurry.filter(|_| super::cart_advice(frame).is_none()) {
        page.fill(room, colour::PANEL);
        hurry::draw(page, frame, prompt, room);
    }
}

/// The words, with each name in its player's colour, in the larger font if they fit.
pub(super) fn line(page: &mut Painter<'_>, frame: &Frame, news: News, room: Rect) {
    let (seats, words) = (&frame.game.setup().seats, news.words());
    let spelt = |word: &Word| match *word {
        Word::Name(seat) => seat_name(&seats[seat.index()], seat.index()),
        Word::Text(text) => text.to_owned(),
    };
    let is_name = |word: &&Word| matches!(word, Word::Name(_));
    let is_roomy = words.iter().map(|word| Font::Plain.width(&spelt(word)) + SPACE).sum::<i32>() <= room.w;
    let (font, y) = if is_roomy { (Font::Plain, room.y) } else { (Font::Small, room.y + 1) };
    let taken: i32 = words.iter().filter(|word| !is_name(word)).map(|word| font.width(&spelt(word)) + 2 * SPACE).sum();
    let for_a_name = if is_roomy { room.w } else { (room.w - taken) / words.iter().filter(is_name).count() as i32 };
    let mut x = room.x;
    for word in &words {
        let (text, colour) = match *word {
            Word::Name(seat) => (font.fit_name(&spelt(word), for_a_name), page.livery(seats[seat.index()].colour)[0]),
            Word::Text(text) => (text.to_owned(), colour::CREAM),
        };
        x = page.text(&text, x, y, Pen { font, ..Pen::small(colour) }) + SPACE;
    }
}
