//! The replay viewer's bar, under whatever mode is shown.

use powderkeg_input::Target;
use powderkeg_session::ui::THUMB;
use powderkeg_session::{Frame, Timeline};
use powderkeg_sim::Ticks;

use super::widgets::clock;
use crate::paint::{Painter, Pen, Rect, colour};

pub(super) fn draw(page: &mut Painter<'_>, frame: &Frame, timeline: &Timeline, bar: Rect, whole: Rect) {
    let all = page.everything();
    page.fill(Rect { y: bar.y, ..all }, colour::INK);
    let (track, reach) = if frame.is_for_thumbs() {
        let track = buttons(page, timeline, bar);
        (track, Rect { y: bar.y, h: bar.h, ..track })
    } else {
        let track = Rect::new(bar.x + 4, bar.y + 1, bar.w - 8, 5);
        (track, Rect { y: track.y - 6, h: 13, ..track })
    };
    page.fill(track, colour::SLATE);
    page.hotspot(reach, Target::Timeline(0));
    let x_of = |tick: u32| track.x + (i64::from(tick) * i64::from(track.w) / i64::from(timeline.length.max(1))) as i32;
    page.fill(Rect { w: x_of(timeline.tick) - track.x, ..track }, colour::BRONZE);
    if let Some(tick) = timeline.diverged_at {
        page.fill(Rect { x: x_of(tick), w: x_of(timeline.tick) - x_of(tick), ..track }, colour::RED);
        page.toast(&format!("This replay differs from its recording since tick {tick}"), whole);
    }
    page.rounded(Rect::new(x_of(timeline.tick) - 2, track.y - 1, 4, 7), colour::CREAM);

    let (now, end, y) = (clock(Ticks(timeline.tick)), clock(Ticks(timeline.length)), track.y + 8);
    page.text(&format!("{now} / {end}"), track.x, y + 1, Pen::small(colour::WHITE));
    let speed = format!("{}×", timeline.speed_quarters as f32 / 4.0);
    page.text(&speed, track.right(), y + 1, Pen::small(colour::GOLD).right());
    if timeline.paused {
        page.toast(&format!("Paused at tick {}", timeline.tick), whole);
    }
    if frame.is_for_thumbs() {
        return;
    }
    let (pause, seek) = if timeline.paused { ("play", "step") } else { ("hold", "seek") };
    let keys = [("Space", pause), ("Esc", "leave"), ("Left", ""), ("Right", seek), ("Down", ""), ("Up", "speed")];
    page.key_row(&keys[..if bar.w < 340 { 2 } else { keys.len() }], bar.middle() + 18, y);
}

/// For thumbs. Returns the track, which lies between them.
fn buttons(page: &mut Painter<'_>, timeline: &Timeline, bar: Rect) -> Rect {
    const WIDTH: i32 = 40;
    let (left, right) = (bar.x + 2, bar.right() - 2 * (WIDTH + 3) + 1);
    let pause = if timeline.paused { "play" } else { "hold" };
    for (x, pair) in [(left, [("Esc", "leave"), ("P", pause)]), (right, [("Down", "slower"), ("Up", "faster")])] {
        for (column, hint) in (0..).zip(pair) {
            page.key_button(hint, Rect::new(x + column * (WIDTH + 3), bar.y + 1, WIDTH, THUMB));
        }
    }
    let x = left + 2 * (WIDTH + 3) + 3;
    Rect::new(x, bar.y + 6, right - 6 - x, 5)
}
