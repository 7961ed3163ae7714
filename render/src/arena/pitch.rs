//! What lies on the floor in a round of ball: the lines, the nets, and an arrow beside each player.

use powderkeg_sim::modes::Phase;
use powderkeg_sim::world::{Ball, Cell, Fixture, Net, World};
use powderkeg_sim::{Direction, Match, Tile};

use super::stance::Stance;
use super::{ArenaStyle, TILE, corner, painter_for};
use crate::art;
use crate::paint::{Look, Painter, Rect, colour};

/// How many tiles the box in front of a net is deep.
const BOX_DEPTH: i32 = 2;
const CIRCLE_RADIUS: i32 = 24;
const MESH: usize = 4;

/// The ball, while the players are on its two sides. Once the match is over they are back in their own teams.
pub(crate) fn ball_of(game: &Match) -> Option<&Ball> {
    game.world().ball.as_ref().filter(|_| game.phase() != Phase::MatchOver)
}

fn place_of(net: &Net) -> Rect {
    let (x, y) = corner(net.top);
    Rect::new(x, y, TILE, (net.bottom.y - net.top.y + 1) * TILE)
}

/// The parts of the lines that cross one tile of floor. They are drawn with it, so that blocks and pickups lie on them.
pub(super) fn draw_lines(painter: &mut Painter<'_>, ball: &Ball, tile: Tile) {
    let (left, top) = corner(tile);
    let whole = Rect::new(left, top, TILE, TILE);
    let mut tint = |rect: Rect, tone: u32, opacity: u32| {
        rect.overlap(whole).into_iter().for_each(|it| painter.tint(it, tone, opacity))
    };
    for (net, shift) in ball.nets.iter().zip([0, -BOX_DEPTH * TILE]) {
        let (mouth, tone) = (place_of(net), colour::team(net.team));
        let area = Rect { x: mouth.x + shift, w: (BOX_DEPTH + 1) * TILE, ..mouth };
        tint(area, tone, 60);
        area.around(area.inset(3)).for_each(|side| tint(side, colour::INK, 60));
        area.around(area.inset(2)).for_each(|side| tint(side, tone, 230));
    }
    // Each white line has a dark edge, which shows it on snow and sand.
    let mut chalk = |line: Rect| {
        tint(Rect { x: line.x + 1, y: line.y + 1, ..line }, colour::INK, 50);
        tint(line, colour::WHITE, 190);
    };
    let (x, y) = corner(ball.spot);
    let (x, y) = (x + TILE / 2, y + TILE / 2);
    chalk(Rect::new(x - 1, top - 1, 2, TILE + 1));
    if Rect::new(x, y, 0, 0).inset(-CIRCLE_RADIUS - 1).overlap(whole).is_some() {
        let half_width = |radius: i32, dy: i32| (4 * radius * radius - (2 * dy + 1).pow(2)).max(0).isqrt() / 2;
        for dy in top - y - 1..top - y + TILE {
            let (outer, inner) = (half_width(CIRCLE_RADIUS, dy), half_width(CIRCLE_RADIUS - 2, dy));
            [x - outer, x + inner].into_iter().for_each(|from| chalk(Rect::new(from, y + dy, outer - inner, 1)));
        }
    }
}

/// Each net in the colour of the side that defends it, with that side's emblem on the wall behind it.
pub(super) fn draw_nets(painter: &mut Painter<'_>, world: &World) {
    let Some(ball) = &world.ball else { return };
    // The mesh must not dim a trap or a pickup.
    let is_plain = |cell: &Cell| {
        cell.is_open()
            && matches!(cell.fixture, Fixture::None | Fixture::Ice)
            && cell.visible_pickup(world.now).is_none()
    };
    for (net, opens_right) in ball.nets.iter().zip([true, false]) {
        let (place, tone) = (place_of(net), colour::team(net.team));
        let dark = colour::mix(tone, colour::INK, 170);
        for (x, y) in net.tiles().filter(|&tile| is_plain(&world.grid[tile])).map(corner) {
            painter.tint(Rect::new(x, y, TILE, TILE), dark, 170);
            for step in (1..TILE).step_by(MESH) {
                painter.tint(Rect::new(x + step, y, 1, TILE), tone, 130);
                painter.tint(Rect::new(x, y + step, TILE, 1), tone, 130);
            }
        }
        let (back, front) = if opens_right { (place.x - 2, place.right() - 1) } else { (place.right(), place.x + 1) };
        let across = |y: i32| Rect { y, h: 2, ..place };
        let frame = [Rect { x: back, w: 2, ..place.inset(-2) }, across(place.y - 2), across(place.bottom())];
        for (grow, tone) in [(1, colour::INK), (0, tone)] {
            frame.into_iter().for_each(|bar| painter.fill(bar.inset(-grow), tone));
        }
        painter.fill(Rect { x: front - 1, w: 2, ..place }, colour::WHITE);
        let post = Look { livery: Some([colour::WHITE, tone, dark]), ..Look::default() };
        for y in [place.y + 2, place.bottom() + 4] {
            painter.stand(art::get("ball", "post").frame(0), (front, y), post);
        }
        let behind = if opens_right { back - 14 } else { back + 2 };
        painter.magnified((behind, place.centred(14, 14).y), 2).emblem(net.team, 0, 0);
    }
}

/// Points from each player to the net that they attack.
pub(super) fn draw_arrows(painter: &mut Painter<'_>, game: &Match, stances: &[Stance], style: ArenaStyle) {
    let Some(ball) = ball_of(game).filter(|_| !style.cheering) else { return };
    let world = game.world();
    for (player, &Stance { foot: (x, y), .. }) in world.players.iter().zip(stances).filter(|(it, _)| it.is_in()) {
        let Some(mut painter) = painter_for(painter, style.viewpoint.player(world, player)) else { continue };
        let mirrored = ball.forward_for(player.team) == Direction::Left;
        let look = Look { mirrored, ..Look::inked(colour::team(player.team)) };
        painter.stand(art::get("ball", "arrow").frame(0), (x + if mirrored { -13 } else { 13 }, y + 2), look);
    }
}
