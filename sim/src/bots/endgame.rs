//! The last tiles of a closing arena. Everyone who gets to the very last one is crushed together, for a draw; but the
//! first there can shut the others out with a bomb, which the wall removes before it goes off.

use super::escape::passes_in_time;
use super::forecast::Forecast;
use super::route::Route;
use super::search::{Search, Verdict};
use crate::Ticks;
use crate::world::{FUSE, Fixture, Player, World};

/// Sets `route` for the last tile, if it is time to and fire allows. Returns whether to place the bomb now.
pub(super) fn race(
    search: &mut Search,
    world: &World,
    forecast: &Forecast,
    me: &Player,
    route: &mut Route,
) -> Option<bool> {
    let (last, lands_at) = world.closing.as_ref()?.last().filter(|&(_, lands_at)| lands_at < world.now + FUSE)?;
    if forecast.hazard(last).from < lands_at || world.has_traps() && world.grid[last].fixture != Fixture::None {
        return None;
    }
    let visit = search.run(world, me, |visit, _| match visit.tile {
        tile if tile == last => Verdict::Found,
        tile if world.grid[tile].push().is_none() && passes_in_time(forecast, visit, Ticks(0)) => Verdict::Open,
        _ => Verdict::Shut,
    })?;
    search.trace(visit, route);
    Some(visit == 0 && world.grid[last].is_open())
}
