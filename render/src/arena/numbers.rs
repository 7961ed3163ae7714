//! What has just been earned, as numbers in the arena.

use powderkeg_sim::Ticks;
use powderkeg_sim::world::{Event, World};

use super::{Dressing, foot};
use crate::art;
use crate::paint::{Look, Painter, colour};

const FLOAT_TICKS: u32 = 50;
const PLUS: u32 = 10;

/// Points and gold, rising from where they were won.
pub(super) fn draw_earnings(painter: &mut Painter<'_>, world: &World, dressing: Dressing) {
    for (at, event) in world.events.since(world.now - Ticks(FLOAT_TICKS)) {
        let (place, lift, gold) = match event {
            _ if dressing.sight.hides(world, event) => continue,
            Event::BlockBroken { tile, .. } => (tile.centre(), 10, 0),
            Event::MonsterKilled { pos, .. } => (pos, 16, 0),
            // It starts over the head of whoever took it.
            Event::Collected { tile, pickup, .. } => (tile.centre(), 28, pickup.gold()),
            _ => continue,
        };
        let points = dressing.points.map_or(0, |points| points(event));
        let (amount, tone) = if gold > 0 { (gold, colour::GOLD) } else { (points, colour::CREAM) };
        if amount > 0 {
            let ((x, y), rise) = (foot(place), (3 * (world.now - at).0).isqrt() as i32);
            float(painter, amount, (x, (y - lift - rise).max(1)), tone);
        }
    }
}

fn float(painter: &mut Painter<'_>, amount: u32, (x, y): (i32, i32), tone: u32) {
    let (numerals, digits) = (art::get("numerals", ""), amount.ilog10() + 1);
    let signs = [PLUS].into_iter().chain((0..digits).rev().map(|place| amount / 10_u32.pow(place) % 10));
    for (left, sign) in (x - 2 * digits as i32 - 1..).step_by(4).zip(signs) {
        for (dx, dy) in [(-1, 0), (1, 0), (0, -1), (0, 1), (1, 1)] {
            painter.image_as(numerals.frame(sign), left + dx, y + dy, Look::inked(colour::INK));
        }
        painter.image_as(numerals.frame(sign), left, y, Look::inked(tone));
    }
}
