//! Who knocked out whom, or scored, in the top bar, where it covers none of the fight.

use powderkeg_session::ceremony::{News, Word};
use powderkeg_session::ui::seat_name;

use super::fast_forward;
use crate::match_frame::MatchFrame;
use crate::paint::{Font, Painter, Pen, Rect, colour};
use crate::screens::overlays::Overlays;

const SPACE: i32 = 4;
/// Half the width of what is in the middle of the bar: the clock, or the words "SUDDEN DEATH".
const CLOCK_HALF_WIDTH: i32 = 22;
pub(super) const SUDDEN_DEATH_HALF_WIDTH: i32 = 39;
/// If less than this is free left of the clock, the line goes under the bar.
const LEAST_ROOM: i32 = 125;
const WIDTH_UNDER_BAR: i32 = 170;

/// Draws the latest news left of the clock, if there is room.
pub(super) fn draw_in_bar(painter: &mut Painter<'_>, frame: &MatchFrame<'_>, bar: Rect) {
    if let Some(room) = room_in_bar(frame, bar).filter(|_| has_something_to_say(frame)) {
        draw(painter, frame, room);
    }
}

pub(super) fn draw_under_narrow_bar(overlays: &mut Overlays<'_>, frame: &MatchFrame<'_>) {
    let bar = overlays.layout.bar;
    if room_in_bar(frame, bar).is_none() && has_something_to_say(frame) {
        overlays.show_at_top((WIDTH_UNDER_BAR, bar.h - 1), |painter, room| draw(painter, frame, room));
    }
}

fn room_in_bar(frame: &MatchFrame<'_>, bar: Rect) -> Option<Rect> {
    let has_time = frame.game.standing().time_left.is_some_and(|left| left.0 > 0);
    let width = bar.w / 2 - if has_time { CLOCK_HALF_WIDTH } else { SUDDEN_DEATH_HALF_WIDTH };
    (width >= LEAST_ROOM).then_some(Rect { w: width, h: bar.h - 1, ..bar })
}

fn has_something_to_say(frame: &MatchFrame<'_>) -> bool {
    frame.ceremony.fast_forward.is_some() || News::of(frame.game).is_some()
}

/// While there is no news, the fast-forward prompt takes its place.
fn draw(painter: &mut Painter<'_>, frame: &MatchFrame<'_>, room: Rect) {
    painter.fill(room, colour::PANEL);
    if let Some(news) = News::of(frame.game) {
        painter.rounded(room.inset(1), colour::INK);
        painter.icon(news.icon(), room.x + 4, room.y + 3);
        line(painter, frame, news, Rect::new(room.x + 16, room.y + 3, room.w - 19, 10));
    } else if let Some(prompt) = frame.ceremony.fast_forward {
        fast_forward::draw(painter, frame, prompt, room);
    }
}

/// Draws a line of news, with each name in its player's colour. It uses the larger font if that fits.
pub(super) fn line(painter: &mut Painter<'_>, frame: &MatchFrame<'_>, news: News, room: Rect) {
    let seats = &frame.game.setup().seats;
    let words = news.words(frame.settings.language);
    let spelt = |word: &Word| match *word {
        Word::Name(seat) => frame.say(seat_name(&seats[seat.index()], seat.index())),
        Word::Text(ref text) => text.trim().to_owned(),
    };
    let is_name = |word: &&Word| matches!(word, Word::Name(_));
    let is_roomy = words.iter().map(|word| Font::Plain.width(&spelt(word)) + SPACE).sum::<i32>() <= room.w;
    let (font, y) = if is_roomy { (Font::Plain, room.y) } else { (Font::Small, room.y + 1) };
    let taken: i32 = words.iter().filter(|word| !is_name(word)).map(|word| font.width(&spelt(word)) + 2 * SPACE).sum();
    let name_width =
        if is_roomy { room.w } else { (room.w - taken) / words.iter().filter(is_name).count().max(1) as i32 };
    let mut x = room.x;
    for word in &words {
        let pen = |colour| Pen { font, ..Pen::small(colour) };
        x = match word {
            Word::Name(seat) => {
                let tone = painter.livery(seats[seat.index()].colour)[0];
                painter.text(&font.fit_name(&spelt(word), name_width), x, y, pen(tone))
            }
            // Not every language has spaces round a name.
            Word::Text(text) => {
                let space = |is_there: bool| if is_there { SPACE } else { 0 };
                let left = x + space(text.starts_with(' '));
                painter.text(text.trim(), left, y, pen(colour::CREAM)) + space(text.trim_start().ends_with(' '))
            }
        };
    }
}
