//! The replay viewer's bar, under whatever mode is shown.

use powderkeg_input::Target;
use powderkeg_session::ui::{THUMB, duration};
use powderkeg_session::{Clip, Frame, Moment, Timeline};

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
    let speed = format!("{}×", timeline.speed_quarters as f32 / 4.0);
    painter.text(&speed, track.right() + inset, y + 1, Pen::small(colour::GOLD).right());
    if let Some(status_text) = status_text(timeline).filter(|_| frame.notice.is_none()) {
        painter.toast(&status_text, whole);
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

fn status_text(timeline: &Timeline) -> Option<String> {
    let at = duration;
    Some(match (timeline.clip, timeline.diverged_at) {
        (Clip::From(from), _) => format!("The clip begins at {}; now go to its end", at(from)),
        (Clip::Marked(from, to), _) => format!("A clip from {} to {} is ready to export", at(from), at(to)),
        (Clip::Exporting(.., percent), _) => format!("Exporting the GIF, {percent}%"),
        (Clip::None, Some(tick)) => format!("This replay differs from its recording since tick {tick}"),
        (Clip::None, None) => timeline.paused.then(|| format!("Paused at tick {}", timeline.tick))?,
    })
}

/// The labels for Esc and Tab, which depend on the state of the clip.
fn clip_words(timeline: &Timeline) -> (&'static str, &'static str) {
    match timeline.clip {
        Clip::None => ("leave", "clip"),
        Clip::From(_) => ("cancel", "end"),
        Clip::Marked(..) => ("cancel", "GIF"),
        Clip::Exporting(..) => ("cancel", "stop"),
    }
}

fn keys(painter: &mut Painter<'_>, timeline: &Timeline, bar: Rect, track: Rect) {
    for (key, arrow, x) in [("PageUp", "«", track.x - JUMP_WIDTH - 1), ("PageDown", "»", track.right() + 2)] {
        let place = Rect::new(x, track.y - 2, JUMP_WIDTH, 9);
        painter.text(arrow, place.middle(), place.y, Pen::plain(colour::GOLD).centred());
        painter.hotspot(place, powderkeg_input::Key::named(key).map_or(Target::Nothing, Target::Key));
    }
    let (pause, seek) = if timeline.paused { ("play", "step") } else { ("pause", "seek") };
    let (escape, clip) = clip_words(timeline);
    let keys = [
        ("Space", pause),
        ("Esc", escape),
        ("Tab", clip),
        ("Left", ""),
        ("Right", seek),
        ("Down", ""),
        ("Up", "speed"),
        ("PageDown", "next"),
    ];
    let count = [(490, 8), (404, 7), (344, 5)].into_iter().find(|&(width, _)| bar.w >= width).map_or(3, |it| it.1);
    painter.key_row(&keys[..count], bar.middle() + 18, track.y + 8);
}

/// Draws the buttons for a touch screen. Returns the track's place, which is between them.
fn buttons(painter: &mut Painter<'_>, timeline: &Timeline, bar: Rect) -> Rect {
    const STRIDE: i32 = THUMB + 3;
    let pause = if timeline.paused { "play" } else { "pause" };
    let (escape, clip) = clip_words(timeline);
    let before = [("Esc", escape), ("P", pause), ("PageUp", "«")];
    let after = [("PageDown", "»"), ("Down", "slow"), ("Up", "fast"), ("Tab", clip)];
    let (left, right) = (bar.x + 2, bar.right() - after.len() as i32 * STRIDE + 1);
    for (x, hints) in [(left, &before[..]), (right, &after[..])] {
        for (column, &hint) in (0..).zip(hints) {
            painter.key_button(hint, Rect::new(x + column * STRIDE, bar.y + 1, STRIDE - 3, THUMB));
        }
    }
    let x = left + before.len() as i32 * STRIDE + 3;
    Rect::new(x, bar.y + 9, right - 6 - x, 5)
}
