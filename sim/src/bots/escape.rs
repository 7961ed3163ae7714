//! Finding a refuge from fire and monsters.

use super::forecast::Forecast;
use super::monster_forecast::MonsterForecast;
use super::search::{Node, NodeAction, Search};
use super::walker::{Stay, Walker};
use crate::Ticks;
use crate::world::World;

/// How long a tile must stay clear of monsters to be worth stopping on.
pub(super) const REST_TIME: Ticks = Ticks(100);

/// A monster may turn away but fire will not, so fire counts as coming this much sooner.
const FIRE_MARGIN: Ticks = Ticks(60);

/// Whether a player can stand on a tile until every bomb that is down has burnt out.
pub(super) fn is_refuge(world: &World, forecast: &Forecast, stay: &Stay) -> bool {
    stay.until >= forecast.end && world.grid[stay.tile].push_direction().is_none()
}

/// The search node of the nearest refuge.
pub(super) fn find_refuge(
    search: &mut Search,
    world: &World,
    forecast: &Forecast,
    walker: &Walker,
    start: Stay,
) -> Option<usize> {
    search.run(world, forecast, walker, start, |Node { stay, .. }, _| {
        // An opponent at their best can hold their place on a push trap.
        let is_found = if walker.is_careful() { is_refuge(world, forecast, stay) } else { stay.until >= forecast.end };
        if is_found { NodeAction::Stop } else { NodeAction::Expand }
    })
}

/// The nearest refuge from both fire and monsters. Failing that, the tile in reach that stays safe the longest.
pub(super) fn find_monster_refuge(
    search: &mut Search,
    world: &World,
    forecast: &Forecast,
    monsters: &MonsterForecast,
    walker: &Walker,
) -> usize {
    let monster_refuge =
        search.run(world, forecast, walker, walker.start(forecast, world.now), |Node { stay, .. }, _| {
            if !monsters.lets_pass(walker, stay) {
                NodeAction::Skip
            } else if is_refuge(world, forecast, stay)
                && monsters.lets_stay(walker, stay, REST_TIME)
                && !monsters.corners(world, stay.tile)
            {
                NodeAction::Stop
            } else {
                NodeAction::Expand
            }
        });
    monster_refuge.unwrap_or_else(|| {
        longest_lasting(search, world, |stay| (stay.until - FIRE_MARGIN).min(monsters.comes_at(walker, stay)))
    })
}

/// The node of the last search that stays safe the longest. With no refuge in reach, a bot goes there and hopes for a
/// change.
pub(super) fn longest_lasting(search: &Search, world: &World, until: impl Fn(&Stay) -> Ticks) -> usize {
    let lasts = |Node { stay, .. }: &Node| (world.grid[stay.tile].push_direction().is_none(), until(stay));
    search.nodes.iter().enumerate().rev().max_by_key(|(_, node)| lasts(node)).map_or(0, |(index, _)| index)
}
