//! The replay viewer's bar, under whatever mode is shown.

use powderkeg_input::Target;
use powderkeg_session::Timeline;
use powderkeg_sim::Ticks;

use super::widgets::clock;
use crate::paint::{Painter, Pen, Rect, colour};

pub(super) fn draw(page: &mut Painter<'_>, timeline: &Timeline, bar: Rect, whole: Rect) {
    let all = page.everything();
    page.fill(Rect { y: bar.y, ..all }, colour::INK);
    let track = Rect::new(bar.x + 4, bar.y + 1, bar.w - 8, 5);
    page.fill(track, colour::SLATE);
    page.hotspot(Rect { y: track.y - 6, h: 13, ..track }, Target::Timeline(0));
    let x_of = |tick: u32| track.x + (i64::from(tick) * i64::from(track.w) / i64::from(timeline.length.max(1))) as i32;
    page.fill(Rect { w: x_of(timeline.tick) - track.x, ..track }, colour::BRONZE);
    if let Some(tick) = timeline.diverged_at {
        page.fill(Rect { x: x_of(tick), w: x_of(timeline.tick) - x_of(tick), ..track }, colour::RED);
        page.toast(&format!("This replay differs from its recording since tick {tick}"), whole);
    }
    page.rounded(Rect::new(x_of(timeline.tick) - 2, track.y - 1, 4, 7), colour::CREAM);

    let (now, end, y) = (clock(Ticks(timeline.tick)), clock(Ticks(timeline.length)), bar.y + 9);
    page.text(&format!("{now} / {end}"), track.x, y + 1, Pen::small(colour::WHITE));
    let speed = format!("{}×", timeline.speed_quarters as f32 / 4.0);
    page.text(&speed, track.right(), y + 1, Pen::small(colour::GOLD).right());
    if timeline.paused {
        page.toast(&format!("Paused at tick {}", timeline.tick), whole);
    }
    let (pause, seek) = if timeline.paused { ("play", "step") } else { ("hold", "seek") };
    let keys = [("Space", pause), ("Esc", "leave"), ("Left", ""), ("Right", seek), ("Down", ""), ("Up", "speed")];
    page.key_row(&keys[..if bar.w < 340 { 2 } else { keys.len() }], bar.middle() + 18, y);
}
