//! Which key takes a bot where it means to go, on ice and under a curse.

use crate::Direction;
use crate::world::{Fixture, Player, World};

/// With no wall to brake against, a bot skates to and fro within this many units of its tile's centre.
const SKATE: i32 = 16;

/// The key for walking in a direction, or for staying on the tile if `way` is None.
pub(super) fn key_for(world: &World, me: &Player, way: Option<Direction>) -> Option<Direction> {
    way.or_else(|| brake(world, me)).map(|way| me.heading(way))
}

fn brake(world: &World, me: &Player) -> Option<Direction> {
    let drift = me.drift.filter(|_| world.grid[me.tile()].fixture == Fixture::Ice)?;
    let past = me.pos.past_centre(drift);
    let stops = |&way: &Direction| !world.can_walk(me, me.heading(way));
    let wall = Direction::ALL.into_iter().find(stops).filter(|_| (0..=SKATE).contains(&past));
    wall.or((past >= SKATE).then_some(drift.opposite()))
}
