//! The fight for the tile that the closing walls reach last.

use std::ops::Range;

use super::escape::find_refuge;
use super::fight::rivals;
use super::trap_search::TrapSearch;
use super::walker::Walker;
use crate::world::{BUBBLE, FUSE, Player, World};
use crate::{Ticks, Tile};

/// For this long before the last wall lands, a bot cares only about standing on the last tile.
const HOLD_FOR: Ticks = Ticks(450);
const TIME_TO_EVICT: Range<Ticks> = Ticks(FUSE.0 + 5)..Ticks(320);
/// How often a bot on the last tile checks whether it is time to bomb it.
pub(super) const EVICTION_CHECK_EVERY: Ticks = Ticks(3);

/// The last tile, and how long it has left.
fn last_tile(world: &World) -> Option<(Tile, Ticks)> {
    world.closing.as_ref()?.last().map(|(tile, lands_at)| (tile, lands_at - world.now))
}

pub(super) fn is_near(world: &World) -> bool {
    last_tile(world).is_some_and(|(_, left)| left < HOLD_FOR)
}

/// The last tile, once a bubble on it would last until its wall lands.
pub(super) fn last_stand(world: &World) -> Option<Tile> {
    last_tile(world).filter(|&(_, left)| left < BUBBLE).map(|(tile, _)| tile)
}

/// Whether a bot is on the last tile so late that a bomb there would keep everyone else off, and be crushed before it
/// goes off.
pub(super) fn can_shut_out(world: &World, me: &Player) -> bool {
    last_tile(world).is_some_and(|(tile, left)| tile == me.tile() && left < FUSE)
}

/// Whether a bot is on the last tile at a time when a bomb there would clear it, just before the walls cut it off.
pub(super) fn is_time_to_evict(world: &World, me: &Player) -> bool {
    last_tile(world).is_some_and(|(tile, left)| tile == me.tile() && TIME_TO_EVICT.contains(&left))
}

/// Whether a shield that is raised now lasts until the last wall.
pub(super) fn shield_outlasts(world: &World) -> bool {
    last_tile(world).is_some_and(|(_, left)| left < world.tuning.shield_ticks)
}

/// Whether a bot's bomb lies on the last tile, to clear it.
pub(super) fn is_evicting(world: &World, me: &Player) -> bool {
    last_tile(world).is_some_and(|(last, left)| {
        left < TIME_TO_EVICT.end && world.bombs.iter().any(|bomb| bomb.owner == Some(me.seat) && bomb.tile() == last)
    })
}

impl TrapSearch<'_> {
    /// Whether this is the last moment, within a margin, at which the bot can bomb the last tile, hide, and be back
    /// before the walls cut it off. Anyone who is slower, or waits for the fire to die down, is left outside.
    pub fn is_last_chance(&mut self, me: &Player, walker: Walker, margin: Ticks) -> bool {
        let world = self.world;
        let mut gets_back = |delay: Ticks| {
            let checkpoint = self.forecast.checkpoint();
            let walker = walker.late_by(delay);
            self.forecast.suppose_bomb(me.tile(), me.stats.firepower(), world.now + Ticks(1) + delay);
            let refuge =
                find_refuge(self.search, world, self.forecast, &walker, walker.start(self.forecast, world.now));
            self.forecast.restore(checkpoint);
            refuge.is_some()
        };
        let is_fastest =
            rivals(world, me).map(|rival| rival.speed(world.now)).max().is_some_and(|best| best <= me.speed(world.now));
        is_fastest && !gets_back(EVICTION_CHECK_EVERY + margin) && gets_back(Ticks(0))
    }
}
