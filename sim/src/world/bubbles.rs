//! Players trapped in a bubble: freed by a teammate, or popped by an opponent or the clock.

use super::monsters::TOUCH_BOX;
use super::{Cause, Event, Life, World};
use crate::{Seat, Ticks};

pub const BUBBLE: Ticks = Ticks(240);
/// A freed player is fireproof for longer than a fire burns, or the same fire would trap them again at once.
const SAFE_WHEN_FREED: Ticks = Ticks(40);

impl World {
    /// Touches are judged before anyone is freed, so the order of the seats decides nothing.
    pub(super) fn resolve_bubbles(&mut self) {
        if !self.players.iter().any(|player| matches!(player.life, Life::Trapped { .. })) {
            return;
        }
        let before = self.players.clone();
        for trapped in &before {
            let Life::Trapped { since, by } = trapped.life else { continue };
            let touching = || before.iter().filter(|p| p.life == Life::Alive && p.pos.within(trapped.pos, TOUCH_BOX));
            if let Some(friend) = touching().find(|other| other.team == trapped.team) {
                self.free(trapped.seat, friend.seat);
            } else if let Some(opponent) = touching().next() {
                self.kill(trapped.seat, Cause::Popped { by: opponent.seat });
            } else if self.now >= since + BUBBLE {
                self.kill(trapped.seat, Cause::Fire { owner: by });
            }
        }
    }

    pub(super) fn free(&mut self, seat: Seat, by: Seat) {
        let player = &mut self.players[seat.index()];
        player.life = Life::Alive;
        player.fireproof_until = player.fireproof_until.max(self.now + SAFE_WHEN_FREED);
        self.announce(Event::Freed { seat, by });
    }
}
