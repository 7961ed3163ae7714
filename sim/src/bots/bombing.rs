//! Whether a bomb may be placed: what the real rules say that it would do, and the whole way to a refuge from it.

use super::Workshop;
use super::escape::{find_refuge, is_refuge};
use super::forecast::Forecast;
use super::items::appetite;
use super::menace::IN_AND_OUT;
use super::search::{Verdict, Visit};
use super::walker::Walker;
use crate::content::{Blast, Pickup, Trap};
use crate::world::{Explosion, FIRE, FUSE, Fixture, Life, Player, World};
use crate::{Direction, Input, Ticks, Tile};

/// How long a bot on the same team is given to notice.
const TEAMMATE_REACTION: Ticks = Ticks(60);

/// What a bomb would do.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Prospect {
    pub breaks_blocks: bool,
    /// An opponent would be in its blast.
    pub threatens: bool,
}

pub(super) fn may_bomb_on(world: &World, tile: Tile) -> bool {
    let cell = &world.grid[tile];
    cell.is_open() && cell.fixture != Fixture::Trap(Trap::Fire)
}

/// A quick guess, for a bomb that stays where it is put.
pub(super) fn guess(forecast: &mut Forecast, world: &World, bomber: &Player) -> Prospect {
    let is_rival = |other: &Player| other.team != bomber.team && other.life == Life::Alive;
    let fire_on_rivals = |forecast: &Forecast| -> u32 {
        world
            .players
            .iter()
            .filter(|other| is_rival(other))
            .map(|other| forecast.at(other.tile()).fire.count_ones())
            .sum()
    };
    let (checkpoint, blocks, fire) = (forecast.checkpoint(), forecast.doomed_blocks, fire_on_rivals(forecast));
    forecast.suppose(bomber.tile(), bomber.stats.firepower(), world.now + Ticks(1));
    let prospect =
        Prospect { breaks_blocks: forecast.doomed_blocks > blocks, threatens: fire_on_rivals(forecast) > fire };
    forecast.restore(checkpoint);
    prospect
}

/// Whether a bomb would burn a pickup that the bomber wants, or what a block that is about to break may drop.
pub(super) fn burns_pickup(forecast: &Forecast, world: &World, bomber: &Player, blast: Blast) -> bool {
    let is_wanted = |pickup: Pickup| pickup.gold() == 0 && appetite(bomber, pickup) > 0;
    let is_precious = |tile: Tile| {
        world.grid[tile].visible_pickup(world.now).is_some_and(is_wanted)
            || (world.now + Ticks(1)..Ticks::NEVER).contains(&forecast.at(tile).block_until)
    };
    Direction::ALL.into_iter().any(|way| blast.arm(way).any(is_precious))
}

/// Whether the future that the sandbox has just run through brings a person of the bomber's team new fire, or fire of the
/// bomber's. A person may not be looking, and is never made to move; one in a bubble may soon be freed.
pub(super) fn burns_a_person(shop: &Workshop, world: &World, bomber: &Player) -> bool {
    let is_person = |other: &&Player| {
        other.team == bomber.team && other.seat != bomber.seat && other.is_in() && !shop.is_bot[other.seat.index()]
    };
    world.players.iter().filter(is_person).map(Player::tile).any(|tile| {
        let is_own =
            |fire: &Explosion| fire.owner == Some(bomber.seat) && fire.placed_at > world.now && fire.covers(tile);
        shop.what_if.is_worse(&shop.forecast, tile, world.now) || shop.what_if.explosions.iter().any(is_own)
    })
}

/// Works a press of the bomb or the detonator out into the workshop's `what_if`. Returns the visit of its search that is the
/// bomber's refuge; or none if there is none, or the bomb would harm a teammate.
pub(super) fn consider(
    shop: &mut Workshop,
    world: &World,
    bomber: &Player,
    walker: &Walker,
    press: Input,
) -> Option<usize> {
    let (tile, now) = (bomber.tile(), world.now);
    // No forecast holds a bomb that a teammate places in this same tick.
    if world.players.iter().any(|other| other.team == bomber.team && shop.bombing[other.seat.index()]) {
        return None;
    }
    shop.sandbox.imagine(world);
    shop.sandbox.suppose_press(bomber.seat, tile, press);
    shop.what_if.work_out_like(&shop.forecast, &mut shop.sandbox);
    if burns_a_person(shop, world, bomber) {
        return None;
    }
    let Workshop { forecast, what_if, search, menace, .. } = shop;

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

    // From the open, it takes no refuge in which a chaser would corner it.
    let cornered = menace.corners(world, tile);
    search.run(world, what_if, walker, walker.start(what_if, now), |Visit { stay, .. }, _| {
        if !menace.lets_pass(walker, stay) {
            Verdict::Shut
        } else if is_refuge(world, what_if, stay)
            && menace.is_clear(stay.tile, stay.enter, now + FUSE + FIRE + IN_AND_OUT)
            && (cornered || !menace.corners(world, stay.tile))
        {
            Verdict::Found
        } else {
            Verdict::Open
        }
    })
}
