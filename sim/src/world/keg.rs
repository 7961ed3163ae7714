//! The keg of a stage that is to be guarded. Every monster makes for it, and bursts against it.

use super::{Event, Monster, World};
use crate::tuning::Movement;
use crate::{Ticks, Tile};

pub const KEG_HP: u8 = 5;

#[derive(Clone, Copy, Debug)]
pub struct Keg {
    pub tile: Tile,
    pub hp: u8,
    pub hit_at: Option<Ticks>,
}

impl Keg {
    pub(super) fn on(tile: Tile) -> Keg {
        Keg { tile, hp: KEG_HP, hit_at: None }
    }
}

impl World {
    pub fn keg(&self) -> Option<Keg> {
        self.mission.as_ref()?.keg
    }

    /// How a monster chooses its way in this world.
    pub(crate) fn movement_of(&self, monster: &Monster) -> Movement {
        if self.keg().is_some() { Movement::Chase } else { self.tuning.kind(monster.kind).movement }
    }

    /// A boss does not burst: it breaks the keg at one blow.
    pub(super) fn strike_keg(&mut self, keg: &mut Keg) {
        for index in 0..self.monsters.len() {
            let monster = self.monsters[index];
            if !monster.is_alive() || monster.tiles().all(|tile| tile.distance(keg.tile) > 1) {
                continue;
            }
            if self.tuning.kind(monster.kind).boss {
                keg.hp = 0;
            } else {
                keg.hp = keg.hp.saturating_sub(1);
                self.monsters[index].hp = 0;
                self.monsters[index].hit_at = Some(self.now);
            }
            keg.hit_at = Some(self.now);
            self.announce(Event::KegHit { tile: keg.tile });
        }
    }
}
