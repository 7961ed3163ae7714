//! The replay viewer's bar, under whatever mode is shown.

use powderkeg_input::Target;
use powderkeg_session::ui::{THUMB, duration};
use powderkeg_session::{Clip, Frame, Moment, Timeline};
use powderkeg_words::{Phrase, Text, text};

use crate::paint::{Painter, Pen, Rect, colour};

const JUMP_WIDTH: i32 = 9;

pub(super) fn draw(painter: &mut Painter<'_>, frame: &Frame, timeline: &Timeline, bar: Rect, whole: Rect) {
    let all = painter.bounds();
    painter.fill(Rect { y: bar.y, ..all }, colour::INK);
    let (track, reach) = if frame.is_for_thumbs() {
        let track = buttons(painter, timeline, bar);
        (track, Rect { y: bar.y, h: bar.h, ..track })
    } else {
        let track = Rect::new(bar.x + 4 + JUMP_WIDTH, bar.y + 1, bar.w - 8 - 2 * JUMP_WIDTH, 5);
        (track, Rect { y: track.y - 6, h: 13, ..track })
    };
    painter.hotspot(reach, Target::Timeline(0));
    draw_track(painter, timeline, track);
    let now = duration(timeline.tick);
    let end = duration(timeline.length);
    let y = track.y + 8;
    let inset = if frame.is_for_thumbs() { 0 } else { JUMP_WIDTH };
    painter.text(&format!("{now} / {end}"), track.x - inset, y + 1, Pen::small(colour::WHITE));
    let speed = match timeline.speed_quarters {
        1 => text!("viewer-quarter"),
        2 => text!("viewer-half"),
        quarters => text!("viewer-times", times = quarters / 4),
    };
    painter.line(speed, track.right() + inset, y + 1, Pen::small(colour::GOLD).right());
    if let Some(status_text) = status_text(timeline).filter(|_| frame.notice.is_none()) {
        painter.toast(&frame.say(status_text), whole, whole);
    }
    if !frame.is_for_thumbs() {
        keys(painter, timeline, bar, track);
    }
}

fn draw_track(painter: &mut Painter<'_>, timeline: &Timeline, track: Rect) {
    let x_of = |tick: u32| track.x + (i64::from(tick) * i64::from(track.w) / i64::from(timeline.length.max(1))) as i32;
    let between = |from: u32, to: u32| Rect { x: x_of(from.min(to)), w: (x_of(from) - x_of(to)).abs(), ..track };
    painter.fill(track, colour::SLATE);
    painter.fill(between(0, timeline.tick), colour::BRONZE);
    if let Some(tick) = timeline.diverged_at {
        painter.fill(between(tick, timeline.tick), colour::RED);
    }
    match timeline.clip {
        Clip::None => {}
        Clip::From(from) => painter.fill(between(from, timeline.tick), colour::SKY),
        Clip::Marked(from, to) => painter.fill(between(from, to), colour::SKY),
        Clip::Exporting(from, to, percent) => {
            painter.fill(between(from, to), colour::SKY);
            painter.fill(between(from, from + (to - from) * u32::from(percent) / 100), colour::GREEN);
        }
    }
    for &(tick, moment) in &timeline.outline.moments {
        match moment {
            Moment::Round => painter.fill(Rect::new(x_of(tick), track.y - 1, 1, 7), colour::WHITE),
            Moment::Knockout(wearing) => {
                painter.fill(Rect::new(x_of(tick) - 2, track.y, 5, 5), colour::INK);
                painter.fill(Rect::new(x_of(tick) - 1, track.y + 1, 3, 3), painter.livery(wearing)[0]);
            }
        }
    }
    painter.rounded(Rect::new(x_of(timeline.tick) - 2, track.y - 1, 4, 7), colour::CREAM);
}

