//! A guest's guess at ticks that the host has yet to confirm. The phases ask here what they may decide.

use super::{Life, World};
use crate::Seat;

impl World {
    /// Makes this world a guess by the guest who plays these seats.
    pub(crate) fn become_guess(&mut self, own: &[Seat]) {
        self.guesser = Some(own.iter().fold(0, |seats, seat| seats | 1 << seat.0));
    }

    /// Whether hits, goals and whatever else hangs on everyone's real inputs can be decided.
    pub(super) fn is_confirmed(&self) -> bool {
        self.guesser.is_none()
    }

    /// Whether it is known for sure where a seat's player is, so that they can take what lies there.
    pub(super) fn is_sure_of(&self, seat: Seat) -> bool {
        self.guesser.is_none_or(|own| own >> seat.0 & 1 == 1)
    }

    /// Whether a player stands in a fire that stops them, once the host has confirmed it.
    pub fn is_about_to_be_trapped(&self, seat: Seat) -> bool {
        let player = self.player(seat);
        let tile = player.tile();
        player.life == Life::Alive
            && player.mount.is_none()
            && player.hearts == 0
            && player.unburnable_until() <= self.now
            && self.explosions.iter().any(|fire| fire.covers(tile) && fire.hurts(player))
    }
}
