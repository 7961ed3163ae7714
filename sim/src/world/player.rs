//! A player's body and what they carry.

use super::Entrant;
use crate::map::Keys;
use crate::{Direction, Position, Seat, Ticks, Tile};

pub const MAX_BOMBS: u8 = 8;
pub const MAX_RANGE: u8 = 8;
pub const MAX_SPEED: u8 = 10;

/// What pickups raise for good.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stats {
    pub speed: u8,
    pub bombs: u8,
    pub range: u8,
}

impl Stats {
    /// With the starting values that a map replaces.
    pub(crate) fn on(self, keys: &Keys) -> Stats {
        Stats {
            speed: keys.speed.unwrap_or(self.speed),
            bombs: keys.bombs.unwrap_or(self.bombs),
            range: keys.range.unwrap_or(self.range),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Life {
    Alive,
    Dying { since: Ticks },
    Dead { since: Ticks },
}

#[derive(Clone, Copy, Debug)]
pub struct Player {
    pub seat: Seat,
    pub team: u8,
    pub pos: Position,
    pub life: Life,
    pub stats: Stats,
    pub live_bombs: u8,
    /// The direction asked for in the last tick, whether or not it moved the player.
    pub intent: Option<Direction>,
    pub facing: Direction,
    /// Extra speed, and when it ends.
    pub boost: (u8, Ticks),
    /// Until then neither fire nor monsters hurt.
    pub safe_until: Ticks,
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
            live_bombs: 0,
            intent: None,
            facing: Direction::Down,
            boost: (0, Ticks(0)),
            safe_until: Ticks(0),
            start: entrant.start,
        }
    }

    pub fn tile(&self) -> Tile {
        self.pos.tile()
    }

    /// Still in the game.
    pub fn is_in(&self) -> bool {
        matches!(self.life, Life::Alive)
    }

    /// Units a tick.
    pub fn speed(&self, now: Ticks) -> i32 {
        let (extra, until) = self.boost;
        i32::from(self.stats.speed + if until > now { extra } else { 0 })
    }

    /// Puts the player back on their start, out of harm's reach until `safe_until`.
    pub(crate) fn respawn(&mut self, safe_until: Ticks) {
        self.life = Life::Alive;
        self.pos = self.start.centre();
        self.facing = Direction::Down;
        self.safe_until = safe_until;
    }
}
