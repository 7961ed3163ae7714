//! Finds every tile that a walker can get to, for a map that is being checked and for a world in play.

use crate::{Direction, Tile};

/// The tiles within `most_steps` of a start, nearest first. No tile outside `width` and `height` may be open. Warps form
/// a ring, so one of them leads to all the others.
pub(crate) fn flood(
    (width, height): (i32, i32),
    starts: impl Iterator<Item = Tile>,
    most_steps: u32,
    warps: &[Tile],
    is_open: impl Fn(Tile) -> bool,
) -> Vec<Tile> {
    let mut is_found = vec![false; (width * height) as usize];
    let mut is_new = |tile: Tile| !std::mem::replace(&mut is_found[(tile.y * width + tile.x) as usize], true);
    let mut found: Vec<(Tile, u32)> = starts.filter(|&tile| is_new(tile)).map(|tile| (tile, 0)).collect();
    let (mut next, mut unused_warps) = (0, warps);
    while let Some(&(tile, steps)) = found.get(next).filter(|&&(_, steps)| steps < most_steps) {
        next += 1;
        let warps = if unused_warps.contains(&tile) { std::mem::take(&mut unused_warps) } else { &[] };
        for onto in Direction::ALL.map(|way| tile.step(way)).into_iter().chain(warps.iter().copied()) {
            if is_open(onto) && is_new(onto) {
                found.push((onto, steps + 1));
            }
        }
    }
    found.into_iter().map(|(tile, _)| tile).collect()
}
