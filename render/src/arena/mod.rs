//! The world's picture, the same in every mode.

mod figures;
mod fire;
mod ground;
mod heroes;

pub(crate) use heroes::hero_sprite;

use powderkeg_sim::{Match, Position, Setup, Tile};

use crate::Canvas;
use crate::paint::{Painter, Rect, colour};

/// A tile's side, in art pixels.
pub(crate) const TILE: i32 = 16;

/// What a mode adds to the picture.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Dressing {
    /// Those still standing cheer.
    pub cheering: bool,
    /// Runs on after a finished match has stopped ticking, and stops while it is paused.
    pub clock: u32,
}

/// Draws the whole arena inside `room`, which is in the canvas's own pixels.
pub(crate) fn draw(canvas: &mut Canvas, room: Rect, game: &Match, dressing: Dressing) {
    paint(canvas, game, dressing);
    let scale = canvas.scale();
    let place = canvas.screen.show(&canvas.arena, room, scale);
    let mut screen = Painter::new(&mut canvas.screen, 1, (0, 0));
    screen.fill(Rect::new(place.x - scale, place.y, scale, place.h), colour::INK);
    screen.fill(Rect::new(place.right(), place.y, scale, place.h), colour::INK);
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
    ground::draw(&mut painter, world, margin);
    ground::draw_charge_lanes(&mut painter, world);
    fire::draw(&mut painter, world);
    ground::draw_closing(&mut painter, world);
    figures::draw(&mut painter, game, dressing);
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
    let mixed = (tile.x as u32).wrapping_mul(0x9e37_79b1) ^ (tile.y as u32).wrapping_mul(0x85eb_ca77) ^ salt;
    (mixed ^ (mixed >> 15)).wrapping_mul(0x2c1b_3c6d) >> 16
}
