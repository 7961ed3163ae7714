//! Names what hit a player, and what closed their last way out.

use super::past::Past;
use super::{Means, WayOut};
use crate::world::{Cause, Event, Explosion, FIRE};
use crate::{Seat, Tile};

/// A bomb that comes this near to a way, in the tick in which that closes, is taken to have closed it.
const NEAR: i32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Killer {
    /// A bomb with no owner fell from the sky, or is a monster's.
    Bomb {
        owner: Option<Seat>,
        /// Whether another bomb set it off.
        is_chained: bool,
    },
    Slam,
    Monster,
    Walls,
    Keg,
}

/// What closed the last way out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Closer {
    /// A bomb that was placed after the moment. One with no owner fell, or was laid by a monster.
    Bomb(Option<Seat>),
    Kick(Seat),
    Throw(Seat),
    Detonator(Seat),
    Crate(Seat),
    /// This seat passed them the keg.
    KegPassed(Seat),
    Stun,
    Curse,
    /// They stood still.
    Waiting,
    /// They went another way.
    WrongWay,
    /// They went the right way, but had set off too late or did not keep to it.
    TooLate,
    /// They were safe, and moved.
    WalkingIn,
    /// There was no way out, since a bush hid the bomb.
    Bush,
    /// No way out was found in the time that is searched.
    Nothing,
}

/// The explosion that hit the player. Of several, it is one whose bomb they could see.
fn fatal_fire(past: &Past) -> Option<&Explosion> {
    let world = past.end().world();
    let me = world.player(past.seat);
    let is_burnt = world.last_events().any(|event| matches!(event, Event::Burnt { seat, .. } if seat == past.seat));
    let fires = world.explosions.iter().filter(|fire| is_burnt && fire.covers(me.tile()) && fire.hurts(me));
    fires.min_by_key(|fire| past.was_hidden(fire.number))
}

/// The explosion that set the fatal one off. Explosions are listed in the order in which they went off.
fn trigger(past: &Past) -> Option<&Explosion> {
    let fatal = fatal_fire(past)?;
    let mut earlier = past.end().world().explosions.iter().take_while(|fire| fire.number != fatal.number);
    earlier.find(|fire| fire.covers(fatal.centre))
}

/// Whether the player was hit by a bomb that they never saw, as it went off. Fire that already burns is in plain view.
pub(super) fn was_unseen(past: &Past) -> bool {
    fatal_fire(past).is_some_and(|fire| past.was_hidden(fire.number) && fire.ends_at == past.end().world().now + FIRE)
}

pub(super) fn killer(past: &Past) -> Killer {
    let cause = past.end().world().last_events().find_map(|event| match event {
        Event::Killed { seat, cause } if seat == past.seat => Some(cause),
        _ => None,
    });
    match (cause, fatal_fire(past)) {
        (Some(Cause::Monster), _) => Killer::Monster,
        (Some(Cause::Crushed), _) => Killer::Walls,
        (Some(Cause::Keg { .. }), _) => Killer::Keg,
        (_, Some(fire)) if fire.owner.is_none() && fire.arms == [0; 4] => Killer::Slam,
        (_, fire) => Killer::Bomb { owner: fire.and_then(|fire| fire.owner), is_chained: trigger(past).is_some() },
    }
}

pub(super) fn struck(past: &Past) -> Vec<Tile> {
    let own = past.end().world().player(past.seat).tile();
    fatal_fire(past).map_or(vec![own], |fire| fire.blast().tiles().collect())
}

/// What closed `way`, which was open at `moment` and not after it, and where. `looked_open` says whether the search still
/// saw a refuge a tick later: if so, the way was lost to something that had yet to happen.
pub(super) fn closer(past: &Past, moment: usize, way: Option<&WayOut>, looked_open: bool) -> (Closer, Option<Tile>) {
    let Some(way) = way else {
        let hidden_at = fatal_fire(past).filter(|_| was_unseen(past)).map(|fire| fire.centre);
        return (if hidden_at.is_some() { Closer::Bush } else { Closer::Nothing }, hidden_at);
    };
    let last = if looked_open { past.hit() } else { moment + 1 };
    let events = past.events.iter().filter(|&&(at, _)| (moment + 1..=last).contains(&at));
    let blame_event = events
        .filter_map(|&(at, event)| blame_event(past, way, event, at == moment + 1))
        .min_by_key(|&(rank, ..)| rank);
    let pressed = past.inputs[moment][past.seat.index()].direction;
    let own_doing = match way.inputs.first().and_then(|input| input.direction) {
        _ if pressed.is_none() => Closer::Waiting,
        _ if way.means == Means::Staying => Closer::WalkingIn,
        wanted if wanted == pressed => Closer::TooLate,
        _ => Closer::WrongWay,
    };
    blame_event.map_or((own_doing, None), |(_, closer, tile)| (closer, tile))
}

/// How an event bears on a way, if it does. The lower its rank, the more surely it is what closed the way. `is_next` says
/// whether it came in the very tick in which the way closed.
fn blame_event(past: &Past, way: &WayOut, event: Event, is_next: bool) -> Option<(u8, Closer, Option<Tile>)> {
    let fires = || fatal_fire(past).into_iter().chain(trigger(past));
    let moved = |bomb: u32, closer: Closer| {
        let fire = fires().find(|fire| fire.number == bomb);
        (fire.is_some() || is_next).then_some((1, closer, fire.map(|fire| fire.centre)))
    };
    let came_to = |tile: Tile, closer: Closer| {
        let is_in_the_way = way.tiles.contains(&tile) || fires().any(|fire| fire.centre == tile);
        let is_near = way.tiles.iter().any(|own| own.distance(tile) <= NEAR);
        let rank = if is_next && is_in_the_way { 0 } else { 3 - u8::from(is_in_the_way) };
        (is_in_the_way || (is_next && is_near)).then_some((rank, closer, Some(tile)))
    };
    match event {
        Event::Stunned { seat } if seat == past.seat => Some((1, Closer::Stun, None)),
        Event::Cursed { seat, .. } if seat == past.seat => Some((1, Closer::Curse, None)),
        Event::KegPassed { from, to } if to == past.seat && killer(past) == Killer::Keg => {
            Some((0, Closer::KegPassed(from), None))
        }
        Event::Kicked { seat, bomb } => moved(bomb, Closer::Kick(seat)),
        Event::Thrown { seat, bomb } => moved(bomb, Closer::Throw(seat)),
        Event::Detonated { seat } => {
            fires().find(|fire| fire.owner == Some(seat)).map(|fire| (1, Closer::Detonator(seat), Some(fire.centre)))
        }
        // What the player did after the way had closed did not close it.
        Event::BombPlaced { seat, .. } | Event::CrateMoved { seat, .. } if seat == past.seat && !is_next => None,
        Event::BombPlaced { seat, tile } => came_to(tile, Closer::Bomb(Some(seat))),
        Event::BombLaid { tile } | Event::Falling { tile } => came_to(tile, Closer::Bomb(None)),
        Event::CrateMoved { seat, tile, .. } => came_to(tile, Closer::Crate(seat)),
        _ => None,
    }
}
