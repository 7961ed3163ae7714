//! A player's body and what they carry.

use serde::{Deserialize, Serialize};

use super::{Entrant, Item, Mount};
use crate::map::Keys;
use crate::{Direction, Position, Seat, Ticks, Tile};

pub const MAX_BOMBS: u8 = 8;
pub const MAX_RANGE: u8 = 8;
pub const MAX_SPEED: u8 = 10;

/// What pickups raise for good.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stats {
    pub speed: u8,
    pub bombs: u8,
    pub range: u8,
    #[serde(default)]
    pub kick: bool,
}

impl Stats {
    pub(crate) const MOST: Stats = Stats { speed: MAX_SPEED, bombs: MAX_BOMBS, range: MAX_RANGE, kick: true };

    /// With the starting values that a map replaces.
    pub(crate) fn on(self, keys: &Keys) -> Stats {
        Stats {
            speed: keys.speed.unwrap_or(self.speed),
            bombs: keys.bombs.unwrap_or(self.bombs),
            range: keys.range.unwrap_or(self.range),
            ..self
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Life {
    Alive,
    /// In a bubble, by the fire of a seat.
    Trapped {
        since: Ticks,
        by: Seat,
    },
    Dying {
        since: Ticks,
    },
    Dead {
        since: Ticks,
    },
}

#[derive(Clone, Copy, Debug)]
pub struct Player {
    pub seat: Seat,
    pub team: u8,
    pub pos: Position,
    pub life: Life,
    pub stats: Stats,
    pub(crate) most: Stats,
    pub mount: Option<Mount>,
    pub item: Option<Item>,
    pub gold: u32,
    pub live_bombs: u8,
    /// The direction asked for in the last tick, whether or not it moved the player.
    pub intent: Option<Direction>,
    pub facing: Direction,
    /// Extra speed, and when it ends.
    pub boost: (u8, Ticks),
    /// Until then neither fire nor monsters hurt.
    pub safe_until: Ticks,
    pub fireproof_until: Ticks,
    pub(crate) start: Tile,
}

impl Player {
    pub(super) fn new(seat: Seat, entrant: Entrant) -> Player {
        Player {
            seat,
            team: entrant.team,
            pos: entrant.start.centre(),
            life: Life::Alive,
            stats: entrant.stats,
            most: entrant.most,
            mount: None,
            item: entrant.item,
            gold: entrant.gold,
            live_bombs: 0,
            intent: None,
            facing: Direction::Down,
            boost: (0, Ticks(0)),
            safe_until: Ticks(0),
            fireproof_until: Ticks(0),
            start: entrant.start,
        }
    }

    pub fn tile(&self) -> Tile {
        self.pos.tile()
    }

    /// Alive or in a bubble.
    pub fn is_in(&self) -> bool {
        matches!(self.life, Life::Alive | Life::Trapped { .. })
    }

    /// Units a tick.
    pub fn speed(&self, now: Ticks) -> i32 {
        let (extra, until) = self.boost;
        self.mount.map_or(i32::from(self.stats.speed + if until > now { extra } else { 0 }), Mount::speed)
    }

    /// Puts the player back on their start, out of harm's reach until `safe_until`.
    pub(crate) fn respawn(&mut self, safe_until: Ticks) {
        self.life = Life::Alive;
        self.mount = None;
        self.pos = self.start.centre();
        self.facing = Direction::Down;
        self.safe_until = safe_until;
    }
}
