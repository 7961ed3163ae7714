//! Coins, gifts and bombs that keep falling on random tiles.

use super::{Event, World};
use crate::setup::{Falling, Shower};

impl World {
    pub(super) fn fall_showers(&mut self) {
        for index in 0..self.showers.len() {
            let Shower { falls, every_ticks } = self.showers[index];
            if self.now.0.is_multiple_of(every_ticks.0) && self.is_confirmed() {
                self.fall(falls);
            }
        }
    }

    fn fall(&mut self, falls: Falling) {
        let pickup = match falls {
            Falling::Bombs => return self.drop_bomb_anywhere(),
            Falling::Gifts => self.drop_stream.weighted(&self.laws.drops),
            Falling::Gold => self.drop_stream.weighted(&self.tuning.goals.gold.drops),
        };
        let is_free = |world: &World, tile| world.is_bare(tile) && !world.grid[tile].is_burning(world.now);
        if let (Some(pickup), Some(tile)) = (pickup, self.pick_tile(|world| &mut world.drop_stream, is_free)) {
            self.grid[tile].lay(Some(pickup));
            self.announce(Event::PickupFell { pickup, tile });
        }
    }

    pub(super) fn drop_bomb_anywhere(&mut self) {
        if let Some(tile) = self.pick_tile(|world| &mut world.monster_stream, World::is_open_to_sky) {
            self.drop_from_sky(tile, self.tuning.party.rain.range);
        }
    }
}
