//! The goal `potato`: a lit keg that passes by touch, and takes its carrier out when it goes off.

use arrayvec::ArrayVec;

use super::monsters::TOUCH_BOX;
use super::{Cause, Event, Life, Player, World};
use crate::hash::Hasher;
use crate::tuning::PotatoTuning;
use crate::{MAX_SEATS, Seat, Ticks};

/// The keg stays with each carrier for at least this long, so that it can be followed through a crowd.
const SHORTEST_HOLD: Ticks = Ticks(20);

#[derive(Clone, Copy, Debug)]
pub struct Potato {
    /// None between one keg and the next.
    pub carrier: Option<Seat>,
    /// The time until it goes off or, with no carrier, until the next is lit.
    pub left: Ticks,
    /// The fuse's full length.
    pub fuse: Ticks,
    /// Who passed it to its carrier.
    pub giver: Option<Seat>,
    /// When its carrier got it.
    pub since: Ticks,
}

impl Potato {
    pub(super) fn unlit(tuning: &PotatoTuning) -> Potato {
        Potato { carrier: None, left: tuning.wait_ticks, fuse: Ticks(0), giver: None, since: Ticks(0) }
    }

    pub(super) fn hash_into(&self, hasher: &mut Hasher) {
        hasher.words(&[self.left.0, self.since.0]);
        hasher.bytes(&[self.carrier, self.giver].map(|seat| seat.map_or(u8::MAX, |seat| seat.0)));
    }
}

impl World {
    /// Whoever carries the lit keg.
    pub fn carrier(&self) -> Option<&Player> {
        Some(self.player(self.potato?.carrier?))
    }

    /// Whether the carrier's touch would give a player the keg. It never goes to a teammate, or straight back.
    pub fn can_be_given_the_keg(&self, player: &Player) -> bool {
        let Some((potato, carrier)) = self.potato.zip(self.carrier()) else { return false };
        let has_just_given =
            potato.giver == Some(player.seat) && self.now < potato.since + self.tuning.goals.potato.no_return_ticks;
        player.life == Life::Alive && player.team != carrier.team && !has_just_given
    }

    pub(super) fn carry_potato(&mut self) {
        let Some(potato) = &mut self.potato else { return };
        potato.left = potato.left - Ticks(1);
        let potato = *potato;
        match potato.carrier {
            _ if !self.is_confirmed() => {}
            None if potato.left == Ticks(0) => self.light_keg(),
            None => {}
            Some(seat) => match self.player(seat).life {
                // The fire that traps its carrier sets it off.
                Life::Trapped { by, .. } => self.blow_keg(seat, Cause::Fire { owner: by }),
                _ if potato.left == Ticks(0) => self.blow_keg(seat, Cause::Keg { giver: potato.giver }),
                _ if self.now >= potato.since + SHORTEST_HOLD => self.pass_keg(seat, potato),
                _ => {}
            },
        }
        if let Some(&Player { seat, .. }) = self.carrier() {
            self.players[seat.index()].boost = (self.tuning.goals.potato.extra_speed, self.now + Ticks(2));
        }
    }

    fn light_keg(&mut self) {
        let alive: ArrayVec<Seat, MAX_SEATS> =
            self.players.iter().filter(|player| player.life == Life::Alive).map(|player| player.seat).collect();
        let Some(seat) = self.drop_stream.pick(&alive) else { return };
        let tuning = &self.tuning.goals.potato;
        let fuse = tuning.least_fuse_ticks + Ticks(tuning.shared_fuse_ticks.0 / alive.len() as u32);
        self.potato = Some(Potato { carrier: Some(seat), left: fuse, fuse, giver: None, since: self.now });
        self.announce(Event::KegLit { seat });
    }

    fn pass_keg(&mut self, from: Seat, potato: Potato) {
        let at = self.player(from).pos;
        let touched = self.players.iter().filter(|it| it.pos.within(at, TOUCH_BOX) && self.can_be_given_the_keg(it));
        if let Some(&Player { seat: to, .. }) = touched.min_by_key(|other| other.pos.distance(at)) {
            self.potato = Some(Potato { carrier: Some(to), giver: Some(from), since: self.now, ..potato });
            self.announce(Event::KegPassed { from, to });
        }
    }

    /// Blows the keg up. Only a heart saves its carrier.
    fn blow_keg(&mut self, seat: Seat, cause: Cause) {
        self.put_keg_out(seat);
        self.announce(Event::KegBlew { seat, tile: self.player(seat).tile() });
        if self.player(seat).hearts > 0 { self.lose_heart(seat) } else { self.kill(seat, cause) }
    }

    /// Puts the keg out, if this seat carries it. Another is lit after a wait.
    pub(super) fn put_keg_out(&mut self, seat: Seat) {
        if let Some(potato) = self.potato.as_mut().filter(|potato| potato.carrier == Some(seat)) {
            *potato = Potato::unlit(&self.tuning.goals.potato);
        }
    }
}
