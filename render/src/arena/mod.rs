//! Draws the arena, which looks the same in every mode.

pub(crate) mod acting;
mod air;
mod ambience;
mod ball;
mod beams;
mod blows;
mod bombs;
mod carts;
mod coins;
mod crown;
mod danger;
mod darkness;
mod defeats;
mod entrances;
mod extents;
mod figures;
mod fire;
mod footprint;
mod fuses;
mod ghost;
mod ground;
mod guide;
mod hearts;
mod heroes;
mod keg;
mod knockouts;
mod marks;
mod monsters;
mod name_tags;
mod numbers;
pub(crate) mod outfit;
mod particles;
mod pitch;
mod props;
mod puppet;
mod signs;
mod staging;
mod stance;
mod terrain;
mod warnings;
pub(crate) mod way_out;

pub(crate) use entrances::ARRIVED as BOSS_ARRIVED;
pub(crate) use extents::{figures_in_view, player_in_view};
pub(crate) use ghost::GhostFigure;
pub(crate) use ground::trap_sprite;
pub(crate) use guide::Guide;
pub(crate) use heroes::hero_sprite;
pub(crate) use keg::last_beat;
pub(crate) use marks::team_of;
pub(crate) use monsters::monster_sprite;
pub(crate) use pitch::ball_of;
pub(crate) use props::{PlateSign, plates, prop_image};
pub(crate) use terrain::terrain_sprite;

use powderkeg_session::SeatMask;
use powderkeg_session::settings::Settings;
use powderkeg_sim::modes::Winner;
use powderkeg_sim::world::{Event, Monster, World};
use powderkeg_sim::{Match, Position, Ticks, Tile};
use powderkeg_words::Language;

use crate::paint::{Painter, Rect, Surface};
use crate::viewpoint::{Viewpoint, Visibility};

/// A tile's side, in art pixels.
pub(crate) const TILE: i32 = 16;

/// How to draw the arena: everything that comes from the mode, the settings or the viewer, and not from the world.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct ArenaStyle {
    /// Whether the surviving players cheer.
    pub cheering: bool,
    /// If set, only the winning team cheers.
    pub winner: Option<Winner>,
    /// The frame count that animates cheering. Unlike the world's clock, it keeps running after the match has ended.
    pub clock: u32,
    /// In a mode that has a score, gives the points that an event earns.
    pub points: Option<fn(Event) -> u32>,
    /// Whether the scenery is uncovered by a wipe in the world's first ticks.
    pub opening: bool,
    pub shaking: bool,
    /// The language of the tags over the players.
    pub language: Language,
    /// Whether those tags are large where they have the room.
    pub large_text: bool,
    /// Whether only a part of it will show, which would cut the signs off.
    pub is_close_up: bool,
    /// If set, nothing blinks or flashes white.
    pub reduced_flashing: bool,
    /// The local players, who get a name tag as a round begins.
    pub own_seats: SeatMask,
    /// The seats of everyone who plays at this screen, with a controller too.
    pub seats_here: SeatMask,
    pub viewpoint: Viewpoint,
    /// What a lesson or a puzzle's hint points out.
    pub guide: Option<Guide>,
    /// Whether every bomb shows its time and its reach.
    pub is_puzzle: bool,
    pub ghost: Option<GhostFigure>,
}

impl ArenaStyle {
    /// Alternates between two values every ten ticks. With reduced flashing it gives their midpoint.
    fn blink(self, now: Ticks, [low, high]: [u32; 2]) -> u32 {
        if self.reduced_flashing { low.midpoint(high) } else { [low, high][now.0 as usize / 10 % 2] }
    }
}

/// The size of the drawn arena in tiles. A map without a border is drawn with one, to show that its edge is solid.
pub(crate) fn tiles(world: &World) -> (i32, i32) {
    let margins = 2 * i32::from(!world.bordered);
    (world.grid.width + margins, world.grid.height + margins)
}

