//! What each seat has done in a match. Only the wins and the goals touch the rules, and only they are hashed.

use crate::world::{Cause, Event, World};
use crate::{Seat, Ticks};

/// One seat's match so far.
#[derive(Clone, Copy, Debug, Default)]
pub struct BattleTally {
    pub wins: u8,
    /// Goals in the other side's net.
    pub goals: u32,
    pub knockouts: u32,
    pub rescues: u32,
    pub blocks: u32,
    /// How often they were knocked out by their own bomb.
    pub self_knockouts: u32,
    /// How often they came back by revenge.
    pub comebacks: u32,
    /// How often they got out of a bubble alive.
    pub escapes: u32,
    pub pickups: u32,
    pub throws: u32,
    pub curses: u32,
    pub crowns: u32,
    /// The round, tick and cause of their last knockout. It is kept here because the world forgets its events.
    pub last_out: Option<(u32, Ticks, Cause)>,
    /// The round and tick of their last comeback.
    pub last_comeback: Option<(u32, Ticks)>,
}

/// Adds an event to the tallies, which are indexed by seat.
pub(super) fn count(tallies: &mut [BattleTally], event: Event, world: &World) {
    match event {
        Event::BlockBroken { by: Some(by), .. } => tallies[by.index()].blocks += 1,
        Event::Freed { seat, by } => {
            tallies[seat.index()].escapes += 1;
            tallies[by.index()].rescues += u32::from(seat != by);
        }
        Event::Killed { seat, cause } => count_knockout(tallies, seat, cause, world),
        Event::Returned { seat } if !world.goal().is_for_points() => {
            tallies[seat.index()].comebacks += 1;
            tallies[seat.index()].last_comeback = Some((world.number, world.now));
        }
        Event::Collected { seat, .. } => tallies[seat.index()].pickups += 1,
        Event::Thrown { seat, .. } => tallies[seat.index()].throws += 1,
        Event::Cursed { seat, .. } => tallies[seat.index()].curses += 1,
        Event::Scored { team, by: Some(by), .. } => {
            tallies[by.index()].goals += u32::from(world.player(by).team == team)
        }
        Event::CrownTaken { seat } => tallies[seat.index()].crowns += 1,
        _ => {}
    }
}

fn count_knockout(tallies: &mut [BattleTally], seat: Seat, cause: Cause, world: &World) {
    tallies[seat.index()].last_out = Some((world.number, world.now, cause));
    if let Some(by) = cause.culprit() {
        tallies[by.index()].knockouts += u32::from(world.player(seat).team != world.player(by).team);
        tallies[by.index()].self_knockouts += u32::from(by == seat);
    }
}
