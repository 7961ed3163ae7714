//! What the item button does, and how a mount is lost.

use super::{Event, Item, Life, Mount, World};
use crate::{Seat, Ticks};

const SAFE_WHEN_THROWN: Ticks = Ticks(60);
/// A taunt is over in this time, and the next one must wait for it.
pub const TAUNT: Ticks = Ticks(60);

impl World {
    /// An item that would do nothing now is kept, and the player taunts as they do with none.
    pub(super) fn use_item(&mut self, seat: Seat) {
        let player = &mut self.players[seat.index()];
        let Some(item) = player.item else { return self.taunt(seat) };
        match (item, player.life) {
            (Item::Needle, Life::Trapped { .. }) => self.free(seat, seat),
            (Item::Kelp, Life::Alive) if player.mount == Some(Mount::Turtle) => player.mount = Some(Mount::RageTurtle),
            (Item::Shield, Life::Alive) => player.fireproof_until = self.now + self.tuning.shield_ticks,
            (Item::Detonator, Life::Alive) => return self.detonate(seat),
            _ => return self.taunt(seat),
        }
        self.players[seat.index()].item = None;
        self.announce(Event::ItemUsed { seat });
    }

    /// The second half of a double press for an item is no taunt.
    fn taunt(&mut self, seat: Seat) {
        let is_own_press = |(_, event)| event == Event::Taunted { seat } || event == Event::ItemUsed { seat };
        if self.player(seat).life == Life::Alive && !self.events.since(self.now - TAUNT).any(is_own_press) {
            self.announce(Event::Taunted { seat });
        }
    }

    pub(super) fn lose_mount(&mut self, seat: Seat) {
        let player = &mut self.players[seat.index()];
        player.mount = None;
        player.fireproof_until = self.now + Ticks(1) + SAFE_WHEN_THROWN;
        self.dislodge(seat);
        self.announce(Event::MountLost { seat });
    }
}
