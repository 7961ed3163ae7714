//! The world's picture, the same in every mode.

mod ambience;
mod figures;
mod fire;
mod ground;
mod heroes;
mod numbers;
mod particles;
mod pose;

pub(crate) use figures::monster_sprite;
pub(crate) use ground::trap_sprite;
pub(crate) use heroes::hero_sprite;

use powderkeg_sim::world::Event;
use powderkeg_sim::{Match, Position, Setup, Ticks, Tile};

use crate::Canvas;
use crate::paint::{Painter, Rect, colour};

/// A tile's side, in art pixels.
pub(crate) const TILE: i32 = 16;

/// What a mode and the settings add to the picture.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Dressing {
    /// Those still standing cheer.
    pub cheering: bool,
    /// Runs on after a finished match has stopped ticking, and stops while it is paused.
    pub clock: u32,
    /// What an event scores, where there is a score.
    pub points: Option<fn(Event) -> u32>,
    /// The scenery is uncovered in the world's first ticks.
    pub opening: bool,
    pub shaking: bool,
    /// Nothing blinks or flashes white.
    pub steady: bool,
}

impl Dressing {
    /// The two in turn, ten ticks each; a steady picture keeps halfway between them.
    fn blink(self, now: Ticks, [low, high]: [u32; 2]) -> u32 {
        if self.steady { low.midpoint(high) } else { [low, high][now.0 as usize / 10 % 2] }
    }
}

/// Draws the whole arena inside `room`, which is in the canvas's own pixels. Returns what it has covered.
pub(crate) fn draw(canvas: &mut Canvas, room: Rect, game: &Match, dressing: Dressing) -> Rect {
    paint(canvas, game, dressing);
    let scale = canvas.scale();
    let place = canvas.screen.show(&canvas.arena, room, scale);
    let framed = Rect::new(place.x - scale, place.y, place.w + 2 * scale, place.h);
    canvas.screen.fill_around(framed, place, colour::INK);
    framed
}

/// Draws a small picture of the arena that a setup starts in. `room` is on the page.
pub(crate) fn preview(canvas: &mut Canvas, room: Rect, setup: &Setup) {
    if let Ok(game) = Match::new(setup.clone()) {
        paint(canvas, &game, Dressing::default());
        let room = canvas.page().on_surface(room);
        canvas.screen.stretch(&canvas.arena, room);
    }
}

fn paint(canvas: &mut Canvas, game: &Match, dressing: Dressing) {
    let world = game.world();
    // A map without a border gets one, to show where its solid edge is.
    let margin = i32::from(!world.bordered);
    canvas.arena.resize((world.grid.width + 2 * margin) * TILE, (world.grid.height + 2 * margin) * TILE);
    let mut painter = Painter::new(&mut canvas.arena, 1, (margin * TILE, margin * TILE));
    painter.colour_blind = canvas.colour_blind;
    // Decoration goes under whatever it could hide.
    ground::draw(&mut painter, world, margin, dressing);
    if dressing.opening {
        ambience::draw_opening(&mut painter, world);
    }
    ambience::draw_motes(&mut painter, world);
    particles::draw_smoke(&mut painter, world);
    ground::draw_charge_lanes(&mut painter, world);
    fire::draw(&mut painter, world, dressing);
    particles::draw(&mut painter, world);
    numbers::draw_earnings(&mut painter, world, dressing);
    ground::draw_closing(&mut painter, world);
    figures::draw(&mut painter, game, dressing);
    numbers::draw_badges(&mut painter, game);
    if dressing.shaking {
        canvas.arena.jolt(ambience::shake(world));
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