/// Paints the whole arena, with one pixel for each art pixel.
pub(crate) fn paint(surface: &mut Surface, game: &Match, settings: &Settings, style: ArenaStyle) {
    let world = game.world();
    let margin = i32::from(!world.bordered);
    let (width, height) = tiles(world);
    let stances = stance::stances(world, style.viewpoint);
    surface.resize(width * TILE, height * TILE);
    let mut painter = Painter::new(surface, 1, (margin * TILE, margin * TILE), settings);
    // Decoration goes under whatever it could hide.
    ground::draw(&mut painter, game, margin, style);
    terrain::draw_crates(&mut painter, world, style);
    props::draw_marks(&mut painter, game);
    if game.twist().is_some_and(|twist| twist.is_dark) && !style.cheering {
        darkness::draw(surface, world, style);
        painter = Painter::new(surface, 1, (margin * TILE, margin * TILE), settings);
    }
    pitch::draw_nets(&mut painter, world);
    if style.opening {
        ambience::draw_opening(&mut painter, world);
    }
    ambience::draw_motes(&mut painter, world);
    if !style.is_close_up {
        signs::draw(&mut painter, game);
    }
    particles::draw_smoke(&mut painter, world);
    defeats::draw(&mut painter, world, style);
    entrances::draw_roars(&mut painter, game, style);
    keg::draw_under_figures(&mut painter, world, &stances, style);
    style.ghost.iter().for_each(|ghost| ghost.draw(&mut painter));
    danger::draw(&mut painter, world, style);
    guide::draw(&mut painter, world, style);
    warnings::draw(&mut painter, world, style);
    fire::draw(&mut painter, world, style);
    warnings::draw_strikes(&mut painter, world);
    particles::draw(&mut painter, world, style.viewpoint);
    numbers::draw_earnings(&mut painter, world, style);
    ground::draw_closing(&mut painter, world);
    air::draw_shadows(&mut painter, world);
    carts::draw_aims(&mut painter, game, style);
    crown::draw_lying(&mut painter, world);
    pitch::draw_arrows(&mut painter, game, &stances, style);
    figures::draw(&mut painter, game, &stances, style);
    blows::draw(&mut painter, world, style);
    warnings::draw_over_figures(&mut painter, world);
    carts::draw(&mut painter, game);
    beams::draw(&mut painter, world, style);
    air::draw(&mut painter, game, style);
    hearts::draw(&mut painter, world, &stances, style);
    coins::draw_counts(&mut painter, world, &stances, style);
    keg::draw(&mut painter, world, &stances, style);
    marks::draw(&mut painter, game, &stances, style);
    ball::draw(&mut painter, world, style);
    name_tags::lay_out(game, &stances, style).iter().for_each(|tag| tag.draw(&mut painter, game, style));
    if style.is_puzzle {
        fuses::draw(&mut painter, world, style);
    }
    if style.shaking {
        surface.shift_down(
            blows::shake(game, style).or_else(|| knockouts::shake(world)).unwrap_or_else(|| ambience::shake(world)),
        );
    }
}

/// A painter for a thing with this visibility: opaque, translucent, or None if a bush hides it.
fn painter_for<'a>(painter: &'a mut Painter<'_>, visibility: Visibility) -> Option<Painter<'a>> {
    match visibility {
        Visibility::Plain => Some(painter.faded(256)),
        Visibility::Faint => Some(painter.faded(140)),
        Visibility::Hidden => None,
    }
}

/// The whole picture, measured from the map's first tile.
fn picture_bounds(world: &World) -> Rect {
    Rect::new(0, 0, world.grid.width * TILE, world.grid.height * TILE).inset(-TILE * i32::from(!world.bordered))
}

/// A tile's top left corner, in art pixels.
fn corner(tile: Tile) -> (i32, i32) {
    (tile.x * TILE, tile.y * TILE)
}

/// A tile's square, in art pixels.
fn square(tile: Tile) -> Rect {
    let (x, y) = corner(tile);
    Rect::new(x, y, TILE, TILE)
}

/// Where a body one tile wide stands: the middle of its bottom edge, in art pixels.
fn foot(pos: Position) -> (i32, i32) {
    (art_pixels(pos.x) + TILE / 2, art_pixels(pos.y) + TILE)
}

/// Converts a length in the sim's units to the nearest whole art pixel.
pub(crate) fn art_pixels(units: i32) -> i32 {
    (units * TILE + Tile::UNITS / 2) / Tile::UNITS
}

/// Added to a body's coordinate, gives that of its centre in the drawn arena, in the sim's units.
pub(crate) fn centre_offset(world: &World) -> i32 {
    i32::from(!world.bordered) * Tile::UNITS + Tile::UNITS / 2
}

/// Where the centre of a body one tile wide is in the arena's picture, in art pixels.
pub(crate) fn centre_in_picture(world: &World, pos: Position) -> (i32, i32) {
    (art_pixels(pos.x + centre_offset(world)), art_pixels(pos.y + centre_offset(world)))
}

/// A hash of a tile and a salt. Decoration uses it in place of the match's random streams, which it must not advance.
pub(crate) fn tile_hash(tile: Tile, salt: u32) -> u32 {
    let mixed = (tile.x as u32).wrapping_mul(0x9e37_79b1)
        ^ (tile.y as u32).wrapping_mul(0x85eb_ca77)
        ^ salt.wrapping_mul(0xc2b2_ae3d);
    (mixed ^ (mixed >> 15)).wrapping_mul(0x2c1b_3c6d) >> 16
}

/// The middle of a monster's lowest row of tiles.
fn monster_base(monster: &Monster) -> Position {
    Position { x: monster.middle().x, y: 2 * monster.middle().y - monster.pos.y }
}
