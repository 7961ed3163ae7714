//! What has happened lately. Modes score from it, and the picture's effects start from it: frames may be dropped, so
//! an event stays here, with its tick, for as long as any effect lasts.

use std::collections::VecDeque;

use super::{Curse, Pickup};
use crate::{Direction, Position, Seat, Ticks, Tile};

const KEPT_FOR: Ticks = Ticks(60);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// A fallen bomb has no owner.
    Fire {
        owner: Option<Seat>,
    },
    Popped {
        by: Seat,
    },
    Monster,
    Crushed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    BombPlaced {
        seat: Seat,
        tile: Tile,
    },
    Exploded {
        tile: Tile,
    },
    BlockBroken {
        tile: Tile,
        by: Option<Seat>,
    },
    PickupBurnt {
        tile: Tile,
    },
    Collected {
        seat: Seat,
        pickup: Pickup,
        tile: Tile,
    },
    Telegraphed,
    ChargeEnded,
    /// A charge has run over a block, or else a bomb.
    Trampled {
        tile: Tile,
        block: bool,
    },
    Summoned {
        tile: Tile,
    },
    MonsterHurt {
        pos: Position,
    },
    MonsterKilled {
        pos: Position,
        by: Seat,
    },
    Kicked {
        seat: Seat,
        bomb: u32,
    },
    ItemUsed {
        seat: Seat,
    },
    /// Fire has reached a player, whatever it then does to them.
    Burnt {
        seat: Seat,
        own_bomb_placed_at: Option<Ticks>,
    },
    MountLost {
        seat: Seat,
    },
    Trapped {
        seat: Seat,
    },
    Freed {
        seat: Seat,
        by: Seat,
    },
    WallClosed {
        tile: Tile,
    },
    Killed {
        seat: Seat,
        cause: Cause,
    },
    Detonated {
        seat: Seat,
    },
    /// After a `BombPlaced` for each bomb of the line.
    LineLaid {
        seat: Seat,
    },
    /// With a glove, or from a cart.
    Thrown {
        seat: Seat,
        bomb: u32,
    },
    /// After a `Falling` for each bomb that the monster with this index has hurled.
    Barraged {
        monster: u16,
    },
    /// A bomb has begun to fall.
    Falling {
        tile: Tile,
    },
    Landed {
        bomb: u32,
        tile: Tile,
    },
    Stunned {
        seat: Seat,
    },
    /// By a pickup or a touch.
    Cursed {
        seat: Seat,
        curse: Curse,
    },
    Rustled {
        tile: Tile,
    },
    BushBurnt {
        tile: Tile,
    },
    /// Onto `tile`.
    CrateMoved {
        seat: Seat,
        tile: Tile,
        way: Direction,
    },
    /// Just before the `BlockBroken` for its tile.
    CrateBroken {
        tile: Tile,
    },
    Warped {
        seat: Seat,
        from: Tile,
        to: Tile,
    },
    /// One upgrade of a dead player's.
    Spilled {
        pickup: Pickup,
        from: Tile,
        to: Tile,
    },
    Boarded {
        seat: Seat,
    },
    /// Back in, by revenge or after the wait.
    Returned {
        seat: Seat,
    },
    CrownTaken {
        seat: Seat,
    },
    CrownFell {
        seat: Seat,
        tile: Tile,
    },
}

#[derive(Clone, Debug)]
pub struct Events(VecDeque<(Ticks, Event)>);

impl Events {
    pub(super) fn new() -> Events {
        Events(VecDeque::with_capacity(256))
    }

    pub(super) fn push(&mut self, now: Ticks, event: Event) {
        self.0.push_back((now, event));
    }

    pub(super) fn clear(&mut self) {
        self.0.clear();
    }

    pub(super) fn retain(&mut self, keeps: impl Fn(Event) -> bool) {
        self.0.retain(|&(_, event)| keeps(event));
    }

    pub(super) fn forget_old(&mut self, now: Ticks) {
        while self.0.front().is_some_and(|&(at, _)| at + KEPT_FOR < now) {
            self.0.pop_front();
        }
    }

    /// Whether there is any event from a tick on.
    pub(crate) fn any_since(&self, tick: Ticks) -> bool {
        self.0.back().is_some_and(|&(at, _)| at >= tick)
    }

    /// The events of the last tick, oldest first.
    pub(crate) fn at(&self, now: Ticks) -> impl Iterator<Item = Event> {
        self.0.range(self.0.len() - self.since(now).count()..).map(|&(_, event)| event)
    }

    /// The events from a tick on, newest first.
    pub fn since(&self, tick: Ticks) -> impl Iterator<Item = (Ticks, Event)> {
        self.0.iter().rev().copied().take_while(move |&(at, _)| at >= tick)
    }
}
