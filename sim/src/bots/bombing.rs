//! Whether a bomb may be placed: what it would do by the real rules, and whether there is a whole way to a refuge from
//! it.

use super::Scratch;
use super::escape::{find_refuge, is_refuge};
use super::forecast::Forecast;
use super::items::pickup_worth;
use super::monster_forecast::TASK_TIME;
use super::search::{Node, NodeAction};
use super::walker::Walker;
use crate::content::{Blast, Pickup, Trap};
use crate::world::{Explosion, FIRE, FUSE, Fixture, Life, Player, World};
use crate::{Direction, Input, Ticks, Tile};

/// How long a bot on the same team is given to notice.
const TEAMMATE_REACTION: Ticks = Ticks(60);

/// What a bomb would do.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct BombEffect {
    pub breaks_blocks: bool,
    /// An opponent would be in its blast.
    pub threatens: bool,
}

pub(super) fn may_bomb_on(world: &World, tile: Tile) -> bool {
    let cell = &world.grid[tile];
    cell.is_open() && cell.fixture != Fixture::Trap(Trap::Fire)
}

/// A quick estimate of what a bomb would do, if it stayed on a tile.
pub(super) fn guess(forecast: &mut Forecast, world: &World, bomber: &Player, tile: Tile) -> BombEffect {
    let rivals = || world.players.iter().filter(|other| other.team != bomber.team && other.life == Life::Alive);
    let fire_on_rivals = |forecast: &Forecast| rivals().map(|it| forecast.at(it.tile()).fire.count_ones()).sum::<u32>();
    let checkpoint = forecast.checkpoint();
    let blocks = forecast.doomed_blocks;
    let fire = fire_on_rivals(forecast);
    forecast.suppose_bomb(tile, bomber.stats.firepower(), world.now + Ticks(1));
    let effect =
        BombEffect { breaks_blocks: forecast.doomed_blocks > blocks, threatens: fire_on_rivals(forecast) > fire };
    forecast.restore(checkpoint);
    effect
}

/// Whether a bomb would burn a pickup that the bomber wants, or what a block that is about to break may drop.
pub(super) fn burns_pickup(forecast: &Forecast, world: &World, bomber: &Player, blast: Blast) -> bool {
    let is_wanted = |pickup: Pickup| pickup.gold() == 0 && pickup_worth(bomber, pickup) > 0;
    let is_precious = |tile: Tile| {
        world.grid[tile].visible_pickup(world.now).is_some_and(is_wanted)
            || (world.now + Ticks(1)..Ticks::NEVER).contains(&forecast.at(tile).block_until)
    };
    Direction::ALL.into_iter().any(|way| blast.arm(way).any(is_precious))
}

/// Whether `what_if` brings new fire, or the bomber's own, to a teammate who is a person. A bot never makes a person
/// move, since they may not be looking. One in a bubble counts too, since they may soon be freed.
pub(super) fn burns_a_person(scratch: &Scratch, world: &World, bomber: &Player) -> bool {
    let is_person = |other: &&Player| {
        other.team == bomber.team && other.seat != bomber.seat && other.is_in() && !scratch.is_bot[other.seat.index()]
    };
    world.players.iter().filter(is_person).map(Player::tile).any(|tile| {
        let is_own =
            |fire: &Explosion| fire.owner == Some(bomber.seat) && fire.placed_at > world.now && fire.covers(tile);
        scratch.what_if.is_worse(&scratch.forecast, tile, world.now) || scratch.what_if.explosions.iter().any(is_own)
    })
}

/// Forecasts a press of the bomb button or the detonator into `what_if`, and returns the search node of the bomber's
/// refuge. None if there is no refuge, or the bomb would harm a teammate.
pub(super) fn refuge_after(
    scratch: &mut Scratch,
    world: &World,
    bomber: &Player,
    walker: &Walker,
    press: Input,
) -> Option<usize> {
    let tile = bomber.tile();
    let now = world.now;
    // No forecast holds a bomb that a teammate places in this same tick.
    if world.players.iter().any(|other| other.team == bomber.team && scratch.bombing[other.seat.index()]) {
        return None;
    }
    scratch.sandbox.copy_visible_from(world);
    scratch.sandbox.suppose_press(bomber.seat, tile, press);
    scratch.what_if.update_aligned(&scratch.forecast, &mut scratch.sandbox);
    if burns_a_person(scratch, world, bomber) {
        return None;
    }
    let Scratch { forecast, what_if, search, monsters, .. } = scratch;

    let is_teammate =
        |other: &&Player| other.team == bomber.team && other.seat != bomber.seat && other.life == Life::Alive;
    for mate in world.players.iter().filter(is_teammate) {
        let slow = Walker::careful(world, mate, Ticks(0)).late_by(TEAMMATE_REACTION);
        let mut gets_away = |forecast: &Forecast, walker: Walker| {
            find_refuge(search, world, forecast, &walker, walker.start(forecast, now)).is_some()
        };
        let prompt = Walker::careful(world, mate, Ticks(0));
        if [slow, prompt].into_iter().any(|walker| !gets_away(what_if, walker) && gets_away(forecast, walker)) {
            return None;
        }
    }

    // Unless it is already in a blind alley, it does not hide in one, where a chaser would corner it.
    let cornered = monsters.corners(world, tile);
    search.run(world, what_if, walker, walker.start(what_if, now), |Node { stay, .. }, _| {
        if !monsters.lets_pass(walker, stay) {
            NodeAction::Skip
        } else if is_refuge(world, what_if, stay)
            && monsters.is_clear(stay.tile, stay.enter, now + FUSE + FIRE + TASK_TIME)
            && (cornered || !monsters.corners(world, stay.tile))
        {
            NodeAction::Stop
        } else {
            NodeAction::Expand
        }
    })
}
