//! Trying a move in the sandbox with the whole tick, where the search's estimates are not good enough.

use super::Scratch;
use super::bombing::burns_a_person;
use super::escape::find_refuge;
use super::footing::key_for;
use super::route::{Route, Step};
use super::walker::Walker;
use crate::content::Item;
use crate::world::{Event, FIRE, FUSE, Life, Player, SHOVE, Scope, World};
use crate::{Direction, Input, Inputs, Seat, Ticks};

/// Whether a player is no longer alive and free, or has been hit in the last tick.
pub(super) fn is_hurt(world: &World, seat: Seat) -> bool {
    let is_hit =
        |event| matches!(event, Event::Burnt { seat: hit, .. } | Event::HeartLost { seat: hit } if hit == seat);
    world.player(seat).life != Life::Alive || world.last_events().any(is_hit)
}

/// Walks a route in the sandbox, and counts the hits on monsters. None unless the player reaches its end unhurt. The
/// search only estimates what push traps and monsters do, and this finds out.
pub(super) fn rehearse(
    sandbox: &mut World,
    world: &World,
    player: &Player,
    route: &mut Route,
    bomb_first: bool,
) -> Option<usize> {
    let seat = player.seat;
    sandbox.copy_visible_from(world);
    if !bomb_first {
        sandbox.monsters.clear();
    }
    let mut hits = 0;
    let fresh_bomb_from = FUSE.0 - 1;
    let mut inputs = Inputs::default();
    for tick in 0..(FUSE + FIRE).0 {
        let direction = match route.follow(sandbox, sandbox.player(seat)) {
            Step::Walk(way) => Some(way),
            Step::Arrived if sandbox.grid[route.here].push_direction().is_some() => break,
            Step::Arrived | Step::Wait => None,
            Step::Lost => return None,
        };
        let direction = key_for(sandbox, sandbox.player(seat), direction);
        let item = bomb_first && tick == fresh_bomb_from && player.item == Some(Item::Detonator);
        inputs[seat.index()] = Input { bomb: bomb_first && tick == 0, item, ..Input::walking(direction) };
        sandbox.step(&inputs, Scope::Everything);
        if is_hurt(sandbox, seat) {
            return None;
        }
        hits += if tick >= fresh_bomb_from {
            sandbox.last_events().filter(|event| event.is_monster_hit()).count()
        } else {
            0
        };
        // A monster that has eaten the bomb stands still for the next, so feeding it is as good as a hit.
        let is_meal = |event: Event| event == Event::BombEaten { tile: player.tile() };
        hits += usize::from(sandbox.last_events().any(is_meal));
        if sandbox.all_bombs().next().is_none() && sandbox.explosions.is_empty() {
            break;
        }
    }
    Some(hits)
}

/// The direction of a bomb to kick or a crate to push that would open a way to a refuge.
pub(super) fn break_free(scratch: &mut Scratch, world: &World, player: &Player) -> Option<Direction> {
    let ways = scratch.search.ways;
    let opens_a_way = |&way: &Direction| {
        let mut inputs = Inputs::default();
        inputs[player.seat.index()] = Input::walking(Some(player.heading(way)));
        scratch.sandbox.copy_visible_from(world);
        // This is long enough to step up to the bomb from anywhere on the tile.
        let kicked = (0..12 + SHOVE * u8::from(world.can_shove(player, way))).any(|_| {
            scratch.sandbox.step(&inputs, Scope::Everything);
            scratch.sandbox.last_events().any(|event| matches!(event, Event::Kicked { .. } | Event::CrateMoved { .. }))
        });
        let walker = Walker::careful(&scratch.sandbox, scratch.sandbox.player(player.seat), Ticks(0));
        scratch.what_if.update(&scratch.forecast, &mut scratch.sandbox);
        if !kicked || burns_a_person(scratch, world, player) {
            return false;
        }
        // The bomb's own tile is free once it has rolled on.
        let ahead =
            walker.in_the_middle_of(player.tile().step(way), walker.since + walker.half_stride + walker.half_stride);
        let has_way_out = |walker: Walker| {
            let start = walker.start(&scratch.what_if, world.now);
            find_refuge(&mut scratch.search, world, &scratch.what_if, &walker, start).is_some()
        };
        [walker, ahead].into_iter().any(has_way_out)
    };
    ways.into_iter().filter(|&way| world.can_kick(player, way) || world.can_shove(player, way)).find(opens_a_way)
}
