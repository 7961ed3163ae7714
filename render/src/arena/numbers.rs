//! The floating numbers that show points and gold as they are earned.

use powderkeg_sim::Ticks;
use powderkeg_sim::world::{Event, World};

use super::{ArenaStyle, foot};
use crate::art;
use crate::paint::{Look, Painter, colour};

const FLOAT_TICKS: u32 = 50;
/// The frame of the plus sign in the numerals' sprite.
const PLUS: u32 = 10;

/// Points and gold, rising from where they were won.
pub(super) fn draw_earnings(painter: &mut Painter<'_>, world: &World, style: ArenaStyle) {
    for (at, event) in world.events.since(world.now - Ticks(FLOAT_TICKS)) {
        let (place, lift, gold) = match event {
            _ if style.viewpoint.hides(world, event) => continue,
            Event::BlockBroken { tile, .. } => (tile.centre(), 10, 0),
            Event::MonsterKilled { pos, .. } => (pos, 16, 0),
            // The number starts above the head of the player who took the pickup.
            Event::Collected { tile, pickup, .. } => (tile.centre(), 28, pickup.gold()),
            _ => continue,
        };
        let points = style.points.map_or(0, |points| points(event));
        let (amount, tone) = if gold > 0 { (gold, colour::GOLD) } else { (points, colour::CREAM) };
        if amount > 0 {
            let (x, y) = foot(place);
            let rise = (3 * (world.now - at).0).isqrt() as i32;
            draw_amount(painter, amount, (x, (y - lift - rise).max(1)), tone);
        }
    }
}

fn draw_amount(painter: &mut Painter<'_>, amount: u32, (x, y): (i32, i32), tone: u32) {
    let numerals = art::get("numerals", "");
    let digits = amount.ilog10() + 1;
    let glyphs = [PLUS].into_iter().chain((0..digits).rev().map(|place| amount / 10_u32.pow(place) % 10));
    for (left, glyph) in (x - 2 * digits as i32 - 1..).step_by(4).zip(glyphs) {
        for (dx, dy) in [(-1, 0), (1, 0), (0, -1), (0, 1), (1, 1)] {
            painter.image_as(numerals.frame(glyph), left + dx, y + dy, Look::inked(colour::INK));
        }
        painter.image_as(numerals.frame(glyph), left, y, Look::inked(tone));
    }
}
