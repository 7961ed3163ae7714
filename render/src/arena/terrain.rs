//! Ice, warps, bushes and crates, and the paint on the floor.

use powderkeg_sim::content::Terrain;
use powderkeg_sim::map::Theme;
use powderkeg_sim::world::{Event, Ground, SHOVE, World};
use powderkeg_sim::{Match, Seat, Ticks, Tile};

use super::{ArenaStyle, TILE, corner, marks, tile_hash};
use crate::art::{self, Sprite};
use crate::paint::{Look, Painter, colour};
use crate::viewpoint::Visibility;

const RUSTLE_TICKS: u32 = 20;
const SLIDE_TICKS: u32 = 10;

pub(crate) fn terrain_sprite(terrain: Terrain, theme: Theme) -> &'static Sprite {
    art::get(theme.slug(), terrain.entry().slug)
}

pub(super) fn draw_ice(painter: &mut Painter<'_>, world: &World, tile: Tile) {
    let (x, y) = corner(tile);
    painter.image(terrain_sprite(Terrain::Ice, world.theme).frame(tile_hash(tile, 5)), x, y);
}

pub(super) fn draw_warp(painter: &mut Painter<'_>, world: &World, tile: Tile, style: ArenaStyle) {
    let (x, y) = corner(tile);
    let frame = world.now.0 / if style.reduced_flashing { 20 } else { 6 };
    painter.image(terrain_sprite(Terrain::Warp, world.theme).frame(frame), x, y);
}

pub(super) fn draw_bush(painter: &mut Painter<'_>, world: &World, tile: Tile) {
    let mut recent = world.events.since(world.now - Ticks(RUSTLE_TICKS));
    let rustled = recent.find(|&(_, event)| event == Event::Rustled { tile });
    let (x, y) = corner(tile);
    let frame = rustled.map_or(0, |(at, _)| 1 + (world.now - at).0 / 4 % 2);
    painter.image(terrain_sprite(Terrain::Bush, world.theme).frame(frame), x, y);
}

/// Draws a tile's paint in its owner's colour, with the team's emblem on it. With the colour-blind palette the sign is
/// large, and paint of a player who has no team shows their number.
pub(super) fn draw_paint(painter: &mut Painter<'_>, game: &Match, tile: Tile, owner: Seat) {
    let (x, y) = corner(tile);
    let team = marks::team_of(game, game.world().player(owner));
    let tone = marks::side_colour(painter, game, owner);
    let (light, dark) = (colour::mix(tone, colour::WHITE, 150), colour::mix(tone, colour::INK, 190));
    // The floor does not tint it, and its dark edge sets it off from a floor of the same colour.
    let look = Look { livery: Some([light, tone, dark]), ..Look::default() };
    painter.image_as(art::get("paint", "").frame(tile_hash(tile, 6)), x, y, look);
    let is_large = painter.settings.colour_blind;
    let sign = match team {
        Some(team) => art::get("emblem", "").frame(team.saturating_sub(1).into()),
        None if is_large => art::get("numerals", "").frame(owner.index() as u32 + 1),
        None => return,
    };
    let ink = if colour::brightness(tone) < 120 { colour::mix(tone, colour::WHITE, 200) } else { dark };
    let times = if is_large { 2 } else { 1 };
    let corner = (x + (TILE - sign.width * times) / 2, y + (TILE - sign.height * times) / 2);
    painter.magnified(corner, times).image_as(sign, 0, 0, Look::inked(ink));
}

/// Call it after the whole floor is drawn, since a sliding crate lies across two tiles.
pub(super) fn draw_crates(painter: &mut Painter<'_>, world: &World, style: ArenaStyle) {
    let image = terrain_sprite(Terrain::Crate, world.theme).frame(0);
    for (tile, _) in world.grid.iter().filter(|(_, cell)| cell.ground == Ground::Crate) {
        let (x, y) = corner(tile);
        let (dx, dy) = slide_offset(world, tile).or(shove_offset(world, tile, style)).unwrap_or_default();
        painter.image(image, x + dx, y + dy);
    }
}

/// The offset of a crate that is still sliding or dropping onto its tile.
fn slide_offset(world: &World, tile: Tile) -> Option<(i32, i32)> {
    world.events.since(world.now - Ticks(SLIDE_TICKS)).find_map(|(at, event)| match event {
        Event::CrateMoved { tile: onto, way, .. } if onto == tile => {
            let left = SLIDE_TICKS - (world.now - at).0;
            let (dx, dy) = way.delta();
            let short = TILE * left.pow(2) as i32 / SLIDE_TICKS.pow(2) as i32;
            Some((-dx * short, -dy * short))
        }
        Event::CrateReturned { tile: home } if home == tile => {
            Some((0, -2 * (SLIDE_TICKS - (world.now - at).0) as i32))
        }
        _ => None,
    })
}

/// The offset of a crate that is being shoved. It trembles, then leans just before it moves.
fn shove_offset(world: &World, tile: Tile, style: ArenaStyle) -> Option<(i32, i32)> {
    let mut seen = world.players.iter().filter(|player| style.viewpoint.player(world, player) != Visibility::Hidden);
    let shove = seen.find_map(|player| {
        player.shove.filter(|shove| shove.at == world.now && player.tile().step(shove.way) == tile)
    })?;
    let lean = i32::from(shove.ticks / 2 % 2 + u8::from(shove.ticks > SHOVE / 2));
    let (dx, dy) = shove.way.delta();
    Some((dx * lean, dy * lean))
}
