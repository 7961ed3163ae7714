//! Walls that close in on a timetable.

use std::sync::Arc;

use super::{Cause, Cell, Event, Grid, Ground, World};
use crate::{Direction, Ticks, Tile};

#[derive(Clone, Debug)]
pub struct Closing {
    /// Every tile that is not a wall, in a clockwise spiral from the top left.
    order: Arc<[Tile]>,
    pub(crate) begins_at: Ticks,
    pub(crate) every: Ticks,
    closed: usize,
}

impl Closing {
    pub(crate) fn spiral(grid: &Grid, begins_at: Ticks, every: Ticks) -> Closing {
        let mut order: Vec<Tile> = Vec::new();
        let (mut tile, mut way) = (Tile::new(-1, 0), Direction::Right);
        let (mut leg, mut next_leg) = (grid.width, grid.height - 1);
        while leg > 0 {
            order.extend((1..=leg).map(|n| tile.steps(way, n)).filter(|&tile| grid[tile].ground != Ground::Wall));
            (tile, way) = (tile.steps(way, leg), way.clockwise());
            (leg, next_leg) = (next_leg, leg - 1);
        }
        Closing { order: order.into(), begins_at, every, closed: 0 }
    }

    /// The tiles still to close, each with the tick that its wall lands in.
    pub fn coming(&self) -> impl Iterator<Item = (Tile, Ticks)> {
        (self.closed..self.order.len()).map(|index| self.landing(index))
    }

    pub(crate) fn last(&self) -> Option<(Tile, Ticks)> {
        self.order.len().checked_sub(1).map(|index| self.landing(index))
    }

    fn landing(&self, index: usize) -> (Tile, Ticks) {
        (self.order[index], self.begins_at + Ticks(self.every.0 * (index as u32 + 1)))
    }
}

impl World {
    pub(super) fn close_walls(&mut self) {
        let Some(closing) = self.closing.as_mut().filter(|closing| closing.begins_at < self.now) else { return };
        let due = closing.coming().next().filter(|&(_, at)| at <= self.now);
        if let Some((tile, _)) = due {
            closing.closed += 1;
            self.crush(tile);
        }
    }

    #[cold]
    fn crush(&mut self, tile: Tile) {
        if let Some(index) = self.bombs.iter().position(|bomb| bomb.tile() == tile) {
            self.remove_bomb(index);
        }
        self.grid[tile] = Cell::of(Ground::Wall);
        self.announce(Event::WallClosed { tile });
        for monster in self.monsters.iter_mut().filter(|monster| monster.is_alive() && monster.covers(tile)) {
            (monster.hp, monster.hit_at) = (0, Some(self.now));
        }
        for seat in self.seats() {
            match self.player(seat) {
                player if !player.is_in() => {}
                player if player.tile() == tile => self.kill(seat, Cause::Crushed),
                _ => self.dislodge(seat),
            }
        }
    }
}
