//! What curses and stuns do to a player's buttons, and how a curse is caught and wears off.

use super::monsters::TOUCH_BOX;
use super::{Curse, Event, Life, Player, World};
use crate::{Direction, Input, Seat, Ticks};

pub const CURSE: Ticks = Ticks(600);

impl Curse {
    /// The speed that replaces a player's own, and their mount's.
    pub(super) fn speed(self) -> Option<i32> {
        match self {
            Curse::Slow => Some(2),
            Curse::Rush => Some(12),
            Curse::Reverse | Curse::Drop | Curse::Damp | Curse::Short => None,
        }
    }
}

impl Player {
    pub fn has_curse(&self, curse: Curse) -> bool {
        self.curse.is_some_and(|(own, _)| own == curse)
    }

    /// The direction in which a pressed key moves them. It also gives the key to press for a wanted direction.
    pub fn heading(&self, pressed: Direction) -> Direction {
        if self.has_curse(Curse::Reverse) { pressed.opposite() } else { pressed }
    }

    pub fn is_stunned(&self, now: Ticks) -> bool {
        self.stunned_until > now && self.life == Life::Alive
    }

    /// The input after any stun or curse has changed it.
    pub(super) fn effective_input(&self, input: Input, now: Ticks) -> Input {
        match input.direction {
            _ if self.is_stunned(now) => Input::default(),
            Some(pressed) if self.curse.is_some() => Input { direction: Some(self.heading(pressed)), ..input },
            _ => input,
        }
    }
}

impl World {
    pub(super) fn roll_curse(&mut self, seat: Seat) {
        if let Some(curse) = self.only_curse.or_else(|| self.drop_stream.pick(&Curse::ALL)) {
            self.lay_curse(seat, (curse, self.now + CURSE));
        }
    }

    fn lay_curse(&mut self, seat: Seat, (curse, until): (Curse, Ticks)) {
        self.players[seat.index()].curse = Some((curse, until));
        self.announce(Event::Cursed { seat, curse });
    }

    /// A curse that is caught in this tick is passed on from the next, so the order of the seats decides nothing.
    pub(super) fn wear_and_spread_curses(&mut self) {
        if self.players.iter().all(|player| player.curse.is_none()) {
            return;
        }
        for player in &mut self.players {
            player.curse.take_if(|&mut (_, until)| until <= self.now);
        }
        if !self.is_confirmed() {
            return;
        }
        let before = self.players.clone();
        let alive = || before.iter().filter(|player| player.life == Life::Alive);
        for clean in alive().filter(|player| player.curse.is_none()) {
            let touching = alive().filter(|other| other.pos.within(clean.pos, TOUCH_BOX));
            if let Some(curse) = touching.filter_map(|other| other.curse).max_by_key(|&(_, until)| until) {
                self.lay_curse(clean.seat, curse);
            }
        }
    }
}
