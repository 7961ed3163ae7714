//! What a twist does to a world and its laws as a round begins.

use super::{FireEffect, Fixture, Ground, Laws, World};
use crate::setup::Twist;

impl Laws {
    pub fn with_twist(self, twist: &Twist) -> Laws {
        Laws {
            fuse: twist.fuse_ticks.unwrap_or(self.fuse),
            fire: if twist.fire_kills { FireEffect::Kill } else { self.fire },
            floor: if twist.is_icy { Fixture::Ice } else { self.floor },
            ..self
        }
    }
}

impl World {
    pub(crate) fn apply_twist(&mut self, twist: &Twist) {
        self.has_party_rules = true;
        self.showers.extend(twist.shower);
        for cell in self.grid.cells_mut().iter_mut().filter(|cell| cell.fixture == Fixture::None) {
            if twist.has_crates && cell.ground == Ground::Block {
                cell.ground = Ground::Crate;
            }
            if cell.ground != Ground::Wall {
                cell.fixture = self.laws.floor;
            }
        }
        for player in &mut self.players {
            player.stats = twist.raise(player.stats);
            player.item = twist.item.or(player.item);
            player.mount = twist.mount;
            player.entered_with = (player.stats, player.item);
        }
    }
}
