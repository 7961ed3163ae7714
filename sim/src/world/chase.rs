//! Chasing. One breadth-first search out from the players serves every monster of a size, and is reused until a player
//! changes tile or the map changes.

use arrayvec::ArrayVec;

use super::{Grid, Monster, World};
use crate::{Direction, MAX_SEATS, Position, Ticks, Tile};

pub(super) const SEARCH_EVERY: u32 = 6;
const UNREACHED: u16 = u16::MAX;

/// For monsters of one size: the steps from each top left tile to the nearest player.
#[derive(Clone, Debug, Default)]
pub(super) struct ChaseMap {
    steps: Vec<u16>,
    queue: Vec<Tile>,
    /// The grid revision and the players' tiles that the search was made for.
    made_for: Option<(u32, ArrayVec<Tile, MAX_SEATS>)>,
}

impl ChaseMap {
    fn refresh(&mut self, grid: &Grid, size: u8, players: ArrayVec<Tile, MAX_SEATS>) {
        let source = (grid.revision(), players);
        if self.made_for.as_ref() == Some(&source) {
            return;
        }
        self.steps.clear();
        self.steps.resize(grid.cells().len(), UNREACHED);
        self.queue.clear();
        self.queue.reserve(grid.cells().len());
        let back = i32::from(size) - 1;
        for corner in source.1.iter().flat_map(|player| Tile::new(player.x - back, player.y - back).square(size)) {
            self.reach(grid, size, corner, 0);
        }
        let mut next = 0;
        while let Some(&tile) = self.queue.get(next) {
            let steps = self.steps[grid.offset(tile)] + 1;
            // Written out, each direction has a branch of its own, which the processor predicts far better.
            self.reach(grid, size, tile.step(Direction::Right), steps);
            self.reach(grid, size, tile.step(Direction::Down), steps);
            self.reach(grid, size, tile.step(Direction::Left), steps);
            self.reach(grid, size, tile.step(Direction::Up), steps);
            next += 1;
        }
        self.made_for = Some(source);
    }

    #[inline(always)]
    fn reach(&mut self, grid: &Grid, size: u8, tile: Tile, steps: u16) {
        let fits = || size == 1 || tile.square(size).all(|tile| grid[tile].is_open());
        if grid.contains(tile) && self.steps[grid.offset(tile)] == UNREACHED && grid[tile].is_open() && fits() {
            self.steps[grid.offset(tile)] = steps;
            self.queue.push(tile);
        }
    }

    /// The first step of a shortest path from a tile. None if there is no path, or the tile is already at a player.
    fn way_from(&self, grid: &Grid, tile: Tile) -> Option<Direction> {
        let steps = |tile: Tile| if grid.contains(tile) { self.steps[grid.offset(tile)] } else { UNREACHED };
        Direction::ALL
            .into_iter()
            .min_by_key(|&way| steps(tile.step(way)))
            .filter(|&way| steps(tile.step(way)) < steps(tile))
    }
}

impl World {
    pub(super) fn search_when_due(&mut self, index: usize, monster: &mut Monster) {
        if ticks_to_search(index, self.now) == 0 {
            self.search(monster);
        }
    }

    /// Renews a chaser's plan. Returns true if it is sure to be the same from anywhere on the chaser's tile.
    pub(super) fn search(&mut self, monster: &mut Monster) -> bool {
        let players = match self.keg() {
            Some(keg) => Direction::ALL.into_iter().map(|way| keg.tile.step(way)).collect(),
            None => self.players.iter().filter(|player| player.is_in()).map(|player| player.tile()).collect(),
        };
        let chase_map = &mut self.chase_maps[usize::from(monster.size) - 1];
        chase_map.refresh(&self.grid, monster.size, players);
        let along_path = chase_map.way_from(&self.grid, monster.tile());
        monster.plan = along_path.or_else(|| self.straight_at_a_player(monster));
        along_path.is_some() || monster.plan.is_none()
    }

    /// Where the nearest player is, by Manhattan distance. A keg that is to be guarded takes the players' place.
    fn nearest_player(&self, monster: &Monster) -> Option<Position> {
        if let Some(keg) = self.keg() {
            return Some(keg.tile.centre());
        }
        let players = self.players.iter().filter(|player| player.is_in());
        players.map(|player| player.pos).min_by_key(|pos| pos.distance(monster.middle()))
    }

    /// The direction toward the nearest player, along the axis on which they are farther away.
    pub(super) fn straight_at_a_player(&self, monster: &Monster) -> Option<Direction> {
        let target = self.nearest_player(monster)?;
        Direction::ALL.into_iter().rev().max_by_key(|&way| distance_ahead(monster, target, way))
    }

    /// The direction in which a chaser leaves a tile's centre. If that is blocked, it stalls. None if there is nobody
    /// to chase.
    pub(super) fn chasing_way(&self, monster: &mut Monster) -> Option<Direction> {
        let plan = monster.plan.take();
        let target = self.nearest_player(monster)?;
        let wanted = plan.or(monster.direction)?;
        if self.is_open_for(monster, wanted) {
            return Some(wanted);
        }
        // A sidestep helps only if it ends nearer to the player than it began.
        let helps = |&side: &Direction| {
            distance_ahead(monster, target, side) > Tile::UNITS / 2 && self.is_open_for(monster, side)
        };
        [wanted.clockwise(), wanted.clockwise().opposite()].into_iter().find(helps).or(Some(wanted))
    }
}

/// How many ticks after `now` a chaser next searches. They take turns, by their index.
pub(super) fn ticks_to_search(index: usize, now: Ticks) -> u32 {
    (SEARCH_EVERY - (now.0 + index as u32) % SEARCH_EVERY) % SEARCH_EVERY
}

/// How far a position is beyond a monster in a direction.
fn distance_ahead(monster: &Monster, to: Position, way: Direction) -> i32 {
    let (dx, dy) = way.delta();
    let from = monster.middle();
    (to.x - from.x) * dx + (to.y - from.y) * dy
}
