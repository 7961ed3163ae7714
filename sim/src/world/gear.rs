//! Mounts and quick items.

use serde::{Deserialize, Serialize};

use super::{Event, Life, World};
use crate::{Seat, Ticks};

const SAFE_WHEN_THROWN: Ticks = Ticks(60);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mount {
    Pig,
    Turtle,
    RageTurtle,
    /// Passes soft blocks and bombs, and collects nothing.
    Spider,
}

impl Mount {
    pub fn slug(self) -> &'static str {
        ["pig", "turtle", "rage_turtle", "spider"][self as usize]
    }

    pub(crate) fn speed(self) -> i32 {
        [5, 3, 10, 10][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Item {
    Kelp,
    Needle,
    Shield,
}

impl Item {
    pub fn slug(self) -> &'static str {
        ["kelp", "needle", "shield"][self as usize]
    }
}

impl World {
    /// An item that would do nothing now is kept.
    pub(super) fn use_item(&mut self, seat: Seat) {
        let player = &mut self.players[seat.index()];
        let Some(item) = player.item else { return };
        match (item, player.life) {
            (Item::Needle, Life::Trapped { .. }) => self.free(seat, seat),
            (Item::Kelp, Life::Alive) if player.mount == Some(Mount::Turtle) => player.mount = Some(Mount::RageTurtle),
            (Item::Shield, Life::Alive) => player.fireproof_until = self.now + self.tuning.shield_ticks,
            _ => return,
        }
        self.players[seat.index()].item = None;
        self.announce(Event::ItemUsed { seat });
    }

    pub(super) fn throw_rider(&mut self, seat: Seat) {
        let player = &mut self.players[seat.index()];
        player.mount = None;
        player.fireproof_until = self.now + Ticks(1) + SAFE_WHEN_THROWN;
        self.dislodge(seat);
        self.announce(Event::MountLost { seat });
    }
}
