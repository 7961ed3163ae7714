//! The signs on the arena's outer wall, where they hide no play: the score or the wait for a keg at the top, and the
//! round's twist at the bottom.

use powderkeg_sim::modes::Phase;
use powderkeg_sim::world::{Ball, World};
use powderkeg_sim::{Match, Ticks};
use powderkeg_words::text;

use super::{TILE, picture_bounds, pitch};
use crate::art;
use crate::paint::{Font, Painter, Pen, Rect, colour};
use crate::twist_icon;

pub(super) fn draw(painter: &mut Painter<'_>, game: &Match) {
    let world = game.world();
    let picture = picture_bounds(world);
    let top = Rect { h: TILE, ..picture };
    if let Some(ball) = pitch::ball_of(game) {
        draw_score(painter, world, ball, top);
    }
    if let Some(potato) = world.potato.filter(|potato| potato.carrier.is_none() && game.phase() == Phase::Playing) {
        let words = painter.say(text!("sign-keg", seconds = potato.left.0.div_ceil(Ticks::PER_SECOND)));
        let sign = draw_board(painter, top, Font::Plain.width(&words) + 21, colour::RED);
        painter.image(art::get("icon", "keg").frame(0), sign.x + 4, sign.y + 3);
        painter.text(&words, sign.x + 16, sign.y + 3, Pen::plain(colour::CREAM));
    }
    // During the countdown, a card names it.
    if let Some(twist) = game.twist().filter(|_| game.phase() != Phase::Countdown) {
        let name = Font::Small.fit(&painter.say(twist.name()), picture.w - 2 * TILE);
        let bottom = Rect { y: picture.bottom() - TILE + 1, ..top };
        let sign = draw_board(painter, bottom, Font::Small.width(&name) + twist_icon::SIDE + 8, twist_icon::RIM);
        twist_icon::draw(painter, &twist.slug, (sign.x, sign.y));
        painter.text(&name, sign.x + twist_icon::SIDE + 3, sign.y + 4, Pen::small(colour::CREAM));
    }
}

/// An empty sign in the middle of a row of wall. Returns its place.
fn draw_board(painter: &mut Painter<'_>, wall: Rect, width: i32, rim: u32) -> Rect {
    let sign = Rect { y: wall.y, ..wall.centred(width, TILE - 1) };
    painter.rounded(sign, rim);
    painter.fill(sign.inset(1), colour::INK);
    sign
}

/// Each side's goals and emblem are toward its own net.
fn draw_score(painter: &mut Painter<'_>, world: &World, ball: &Ball, wall: Rect) {
    let sign = draw_board(painter, wall, 63, colour::CREAM);
    painter.text(":", sign.middle() + 1, sign.y, Pen::title(colour::CREAM).centred());
    for (net, way) in ball.nets.iter().zip([-1, 1]) {
        let goals = world.team_points(net.team).to_string();
        painter.text(&goals, sign.middle() + 1 + 11 * way, sign.y, Pen::title(colour::team(net.team)).centred());
        painter.emblem(net.team, sign.middle() - 3 + 23 * way, sign.y + 4);
    }
}
