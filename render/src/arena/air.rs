//! Things in the air: thrown and falling bombs, and pickups that are spilled or fall from the sky. Each casts a shadow.

use powderkeg_sim::content::Pickup;
use powderkeg_sim::world::{Event, FALL, Flight, THROW_TILES, TICKS_A_TILE, World};
use powderkeg_sim::{Match, Ticks, Tile};

use super::stance::shadow;
use super::{ArenaStyle, TILE, bombs, foot};
use crate::art;
use crate::paint::{Look, Painter, colour};

const SPILL_TICKS: i32 = 28;
/// A pickup falls from this many art pixels up. It takes the first half of a spill's time, and bounces for the rest.
const SKY: i32 = 90;
/// A falling bomb is in view for this long before it lands.
const DROP_TICKS: i32 = 14;
/// How long a boss's barrage of bombs is in view on its way up.
const HURL_TICKS: i32 = 30;

/// Draws the shadows of flying bombs. Call it before the figures, which stand over them.
pub(super) fn draw_shadows(painter: &mut Painter<'_>, world: &World) {
    for flight in &world.flights {
        let (x, y) = foot(flight.bomb.pos);
        match flight.way {
            // The shadow is drawn twice to darken it, since only the shadow shows which tile the bomb is over.
            Some(_) => {
                draw_positions(world, flight).flat_map(|place| [place; 2]).for_each(|place| shadow(painter, place, 12))
            }
            None => {
                painter.disc((x, y - TILE / 2), 2 + (6 * flight.ticks / FALL) as i32, colour::INK, 110 + flight.ticks)
            }
        }
    }
}

/// Call it after the figures, so that a player under a falling bomb does not hide the warning.
pub(super) fn draw(painter: &mut Painter<'_>, game: &Match, style: ArenaStyle) {
    let world = game.world();
    for flight in &world.flights {
        if flight.way.is_none() {
            let (x, y) = foot(flight.bomb.pos);
            let wash = Some((colour::CREAM, style.blink(world.now, [0, 70])));
            painter.stand(art::get("target", "").frame(0), (x, y + 2), Look { wash, ..Look::default() });
        }
        let Some(height) = height(flight) else { continue };
        for (x, y) in draw_positions(world, flight) {
            // A throw along the top row stays in the picture.
            let lowest = if flight.way.is_some() { y.min(painter.bounds().y + TILE - 2) } else { i32::MIN };
            bombs::draw_body(painter, game, &flight.bomb, (x, (y - height).max(lowest)), style);
        }
    }
    draw_barrages(painter, world);
    for (pickup, from, to, age) in
        flying_pickups(world).filter(|&(pickup, _, to, _)| world.grid[to].visible_pickup(world.now) == Some(pickup))
    {
        let (start, end) = (foot(from.unwrap_or(to).centre()), foot(to.centre()));
        let along = |start: i32, end: i32| start + (end - start) * age / SPILL_TICKS;
        let half = SPILL_TICKS / 2;
        let height = match from {
            Some(_) => arc(age, SPILL_TICKS, 26),
            None if age < half => SKY - SKY * age * age / (half * half),
            None => arc(age - half, half, 6),
        };
        shadow(painter, end, 12);
        let foot = (along(start.0, end.0), along(start.1, end.1) - height);
        painter.stand(art::get("pickup", pickup.slug()).frame(0), foot, Look::default());
    }
}

/// Fans a boss's bombs out upward from its head, to show where the falling bombs come from.
fn draw_barrages(painter: &mut Painter<'_>, world: &World) {
    for (monster, age) in barrages(world) {
        let (x, y) = foot(world.monsters[monster].middle());
        let hurled =
            world.flights.iter().filter(|flight| flight.way.is_none() && flight.ticks.abs_diff(age as u32) <= 1);
        let count = hurled.count() as i32;
        let mut painter = painter.faded((32 * (HURL_TICKS - age)).min(256) as u32);
        for place in (0..count).map(|bomb| 2 * bomb + 1 - count) {
            let foot = (x + place * age * 2 / 5, y - TILE - age * (16 - place.abs().min(8)) / 5);
            painter.stand(art::get("bomb", "").frame(0), foot, Look::default());
        }
    }
}

/// How high a monster has leapt to hurl a barrage.
pub(super) fn leap_height(world: &World, index: usize) -> i32 {
    barrages(world).find(|&(monster, _)| monster == index).map_or(0, |(_, age)| arc(age, HURL_TICKS * 2 / 3, 9).max(0))
}

/// The recent barrages, as the index of the monster that hurled each and its age in ticks.
fn barrages(world: &World) -> impl Iterator<Item = (usize, i32)> {
    world.events.since(world.now - Ticks(HURL_TICKS as u32)).filter_map(|(at, event)| match event {
        Event::Barraged { monster } => Some((monster.into(), (world.now - at).0 as i32)),
        _ => None,
    })
}

/// Whether a tile's pickup is still shown on its way there.
pub(super) fn is_in_flight(world: &World, tile: Tile) -> bool {
    flying_pickups(world).any(|(_, _, to, _)| to == tile)
}

/// Each as the pickup, the tile it left (None for the sky), the tile it lands on and its age in ticks.
fn flying_pickups(world: &World) -> impl Iterator<Item = (Pickup, Option<Tile>, Tile, i32)> {
    world.events.since(world.now - Ticks(SPILL_TICKS as u32)).filter_map(|(at, event)| match event {
        Event::Spilled { pickup, from, to } => Some((pickup, Some(from), to, (world.now - at).0 as i32)),
        Event::PickupFell { pickup, tile } => Some((pickup, None, tile, (world.now - at).0 as i32)),
        _ => None,
    })
}

/// A bomb's height in art pixels, or None while it is too high to see. A throw is one high arc, then a hop for each
/// tile that it bounces off.
fn height(flight: &Flight) -> Option<i32> {
    let ticks = flight.ticks as i32;
    let throw = (THROW_TILES * TICKS_A_TILE) as i32;
    let hop = TICKS_A_TILE as i32;
    let left = FALL as i32 - ticks;
    match flight.way {
        Some(_) if ticks < throw => Some(arc(ticks, throw, 20)),
        Some(_) => Some(arc(ticks % hop, hop, 8)),
        None => (left <= DROP_TICKS).then_some(left * (3 * DROP_TICKS - left) / 4),
    }
}

/// The height, `age` ticks in, of a parabola that peaks at `top` and lands after `duration`.
pub(super) fn arc(age: i32, duration: i32, top: i32) -> i32 {
    4 * top * age * (duration - age) / (duration * duration)
}

/// Where to draw a flying bomb: in one place, or at both sides while it wraps round the map's edge.
fn draw_positions(world: &World, flight: &Flight) -> impl Iterator<Item = (i32, i32)> {
    let (x, y) = foot(flight.bomb.pos);
    let (width, height) = (world.grid.width * TILE, world.grid.height * TILE);
    let across = |start: i32, size: i32| i32::from(start < 0) * size - i32::from(start + TILE > size) * size;
    let shift = (across(x - TILE / 2, width), across(y - TILE, height));
    [(x, y)].into_iter().chain((shift != (0, 0)).then_some((x + shift.0, y + shift.1)))
}
