//! Guarding the keg: each bot takes a monster, the one that will get there soonest first, and waits on its way.

use arrayvec::ArrayVec;

use super::{Errand, Quest};
use crate::world::{FUSE, Monster, Player, World};
use crate::{Direction, MAX_SEATS, Ticks, Tile};

/// A bot waits where its monster will be in this time, which allows for a short walk and a fuse.
const LEAD: Ticks = Ticks(FUSE.0 + 40);

impl Quest {
    pub(super) fn guard(&mut self, world: &World, me: &Player) -> Option<Errand> {
        let keg = world.keg()?.tile;
        self.steps.count_to(world, keg);
        let post = match self.monster_for(world, me) {
            Some(monster) => self.post_ahead_of(world, monster),
            // Those that live are shut out, so somebody has to go to them.
            None if world.monsters_left() > 0 => return self.hunt(world),
            None => self.atlas.nearest(world, Direction::ALL.into_iter().map(|way| keg.step(way)))?,
        };
        self.atlas.toward(world, Errand::Watch(post))
    }

    /// Each monster in turn gets the nearest bot that is free. Bots that are left over help with the first.
    fn monster_for<'a>(&self, world: &'a World, me: &Player) -> Option<&'a Monster> {
        let arrival = |(index, monster): (usize, &Monster)| {
            let steps = self.steps.beside(world, monster.tile()).filter(|_| monster.is_alive())?;
            Some((steps * Tile::UNITS / speed(world, monster), index))
        };
        let arrivals = || world.monsters.iter().enumerate().filter_map(arrival);
        let first = arrivals().min()?;
        let mut free: ArrayVec<&Player, MAX_SEATS> = self.living_bots(world).collect();
        for (_, index) in std::iter::successors(Some(first), |&last| arrivals().filter(|&next| next > last).min()) {
            let monster = &world.monsters[index];
            let post = self.post_ahead_of(world, monster);
            let nearest = (0..free.len()).min_by_key(|&bot| free[bot].tile().distance(post))?;
            if free.remove(nearest).seat == me.seat {
                return Some(monster);
            }
        }
        Some(&world.monsters[first.1])
    }

    fn post_ahead_of(&self, world: &World, monster: &Monster) -> Tile {
        let onward = |&tile: &Tile| self.steps.next(world, tile).filter(|&next| self.steps.at(world, next) > Some(0));
        let lead = (LEAD.0 as i32 * speed(world, monster) / Tile::UNITS) as usize;
        std::iter::successors(Some(monster.tile()), onward).take(lead + 1).last().unwrap_or(monster.tile())
    }
}

fn speed(world: &World, monster: &Monster) -> i32 {
    i32::from(world.tuning.kind(monster.kind).speed).max(1)
}
