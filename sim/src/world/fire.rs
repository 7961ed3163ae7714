//! Explosions, their chains, and what they do to the map.

use super::{Bomb, Event, Fixture, Ground, World};
use crate::content::{Blast, Firepower, Goal, Objective, Prop};
use crate::{Seat, Ticks, Tile};

/// How long an explosion burns.
pub const FIRE: Ticks = Ticks(30);

#[derive(Clone, Copy, Debug)]
pub struct Explosion {
    /// The number of the bomb that it came from.
    pub number: u32,
    pub owner: Option<Seat>,
    pub centre: Tile,
    /// How many tiles each arm reaches, in the order of [`Direction::ALL`](crate::Direction::ALL).
    pub arms: [u8; 4],
    pub ends_at: Ticks,
    /// Whether it hurts only monsters.
    pub spares_players: bool,
    pub(crate) placed_at: Ticks,
}

impl Explosion {
    pub(crate) fn blast(&self) -> Blast {
        Blast { centre: self.centre, arms: self.arms }
    }

    pub fn covers(&self, tile: Tile) -> bool {
        self.blast().covers(tile)
    }
}

impl World {
    /// Explodes every bomb that is due, and those that their fire reaches. All blasts are traced before any block breaks,
    /// so that two which meet at one block both stop there.
    pub(super) fn explode_bombs(&mut self) {
        let first_new = self.explosions.len();
        if !self.slams.is_empty() {
            self.strike_slams();
        }
        while let Some(index) = self.bombs.iter().position(|bomb| self.goes_off(bomb, first_new)) {
            let bomb = self.remove_bomb(index);
            let Bomb { number, owner, placed_at, spares_players, .. } = bomb;
            let Blast { centre, arms } = self.blast(bomb.tile(), bomb.firepower());
            self.explosions.push(Explosion {
                number,
                owner,
                centre,
                arms,
                ends_at: self.now + FIRE,
                spares_players,
                placed_at,
            });
            self.announce(Event::Exploded { tile: bomb.tile() });
        }
        for index in first_new..self.explosions.len() {
            let explosion = self.explosions[index];
            explosion.blast().tiles().for_each(|tile| self.ignite(tile, explosion.owner));
        }
    }

    #[inline(always)]
    fn goes_off(&self, bomb: &Bomb, first_new: usize) -> bool {
        self.is_set_off(bomb) || self.explosions[first_new..].iter().any(|explosion| explosion.covers(bomb.tile()))
    }

    /// Whether a bomb's fuse has run out, or fire or a trap on its tile sets it off.
    #[inline(always)]
    pub(super) fn is_set_off(&self, bomb: &Bomb) -> bool {
        let cell = &self.grid[bomb.tile()];
        bomb.explodes_at <= self.now
            || cell.is_burning(self.now)
            || matches!(cell.fixture, Fixture::Trap(trap) if trap.sets_off(bomb))
    }

    /// The tiles that a bomb burns if it goes off now.
    pub(crate) fn blast(&self, centre: Tile, power: Firepower) -> Blast {
        Blast::new(centre, power, |tile| self.grid[tile].ground)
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
        let is_crate = self.grid[tile].ground != Ground::Block;
        if is_crate {
            self.announce(Event::CrateBroken { tile });
        }
        self.grid[tile].ground = Ground::Floor;
        // Where crates come back, they would be an endless source of pickups.
        if !(is_crate && self.laws.objective == Objective::Plates) {
            self.bury_drop(tile);
        }
        if self.grid.has_prop(tile, Prop::Crack) {
            self.grid[tile].fixture = Fixture::None;
            self.announce(Event::SecretFound { tile });
        }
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
