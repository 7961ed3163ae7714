//! Draws a bomb: its skin, its pulse, its owner's colour, and the marks of a remote or a piercing bomb.

use powderkeg_sim::world::Bomb;
use powderkeg_sim::{Match, Position};

use super::stance::{bomb_offset, shadow};
use super::{ArenaStyle, fire, foot};
use crate::art;
use crate::paint::{Look, Painter, Rect, colour};

pub(super) fn draw(painter: &mut Painter<'_>, game: &Match, bomb: &Bomb, style: ArenaStyle) {
    const GLIDE_TICKS: i32 = 12;
    let glide = bomb.snapped.map_or((0, 0), |(dx, dy, at)| {
        let rest = (GLIDE_TICKS - (game.world().now - at).0 as i32).max(0);
        (dx * rest / GLIDE_TICKS, dy * rest / GLIDE_TICKS)
    });
    let (x, y) = foot(Position { x: bomb.pos.x + glide.0, y: bomb.pos.y + glide.1 });
    let (dx, dy) = bomb_offset(game.world(), bomb, style.viewpoint);
    let foot = (x + dx, y + dy);
    shadow(painter, foot, 14);
    draw_body(painter, game, bomb, foot, style);
}

pub(super) fn draw_body(painter: &mut Painter<'_>, game: &Match, bomb: &Bomb, foot: (i32, i32), style: ArenaStyle) {
    let now = game.world().now;
    let owner = bomb.owner.map(|owner| &game.setup().seats[owner.index()]);
    let skin = owner
        .and_then(|seat| seat.outfit.bomb.as_deref())
        .and_then(|slug| art::find("bomb", slug))
        .unwrap_or(art::get("bomb", ""));
    let left = (bomb.explodes_at - now).0;
    let is_about_to_explode = left < 40;
    let pulse = match bomb.is_remote() && !is_about_to_explode {
        true => 1,
        false => [0, 1, 2, 1][(left / if is_about_to_explode && !style.reduced_flashing { 3 } else { 8 }) as usize % 4],
    };
    let wash =
        is_about_to_explode.then(|| (0xee4a3a, if style.reduced_flashing { 150 - 2 * left } else { 50 * pulse + 30 }));
    if bomb.pierces {
        painter.stand(art::get("fuse", "pierce").frame(0), (foot.0, foot.1 + 3), Look::default());
    }
    let wash = wash.or(bomb.pierces.then_some((0x2f62c8, 80)));
    let wash = if bomb.spares_players { Some((fire::HARMLESS, 150)) } else { wash };
    painter.stand(skin.frame(pulse), foot, Look { wash, ..Look::default() });
    // The rim is never washed, so it tells the owner to the last moment.
    if let Some(owner) = owner {
        painter.stand(skin.rim(pulse), (foot.0, foot.1 + 1), painter.seat_look(owner));
    }
    if let Some(owner) = owner.filter(|_| bomb.is_remote()) {
        let lamp = if style.reduced_flashing { 1 } else { now.0 / 20 };
        painter.stand(art::get("fuse", "remote").frame(lamp), foot, painter.seat_look(owner));
    } else if let Some(fuse) = art::get("fuse", "").once((bomb.fuse.0 - 1).saturating_sub(left), bomb.fuse.0) {
        painter.stand(fuse, foot, Look::default());
    }
    if let Some(seat) = bomb.owner.filter(|_| painter.settings.colour_blind && game.world().players.len() > 1) {
        painter.fill(Rect::new(foot.0 - 2, foot.1 - 9, 5, 7), colour::INK);
        let number = art::get("numerals", "").frame(seat.index() as u32 + 1);
        painter.stand(number, (foot.0, foot.1 - 3), Look::inked(colour::WHITE));
    }
}
