//! Which way a player walks, given the ways that they ask for.

use powderkeg_sim::world::World;
use powderkeg_sim::{Direction, Seat};

/// The first of `wanted` that is open, or else the very first. A stick also buffers turns: one that asks for a turn too
/// early keeps going until the turn opens.
pub fn steer(world: &World, seat: Seat, wanted: impl Iterator<Item = Direction>, is_stick: bool) -> Option<Direction> {
    let (player, mut wanted) = (world.player(seat), wanted.peekable());
    let newest = *wanted.peek()?;
    let onward = player.intent.filter(|way| is_stick && way.is_horizontal() != newest.is_horizontal());
    wanted.chain(onward).find(|&way| world.can_walk(player, way)).or(Some(newest))
}
