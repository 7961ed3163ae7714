//! The events that a view reports. The world has many more, which serve the picture and sound and may change.

use crate::world::Event;
use crate::{Seat, Tile};

/// Something that a seat has seen happen. Where `by` is None, it was nobody's doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "`seat`, `tile` and `by` mean the same throughout")]
pub enum SeenEvent {
    /// A bomb has been put on the ground.
    BombPlaced { seat: Seat, tile: Tile },
    /// A bomb has gone off.
    Exploded { tile: Tile },
    /// A block or a crate has broken.
    BlockBroken { tile: Tile, by: Option<Seat> },
    /// A pickup has been taken; `pickup` is its slug, such as `flame`.
    Collected { seat: Seat, pickup: &'static str },
    /// Fire has put a player in a bubble.
    Trapped { seat: Seat },
    /// A player is out of a bubble, by a teammate or by their own needle.
    Freed { seat: Seat, by: Seat },
    /// A player is out, by a seat's fire, touch or keg.
    KnockedOut { seat: Seat, by: Option<Seat> },
    /// A player is back in, by revenge or after the wait.
    Returned { seat: Seat },
    /// A monster has taken its last hit.
    MonsterKilled { by: Seat },
    /// Someone has walked into a bush.
    Rustled { tile: Tile },
}

impl SeenEvent {
    pub(super) fn of(event: Event) -> Option<SeenEvent> {
        Some(match event {
            Event::BombPlaced { seat, tile } => SeenEvent::BombPlaced { seat, tile },
            Event::Exploded { tile } => SeenEvent::Exploded { tile },
            Event::BlockBroken { tile, by } => SeenEvent::BlockBroken { tile, by },
            Event::Collected { seat, pickup, .. } => SeenEvent::Collected { seat, pickup: pickup.slug() },
            Event::Trapped { seat } => SeenEvent::Trapped { seat },
            Event::Freed { seat, by } => SeenEvent::Freed { seat, by },
            Event::Killed { seat, cause } => SeenEvent::KnockedOut { seat, by: cause.culprit() },
            Event::Returned { seat } => SeenEvent::Returned { seat },
            Event::MonsterKilled { by, .. } => SeenEvent::MonsterKilled { by },
            Event::Rustled { tile } => SeenEvent::Rustled { tile },
            _ => return None,
        })
    }
}
