//! Where the learner must not stand, and where to go instead.

use powderkeg_sim::world::WalkTo;
use powderkeg_sim::{Match, Tile};

use super::LEARNER;

/// The tiles that the bombs on the ground would burn now.
pub(super) fn tiles(game: &Match) -> Vec<Tile> {
    let view = game.view(LEARNER);
    view.bombs().flat_map(|bomb| view.blast(bomb.tile, bomb.range)).collect()
}

/// The nearest tile that no bomb reaches, which may be the learner's own. None if there is no bomb, or no way out.
pub(super) fn refuge(game: &Match) -> Option<Tile> {
    let world = game.world();
    let learner = world.player(LEARNER);
    let danger = Some(tiles(game)).filter(|danger| !danger.is_empty())?;
    let safe = world.grid.iter().filter(|(tile, cell)| cell.is_open() && !danger.contains(tile));
    let walks = safe.filter_map(|(tile, _)| match world.walk_to(learner, tile) {
        WalkTo::Press(_, steps) => Some((steps, tile)),
        WalkTo::Arrived => Some((0, tile)),
        WalkTo::NoWay => None,
    });
    walks.min_by_key(|&(steps, _)| steps).map(|(_, tile)| tile)
}
