//! Getting out of harm's way.

use super::forecast::Forecast;
use super::menace::Menace;
use super::search::{Search, Verdict, Visit};
use super::walker::{Stay, Walker};
use crate::Ticks;
use crate::world::World;

/// How long a tile must stay clear of monsters to be worth stopping on.
pub(super) const RESPITE: Ticks = Ticks(100);

/// A monster may turn away, and fire will not, so fire counts as coming this much sooner.
const FIRE_IS_SURER: Ticks = Ticks(60);

/// Whether a player can stand on a tile until every bomb that is down has burnt out.
pub(super) fn is_refuge(world: &World, forecast: &Forecast, stay: &Stay) -> bool {
    stay.until >= forecast.end && world.grid[stay.tile].push().is_none()
}

/// The nearest, as a visit of the search.
pub(super) fn find_refuge(
    search: &mut Search,
    world: &World,
    forecast: &Forecast,
    walker: &Walker,
    start: Stay,
) -> Option<usize> {
    search.run(world, forecast, walker, start, |Visit { stay, .. }, _| {
        // Someone who uses every trick can hold their place on a push trap.
        let is_found = if walker.is_careful() { is_refuge(world, forecast, stay) } else { stay.until >= forecast.end };
        if is_found { Verdict::Found } else { Verdict::Open }
    })
}

/// The nearest refuge from both fire and monsters. Failing that, the tile in reach that stays safe the longest.
pub(super) fn find_haven(
    search: &mut Search,
    world: &World,
    forecast: &Forecast,
    menace: &Menace,
    walker: &Walker,
) -> usize {
    let haven = search.run(world, forecast, walker, walker.start(forecast, world.now), |Visit { stay, .. }, _| {
        if !menace.lets_pass(walker, stay) {
            Verdict::Shut
        } else if is_refuge(world, forecast, stay)
            && menace.lets_stay(walker, stay, RESPITE)
            && !menace.corners(world, stay.tile)
        {
            Verdict::Found
        } else {
            Verdict::Open
        }
    });
    haven.unwrap_or_else(|| {
        longest_lasting(search, world, |stay| (stay.until - FIRE_IS_SURER).min(menace.comes_at(walker, stay)))
    })
}

/// With no refuge in reach: the visit of the last search that stays safe the longest. Much may happen meanwhile.
pub(super) fn longest_lasting(search: &Search, world: &World, until: impl Fn(&Stay) -> Ticks) -> usize {
    let lasts = |Visit { stay, .. }: &Visit| (world.grid[stay.tile].push().is_none(), until(stay));
    search.visits.iter().enumerate().rev().max_by_key(|(_, visit)| lasts(visit)).map_or(0, |(index, _)| index)
}
