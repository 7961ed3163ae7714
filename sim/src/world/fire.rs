//! Explosions, their chains, and what they do to the map.

use super::{Bomb, Event, Fixture, Ground, World};
use crate::content::Goal;
use crate::{Direction, Seat, Ticks, Tile};

/// How long an explosion burns.
pub const FIRE: Ticks = Ticks(30);

#[derive(Clone, Copy, Debug)]
pub struct Explosion {
    /// The number of the bomb that it came from.
    pub number: u32,
    pub owner: Option<Seat>,
    pub centre: Tile,
    /// How many tiles each ray reaches, in the order of [`Direction::ALL`].
    pub arms: [u8; 4],
    pub ends_at: Ticks,
    pub(crate) placed_at: Ticks,
}

impl Explosion {
    /// The centre, then each arm from the inside out.
    pub(crate) fn for_each_cell(&self, mut visit: impl FnMut(Tile)) {
        visit(self.centre);
        for (way, reach) in Direction::ALL.into_iter().zip(self.arms) {
            (1..i32::from(reach) + 1).for_each(|steps| visit(self.centre.steps(way, steps)));
        }
    }

    pub fn covers(&self, tile: Tile) -> bool {
        let [right, down, left, up] = self.arms.map(i32::from);
        let (dx, dy) = (tile.x - self.centre.x, tile.y - self.centre.y);
        (dy == 0 && (-left..=right).contains(&dx)) || (dx == 0 && (-up..=down).contains(&dy))
    }
}

impl World {
    /// Explodes every bomb that is due, and those that their fire reaches. All blasts are traced before any block breaks,
    /// so that two which meet at one block both stop there.
    pub(super) fn explode_bombs(&mut self) {
        let first_new = self.explosions.len();
        while let Some(index) = self.bombs.iter().position(|bomb| self.goes_off(bomb, first_new)) {
            let bomb = self.remove_bomb(index);
            self.explosions.push(self.blast(&bomb));
            self.announce(Event::Exploded { tile: bomb.tile() });
        }
        for index in first_new..self.explosions.len() {
            let explosion = self.explosions[index];
            explosion.for_each_cell(|tile| self.ignite(tile, explosion.owner));
        }
    }

    fn goes_off(&self, bomb: &Bomb, first_new: usize) -> bool {
        self.is_set_off(bomb) || self.explosions[first_new..].iter().any(|explosion| explosion.covers(bomb.tile()))
    }

    /// By its fuse or by what is on its tile.
    pub(super) fn is_set_off(&self, bomb: &Bomb) -> bool {
        let cell = &self.grid[bomb.tile()];
        bomb.explodes_at <= self.now
            || cell.is_burning(self.now)
            || matches!(cell.fixture, Fixture::Trap(trap) if trap.sets_off(bomb))
    }

    /// The explosion that a bomb makes if it goes off now.
    pub(crate) fn blast(&self, bomb: &Bomb) -> Explosion {
        let centre = bomb.tile();
        let ray = if bomb.pierces { World::piercing_ray } else { World::ray };
        let arms = Direction::ALL.map(|way| ray(self, centre, way, bomb.range));
        Explosion {
            number: bomb.number,
            owner: bomb.owner,
            centre,
            arms,
            ends_at: self.now + FIRE,
            placed_at: bomb.placed_at,
        }
    }

    /// How many tiles fire reaches from `centre`, the block that stops it included.
    pub fn ray(&self, centre: Tile, way: Direction, range: u8) -> u8 {
        for reach in 1..=range {
            match self.grid[centre.steps(way, reach.into())].ground {
                Ground::Wall => return reach - 1,
                Ground::Block | Ground::Crate => return reach,
                Ground::Floor => {}
            }
        }
        range
    }

    pub fn piercing_ray(&self, centre: Tile, way: Direction, range: u8) -> u8 {
        (1..=range).take_while(|&reach| self.grid[centre.steps(way, reach.into())].ground != Ground::Wall).count() as u8
    }

    fn ignite(&mut self, tile: Tile, by: Option<Seat>) {
        let cell = &mut self.grid[tile];
        cell.buried &= cell.fire_until >= self.now;
        cell.fire_until = self.now + FIRE;
        if cell.ground.is_soft() {
            self.break_block(tile, by);
        } else if !cell.buried && cell.pickup.take_if(|pickup| pickup.gold() == 0).is_some() {
            self.announce(Event::PickupBurnt { tile });
        }
        self.scorch(tile, by);
    }

    pub(super) fn break_block(&mut self, tile: Tile, by: Option<Seat>) {
        if self.grid[tile].ground != Ground::Block {
            self.announce(Event::CrateBroken { tile });
        }
        self.grid[tile].ground = Ground::Floor;
        self.bury_drop(tile);
        self.announce(Event::BlockBroken { tile, by });
    }

    fn scorch(&mut self, tile: Tile, by: Option<Seat>) {
        if self.grid[tile].fixture == Fixture::Bush {
            self.grid[tile].fixture = Fixture::None;
            self.announce(Event::BushBurnt { tile });
        }
        if self.laws.goal == Goal::Paint && by.is_some() {
            self.paint(tile, by);
        }
    }

    pub(super) fn end_explosions(&mut self) {
        // They all last equally long, so the oldest are first.
        while self.explosions.first().is_some_and(|oldest| oldest.ends_at <= self.now) {
            let ended = self.explosions.remove(0);
            self.wounds.retain(|&(number, _)| number != ended.number);
        }
    }
}
