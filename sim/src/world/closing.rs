//! Sudden death: walls that close in on a timetable, and the bombs that fall while they wait.

use std::sync::Arc;

use super::{Cause, Cell, Event, Grid, Ground, World};
use crate::content::Prop;
use crate::tuning::RainTuning;
use crate::{Direction, Ticks, Tile};

#[derive(Clone, Debug)]
pub struct ClosingWalls {
    /// Every tile that is not a wall for good, in a clockwise spiral from the top left.
    order: Arc<[Tile]>,
    pub(crate) begins_at: Ticks,
    pub(crate) every: Ticks,
    /// How many walls have landed.
    closed: usize,
    /// The index of the tile before which the walls wait, and how long they wait.
    pause: (usize, Ticks),
    /// When the next bomb begins to fall, and the gap to the one after it.
    pub(super) rain: Option<(Ticks, Ticks)>,
}

/// The least width and the fewest tiles that the walls leave while they wait for falling bombs.
const ROOM_TO_DODGE: (i32, usize) = (7, 24);

impl ClosingWalls {
    pub(crate) fn spiral(grid: &Grid, begins_at: Ticks, every: Ticks) -> ClosingWalls {
        // A gate may open later, and would then be a shelter for good.
        let can_be_open = |tile: Tile| grid[tile].ground != Ground::Wall || grid.has_prop(tile, Prop::Gate);
        let mut order: Vec<Tile> = Vec::new();
        let (mut tile, mut way) = (Tile::new(-1, 0), Direction::Right);
        let (mut leg, mut next_leg) = (grid.width, grid.height - 1);
        while leg > 0 {
            order.extend((1..=leg).map(|n| tile.steps(way, n)).filter(|&tile| can_be_open(tile)));
            (tile, way) = (tile.steps(way, leg), way.clockwise());
            (leg, next_leg) = (next_leg, leg - 1);
        }
        ClosingWalls { order: order.into(), begins_at, every, closed: 0, pause: (0, Ticks(0)), rain: None }
    }

    /// Makes the walls wait while there is still room to dodge, and has bombs fall from then on.
    pub(crate) fn with_rain(self, grid: &Grid, tuning: &RainTuning) -> ClosingWalls {
        let ring = |tile: &Tile| tile.x.min(tile.y).min(grid.width - 1 - tile.x).min(grid.height - 1 - tile.y);
        let outside = |rings: i32| self.order.partition_point(|tile| ring(tile) < rings);
        let (across, tiles) = ROOM_TO_DODGE;
        let most_rings = (grid.width.min(grid.height) - across) / 2;
        let walls = (1..=most_rings).rev().map(outside).find(|walls| self.order.len() - walls >= tiles).unwrap_or(0);
        let first_at = self.begins_at + Ticks(self.every.0 * walls as u32 + 1);
        ClosingWalls {
            pause: (walls, Ticks::seconds(tuning.seconds)),
            rain: Some((first_at, tuning.first_gap_ticks)),
            ..self
        }
    }

    /// The tiles still to close, each with the tick that its wall lands in.
    pub fn coming(&self) -> impl Iterator<Item = (Tile, Ticks)> {
        (self.closed..self.order.len()).map(|index| self.landing(index))
    }

    /// Whether the walls have reached the place where they wait, so that bombs fall.
    pub fn is_raining(&self) -> bool {
        self.rain.is_some() && self.closed >= self.pause.0
    }

    pub(crate) fn last(&self) -> Option<(Tile, Ticks)> {
        self.order.len().checked_sub(1).map(|index| self.landing(index))
    }

    fn landing(&self, index: usize) -> (Tile, Ticks) {
        let waited = if index >= self.pause.0 { self.pause.1 } else { Ticks(0) };
        (self.order[index], self.begins_at + Ticks(self.every.0 * (index as u32 + 1)) + waited)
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

    pub(super) fn rain_bombs(&mut self) {
        let Some((next_at, gap)) = self.closing.as_mut().and_then(|closing| closing.rain.as_mut()) else { return };
        if *next_at > self.now {
            return;
        }
        *next_at = self.now + *gap;
        *gap = self.tuning.party.rain.least_gap_ticks.max(*gap - Ticks(1));
        self.drop_bomb_anywhere();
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
                player if !player.is_in() || !self.is_confirmed() => {}
                player if player.tile() == tile => self.kill(seat, Cause::Crushed),
                _ => self.dislodge(seat),
            }
        }
    }
}
