//! What each seat has done in a match. Only the wins touch the rules.

use crate::Seat;
use crate::world::{Cause, Event, World};

/// One seat's match so far.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tally {
    pub wins: u8,
    pub knockouts: u32,
    pub rescues: u32,
    pub blocks: u32,
}

/// `tallies` are by seat.
pub(super) fn count(tallies: &mut [Tally], event: Event, world: &World) {
    let opposed = |one: Seat, other: Seat| world.player(one).team != world.player(other).team;
    match event {
        Event::BlockBroken { by: Some(by), .. } => tallies[by.index()].blocks += 1,
        Event::Freed { seat, by } if seat != by => tallies[by.index()].rescues += 1,
        Event::Killed { seat, cause: Cause::Fire { owner: Some(by) } | Cause::Popped { by } } if opposed(seat, by) => {
            tallies[by.index()].knockouts += 1;
        }
        _ => {}
    }
}
