//! A bomb: its skin, its pulse, and what tells a remote or a piercing one from the rest.

use powderkeg_sim::world::Bomb;
use powderkeg_sim::{Match, Position};

use super::pose::shadow;
use super::{Dressing, foot};
use crate::art;
use crate::paint::{Look, Painter};

pub(super) fn draw(painter: &mut Painter<'_>, game: &Match, bomb: &Bomb, dressing: Dressing) {
    const GLIDE_TICKS: i32 = 12;
    let glide = bomb.snapped.map_or((0, 0), |(dx, dy, at)| {
        let rest = (GLIDE_TICKS - (game.world().now - at).0 as i32).max(0);
        (dx * rest / GLIDE_TICKS, dy * rest / GLIDE_TICKS)
    });
    let foot = foot(Position { x: bomb.pos.x + glide.0, y: bomb.pos.y + glide.1 });
    shadow(painter, foot, 14);
    draw_body(painter, game, bomb, foot, dressing);
}

pub(super) fn draw_body(painter: &mut Painter<'_>, game: &Match, bomb: &Bomb, foot: (i32, i32), dressing: Dressing) {
    let (now, owner) = (game.world().now, bomb.owner.map(|owner| &game.setup().seats[owner.index()]));
    let skin = owner
        .and_then(|seat| seat.outfit.bomb.as_deref())
        .and_then(|slug| art::find("bomb", slug))
        .unwrap_or(art::get("bomb", ""));
    let left = (bomb.explodes_at - now).0;
    let hurried = left < 40;
    let pulse = match bomb.is_remote() && !hurried {
        true => 1,
        false => [0, 1, 2, 1][(left / if hurried && !dressing.steady { 3 } else { 8 }) as usize % 4],
    };
    let wash = hurried.then(|| (0xee4a3a, if dressing.steady { 150 - 2 * left } else { 50 * pulse + 30 }));
    if bomb.pierces {
        painter.stand(art::get("fuse", "pierce").frame(0), (foot.0, foot.1 + 3), Look::default());
    }
    let wash = wash.or(bomb.pierces.then_some((0x2f62c8, 80)));
    painter.stand(skin.frame(pulse), foot, Look { wash, ..Look::default() });
    if let Some(owner) = owner.filter(|_| bomb.is_remote()) {
        let lamp = if dressing.steady { 1 } else { now.0 / 20 };
        painter.stand(art::get("fuse", "remote").frame(lamp), foot, painter.dress(owner));
    } else if let Some(fuse) = art::get("fuse", "").once((bomb.fuse.0 - 1).saturating_sub(left), bomb.fuse.0) {
        painter.stand(fuse, foot, Look::default());
    }
}
