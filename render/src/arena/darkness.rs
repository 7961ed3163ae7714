//! Lights out: the scenery is dark, except in pools of light. Whatever is drawn after it is always in plain sight.

use powderkeg_sim::Position;
use powderkeg_sim::content::Goal;
use powderkeg_sim::world::{FIRE, World};

use super::{ArenaStyle, TILE, ball, centre_in_picture};
use crate::paint::{Surface, colour};
use crate::viewpoint::Visibility;

/// The light is worked out for squares of this many art pixels a side.
const GRAIN: i32 = 2;
/// How much night lies on each level of light, out of 256.
const SHADES: [u32; 4] = [232, 170, 90, 0];
const NIGHT: u32 = 0x080614;
/// The radius of each kind of pool, in art pixels.
const PLAYER: i32 = 42;
const FLAME: i32 = 34;
const BOMB: i32 = 22;
const PRIZE: i32 = 15;

pub(super) fn draw(surface: &mut Surface, world: &World, style: ArenaStyle) {
    let mut light = Light::over(surface);
    for (pos, radius) in lamps(world, style) {
        light.add(centre_in_picture(world, pos), radius);
    }
    let rows = light.levels.chunks(light.width as usize).flat_map(|row| [row; GRAIN as usize]);
    for (pixels, levels) in surface.pixels.chunks_mut(surface.width as usize).zip(rows) {
        for (square, &level) in pixels.chunks_mut(GRAIN as usize).zip(levels) {
            square.iter_mut().for_each(|pixel| *pixel = colour::mix(*pixel, NIGHT, SHADES[usize::from(level)]));
        }
    }
}

/// What gives light, and how far. Nothing that a bush hides does, since its light would give it away.
fn lamps(world: &World, style: ArenaStyle) -> impl Iterator<Item = (Position, i32)> {
    let (now, viewpoint) = (world.now, style.viewpoint);
    let players =
        world.players.iter().filter(move |it| it.is_in() && viewpoint.player(world, it) != Visibility::Hidden);
    let bombs = world.bombs.iter().filter(move |bomb| viewpoint.bomb(world, bomb) != Visibility::Hidden);
    let bombs = bombs.chain(world.flights.iter().map(|flight| &flight.bomb));
    let on_tiles = world.grid.iter().filter_map(move |(tile, cell)| {
        // A fire's light dies down with it. With reduced flashing it is small, so that the picture does not flare.
        let flame = if style.reduced_flashing { TILE } else { FLAME };
        let is_prize = world.goal() == Goal::Gold
            && cell.visible_pickup(now).is_some_and(|pickup| pickup.coins() > 0)
            && viewpoint.tile(world, tile) != Visibility::Hidden;
        match cell.is_burning(now) {
            true => Some((
                tile.centre(),
                flame * (FIRE + cell.fire_left(now)).0.min(2 * FIRE.0) as i32 / (2 * FIRE.0 as i32),
            )),
            false => is_prize.then_some((tile.centre(), PRIZE)),
        }
    });
    let prizes = world.ball.iter().map(move |it| ball::place(it, now, style));
    let prizes = prizes.chain(world.crown.map(|crown| crown.tile.centre()));
    (players.map(|player| (player.pos, PLAYER)))
        .chain(bombs.map(|bomb| bomb.pos).chain(prizes).map(|pos| (pos, BOMB)))
        .chain(on_tiles)
}

/// The level of light on each square of a picture, as an index into [`SHADES`].
struct Light {
    levels: Vec<u8>,
    width: i32,
    height: i32,
}

impl Light {
    fn over(surface: &Surface) -> Light {
        let (width, height) = (surface.width / GRAIN, surface.height / GRAIN);
        Light { levels: vec![0; (width * height) as usize], width, height }
    }

    /// A pool is three discs, each smaller and brighter than the last.
    fn add(&mut self, (x, y): (i32, i32), radius: i32) {
        let (x, y) = (x / GRAIN, y / GRAIN);
        for (level, sixths) in [(1, 6), (2, 5), (3, 4)] {
            let radius = radius * sixths / (6 * GRAIN);
            for row in (y - radius).max(0)..(y + radius).min(self.height) {
                let half = (4 * radius * radius - (2 * (row - y) + 1).pow(2)).isqrt() / 2;
                let [from, to] = [x - half, x + half].map(|end| (row * self.width + end.clamp(0, self.width)) as usize);
                self.levels[from..to].iter_mut().for_each(|lit| *lit = level.max(*lit));
            }
        }
    }
}
