//! When each tile will be deadly, found by running the real bombs on in a copy of the world.

use crate::world::{Event, FIRE, World};
use crate::{Ticks, Tile};

/// How far ahead closing walls count: as long as their shadows show.
const WALL_WARNING: Ticks = Ticks(70);

/// From the first tick that a tile is deadly or blocked to the first that it is clear for good.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Hazard {
    pub from: Ticks,
    pub until: Ticks,
}

const NEVER: Ticks = Ticks(u32::MAX);
const NONE: Hazard = Hazard { from: NEVER, until: Ticks(0) };

#[derive(Clone, Debug)]
pub(super) struct Forecast {
    width: i32,
    hazards: Vec<Hazard>,
    /// How many blocks the bombs will break.
    pub doomed_blocks: usize,
    /// When the next closing wall comes into view.
    good_until: Ticks,
}

impl Forecast {
    pub fn new(world: &World) -> Forecast {
        Forecast {
            width: world.grid.width,
            hazards: vec![NONE; world.grid.cells().len()],
            doomed_blocks: 0,
            good_until: NEVER,
        }
    }

    /// Uses up `future`, a copy of the present.
    pub fn work_out(&mut self, future: &mut World) {
        self.hazards.fill(NONE);
        let now = future.now;
        self.good_until = NEVER;
        for (tile, lands_at) in future.closing.iter().flat_map(|closing| closing.coming()) {
            if lands_at > now + WALL_WARNING {
                self.good_until = lands_at - WALL_WARNING;
                break;
            }
            self.mark(tile, lands_at, NEVER);
        }
        let mut marked = 0;
        loop {
            for explosion in &future.explosions[marked..] {
                explosion.for_each_cell(|tile| self.mark(tile, explosion.ends_at - FIRE, explosion.ends_at));
            }
            marked = future.explosions.len();
            // A rolling bomb blocks each tile on its way, and may be stopped on any of them.
            for bomb in future.bombs.iter().filter(|bomb| bomb.moving.is_some()) {
                self.mark(bomb.tile(), future.now, bomb.explodes_at + FIRE);
            }
            if !future.skip_to_next_bomb() {
                break;
            }
        }
        self.doomed_blocks =
            future.events.since(now).filter(|(_, event)| matches!(event, Event::BlockBroken { .. })).count();
    }

    fn mark(&mut self, tile: Tile, from: Ticks, until: Ticks) {
        let hazard = &mut self.hazards[(tile.y * self.width + tile.x) as usize];
        *hazard = Hazard { from: hazard.from.min(from), until: hazard.until.max(until) };
    }

    /// The tile must be on the map.
    pub fn hazard(&self, tile: Tile) -> Hazard {
        self.hazards[(tile.y * self.width + tile.x) as usize]
    }

    /// Whether anything is still to come on a tile after `now`.
    pub fn threatens(&self, tile: Tile, now: Ticks) -> bool {
        self.hazard(tile).until > now + Ticks(1)
    }

    pub fn is_stale(&self, world: &World) -> bool {
        world.now >= self.good_until
    }

    /// Whether a tile turns deadly sooner, or stays so longer, than in an earlier forecast.
    pub fn is_worse(&self, before: &Forecast, tile: Tile, now: Ticks) -> bool {
        let (old, new) = (before.hazard(tile), self.hazard(tile));
        self.threatens(tile, now) && (new.from.max(now) < old.from.max(now) || new.until > old.until)
    }
}
