//! A player who does nothing but get away: they play an opening, and from then on flee whenever they must.

use super::Means;
use crate::bots::footing::key_for;
use crate::bots::route::{Route, Step};
use crate::world::{Event, SHOVE, World};
use crate::{Direction, Input, Seat, Ticks};

/// How often someone who has arrived looks round again.
const LOOK_EVERY: Ticks = Ticks(15);
/// This is long enough to step up to a bomb or a crate from anywhere on a tile, and to move it.
const LONGEST_SHOVE: Ticks = Ticks(20 + SHOVE as u32);

#[derive(Clone, Debug)]
pub(super) enum Opening {
    Walk(Route),
    Kick(Direction),
    Push(Direction),
    Shield,
}

#[derive(Debug)]
pub(super) struct Escaper {
    doing: Opening,
    /// When they began to do that.
    since: Ticks,
}

impl Opening {
    pub fn means(&self) -> Means {
        match self {
            Opening::Walk(_) => Means::Walking,
            Opening::Kick(_) => Means::Kicking,
            Opening::Push(_) => Means::Pushing,
            Opening::Shield => Means::Shield,
        }
    }
}

impl Escaper {
    pub fn new(opening: Opening, now: Ticks) -> Escaper {
        Escaper { doing: opening, since: now }
    }

    /// What they press in the next tick. `flee` gives a new route from where they are.
    pub fn input(&mut self, world: &World, seat: Seat, flee: impl FnOnce() -> Route) -> Input {
        let (me, elapsed) = (world.player(seat), world.now - self.since);
        let walking = |step: Step| {
            let way = if let Step::Walk(way) = step { Some(way) } else { None };
            Input::walking(key_for(world, me, way))
        };
        let is_own_shove =
            |event| matches!(event, Event::Kicked { seat: by, .. } | Event::CrateMoved { seat: by, .. } if by == seat);
        match &mut self.doing {
            Opening::Shield if elapsed == Ticks(0) => return Input { item: true, ..Input::default() },
            &mut (Opening::Kick(way) | Opening::Push(way))
                if elapsed == Ticks(0) || (elapsed < LONGEST_SHOVE && !world.last_events().any(is_own_shove)) =>
            {
                return walking(Step::Walk(way));
            }
            Opening::Walk(route) => match route.follow(world, me) {
                Step::Arrived | Step::Lost if elapsed >= LOOK_EVERY => {}
                step => return walking(step),
            },
            Opening::Shield | Opening::Kick(_) | Opening::Push(_) => {}
        }
        let mut route = flee();
        let step = route.follow(world, me);
        *self = Escaper::new(Opening::Walk(route), world.now);
        walking(step)
    }
}
