//! Debris, sparks and smoke. Particles keep no state: each is computed from an event and its age. All are too small or
//! too faint to hide a hazard.

use powderkeg_sim::content::Terrain;
use powderkeg_sim::world::{Event, Ground, World};
use powderkeg_sim::{Position, Ticks, Tile};

use super::{TILE, fire, foot, terrain_sprite, tile_hash};
use crate::art::{self, Sprite};
use crate::paint::{Painter, Rect, colour};
use crate::viewpoint::{Viewpoint, Visibility};

/// Specks that fly out from a point, slow down and fall.
pub(super) struct Burst {
    pub count: u32,
    pub ticks: i32,
    /// How far they fly, and how high they are thrown, in art pixels.
    pub reach: i32,
    pub toss: i32,
    /// Their colours, from the start of the burst to its end.
    pub tones: [u32; 3],
}

const BLAST: Burst = Burst { count: 12, ticks: 22, reach: 24, toss: 5, tones: [0xffe75c, colour::GOLD, 0xee4a3a] };
const KNOCK: Burst = Burst { count: 6, ticks: 12, reach: 11, toss: 2, tones: [colour::CREAM, 0xffe75c, colour::GOLD] };
const THUD: Burst = Burst { count: 12, ticks: 18, reach: 17, toss: 3, tones: [colour::GOLD, colour::MUTED, 0x838ba5] };
const MAGIC: Burst = Burst { count: 12, ticks: 30, reach: 15, toss: 9, tones: [0xf0a4f5, 0xc055dc, 0x7d34ad] };
const GLINT: Burst = Burst { count: 6, ticks: 18, reach: 14, toss: 7, tones: [colour::CREAM, 0xffe75c, colour::GREEN] };
const DUST: Burst = Burst { count: 8, ticks: 14, reach: 13, toss: 2, tones: [colour::CREAM, colour::MUTED, 0x838ba5] };
const LEAVES: Burst = Burst { count: 5, ticks: 24, reach: 13, toss: 8, tones: [colour::GREEN, 0x62b254, 0x357f42] };
const CHIPS: Burst = Burst { count: 7, ticks: 32, reach: 16, toss: 12, tones: [0; 3] };
const SMOKE_TICKS: u32 = 28;
/// The cosines of twelve directions round a circle, times 16.
const COSINES: [i32; 12] = [16, 14, 8, 0, -8, -14, -16, -14, -8, 0, 8, 14];

impl Burst {
    /// Each speck's x and y at an age, and a hash that varies its look.
    fn specks(&self, from: Position, age: i32) -> impl Iterator<Item = (i32, i32, u32)> {
        let (x, y) = foot(from);
        let whole = self.ticks * self.ticks;
        (0..self.count).filter(move |_| (0..self.ticks).contains(&age)).map(move |speck| {
            let noise = tile_hash(from.tile(), 100 + speck);
            let way = (speck * 12 / self.count + noise % 2) as usize;
            let far = self.reach * (8 + (noise / 2 % 9) as i32) * age * (2 * self.ticks - age) / whole;
            let height = 4 * self.toss * age * (self.ticks - age) / whole;
            (x + COSINES[way % 12] * far / 256, y - TILE / 2 + COSINES[(way + 9) % 12] * far / 256 - height, noise)
        })
    }

    pub fn draw(&self, painter: &mut Painter<'_>, from: Position, age: i32) {
        for (x, y, noise) in self.specks(from, age) {
            let tone = self.tones[(age * 3 / self.ticks) as usize];
            if age < self.ticks * (1 + noise as i32 % 2) / 3 {
                painter.fill(Rect::new(x, y, 2, 2), tone);
            } else {
                painter.dot(x, y, tone);
            }
        }
    }
}

/// The offset from a circle's middle to one of twelve points round it. `step` wraps round.
pub(super) fn circle_point(step: u32, radius: i32) -> (i32, i32) {
    let step = step as usize;
    (COSINES[step % 12] * radius / 16, COSINES[(step + 9) % 12] * radius / 16)
}

/// A thin ring that spreads over the floor and fades. Nothing is drawn at a negative age.
pub(super) fn draw_shockwave(painter: &mut Painter<'_>, (x, y): (i32, i32), age: i32, tone: u32) {
    const TICKS: i32 = 30;
    if !(0..TICKS).contains(&age) {
        return;
    }
    let radius = 14 + 38 * age * (2 * TICKS - age) / (TICKS * TICKS);
    let half_width = |radius: i32, dy: i32| (radius * radius - 2 * dy * dy).max(0).isqrt();
    for dy in -radius..=radius {
        let (outer, inner) = (half_width(radius, dy), half_width(radius - 2, dy));
        for left in [x - outer, x + inner] {
            painter.tint(Rect::new(left, y + dy, outer - inner, 1), tone, (256 * (TICKS - age) / TICKS) as u32);
        }
    }
}

