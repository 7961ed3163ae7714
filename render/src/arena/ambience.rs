//! Effects that cover the whole arena: the opening wipe, drifting motes and screen shake.

use powderkeg_sim::map::Theme;
use powderkeg_sim::world::{Event, Fixture, World};
use powderkeg_sim::{Ticks, Tile};

use super::{TILE, corner, tile_hash};
use crate::paint::{Painter, Rect, colour};

/// Uncovers the scenery in a wave from the middle. Traps, and all that is drawn later, are never covered.
pub(super) fn draw_opening(painter: &mut Painter<'_>, world: &World) {
    const WAVE_TICKS: i32 = 18;
    let grid = &world.grid;
    let now = world.now.0 as i32;
    if now > WAVE_TICKS + TILE / 2 {
        return;
    }
    let middle = Tile::new(grid.width / 2, grid.height / 2);
    for (tile, _) in grid.iter().filter(|(_, cell)| !matches!(cell.fixture, Fixture::Trap(_))) {
        let age = now - tile.distance(middle) * WAVE_TICKS / (middle.x + middle.y);
        let (x, y) = corner(tile);
        painter.fill(Rect::new(x, y, TILE, TILE).inset(age.max(0)), colour::NIGHT);
    }
}

/// Petals, dust, wisps, embers, snow or spray, one for every few tiles.
pub(super) fn draw_motes(painter: &mut Painter<'_>, world: &World) {
    const LIFE: u32 = 240;
    // The drift is in art pixels over a mote's life.
    let (tone, drift, size, tiles_each) = match world.theme {
        Theme::Meadow => (0xfff0f5, (44, 26), (2, 1), 20),
        Theme::Keep => (colour::CREAM, (18, 10), (1, 1), 20),
        Theme::Crypt => (0x8df5d8, (-8, -22), (2, 2), 20),
        Theme::Forge => (colour::GOLD, (10, -52), (1, 1), 20),
        Theme::Snow => (colour::WHITE, (-20, 72), (2, 2), 4),
        Theme::Cove => (0xd8fcff, (96, -14), (2, 1), 10),
    };
    let (width, height) = (world.grid.width, world.grid.height);
    for mote in 0..width * height / tiles_each {
        let clock = world.now.0 + tile_hash(Tile::new(mote, 0), 7);
        let birth = Tile::new(mote, (clock / LIFE) as i32);
        let age = (clock % LIFE) as i32;
        let sway = [0, 1, 2, 2, 1, 0, -1, -1][age as usize / 10 % 8];
        let x = tile_hash(birth, 8) as i32 % (width * TILE) + drift.0 * age / LIFE as i32 + sway;
        let y = tile_hash(birth, 9) as i32 % (height * TILE) + drift.1 * age / LIFE as i32;
        painter.tint(Rect::new(x, y, size.0, size.1), tone, (age.min(LIFE as i32 - age) as u32 * 4).min(170));
    }
}

/// The screen shake from the latest explosion or charge, in art pixels downward.
pub(super) fn shake(world: &World) -> i32 {
    const SWINGS: [i32; 8] = [2, 2, -2, -2, 1, 1, -1, -1];
    let recent = world.events.since(world.now - Ticks(SWINGS.len() as u32 - 1));
    let mut swings = recent.filter_map(|(at, event)| {
        let swing = SWINGS[(world.now - at).0 as usize];
        match event {
            Event::ChargeEnded | Event::KegBlew { .. } => Some(swing),
            Event::Exploded { .. } | Event::Scored { .. } => Some(swing / 2),
            _ => None,
        }
    });
    swings.next().unwrap_or(0)
}
