//! What an assist does for a player: hearts, marks on the tiles that are about to burn, and harmless bombs of their own.

use super::{Bomb, Event, Explosion, Life, Player, World};
use crate::{Seat, Ticks, Tile};

const SAFE_AFTER_HEART: Ticks = Ticks(60);
const MARKS_FROM_LEVEL: u8 = 1;
const OWN_FIRE_IS_SAFE_FROM_LEVEL: u8 = 2;

impl Player {
    /// Whether the tiles that are about to burn are marked for them.
    pub fn gets_marks(&self) -> bool {
        self.assist >= MARKS_FROM_LEVEL
    }

    fn is_hurt_by(&self, owner: Option<Seat>, spares_players: bool) -> bool {
        !(spares_players || (self.assist >= OWN_FIRE_IS_SAFE_FROM_LEVEL && owner == Some(self.seat)))
    }
}

impl Explosion {
    pub(crate) fn hurts(&self, player: &Player) -> bool {
        player.is_hurt_by(self.owner, self.spares_players)
    }
}

impl Bomb {
    /// Whether its fire will hurt a player who stands in it.
    pub fn threatens(&self, player: &Player) -> bool {
        player.is_hurt_by(self.owner, self.spares_players)
    }
}

impl World {
    pub(super) fn lose_heart(&mut self, seat: Seat) {
        let player = &mut self.players[seat.index()];
        player.hearts -= 1;
        player.safe_until = self.now + Ticks(1) + SAFE_AFTER_HEART;
        self.announce(Event::HeartLost { seat });
    }

    pub(super) fn grow_hearts(&mut self) {
        if !self.now.0.is_multiple_of(Ticks::PER_SECOND) {
            return;
        }
        let second = self.now.0 / Ticks::PER_SECOND;
        for player in self.players.iter_mut().filter(|it| it.life == Life::Alive && it.hearts < it.assist) {
            // No second is a multiple of 0.
            player.hearts += u8::from(second.is_multiple_of(player.regrowth_seconds.into()));
        }
    }

    /// The tiles that a bomb on the ground burns if it goes off now.
    pub fn tiles_burnt_by(&self, bomb: &Bomb) -> impl Iterator<Item = Tile> {
        self.blast(bomb.tile(), bomb.firepower()).tiles()
    }
}
