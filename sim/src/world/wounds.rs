//! What fire does to monsters.

use super::skills::MOST_MONSTERS;
use super::{Event, Explosion, FIRE, Monster, MonsterAction, World};
use crate::{Direction, Seat, Ticks};

/// How long the halves of a monster that has split stand still and cannot be hurt. It outlasts the fire that split it.
const SPLIT_PAUSE: Ticks = Ticks(FIRE.0 + 15);

impl World {
    pub(super) fn burn_monsters(&mut self) {
        if self.explosions.is_empty() {
            return;
        }
        for index in 0..self.monsters.len() {
            let monster = self.monsters[index];
            if !monster.is_alive() || !monster.tiles().any(|tile| self.grid[tile].is_burning(self.now)) {
                continue;
            }
            for explosion in 0..self.explosions.len() {
                let explosion = self.explosions[explosion];
                let wound = (explosion.number, index);
                // Fire with no owner is a monster's own, or sudden death's, and spares monsters.
                if let Some(by) = explosion.owner
                    && self.monsters[index].is_alive()
                    && monster.tiles().any(|tile| explosion.covers(tile))
                    && !self.wounds.contains(&wound)
                {
                    self.wounds.push(wound);
                    self.burn_monster(index, &explosion, by);
                }
            }
        }
    }

    fn burn_monster(&mut self, index: usize, explosion: &Explosion, by: Seat) {
        let monster = &mut self.monsters[index];
        let kind = self.tuning.kind(monster.kind);
        let pos = monster.middle();
        if monster.safe_until > self.now {
            return;
        }
        if kind.armoured && monster.faces(explosion.centre) {
            return self.announce(Event::Clanged { pos });
        }
        monster.hp -= 1;
        monster.hit_at = Some(self.now);
        if kind.safe_ticks > Ticks(0) {
            monster.safe_until = self.now + kind.safe_ticks;
        }
        if monster.is_alive() {
            return self.announce(Event::MonsterHurt { pos });
        }
        self.announce(Event::MonsterKilled { pos, by });
        self.split(index);
    }

    /// If a dead monster's kind splits, its halves set off from where it was, in opposite directions.
    fn split(&mut self, index: usize) {
        let whole = self.monsters[index];
        let slug = self.tuning.kind(whole.kind).splits.as_ref().filter(|_| self.monsters.len() + 2 <= MOST_MONSTERS);
        let Some(kind) = slug.and_then(|slug| self.tuning.find_kind(|kind| kind.slug == *slug)) else { return };
        let until = self.now + SPLIT_PAUSE;
        for direction in [whole.direction, whole.direction.map(Direction::opposite)] {
            self.monsters.push(Monster {
                pos: whole.pos,
                direction,
                action: MonsterAction::Resting { until },
                safe_until: until,
                summoner: whole.summoner,
                ..Monster::new(self, kind, whole.tile())
            });
        }
        self.announce(Event::Split { pos: whole.middle() });
    }
}
