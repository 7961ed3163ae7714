//! The numbers in the arena: what has just been earned, and who is who.

use powderkeg_sim::world::{Event, Life, World};
use powderkeg_sim::{Match, Ticks, Tile};

use super::heroes::SADDLE;
use super::{Dressing, TILE, foot};
use crate::art;
use crate::paint::{Look, Painter, Rect, colour};

const FLOAT_TICKS: u32 = 50;
const PLUS: u32 = 10;

/// Points and gold, rising from where they were won.
pub(super) fn draw_earnings(painter: &mut Painter<'_>, world: &World, dressing: Dressing) {
    for (at, event) in world.events.since(world.now - Ticks(FLOAT_TICKS)) {
        let (place, lift, gold) = match event {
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
            painter.image_as(numerals.frame(sign), left + dx, y + dy, inked(colour::INK));
        }
        painter.image_as(numerals.frame(sign), left, y, inked(tone));
    }
}

fn inked(tone: u32) -> Look {
    Look { livery: Some([tone; 3]), ..Look::default() }
}

/// Each player's number, over everything else. Someone who is alone needs none.
pub(super) fn draw_badges(painter: &mut Painter<'_>, game: &Match) {
    let (world, numerals) = (game.world(), art::get("numerals", ""));
    for player in world.players.iter().filter(|player| player.is_in() && world.players.len() > 1) {
        let ((x, y), index) = (foot(player.pos), player.seat.index());
        let lift = if player.mount.is_some() || player.life != Life::Alive { SADDLE } else { 0 };
        let tab = Rect::new(x - 3, (y - 30 - lift).max(0), 5, 7);
        let behind = Tile::new(tab.middle() / TILE, (tab.y + 3) / TILE);
        let over_fire = world.grid[behind].is_burning(world.now);
        if !over_fire {
            let over_bomb = world.bombs.iter().any(|bomb| bomb.tile() == behind);
            painter.tint(tab, colour::INK, if over_bomb { 90 } else { 220 });
        }
        let tone = if over_fire { colour::INK } else { painter.livery(game.setup().seats[index].colour)[0] };
        painter.image_as(numerals.frame(index as u32 + 1), tab.x + 1, tab.y + 1, inked(tone));
    }
}
