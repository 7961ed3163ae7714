//! The marks on tiles that a monster is about to charge over or to slam, and what comes out of the ground in a slam.

use powderkeg_sim::world::{FIRE, MonsterAction, World};
use powderkeg_sim::{Direction, Tile};

use super::monsters::in_phase;
use super::{ArenaStyle, foot, square};
use crate::art::{self, Image};
use crate::paint::{Look, Painter, Rect, colour};

const RED: u32 = 0xee2a2a;
/// A slam's mark fills up over this many ticks before it strikes.
const FILLING: i32 = 72;

/// Call it before fire and figures.
pub(super) fn draw(painter: &mut Painter<'_>, world: &World, style: ArenaStyle) {
    for (tile, way) in charge_lanes(world) {
        let square = square(tile);
        painter.tint(square, RED, 150);
        let arrow = art::get("sign", "charge").frame(if style.reduced_flashing { 1 } else { world.now.0 / 5 });
        painter.image_as(arrow, square.x, square.y, Look { turns: way as u8, ..Look::default() });
    }
    for (tile, strikes_at) in world.warnings() {
        let square = square(tile);
        let left = ((strikes_at - world.now).0 as i32).min(FILLING);
        painter.tint(square, RED, 120);
        painter.tint(square.inset(1 + 6 * left / FILLING), RED, 210);
        draw_frame(painter, square, colour::mix(0xbc243a, 0xffe75c, style.blink(world.now, [0, 160])));
        painter.image(art::get("sign", "slam").frame(0), square.x, square.y);
    }
}

/// Call it after the figures, so that a tall boss hides no mark behind it.
pub(super) fn draw_over_figures(painter: &mut Painter<'_>, world: &World) {
    for (tile, _) in world.warnings() {
        draw_frame(&mut painter.faded(90), square(tile), RED);
    }
}

/// Draws a slamming monster's `strike` sprite, such as a tentacle, over each tile of the slam's fire.
pub(super) fn draw_strikes(painter: &mut Painter<'_>, world: &World) {
    let mut slamming = world.monsters.iter().filter(|monster| matches!(world.pose(monster), Some(("slam", _))));
    let Some(monster) = slamming.next() else { return };
    let slug = &world.tuning.kind(monster.kind).slug;
    let Some(sprite) = art::find(slug, "strike") else { return };
    for explosion in world.explosions.iter().filter(|explosion| explosion.owner.is_none() && explosion.arms == [0; 4]) {
        if let Some(image) = sprite.once(FIRE.0 - (explosion.ends_at - world.now).0, FIRE.0) {
            let pixels = in_phase(image, slug, monster.phase);
            painter.stand(Image { pixels: &pixels, ..image }, foot(explosion.centre.centre()), Look::default());
        }
    }
}

/// The tiles that monsters have locked on to, each with the direction of the charge.
fn charge_lanes(world: &World) -> impl Iterator<Item = (Tile, Direction)> {
    let locked_on =
        world.monsters.iter().filter(|monster| monster.is_alive()).filter_map(|monster| match monster.action {
            MonsterAction::Telegraph { way, .. } | MonsterAction::Charging { way, .. } => Some((monster, way)),
            _ => None,
        });
    locked_on.flat_map(|(monster, way)| world.charge_lane(monster, way).map(move |tile| (tile, way)))
}

fn draw_frame(painter: &mut Painter<'_>, rect: Rect, tone: u32) {
    painter.fill(Rect { h: 1, ..rect }, tone);
    painter.fill(Rect { y: rect.bottom() - 1, h: 1, ..rect }, tone);
    painter.fill(Rect { w: 1, ..rect }, tone);
    painter.fill(Rect { x: rect.right() - 1, w: 1, ..rect }, tone);
}
