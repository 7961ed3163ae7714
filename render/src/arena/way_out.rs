//! What a review draws over the arena: the way out, the blast that was coming, and what closed the way.

use powderkeg_session::ReviewView;
use powderkeg_session::settings::Settings;
use powderkeg_sim::Tile;
use powderkeg_sim::world::World;

use super::{TILE, square};
use crate::paint::{Painter, Rect, Surface, colour};

const BLAST: u32 = 0xf8301f;
const WAY: u32 = 0xffffff;
/// The line sets out this far from the middle of the player's tile, so that it does not hide them.
const CLEARANCE: i32 = 7;

/// Call it once the arena is painted. The three marks differ in shape as well as in colour.
pub(crate) fn draw(surface: &mut Surface, world: &World, settings: &Settings, review: &ReviewView) {
    let margin = i32::from(!world.bordered) * TILE;
    let painter = &mut Painter::new(surface, 1, (margin, margin), settings);
    if review.played_ticks.is_none() {
        review.struck.iter().for_each(|&tile| draw_blast(painter, world, tile));
        draw_line(painter, &review.way);
        review.closed_at.iter().for_each(|&tile| draw_cross(painter, square(tile)));
    }
    if let Some(&refuge) = review.way.last() {
        let rim = square(refuge).inset(-1);
        rim.inset(-1).around(rim.inset(3)).for_each(|side| painter.fill(side, colour::INK));
        painter.outline(rim, 2, WAY);
    }
}

fn draw_blast(painter: &mut Painter<'_>, world: &World, tile: Tile) {
    let square = square(tile);
    // Players and bombs keep their colours, which tell whose they are.
    if world.bombs.iter().all(|bomb| bomb.tile() != tile)
        && world.players.iter().all(|player| !player.is_in() || player.tile() != tile)
    {
        painter.tint(square, BLAST, 90);
    }
    square.around(square.inset(1)).for_each(|side| painter.tint(side, BLAST, 190));
}

fn draw_line(painter: &mut Painter<'_>, way: &[Tile]) {
    // A warp is no step, and has no line.
    let steps = || way.windows(2).enumerate().filter(|(_, pair)| pair[0].distance(pair[1]) == 1);
    let stretch = |(index, pair): (usize, &[Tile])| {
        let [from, to] = [pair[0], pair[1]].map(|tile| square(tile).centred(2, 2));
        let gap = if index == 0 { CLEARANCE } else { 0 };
        Rect { x: from.x + (pair[1].x - pair[0].x) * gap, y: from.y + (pair[1].y - pair[0].y) * gap, ..from }.union(to)
    };
    let end = way.last().filter(|&last| Some(last) != way.first()).map(|&last| square(last).centred(6, 6));
    steps().map(stretch).chain(end).for_each(|rect| painter.fill(rect.inset(-1), colour::INK));
    steps().map(stretch).chain(end).for_each(|rect| painter.fill(rect, WAY));
}

/// Draws a cross in a tile's corner, where it leaves whoever stands there in view.
fn draw_cross(painter: &mut Painter<'_>, square: Rect) {
    const SIDE: i32 = 7;
    let (x, y) = (square.right() - SIDE - 1, square.bottom() - SIDE - 1);
    let dots = || (0..SIDE).flat_map(|step| [step, SIDE - 1 - step].map(|down| Rect::new(x + step, y + down, 2, 2)));
    dots().for_each(|dot| painter.fill(dot.inset(-1), colour::INK));
    dots().for_each(|dot| painter.fill(dot, colour::GOLD));
}
