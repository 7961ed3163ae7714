//! The floating numbers that show points and gold as they are earned, and coins as they are spilled.

use powderkeg_sim::content::Goal;
use powderkeg_sim::world::{Event, World};
use powderkeg_sim::{Ticks, Tile};

use super::{ArenaStyle, foot};
use crate::art;
use crate::paint::{Look, Painter, colour};

const FLOAT_TICKS: u32 = 50;
/// The frames of the signs in the numerals' sprite.
const PLUS: u32 = 10;
const MINUS: u32 = 11;

/// Points and gold, rising from where they were won.
pub(super) fn draw_earnings(painter: &mut Painter<'_>, world: &World, style: ArenaStyle) {
    for (at, event) in world.events.since(world.now - Ticks(FLOAT_TICKS)) {
        let is_rush = world.goal() == Goal::Gold;
        let (place, lift, gold) = match event {
            _ if style.viewpoint.hides(world, event) => continue,
            Event::BlockBroken { tile, .. } => (tile.centre(), 10, 0),
            Event::MonsterKilled { pos, .. } => (pos, 16, 0),
            // The number starts above the head of the player who took the pickup.
            Event::Collected { tile, pickup, .. } => {
                (tile.centre(), 28, if is_rush { pickup.coins() } else { pickup.gold() })
            }
            Event::Killed { seat, .. } if is_rush => {
                (world.player(seat).pos, 28, coins_spilled(world, at, world.player(seat).tile()))
            }
            _ => continue,
        };
        let points = style.points.map_or(0, |points| points(event));
        let (sign, amount, tone) = match event {
            Event::Killed { .. } => (MINUS, gold, colour::RED),
            _ if gold > 0 => (PLUS, gold, colour::GOLD),
            _ => (PLUS, points, colour::CREAM),
        };
        if amount > 0 {
            let (x, y) = foot(place);
            let rise = (3 * (world.now - at).0).isqrt() as i32;
            draw_amount(painter, sign, amount, (x, (y - lift - rise).max(1)), tone);
        }
    }
}

fn coins_spilled(world: &World, at: Ticks, tile: Tile) -> u32 {
    let coins = |(then, event): (Ticks, Event)| match event {
        Event::Spilled { pickup, from, .. } if (then, from) == (at, tile) => pickup.coins(),
        _ => 0,
    };
    world.events.since(at).map(coins).sum()
}

/// A number's digits, from the left.
pub(super) fn digits(number: u32) -> impl Iterator<Item = u32> {
    (0..=number.max(1).ilog10()).rev().map(move |place| number / 10_u32.pow(place) % 10)
}

fn draw_amount(painter: &mut Painter<'_>, sign: u32, amount: u32, (x, y): (i32, i32), tone: u32) {
    let numerals = art::get("numerals", "");
    let glyphs = [sign].into_iter().chain(digits(amount));
    for (left, glyph) in (x - 2 * digits(amount).count() as i32 - 1..).step_by(4).zip(glyphs) {
        for (dx, dy) in [(-1, 0), (1, 0), (0, -1), (0, 1), (1, 1)] {
            painter.image_as(numerals.frame(glyph), left + dx, y + dy, Look::inked(colour::INK));
        }
        painter.image_as(numerals.frame(glyph), left, y, Look::inked(tone));
    }
}