fn status_text(timeline: &Timeline) -> Option<Text> {
    let at = duration;
    Some(match (timeline.clip, timeline.diverged_at) {
        (Clip::From(from), _) => text!("clip-begins", from = at(from)),
        (Clip::Marked(from, to), _) => text!("clip-ready", from = at(from), to = at(to)),
        (Clip::Exporting(.., percent), _) => text!("clip-exporting", percent = percent),
        (Clip::None, Some(tick)) => text!("viewer-differs", tick = tick),
        (Clip::None, None) => timeline.paused.then(|| text!("viewer-paused", tick = timeline.tick))?,
    })
}

fn keys(painter: &mut Painter<'_>, timeline: &Timeline, bar: Rect, track: Rect) {
    for (key, arrow, x) in [("PageUp", "«", track.x - JUMP_WIDTH - 1), ("PageDown", "»", track.right() + 2)] {
        let place = Rect::new(x, track.y - 2, JUMP_WIDTH, 9);
        painter.text(arrow, place.middle(), place.y, Pen::plain(colour::GOLD).centred());
        painter.hotspot(place, powderkeg_input::Key::named(key).map_or(Target::Nothing, Target::Key));
    }
    let (pause, seek) = if timeline.paused {
        (Phrase("viewer-hint-play"), Phrase("viewer-hint-step"))
    } else {
        (Phrase("hint-pause"), Phrase("viewer-hint-seek"))
    };
    let clip = match timeline.clip {
        Clip::None => Phrase("viewer-hint-clip"),
        Clip::From(_) => Phrase("viewer-hint-end"),
        Clip::Marked(..) => Phrase("viewer-gif"),
        Clip::Exporting(..) => Phrase("viewer-hint-stop"),
    };
    let keys = [
        ("Space", Some(pause)),
        ("Esc", Some(if timeline.clip == Clip::None { Phrase("hint-leave") } else { Phrase("hint-cancel") })),
        ("Tab", Some(clip)),
        ("Left", None),
        ("Right", Some(seek)),
        ("Down", None),
        ("Up", Some(Phrase("viewer-hint-speed"))),
        ("PageDown", Some(Phrase("viewer-hint-next"))),
    ];
    let keys = keys.map(|(key, meaning)| (key, meaning.map(|it| painter.say(it)).unwrap_or_default()));
    let most = [(490, 8), (404, 7), (344, 5)].into_iter().find(|&(width, _)| bar.w >= width).map_or(3, |it| it.1);
    // The time and the speed stand at the row's ends.
    let fits = |&count: &usize| count <= most && painter.key_row_width(&keys[..count]) <= bar.w - 72;
    let count = [8, 7, 5, 3].into_iter().find(fits).unwrap_or(2);
    painter.said_key_row(&keys[..count], bar.middle() + 18, track.y + 8);
}

/// Draws the buttons for a touch screen. Returns the track's place, which is between them.
fn buttons(painter: &mut Painter<'_>, timeline: &Timeline, bar: Rect) -> Rect {
    const STRIDE: i32 = THUMB + 3;
    let pause = if timeline.paused { text!("viewer-play") } else { text!("viewer-pause") };
    let escape = if timeline.clip == Clip::None { text!("viewer-leave") } else { text!("viewer-cancel") };
    let clip = match timeline.clip {
        Clip::None => text!("viewer-clip"),
        Clip::From(_) => text!("viewer-end"),
        Clip::Marked(..) => text!("viewer-gif"),
        Clip::Exporting(..) => text!("viewer-stop"),
    };
    let before = [("Esc", escape), ("P", pause), ("PageUp", "«".into())];
    let after = [("PageDown", "»".into()), ("Down", text!("viewer-slow")), ("Up", text!("viewer-fast")), ("Tab", clip)];
    let (left, right) = (bar.x + 2, bar.right() - after.len() as i32 * STRIDE + 1);
    for (x, hints) in [(left, &before[..]), (right, &after[..])] {
        for (column, hint) in (0..).zip(hints) {
            painter.key_button(hint.clone(), Rect::new(x + column * STRIDE, bar.y + 1, STRIDE - 3, THUMB));
        }
    }
    let x = left + before.len() as i32 * STRIDE + 3;
    Rect::new(x, bar.y + 9, right - 6 - x, 5)
}
