//! Monsters that mind bombs: those that run from them, and those that eat them.

use super::{Event, Monster, MonsterAction, World};
use crate::{Direction, Tile};

impl World {
    /// The way in which a bomb nearby sends a monster from a tile's centre, if there is one.
    pub(super) fn way_for_bombs(&self, monster: &Monster) -> Option<Direction> {
        let kind = self.tuning.kind(monster.kind);
        let notices_within = kind.fears_bombs.or(kind.eats_bombs.map(|appetite| appetite.smell))?;
        let here = self.distance_to_a_bomb(monster.tile()).filter(|&tiles| tiles <= notices_within.into())?;
        let wanted = if kind.fears_bombs.is_some() { here + 1 } else { here - 1 };
        let ahead = monster.direction.unwrap_or(Direction::Right);
        [ahead, ahead.clockwise(), ahead.clockwise().opposite(), ahead.opposite()].into_iter().find(|&way| {
            self.is_open_for(monster, way) && self.distance_to_a_bomb(monster.tile().step(way)) == Some(wanted)
        })
    }

    fn distance_to_a_bomb(&self, tile: Tile) -> Option<i32> {
        self.bombs.iter().map(|bomb| bomb.tile().distance(tile)).min()
    }

    /// Has a monster on a tile's centre eat a bomb beside it, if its kind does. Returns whether it did.
    pub(super) fn eat_bomb(&mut self, monster: &mut Monster) -> bool {
        let Some(appetite) = self.tuning.kind(monster.kind).eats_bombs else { return false };
        let own = monster.tile();
        let Some(index) = self.bombs.iter().position(|bomb| bomb.tile().distance(own) <= 1) else { return false };
        let tile = self.remove_bomb(index).tile();
        monster.direction = Direction::ALL.into_iter().find(|&way| own.step(way) == tile).or(monster.direction);
        monster.action = MonsterAction::Resting { until: self.now + appetite.chew_ticks };
        monster.pose = Some(("eat", self.now));
        self.announce(Event::BombEaten { tile });
        true
    }

    /// Whether a bomb may be eaten in the next tick.
    pub(super) fn has_bombs_to_eat(&self) -> bool {
        let eats = |monster: &Monster| monster.is_alive() && self.tuning.kind(monster.kind).eats_bombs.is_some();
        !self.bombs.is_empty() && self.monsters.iter().any(eats)
    }
}
