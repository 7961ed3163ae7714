//! Whether to place a bomb: what it would do, and the whole way to cover from it.

use super::Workshop;
use super::escape::{find_cover, is_cover, passes_in_time};
use super::forecast::Forecast;
use super::menace::IN_AND_OUT;
use super::search::Verdict;
use crate::content::{Pickup, Trap};
use crate::world::{FIRE, FUSE, Fixture, Life, Player, World};
use crate::{Ticks, Tile};

/// How long an opponent is taken to need before they run from a new bomb.
const OPPONENT_REACTION: Ticks = Ticks(12);
/// A teammate may be a person, and is given far longer.
const TEAMMATE_REACTION: Ticks = Ticks(40);
/// Beyond this many tiles a bomb neither traps anyone nor hems them in.
const NEARBY: i32 = 9;

/// What a bomb would do.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Prospect {
    pub breaks_blocks: bool,
    /// An opponent would be in its blast.
    pub threatens: bool,
    /// An opponent would have no way out.
    pub traps: bool,
    /// The visit of the workshop's search that is the bomber's cover.
    pub cover: usize,
}

pub(super) fn may_bomb_on(world: &World, forecast: &Forecast, tile: Tile) -> bool {
    let cell = &world.grid[tile];
    cell.is_open() && cell.fixture != Fixture::Trap(Trap::Fire) && !forecast.threatens(tile, world.now)
}

/// Weighs a bomb on the bomber's tile. None if it leaves the bomber or a teammate without a way out.
pub(super) fn consider(shop: &mut Workshop, world: &World, forecast: &Forecast, bomber: &Player) -> Option<Prospect> {
    let tile = bomber.tile();
    if bomber.live_bombs >= bomber.stats.bombs || !may_bomb_on(world, forecast, tile) {
        return None;
    }
    let Workshop { sandbox, what_if, search, menace, .. } = shop;
    sandbox.imagine(world);
    sandbox.suppose_bomb(bomber.seat, tile);
    what_if.work_out(sandbox);
    sandbox.imagine(world);
    sandbox.suppose_bomb(bomber.seat, tile);

    let mut prospect =
        Prospect { breaks_blocks: what_if.doomed_blocks > forecast.doomed_blocks, ..Prospect::default() };
    for other in world.players.iter().filter(|other| other.seat != bomber.seat && other.tile().distance(tile) <= NEARBY)
    {
        if other.life != Life::Alive || !what_if.threatens(other.tile(), world.now) {
            continue;
        }
        let is_teammate = other.team == bomber.team;
        let reaction = if is_teammate { TEAMMATE_REACTION } else { OPPONENT_REACTION };
        let gets_away = find_cover(search, sandbox, what_if, other, reaction).is_some();
        if is_teammate && !gets_away {
            return None;
        }
        prospect.threatens |= !is_teammate && what_if.is_worse(forecast, other.tile(), world.now);
        prospect.traps |= !is_teammate && !gets_away && find_cover(search, world, forecast, other, reaction).is_some();
    }

    // From the open, it takes no cover in which a chaser would corner it.
    let cornered = menace.corners(world, tile);
    // Every other bomb's blast is a wall; only the fresh one's may be crossed.
    prospect.cover = search.run(sandbox, bomber, |visit, _| {
        let may_slow = matches!(world.grid[visit.tile].visible_pickup(world.now), Some(Pickup::Pig | Pickup::Turtle));
        if forecast.threatens(visit.tile, world.now) || may_slow || !menace.lets_pass(visit) {
            Verdict::Shut
        } else if is_cover(world, what_if, visit.tile)
            && visit.steps > 0
            && menace.is_clear(visit.tile, visit.at, world.now + FUSE + FIRE + IN_AND_OUT)
            && (cornered || !menace.corners(world, visit.tile))
        {
            Verdict::Found
        } else if passes_in_time(what_if, visit, Ticks(visit.steps.into())) {
            Verdict::Open
        } else {
            Verdict::Shut
        }
    })?;
    Some(prospect)
}
