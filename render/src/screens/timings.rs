//! The graph that F3 shows: how long the latest ticks and frames took, part by part.

use std::time::Duration;

use powderkeg_sim::sorting::OrderBy;
use powderkeg_timing::{Blame, History, Lap, Part};
use powderkeg_words::{Phrase, Text, text};

use crate::Canvas;
use crate::paint::{Font, Painter, Pen, Rect, colour};

const WIDTH: i32 = History::LENGTH as i32 * 2;
const BARS_HEIGHT: i32 = 30;
const LINE: i32 = 10;
const GRAPH_HEIGHT: i32 = LINE * 3 + BARS_HEIGHT + 4;
/// The times that the top of a graph may stand for. A frame lasts 16.7 ms.
const SCALES_US: [u64; 9] = [100, 200, 500, 1_000, 2_000, 4_000, 8_000, 16_700, 50_000];

/// Draws over the picture, in its bottom left corner.
pub fn draw_timings(canvas: &mut Canvas, ticks: &History, frames: &History) {
    let (width, height) = (canvas.screen.width, canvas.screen.height);
    let scale = (width / (WIDTH * 2)).min(height / (GRAPH_HEIGHT * 4)).max(1);
    let panel = Rect::new(0, 0, WIDTH + 8, GRAPH_HEIGHT * 2 + 4);
    let mut painter = canvas.overlay_at(scale, (0, height - panel.h * scale));
    painter.tint(panel, colour::INK, 216);
    graph(&mut painter, |time, part| text!("timings-tick", time = time, part = part), ticks, 4);
    graph(&mut painter, |time, part| text!("timings-frame", time = time, part = part), frames, 4 + GRAPH_HEIGHT);
}

fn graph(painter: &mut Painter<'_>, heading: fn(Text, Text) -> Text, history: &History, top: i32) {
    let Some(slowest) = history.laps().max_by_key(|lap| lap.total()) else { return };
    painter.line(heading(milliseconds(slowest.total()), blamed(slowest.blame)), 4, top, Pen::small(colour::WHITE));

    let full = full_scale(history);
    let bars = Rect::new(4, top + LINE, WIDTH, BARS_HEIGHT);
    painter.tint(bars, colour::SLATE, 128);
    for (age, lap) in (1..).zip(history.laps().rev()) {
        bar(painter, lap, Rect { x: bars.right() - age * 2, w: 2, ..bars }, full);
    }
    let label = painter.say(text!("timings-top", time = milliseconds(full)));
    painter.tint(Rect { w: Font::Small.width(&label) + 3, h: LINE, ..bars }, colour::INK, 216);
    painter.text(&label, bars.x + 1, bars.y + 1, Pen::small(colour::MUTED));

    let (mut x, mut y) = (bars.x, bars.bottom() + 2);
    for part in Part::ALL.into_iter().filter(|&part| history.laps().any(|lap| !lap.of(part).is_zero())) {
        let name = painter.say(name(part));
        if x + Font::Small.width(&name) > bars.right() {
            (x, y) = (bars.x, y + LINE);
        }
        x = painter.text(&name, x, y, Pen::small(tone(part))) + 5;
    }
}

/// The least scale that holds nine bars in ten, so that one spike does not flatten the rest.
fn full_scale(history: &History) -> Duration {
    let fits = |scale: &Duration| history.laps().filter(|lap| lap.total() > *scale).count() <= History::LENGTH / 10;
    let scales = SCALES_US.map(Duration::from_micros);
    scales.into_iter().find(fits).unwrap_or(scales[scales.len() - 1])
}

/// Stacks a lap's parts from the bottom of `column`, whose top stands for `full`.
fn bar(painter: &mut Painter<'_>, lap: &Lap, column: Rect, full: Duration) {
    let height_of = |time: Duration| (time.min(full).as_nanos() * column.h as u128).div_ceil(full.as_nanos()) as i32;
    let mut below = Duration::ZERO;
    let mut parts = Part::ALL;
    // The longest comes first, so that it gets the pixel of a very short bar.
    parts.order_by(|&part| std::cmp::Reverse(lap.of(part)));
    for part in parts {
        let (from, to) = (height_of(below), height_of(below + lap.of(part)));
        painter.fill(Rect { y: column.bottom() - to, h: to - from, ..column }, tone(part));
        below += lap.of(part);
    }
}

fn tone(part: Part) -> u32 {
    match part {
        Part::Bots | Part::Draw => colour::GOLD,
        Part::Rules | Part::Present => colour::SKY,
        Part::Record | Part::Recorder => colour::GREEN,
        Part::Agents => colour::RED,
        Part::Commands => colour::CREAM,
        Part::Publish => colour::LIVERIES[7][1],
        Part::Session => colour::MUTED,
    }
}

fn milliseconds(time: Duration) -> Text {
    let hundredths = format!("{:02}", time.subsec_micros() % 1000 / 10);
    text!("timings-ms", whole = time.as_millis() as u64, hundredths = hundredths)
}

/// The detail is left as the log names it, so that it can be looked up there.
fn blamed(Blame { part, detail, .. }: Blame) -> Text {
    let part = Part::ALL.into_iter().find(|it| it.slug() == part).map_or(part.into(), |it| Text::from(name(it)));
    match detail {
        Some(detail) => text!("timings-detail", part = part, detail = detail),
        None => part,
    }
}

fn name(part: Part) -> Phrase {
    match part {
        Part::Commands => Phrase("timings-commands"),
        Part::Agents => Phrase("timings-agents"),
        Part::Bots => Phrase("timings-bots"),
        Part::Rules => Phrase("timings-rules"),
        Part::Record => Phrase("timings-record"),
        Part::Session => Phrase("timings-session"),
        Part::Publish => Phrase("timings-publish"),
        Part::Draw => Phrase("timings-draw"),
        Part::Present => Phrase("timings-present"),
        Part::Recorder => Phrase("timings-recorder"),
    }
}
