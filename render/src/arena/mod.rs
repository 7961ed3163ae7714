//! The world's picture, the same in every mode.

mod air;
mod ambience;
mod beams;
mod bombs;
mod carts;
mod crown;
mod figures;
mod fire;
mod ground;
mod heroes;
mod marks;
mod numbers;
mod particles;
mod pose;
mod terrain;

pub(crate) use figures::monster_sprite;
pub(crate) use ground::trap_sprite;
pub(crate) use heroes::hero_sprite;
pub(crate) use marks::team_of;
pub(crate) use terrain::terrain_sprite;

use powderkeg_session::SeatMask;
use powderkeg_session::settings::Settings;
use powderkeg_sim::modes::Winner;
use powderkeg_sim::world::{Event, World};
use powderkeg_sim::{Match, Position, Ticks, Tile};

use crate::paint::{Painter, Surface};
use crate::sight::{Sight, Visibility};

/// A tile's side, in art pixels.
pub(crate) const TILE: i32 = 16;

/// What a mode and the settings add to the picture.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Dressing {
    /// Those still standing cheer.
    pub cheering: bool,
    /// In a Battle, only they cheer.
    pub winner: Option<Winner>,
    /// Runs on after a finished match has stopped ticking, and stops while it is paused.
    pub clock: u32,
    /// What an event scores, where there is a score.
    pub points: Option<fn(Event) -> u32>,
    /// The scenery is uncovered in the world's first ticks.
    pub opening: bool,
    pub shaking: bool,
    /// Nothing blinks or flashes white.
    pub steady: bool,
    /// These are pointed out as a round begins.
    pub own_seats: SeatMask,
    pub sight: Sight,
}

impl Dressing {
    /// The two in turn, ten ticks each; a steady picture keeps halfway between them.
    fn blink(self, now: Ticks, [low, high]: [u32; 2]) -> u32 {
        if self.steady { low.midpoint(high) } else { [low, high][now.0 as usize / 10 % 2] }
    }
}

/// How many tiles are drawn each way. A map without a border gets one, to show where its solid edge is.
pub(crate) fn tiles(world: &World) -> (i32, i32) {
    let margins = 2 * i32::from(!world.bordered);
    (world.grid.width + margins, world.grid.height + margins)
}

/// Paints the whole arena, with one pixel for each art pixel.
pub(crate) fn paint(surface: &mut Surface, game: &Match, settings: &Settings, dressing: Dressing) {
    let world = game.world();
    let (margin, (width, height), stances) =
        (i32::from(!world.bordered), tiles(world), pose::stances(world, dressing.sight));
    surface.resize(width * TILE, height * TILE);
    let mut painter = Painter::new(surface, 1, (margin * TILE, margin * TILE), settings);
    // Decoration goes under whatever it could hide.
    ground::draw(&mut painter, game, margin, dressing);
    terrain::draw_crates(&mut painter, world, dressing);
    if dressing.opening {
        ambience::draw_opening(&mut painter, world);
    }
    ambience::draw_motes(&mut painter, world);
    particles::draw_smoke(&mut painter, world);
    ground::draw_charge_lanes(&mut painter, world);
    fire::draw(&mut painter, world, dressing);
    particles::draw(&mut painter, world, dressing.sight);
    numbers::draw_earnings(&mut painter, world, dressing);
    ground::draw_closing(&mut painter, world);
    air::draw_shadows(&mut painter, world);
    carts::draw_aims(&mut painter, game, dressing);
    crown::draw_lying(&mut painter, world);
    figures::draw(&mut painter, game, &stances, dressing);
    carts::draw(&mut painter, game);
    beams::draw(&mut painter, world, dressing);
    air::draw(&mut painter, game, dressing);
    marks::draw(&mut painter, game, &stances, dressing);
    if dressing.shaking {
        surface.jolt(ambience::shake(world));
    }
}

/// What to paint a thing with, unless a bush hides it.
fn through_leaves<'a>(painter: &'a mut Painter<'_>, visibility: Visibility) -> Option<Painter<'a>> {
    match visibility {
        Visibility::Plain => Some(painter.faded(256)),
        Visibility::Faint => Some(painter.faded(140)),
        Visibility::Hidden => None,
    }
}

/// A tile's top left.
fn corner(tile: Tile) -> (i32, i32) {
    (tile.x * TILE, tile.y * TILE)
}

/// The middle of the bottom edge of a body one tile wide.
fn foot(pos: Position) -> (i32, i32) {
    let pixels = |units: i32| (units * TILE + Tile::UNITS / 2) / Tile::UNITS;
    (pixels(pos.x) + TILE / 2, pixels(pos.y) + TILE)
}

/// A number that differs from tile to tile, for decoration that must not draw on the game's random streams.
fn scatter(tile: Tile, salt: u32) -> u32 {
    let mixed = (tile.x as u32).wrapping_mul(0x9e37_79b1)
        ^ (tile.y as u32).wrapping_mul(0x85eb_ca77)
        ^ salt.wrapping_mul(0xc2b2_ae3d);
    (mixed ^ (mixed >> 15)).wrapping_mul(0x2c1b_3c6d) >> 16
}
