//! The crown of the crown goal, on the floor or on a player. In a round of gold, the leader wears one.

use powderkeg_sim::Ticks;
use powderkeg_sim::world::{Player, World};

use super::{TILE, coins, foot};
use crate::art;
use crate::paint::{Look, Painter, Rect, colour};

/// How much taller it makes its wearer.
pub(super) const HEIGHT: i32 = 5;

pub(super) fn is_worn_by(world: &World, player: &Player) -> bool {
    world.crown.is_some_and(|crown| crown.holder == Some(player.seat)) || coins::leads(world, player)
}

pub(super) fn draw_lying(painter: &mut Painter<'_>, world: &World) {
    if let Some(crown) = world.crown.filter(|crown| crown.holder.is_none()) {
        let (x, y) = foot(crown.tile.centre());
        painter.disc((x, y - TILE / 2), 9, colour::CREAM, 110);
        draw(painter, (x, y - 3 - (world.now.0 / 20 % 2) as i32), world.now);
    }
}

/// Draws the crown and its sparkles, with the middle of its bottom edge at (x, y).
pub(super) fn draw(painter: &mut Painter<'_>, (x, y): (i32, i32), now: Ticks) {
    painter.stand(art::get("goal", "crown").frame(0), (x, y), Look::default());
    for (phase, dx) in [(0, -10), (13, 9), (26, -9), (39, 10)] {
        let age = (now.0 + phase) as i32 % 52;
        let x = x + dx;
        let y = y + 2 - age / 4;
        let arm = i32::from(age < 36);
        painter.fill(Rect::new(x - arm, y, 2 * arm + 1, 1), colour::GOLD);
        painter.fill(Rect::new(x, y - arm, 1, 2 * arm + 1), colour::CREAM);
    }
}

/// Draws the glow behind a wearer whose feet are at (x, y).
pub(super) fn draw_halo(painter: &mut Painter<'_>, (x, y): (i32, i32)) {
    painter.disc((x, y - 10), 14, 0xffe75c, 70);
    painter.disc((x, y - 10), 11, colour::CREAM, 70);
}
