//! What traps do to players and bombs.

use super::{Bomb, Life, Player, Trap, World};
use crate::{Direction, Position, Seat};

/// How fast a push trap carries, in units a tick.
pub(crate) const PUSH_SPEED: i32 = 3;
const LANE_PULL: i32 = 2;

impl Trap {
    pub(super) fn sets_off(self, bomb: &Bomb) -> bool {
        match self {
            Trap::Fire => true,
            Trap::DirectionalFire(way) => bomb.moving == Some(way),
            Trap::Push(_) => false,
        }
    }
}

impl World {
    /// Carries a player who is on a push trap. If it delivers them onto ice, they slide on in its direction.
    pub(super) fn push_player(&mut self, seat: Seat) {
        let player = self.player(seat);
        let Some(way) = player.is_in().then(|| self.grid[player.tile()].push_direction()).flatten() else { return };
        let to = self.pushed(player, way);
        let player = &mut self.players[seat.index()];
        if player.life == Life::Alive && player.intent.is_none() && player.pos != to {
            player.drift = Some(way);
        }
        player.pos = to;
    }

    /// Where one tick of a trap's push takes a player.
    fn pushed(&self, player: &Player, way: Direction) -> Position {
        // Stepping off sideways begins with a slide to the tile's centre, which the push would undo on every tick.
        let stepping_off = player.life == Life::Alive
            && player.intent.is_some_and(|side| {
                side.is_horizontal() != way.is_horizontal() && self.can_enter(player, player.tile().step(side))
            });
        // A player who walks against the push gains at least a unit a tick. Under rules version 1, a slow one is held
        // for ever.
        let resists =
            self.laws.rules_version >= 2 && player.life == Life::Alive && player.intent == Some(way.opposite());
        let most = player.speed(self.now) - 1;
        let push = if resists { PUSH_SPEED.min(most) } else { PUSH_SPEED };
        let along = if stepping_off { player.pos } else { self.advanced(player, way, push) };
        along.toward_lane(way, LANE_PULL.min(most))
    }
}
