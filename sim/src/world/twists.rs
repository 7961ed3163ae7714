//! What a twist does to a world as its round begins. The rest of it is in the laws.

use super::{Fixture, Ground, World};
use crate::setup::Twist;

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
