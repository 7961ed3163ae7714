//! The first planes, which show the map's cells. A match keeps them from step to step, since most steps change no cell.

use powderkeg_sim::Ticks;
use powderkeg_sim::content::Trap;
use powderkeg_sim::world::{Cell, Fixture, Ground, World};

/// They are `wall`, `block`, `floor`, `trap`, `pickup` and `fire`.
const COUNT: usize = 6;

/// The planes of one world. Another world needs new ones.
#[derive(Default)]
pub struct GroundPlanes {
    bytes: Vec<u8>,
    /// The revision of the grid that they show.
    revision: Option<u32>,
    /// The cells that were burning when last drawn. Only these change with time alone.
    burning: Vec<usize>,
}

impl GroundPlanes {
    /// Brings the planes up to date, and returns them.
    pub fn update(&mut self, world: &World) -> &[u8] {
        let (cells, now) = (world.grid.cells(), world.now);
        if self.revision.replace(world.grid.revision()) != Some(world.grid.revision()) {
            self.redraw(cells, now);
        } else {
            self.burning.retain(|&index| {
                draw_details(&mut self.bytes, cells, index, now);
                cells[index].is_burning(now)
            });
        }
        &self.bytes
    }

    fn redraw(&mut self, cells: &[Cell], now: Ticks) {
        self.bytes.clear();
        self.bytes.extend(cells.iter().map(|cell| u8::from(cell.ground == Ground::Wall)));
        let block = |cell: &Cell| u8::from(cell.ground == Ground::Block) + 2 * u8::from(cell.ground == Ground::Crate);
        self.bytes.extend(cells.iter().map(block));
        self.bytes.resize(COUNT * cells.len(), 0);
        self.burning.clear();
        for (index, cell) in cells.iter().enumerate() {
            // Most tiles have none of these.
            if cell.visible_pickup(now).is_some() | cell.is_burning(now) | (cell.fixture != Fixture::None) {
                draw_details(&mut self.bytes, cells, index, now);
                self.burning.extend(cell.is_burning(now).then_some(index));
            }
        }
    }

    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }
}

/// Draws a cell in the planes after `wall` and `block`.
fn draw_details(bytes: &mut [u8], cells: &[Cell], index: usize, now: Ticks) {
    let cell = &cells[index];
    let (floor, trap) = if cell.ground == Ground::Floor { floor_and_trap(cell.fixture) } else { (0, 0) };
    let pickup = cell.visible_pickup(now).filter(|_| cell.fixture != Fixture::Bush).map_or(0, |it| 1 + it as u8);
    for (plane, value) in (2..COUNT).zip([floor, trap, pickup, cell.fire_left(now).0 as u8]) {
        bytes[plane * cells.len() + index] = value;
    }
}

fn floor_and_trap(fixture: Fixture) -> (u8, u8) {
    match fixture {
        Fixture::None | Fixture::Prop(_) => (0, 0),
        Fixture::Bush => (1, 0),
        Fixture::Ice => (2, 0),
        Fixture::Warp => (3, 0),
        Fixture::Exit => (4, 0),
        Fixture::Trap(Trap::Push(way)) => (0, 1 + way as u8),
        Fixture::Trap(Trap::DirectionalFire(way)) => (0, 5 + way as u8),
        Fixture::Trap(Trap::Fire) => (0, 9),
    }
}
