//! What lies on each tile.

use std::ops::{Index, IndexMut};

use super::{Pickup, Trap};
use crate::content::{Ground, Mark, Prop, Terrain};
use crate::{Direction, Seat, Ticks, Tile};

/// What is built into a tile's floor. Fire removes only a bush.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
// A plain tag is quicker to read than one that is packed into a variant.
#[repr(u8)]
pub enum Fixture {
    None,
    Exit,
    Trap(Trap),
    Bush,
    Ice,
    Warp,
    Prop(Prop),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell {
    pub ground: Ground,
    pub fixture: Fixture,
    pub(crate) has_bomb: bool,
    pub(crate) pickup: Option<Pickup>,
    /// The pickup fell from a block, and is out of reach of fire and players until the tile stops burning.
    pub(crate) buried: bool,
    pub(crate) fire_until: Ticks,
    /// The seat whose fire was last here, in a round of paint.
    pub paint: Option<Seat>,
}

impl Cell {
    pub(crate) const fn of(ground: Ground) -> Cell {
        Cell {
            ground,
            fixture: Fixture::None,
            has_bomb: false,
            pickup: None,
            buried: false,
            fire_until: Ticks(0),
            paint: None,
        }
    }

    /// Whether the tile has no wall, block or bomb.
    pub fn is_open(&self) -> bool {
        self.ground == Ground::Floor && !self.has_bomb
    }

    /// The way that the trap here pushes, if it does.
    pub fn push_direction(&self) -> Option<Direction> {
        if let Fixture::Trap(Trap::Push(way)) = self.fixture { Some(way) } else { None }
    }

    pub fn is_burning(&self, now: Ticks) -> bool {
        self.fire_until > now
    }

    pub fn fire_left(&self, now: Ticks) -> Ticks {
        self.fire_until - now
    }

    pub fn visible_pickup(&self, now: Ticks) -> Option<Pickup> {
        self.pickup.filter(|_| !(self.buried && self.is_burning(now)))
    }

    /// Lays a pickup in plain view.
    pub(super) fn lay(&mut self, pickup: Option<Pickup>) {
        self.pickup = pickup;
        self.buried = false;
    }

    /// The map letter for what lies here now.
    pub(crate) fn letter(&self, now: Ticks) -> char {
        let mark = match (self.ground, self.fixture, self.visible_pickup(now)) {
            (Ground::Floor, Fixture::Prop(Prop::Gate), None) => Mark::Floor,
            (ground, Fixture::Prop(prop), None) if ground == prop.ground() => Mark::Prop(prop),
            (Ground::Wall, ..) => Mark::Wall,
            (Ground::Block, Fixture::Exit, _) => Mark::HiddenExit,
            (Ground::Block, ..) => Mark::Block,
            (Ground::Crate, ..) => Mark::Terrain(Terrain::Crate),
            (Ground::Floor, Fixture::Bush, _) => Mark::Terrain(Terrain::Bush),
            (Ground::Floor, _, Some(pickup)) => Mark::Pickup(pickup),
            (Ground::Floor, Fixture::Exit, _) => Mark::Exit,
            (Ground::Floor, Fixture::Trap(trap), _) => Mark::Trap(trap),
            (Ground::Floor, Fixture::Ice, _) => Mark::Terrain(Terrain::Ice),
            (Ground::Floor, Fixture::Warp, _) => Mark::Terrain(Terrain::Warp),
            (Ground::Floor, Fixture::None | Fixture::Prop(_), _) => Mark::Floor,
        };
        mark.ground_letter()
    }
}

/// The map's cells. Reading beyond the edge gives a wall.
#[derive(Clone, Debug)]
pub struct Grid {
    pub width: i32,
    pub height: i32,
    cells: Vec<Cell>,
    revision: u32,
}

impl Grid {
    pub(crate) fn new(width: i32, height: i32, cells: Vec<Cell>) -> Grid {
        Grid { width, height, cells, revision: 0 }
    }

    /// A counter that changes whenever a cell may have changed.
    pub fn revision(&self) -> u32 {
        self.revision
    }

    /// Copies a grid of the same size, without allocating.
    pub(super) fn copy_from(&mut self, other: &Grid) {
        self.cells.copy_from_slice(&other.cells);
        self.revision = self.revision.wrapping_add(1);
    }

    pub fn contains(&self, tile: Tile) -> bool {
        (tile.x as u32) < self.width as u32 && (tile.y as u32) < self.height as u32
    }

    /// A tile's place in [`Grid::cells`].
    pub(crate) fn offset(&self, tile: Tile) -> usize {
        (tile.y * self.width + tile.x) as usize
    }

    /// The tile at a place in [`Grid::cells`].
    pub(super) fn tile_at(&self, offset: usize) -> Tile {
        Tile::new(offset as i32 % self.width, offset as i32 / self.width)
    }

    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    pub(super) fn cells_mut(&mut self) -> &mut [Cell] {
        self.revision = self.revision.wrapping_add(1);
        &mut self.cells
    }

    /// Every tile with its cell, row by row.
    pub fn iter(&self) -> impl Iterator<Item = (Tile, &Cell)> {
        let rows = (0..).zip(self.cells.chunks(self.width as usize));
        rows.flat_map(|(y, row)| (0..).zip(row).map(move |(x, cell)| (Tile::new(x, y), cell)))
    }

    pub fn blocks_left(&self) -> usize {
        self.cells.iter().filter(|cell| cell.ground.is_soft()).count()
    }
}

impl Index<Tile> for Grid {
    type Output = Cell;
    fn index(&self, tile: Tile) -> &Cell {
        const EDGE: Cell = Cell::of(Ground::Wall);
        // A row above or below the map is outside `cells`.
        if (tile.x as u32) < self.width as u32 { self.cells.get(self.offset(tile)).unwrap_or(&EDGE) } else { &EDGE }
    }
}

impl IndexMut<Tile> for Grid {
    fn index_mut(&mut self, tile: Tile) -> &mut Cell {
        debug_assert!(self.contains(tile));
        self.revision = self.revision.wrapping_add(1);
        let offset = self.offset(tile);
        &mut self.cells[offset]
    }
}
