//! A player's body and what they carry.

use super::{Entrant, Item, Mount, Stats};
use crate::{Direction, Position, Seat, Ticks, Tile};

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
