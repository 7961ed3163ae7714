//! The things that are counted for each seat, and the events that they are read from.

use powderkeg_words::Text;

use crate::world::{Cause, Event, Explosion, Fixture, Player, World};
use crate::{MAX_SEATS, Seat, Ticks};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Act {
    Bomb,
    /// One of their bombs has gone off.
    Blast,
    Block,
    Monster,
    /// Their fire has reached a rival.
    Hit,
    KickHit,
    ThrowHit,
    /// A hit while they stand in a bush.
    Ambush,
    Knockout,
    Pop,
    Rescue,
    /// They have freed themselves.
    Escape,
    /// Fire or a monster has reached them.
    Hurt,
    /// They have been knocked out.
    Out,
    /// They have been knocked out by their own bomb.
    OwnBomb,
    /// They are back in from a cart.
    Revenge,
    /// The team has opened a cracked wall.
    Secret,
    CrownTaken,
    CrownDropped,
    /// They have passed the keg on in its last second.
    LatePass,
    Goal,
    /// They have won a round of Battle.
    RoundWon,
    /// A round has left them alone in a cup's last place.
    LastInCup,
}

pub(super) const ACTS: usize = Act::LastInCup as usize + 1;

/// A count that a career keeps for good.
#[derive(Debug)]
pub struct Statistic {
    /// Identifies it in saved profiles and accounts.
    pub slug: &'static str,
    pub(super) act: Act,
}

impl Statistic {
    pub fn name(&self) -> Text {
        Text::member("statistic", self.slug)
    }
}

pub static STATISTICS: [Statistic; 7] = [
    Statistic { slug: "rounds_won", act: Act::RoundWon },
    Statistic { slug: "knockouts", act: Act::Knockout },
    Statistic { slug: "knocked_out", act: Act::Out },
    Statistic { slug: "own_bombs", act: Act::OwnBomb },
    Statistic { slug: "rescues", act: Act::Rescue },
    Statistic { slug: "monsters", act: Act::Monster },
    Statistic { slug: "bombs", act: Act::Bomb },
];

/// Reads acts from events. It remembers the bomb that each seat has last kicked and thrown.
#[derive(Clone, Debug, Default)]
pub(super) struct ActReader {
    kicked: [Option<u32>; MAX_SEATS],
    thrown: [Option<u32>; MAX_SEATS],
}

impl ActReader {
    /// Tells `count` of each act in the world's last tick.
    pub fn read_tick(&mut self, world: &World, count: &mut impl FnMut(Seat, Act)) {
        let mut blasts = 0;
        for event in world.events.at(world.now) {
            blasts += usize::from(matches!(event, Event::Exploded { .. }));
            self.read(event, world, count);
        }
        let owners = world.explosions.iter().rev().take(blasts).filter_map(|fire| fire.owner);
        owners.for_each(|owner| count(owner, Act::Blast));
    }

    fn read(&mut self, event: Event, world: &World, count: &mut impl FnMut(Seat, Act)) {
        match event {
            Event::BombPlaced { seat, .. } => count(seat, Act::Bomb),
            Event::BlockBroken { by: Some(by), .. } => count(by, Act::Block),
            Event::MonsterKilled { by, .. } => count(by, Act::Monster),
            Event::Kicked { seat, bomb } => self.kicked[seat.index()] = Some(bomb),
            Event::Thrown { seat, bomb } if world.player(seat).is_in() => self.thrown[seat.index()] = Some(bomb),
            Event::Burnt { seat, .. } => {
                count(seat, Act::Hurt);
                self.read_hit(world.player(seat), world, count);
            }
            Event::HeartLost { seat } => count(seat, Act::Hurt),
            Event::Killed { seat, cause } => read_knockout(seat, cause, world, count),
            Event::Freed { seat, by } => count(by, if seat == by { Act::Escape } else { Act::Rescue }),
            Event::Returned { seat } if !world.goal().is_for_points() => count(seat, Act::Revenge),
            Event::SecretFound { .. } => world.seats().for_each(|seat| count(seat, Act::Secret)),
            Event::CrownTaken { seat } => count(seat, Act::CrownTaken),
            Event::CrownFell { seat, .. } => count(seat, Act::CrownDropped),
            Event::KegPassed { from, .. } if world.potato.is_some_and(|keg| keg.left <= Ticks::seconds(1)) => {
                count(from, Act::LatePass)
            }
            Event::Scored { team, by: Some(by), .. } if world.player(by).team == team => count(by, Act::Goal),
            _ => {}
        }
    }

    fn read_hit(&self, victim: &Player, world: &World, count: &mut impl FnMut(Seat, Act)) {
        let fires = || world.explosions.iter().filter(|fire| fire.covers(victim.tile()));
        for rival in world.players.iter().filter(|other| other.team != victim.team) {
            let is_theirs = |fire: &Explosion| fire.owner == Some(rival.seat);
            let is_from = |bombs: &[Option<u32>]| fires().any(|fire| Some(fire.number) == bombs[rival.seat.index()]);
            let is_hiding = rival.is_in() && world.grid[rival.tile()].fixture == Fixture::Bush;
            let acts = [
                (Act::Hit, fires().any(is_theirs)),
                (Act::Ambush, is_hiding && fires().any(is_theirs)),
                (Act::KickHit, is_from(&self.kicked)),
                (Act::ThrowHit, is_from(&self.thrown)),
            ];
            acts.into_iter().filter(|&(_, is_done)| is_done).for_each(|(act, _)| count(rival.seat, act));
        }
    }
}

fn read_knockout(seat: Seat, cause: Cause, world: &World, count: &mut impl FnMut(Seat, Act)) {
    count(seat, Act::Hurt);
    count(seat, Act::Out);
    if cause.culprit() == Some(seat) {
        count(seat, Act::OwnBomb);
    }
    if let Some(by) = rival_behind(seat, cause, world) {
        count(by, Act::Knockout);
        if matches!(cause, Cause::Popped { .. }) {
            count(by, Act::Pop);
        }
    }
}

/// The player of another team who has knocked a seat out, if it was one.
pub(super) fn rival_behind(seat: Seat, cause: Cause, world: &World) -> Option<Seat> {
    cause.culprit().filter(|&by| world.player(by).team != world.player(seat).team)
}
