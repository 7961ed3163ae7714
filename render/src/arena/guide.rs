//! The squares that a lesson points out.

use powderkeg_sim::Tile;
use powderkeg_sim::world::World;

use super::{ArenaStyle, TILE, corner};
use crate::paint::{Painter, Rect, colour};

const YELLOW: u32 = 0xffe23a;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Guide {
    /// Where to go, or to drop a bomb.
    pub mark: Option<Tile>,
    /// Where to hide.
    pub refuge: Option<Tile>,
}

/// Call it before fire and figures.
pub(super) fn draw(painter: &mut Painter<'_>, world: &World, style: ArenaStyle) {
    let Some(Guide { mark, refuge }) = style.guide else { return };
    // The frames' clock keeps the arrow moving while the match waits for a step to be read.
    let bob = [0, 1, 2, 1][style.clock as usize / 8 % 4];
    for (tile, tone) in [(mark, YELLOW), (refuge, colour::WHITE)] {
        let Some(tile) = tile else { continue };
        let (x, y) = corner(tile);
        let square = Rect::new(x, y, TILE, TILE);
        if world.grid[tile].visible_pickup(world.now).is_none() {
            painter.tint(square, tone, 150);
        }
        painter.outline(square, 1, tone);
        // A puzzle's hint names a direction, which an arrow that points down would contradict.
        if !style.is_puzzle {
            // A mark in the top row has no room above it.
            draw_arrow(painter, square.middle(), (y - 7).max(2) + bob, tone);
        }
    }
}

fn draw_arrow(painter: &mut Painter<'_>, middle: i32, top: i32, tone: u32) {
    let rows = || (top..).zip([1, 1, 4, 3, 2, 1]).map(|(y, half)| Rect::new(middle - half, y, 2 * half, 1));
    rows().for_each(|row| painter.fill(row.inset(-1), colour::INK));
    rows().for_each(|row| painter.fill(row, tone));
}
