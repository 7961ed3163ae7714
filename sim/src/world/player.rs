//! A player's body and what they carry.

use super::{BUBBLE, Cart, Curse, Entrant, Item, Mount, Shove, Stats};
use crate::{Direction, Position, Seat, Ticks, Tile};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
// A plain tag is quicker to read than one that is packed into a variant.
#[repr(u8)]
pub enum Life {
    Alive,
    /// In a bubble. `by` owns the fire that trapped them, and is None for a bomb that fell from the sky.
    Trapped {
        since: Ticks,
        by: Option<Seat>,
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
    /// The limits that pickups can raise their stats to.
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
    /// Until this tick, neither fire nor monsters hurt them.
    pub safe_until: Ticks,
    pub fireproof_until: Ticks,
    pub start: Tile,
    /// The stats and the item that they entered with.
    pub(crate) entered_with: (Stats, Option<Item>),
    /// The curse, and the last tick that it lasts.
    pub curse: Option<(Curse, Ticks)>,
    pub stunned_until: Ticks,
    /// The direction in which they last moved, and in which they slide on ice.
    pub drift: Option<Direction>,
    pub shove: Option<Shove>,
    pub warped_at: Ticks,
    pub cart: Option<Cart>,
    /// Ticks with the crown, tiles painted, coins held or goals scored.
    pub points: u32,
    /// Their seat's level of assist.
    pub assist: u8,
    /// How many more hits they can take.
    pub hearts: u8,
    /// A lost heart grows back every so many seconds, or never if this is 0.
    pub regrowth_seconds: u8,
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
            entered_with: (entrant.stats, entrant.item),
            curse: None,
            stunned_until: Ticks(0),
            drift: None,
            shove: None,
            warped_at: Ticks(0),
            cart: None,
            points: 0,
            assist: entrant.assist.level,
            hearts: entrant.assist.level,
            regrowth_seconds: entrant.assist.regrowth_seconds,
        }
    }

    pub fn tile(&self) -> Tile {
        self.pos.tile()
    }

    /// Whether they are alive or in a bubble.
    pub fn is_in(&self) -> bool {
        matches!(self.life, Life::Alive | Life::Trapped { .. })
    }

    /// How many more bombs they can place now.
    pub fn spare_bombs(&self) -> u8 {
        if self.has_curse(Curse::Damp) { 0 } else { self.stats.bombs.saturating_sub(self.live_bombs) }
    }

    /// The time until their bubble bursts, or 0 if they are in none.
    pub fn bubble_left(&self, now: Ticks) -> Ticks {
        if let Life::Trapped { since, .. } = self.life { since + BUBBLE - now } else { Ticks(0) }
    }

    /// How much longer fire does not hurt them.
    pub fn safe_left(&self, now: Ticks) -> Ticks {
        self.unburnable_until() - now
    }

    pub(crate) fn unburnable_until(&self) -> Ticks {
        self.safe_until.max(self.fireproof_until)
    }

    /// Their speed in units a tick, with any curse, mount or boost.
    pub fn speed(&self, now: Ticks) -> i32 {
        if let Some((curse, until)) = self.curse
            && let Some(speed) = curse.speed().filter(|_| until >= now)
        {
            return speed;
        }
        let (extra, until) = self.boost;
        self.mount.map_or(i32::from(self.stats.speed + if until > now { extra } else { 0 }), Mount::speed)
    }
}
