//! What is off the ground: thrown and falling bombs, and spoils on their way. Each has a shadow where it is.

use powderkeg_sim::content::Pickup;
use powderkeg_sim::world::{Event, FALL, Flight, THROW_TILES, TICKS_A_TILE, World};
use powderkeg_sim::{Match, Ticks, Tile};

use super::pose::shadow;
use super::{Dressing, TILE, bombs, foot};
use crate::art;
use crate::paint::{Look, Painter, colour};

const SPILL_TICKS: i32 = 28;
/// A falling bomb is in view for this long before it lands.
const DROP_TICKS: i32 = 14;
/// How long a barrage is in view on its way up.
const HURL_TICKS: i32 = 30;

/// Under the figures.
pub(super) fn draw_shadows(painter: &mut Painter<'_>, world: &World) {
    for flight in &world.flights {
        let (x, y) = foot(flight.bomb.pos);
        match flight.way {
            // Twice as dark as a figure's, since it alone says where the bomb is.
            Some(_) => places(world, flight).flat_map(|place| [place; 2]).for_each(|place| shadow(painter, place, 12)),
            None => {
                painter.disc((x, y - TILE / 2), 2 + (6 * flight.ticks / FALL) as i32, colour::INK, 110 + flight.ticks)
            }
        }
    }
}

/// Over the figures, so that whoever stands under a falling bomb does not hide the warning.
pub(super) fn draw(painter: &mut Painter<'_>, game: &Match, dressing: Dressing) {
    let world = game.world();
    for flight in &world.flights {
        if flight.way.is_none() {
            let ((x, y), wash) = (foot(flight.bomb.pos), Some((colour::CREAM, dressing.blink(world.now, [0, 70]))));
            painter.stand(art::get("target", "").frame(0), (x, y + 2), Look { wash, ..Look::default() });
        }
        let Some(height) = height(flight) else { continue };
        for (x, y) in places(world, flight) {
            // A throw along the top row stays in the picture.
            let lowest = if flight.way.is_some() { y.min(painter.everything().y + TILE - 2) } else { i32::MIN };
            bombs::draw_body(painter, game, &flight.bomb, (x, (y - height).max(lowest)), dressing);
        }
    }
    draw_barrages(painter, world);
    for (pickup, from, to, age) in
        spoils(world).filter(|&(pickup, _, to, _)| world.grid[to].visible_pickup(world.now) == Some(pickup))
    {
        let (start, end) = (foot(from.centre()), foot(to.centre()));
        let along = |start: i32, end: i32| start + (end - start) * age / SPILL_TICKS;
        let (x, y) = (along(start.0, end.0), along(start.1, end.1));
        shadow(painter, end, 12);
        painter.stand(art::get("pickup", pickup.slug()).frame(0), (x, y - arc(age, SPILL_TICKS, 26)), Look::default());
    }
}

/// A boss's bombs fan out upward from its head, so that it is plain where those that fall have come from.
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
pub(super) fn leap(world: &World, index: usize) -> i32 {
    barrages(world).find(|&(monster, _)| monster == index).map_or(0, |(_, age)| arc(age, HURL_TICKS * 2 / 3, 9).max(0))
}

/// Each with its monster's index, and its age.
fn barrages(world: &World) -> impl Iterator<Item = (usize, i32)> {
    world.events.since(world.now - Ticks(HURL_TICKS as u32)).filter_map(|(at, event)| match event {
        Event::Barraged { monster } => Some((monster.into(), (world.now - at).0 as i32)),
        _ => None,
    })
}

/// Whether a tile's pickup is still shown on its way there.
pub(super) fn is_in_flight(world: &World, tile: Tile) -> bool {
    spoils(world).any(|(_, _, to, _)| to == tile)
}

/// Each with where it comes from, where it goes, and its age.
fn spoils(world: &World) -> impl Iterator<Item = (Pickup, Tile, Tile, i32)> {
    world.events.since(world.now - Ticks(SPILL_TICKS as u32)).filter_map(|(at, event)| match event {
        Event::Spilled { pickup, from, to } => Some((pickup, from, to, (world.now - at).0 as i32)),
        _ => None,
    })
}

/// A throw is one high arc and then a hop for each tile that turns it away. None while a bomb is too high to see.
fn height(flight: &Flight) -> Option<i32> {
    let (ticks, throw, hop) = (flight.ticks as i32, (THROW_TILES * TICKS_A_TILE) as i32, TICKS_A_TILE as i32);
    let left = FALL as i32 - ticks;
    match flight.way {
        Some(_) if ticks < throw => Some(arc(ticks, throw, 20)),
        Some(_) => Some(arc(ticks % hop, hop, 8)),
        None => (left <= DROP_TICKS).then_some(left * (3 * DROP_TICKS - left) / 4),
    }
}

fn arc(age: i32, duration: i32, top: i32) -> i32 {
    4 * top * age * (duration - age) / (duration * duration)
}

/// A bomb that is crossing the map's edge is at both sides.
fn places(world: &World, flight: &Flight) -> impl Iterator<Item = (i32, i32)> {
    let ((x, y), (width, height)) = (foot(flight.bomb.pos), (world.grid.width * TILE, world.grid.height * TILE));
    let across = |start: i32, size: i32| i32::from(start < 0) * size - i32::from(start + TILE > size) * size;
    let shift = (across(x - TILE / 2, width), across(y - TILE, height));
    [(x, y)].into_iter().chain((shift != (0, 0)).then_some((x + shift.0, y + shift.1)))
}
