//! Getting out of harm's way.

use super::Workshop;
use super::forecast::Forecast;
use super::menace::Menace;
use super::route::{Route, Step};
use super::search::{Search, Verdict, Visit};
use crate::world::{Event, FIRE, FUSE, Life, Player, World};
use crate::{Input, Inputs, Ticks, Tile};

/// Slack for the ticks that rounding and turning cost.
const MARGIN: Ticks = Ticks(3);
/// How long a tile must stay clear of monsters to be worth stopping on.
pub(super) const RESPITE: Ticks = Ticks(100);

/// Whether a player can stand on a tile until every bomb that is down has burnt out.
pub(super) fn is_cover(world: &World, forecast: &Forecast, tile: Tile) -> bool {
    !forecast.threatens(tile, world.now) && world.grid[tile].push().is_none()
}

/// Whether a walker is over a tile and gone before it turns deadly.
pub(super) fn passes_in_time(forecast: &Forecast, visit: &Visit, delay: Ticks) -> bool {
    visit.at + visit.leaving + MARGIN + delay < forecast.hazard(visit.tile).from
}

/// The nearest cover that a player reaches by outrunning the fire, if they start after `delay`.
pub(super) fn find_cover(
    search: &mut Search,
    world: &World,
    forecast: &Forecast,
    player: &Player,
    delay: Ticks,
) -> Option<usize> {
    search.run(world, player, |visit, _| {
        if is_cover(world, forecast, visit.tile) {
            Verdict::Found
        } else if !forecast.threatens(visit.tile, world.now) || passes_in_time(forecast, visit, delay) {
            Verdict::Open
        } else {
            Verdict::Shut
        }
    })
}

/// The nearest cover from both fire and monsters. Failing that, the tile in reach that stays safe the longest.
pub(super) fn find_haven(
    search: &mut Search,
    world: &World,
    forecast: &Forecast,
    menace: &Menace,
    player: &Player,
) -> usize {
    let haven = search.run(world, player, |visit, _| {
        let burns = forecast.threatens(visit.tile, world.now) && !passes_in_time(forecast, visit, Ticks(0));
        if burns || !menace.lets_pass(visit) {
            Verdict::Shut
        } else if is_cover(world, forecast, visit.tile)
            && menace.lets_stay(visit, RESPITE)
            && !menace.corners(world, visit.tile)
        {
            Verdict::Found
        } else {
            Verdict::Open
        }
    });
    let lasts = |&index: &usize| {
        let Visit { tile, at, .. } = search.visits[index];
        let fire = if forecast.threatens(tile, world.now) { forecast.hazard(tile).from } else { Ticks(u32::MAX) };
        (world.grid[tile].push().is_none(), fire.min(menace.comes_at(tile, at)))
    };
    haven.or_else(|| (0..search.visits.len()).rev().max_by_key(lasts)).unwrap_or(0)
}

/// With no cover in reach: the tile of the last search that stays safe the longest. Fire may clear a way meanwhile.
pub(super) fn last_refuge(search: &Search, world: &World, forecast: &Forecast) -> usize {
    let lasts = |visit: &Visit| (world.grid[visit.tile].push().is_none(), forecast.hazard(visit.tile).from);
    search.visits.iter().enumerate().rev().max_by_key(|(_, visit)| lasts(visit)).map_or(0, |(index, _)| index)
}

/// Walks a route in a copy of the world with the real `step`, and counts the hits on monsters. None unless the
/// player gets to its end and stays unhurt. The search only estimates what push traps and monsters do; this knows.
pub(super) fn rehearse(
    sandbox: &mut World,
    world: &World,
    player: &Player,
    route: &mut Route,
    bomb_first: bool,
) -> Option<usize> {
    let seat = player.seat;
    sandbox.imagine(world);
    if !bomb_first {
        sandbox.monsters.clear();
    }
    let (mut hits, fresh_bomb_from) = (0, FUSE.0 - 1);
    let mut inputs = Inputs::default();
    for tick in 0..(FUSE + FIRE).0 {
        let direction = match route.follow(sandbox, sandbox.player(seat)) {
            Step::Walk(way) => Some(way),
            Step::Arrived if sandbox.grid[route.here].push().is_some() => break,
            Step::Arrived => None,
            Step::Lost => return None,
        };
        inputs[seat.index()] = Input { bomb: bomb_first && tick == 0, ..Input::walking(direction) };
        sandbox.step(&inputs);
        let hurt = |event: Event| matches!(event, Event::Burnt { seat: burnt, .. } if burnt == seat);
        if sandbox.player(seat).life != Life::Alive || sandbox.news().any(hurt) {
            return None;
        }
        let is_hit = |event: &Event| matches!(event, Event::MonsterHurt { .. } | Event::MonsterKilled { .. });
        hits += if tick >= fresh_bomb_from { sandbox.news().filter(is_hit).count() } else { 0 };
        if sandbox.bombs.is_empty() && sandbox.explosions.is_empty() {
            break;
        }
    }
    Some(hits)
}

/// A bomb beside the player that can be kicked away, leaving a way to cover.
pub(super) fn kick_free(shop: &mut Workshop, world: &World, player: &Player) -> Option<crate::Direction> {
    crate::Direction::ALL.into_iter().filter(|&way| world.can_kick(player, way)).find(|&way| {
        let mut inputs = Inputs::default();
        inputs[player.seat.index()] = Input::walking(Some(way));
        shop.sandbox.imagine(world);
        // Long enough to step up to the bomb from anywhere on the tile.
        let kicked = (0..12).any(|_| {
            shop.sandbox.step(&inputs);
            shop.sandbox.news().any(|event| matches!(event, Event::Kicked { .. }))
        });
        let delay = shop.sandbox.now - world.now;
        shop.what_if.work_out(&mut shop.sandbox);
        kicked && find_cover(&mut shop.search, world, &shop.what_if, player, delay).is_some()
    })
}