pub(super) fn draw(painter: &mut Painter<'_>, world: &World, viewpoint: Viewpoint) {
    for (at, event) in world.events.since(world.now - Ticks(CHIPS.ticks as u32)) {
        let age = (world.now - at).0 as i32;
        match event {
            _ if viewpoint.hides(world, event) => {}
            Event::CrateBroken { tile } => draw_chips(painter, terrain_sprite(Terrain::Crate, world.theme), tile, age),
            Event::BlockBroken { tile, .. } | Event::Trampled { tile, block: true }
                if fire::was_block(world, tile, at) =>
            {
                draw_chips(painter, art::get(world.theme.slug(), "block"), tile, age);
            }
            Event::SecretFound { tile } => {
                draw_chips(painter, art::get(world.theme.slug(), "wall"), tile, age);
                GLINT.draw(painter, tile.centre(), age);
            }
            Event::PlatePressed { tile } => GLINT.draw(painter, tile.centre(), age),
            Event::GateOpened { tile } | Event::NestStirred { tile } => THUD.draw(painter, tile.centre(), age),
            Event::KegHit { tile } => draw_chips(painter, art::get("prop", "keg"), tile, age),
            Event::CrateReturned { tile } => MAGIC.draw(painter, tile.centre(), age),
            Event::BallKicked { tile, .. } | Event::BallBounced { tile } => KNOCK.draw(painter, tile.centre(), age),
            Event::Landed { tile, .. } | Event::BallReturned { tile } => DUST.draw(painter, tile.centre(), age),
            Event::CrateMoved { tile, way, .. } => DUST.draw(painter, tile.step(way.opposite()).centre(), age),
            Event::Rustled { tile } => LEAVES.draw(painter, tile.centre(), age),
            Event::Cursed { seat, .. } => MAGIC.draw(painter, world.player(seat).pos, age),
            Event::CrownFell { tile, .. } | Event::Exploded { tile } => BLAST.draw(painter, tile.centre(), age),
            Event::WallClosed { tile } => THUD.draw(painter, tile.centre(), age),
            Event::Summoned { tile } => MAGIC.draw(painter, tile.centre(), age),
            Event::Collected { tile, .. } => GLINT.draw(painter, tile.centre(), age),
            Event::MonsterHurt { pos } => KNOCK.draw(painter, pos, age),
            Event::Kicked { bomb: number, .. } => {
                let kicked = world.bombs.iter().find(|bomb| bomb.number == number);
                if let Some(bomb) = kicked.filter(|bomb| viewpoint.bomb(world, bomb) != Visibility::Hidden) {
                    KNOCK.draw(painter, bomb.pos, age);
                }
            }
            _ => {}
        }
    }
}

/// Pieces of a block or a crate, in its own colours.
fn draw_chips(painter: &mut Painter<'_>, block: &Sprite, tile: Tile, age: i32) {
    let block = block.frame(0);
    for (x, y, noise) in CHIPS.specks(tile.centre(), age) {
        let tone = block.row(4 + (noise / 8 % 8) as i32)[4 + noise as usize % 8] & art::RGB;
        let size = if age < CHIPS.ticks - 6 { 2 } else { 1 };
        painter.fill(Rect::new(x, y, size + 1, size + 1), colour::INK);
        painter.fill(Rect::new(x, y, size, size), tone);
    }
}

/// Thin grey puffs over each tile whose fire has just gone out.
pub(super) fn draw_smoke(painter: &mut Painter<'_>, world: &World) {
    let (now, earlier) = (world.now, world.now - Ticks(SMOKE_TICKS));
    for (tile, cell) in world.grid.iter().filter(|(_, cell)| cell.is_burning(earlier) && !cell.is_burning(now)) {
        if cell.ground != Ground::Floor {
            continue;
        }
        let age = (1..SMOKE_TICKS).take_while(|&back| !cell.is_burning(now - Ticks(back))).count() as u32;
        let (x, y) = foot(tile.centre());
        for puff in 0..2 {
            let noise = tile_hash(tile, 50 + puff) as i32;
            let (x, y) = (x - 4 + puff as i32 * 5 + noise % 4, y - 4 - noise / 4 % 6 - age as i32 / 3);
            let opacity = 120 * (SMOKE_TICKS - age) / SMOKE_TICKS;
            draw_puff(painter, (x, y), 2 + (age as i32 + noise % 8) / 12, opacity);
        }
    }
}

fn draw_puff(painter: &mut Painter<'_>, (x, y): (i32, i32), radius: i32, opacity: u32) {
    for dy in -radius..=radius {
        let half = (radius * radius + radius - dy * dy).isqrt();
        painter.tint(Rect::new(x - half, y + dy, 2 * half + 1, 1), colour::MUTED, opacity);
    }
}
