//! The marks that show a player with an assist, or in a lesson or a puzzle, which tiles near them are about to burn.

use powderkeg_sim::sorting::OrderBy;
use powderkeg_sim::world::{FUSE, Ground, Life, Player, World};
use powderkeg_sim::{Ticks, Tile};

use super::{ArenaStyle, TILE, corner};
use crate::art;
use crate::paint::{Painter, Rect};
use crate::viewpoint::Visibility;

/// Only blasts that come within so many steps are marked, which keeps the rest of a shared screen clear.
const NEAR: i32 = 4;
const ORANGE: u32 = 0xf8501f;

/// Call it before fire and figures.
pub(super) fn draw(painter: &mut Painter<'_>, world: &World, style: ArenaStyle) {
    for (tile, left) in marked_tiles(world, style) {
        let (x, y) = corner(tile);
        let urgency = 100 * (FUSE - left).0 / FUSE.0;
        painter.tint(Rect::new(x, y, TILE, TILE).inset(1), ORANGE, 50 + urgency);
        painter.faded(140 + urgency).image(art::get("sign", "danger").frame(0), x, y);
    }
}

/// Each tile once, with the time left on the first bomb that reaches it.
fn marked_tiles(world: &World, style: ArenaStyle) -> Vec<(Tile, Ticks)> {
    let is_helped = |it: &&Player| {
        let is_helped = (it.gets_marks() || style.guide.is_some()) && style.seats_here.contains(it.seat);
        (is_helped || style.is_puzzle) && it.life == Life::Alive
    };
    let mut marked = Vec::new();
    // Marks round a player in a bush would give them away to an opponent at the same screen.
    let in_view = |it: &&Player| style.viewpoint.player(world, it) != Visibility::Hidden;
    for player in world.players.iter().filter(is_helped).filter(in_view).filter(|_| !style.cheering) {
        let seen = world.bombs.iter().filter(|bomb| style.viewpoint.bomb(world, bomb) != Visibility::Hidden);
        for bomb in seen.filter(|bomb| bomb.threatens(player)) {
            let mut tiles: Vec<Tile> = world.tiles_burnt_by(bomb).collect();
            // A blast is marked whole or not at all, or its far end would look safe.
            if style.is_puzzle || tiles.iter().any(|tile| tile.distance(player.tile()) <= NEAR) {
                tiles.retain(|&tile| world.grid[tile].ground == Ground::Floor);
                marked.extend(tiles.into_iter().map(|tile| (tile, bomb.explodes_at - world.now)));
            }
        }
    }
    marked.order_by(|&(tile, left)| (tile.x, tile.y, left));
    marked.dedup_by_key(|&mut (tile, _)| tile);
    marked
}
