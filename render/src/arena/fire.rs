//! Explosions, and the blocks that crumble and the bushes that burn in them.

use powderkeg_sim::world::{Event, Explosion, FIRE, World};
use powderkeg_sim::{Direction, Ticks, Tile};

use super::{ArenaStyle, corner, foot};
use crate::art;
use crate::paint::{Look, Painter};

/// How long a burning bush is animated. Its flames last as long as the fire, and its bare twigs a little longer.
const BUSH_TICKS: u32 = FIRE.0 * 3 / 2;
/// The colour of the bombs and the fire that hurt only monsters.
pub(super) const HARMLESS: u32 = 0x2bd5c5;

pub(super) fn draw(painter: &mut Painter<'_>, world: &World, style: ArenaStyle) {
    // Fire that can hurt goes on top.
    let harmless = Look { wash: Some((HARMLESS, 170)), ..Look::default() };
    draw_flames(&mut painter.faded(190), world, style, true, harmless);
    // With reduced flashing, an orange wash dims the white core of the flames.
    let look = Look { wash: style.reduced_flashing.then_some((0xf8801f, 110)), ..Look::default() };
    draw_flames(painter, world, style, false, look);
    for (at, event) in world.events.since(world.now - Ticks(BUSH_TICKS)) {
        let (tile, sprite, duration) = match event {
            Event::BlockBroken { tile, .. } | Event::Trampled { tile, block: true } if was_block(world, tile, at) => {
                (tile, art::get(world.theme.slug(), "crumble"), FIRE.0 - 6)
            }
            Event::BushBurnt { tile } => (tile, art::get("bush", "burn"), BUSH_TICKS),
            _ => continue,
        };
        if let Some(image) = sprite.once((world.now - at).0, duration) {
            let (x, y) = corner(tile);
            painter.image(image, x, y);
        }
    }
}

fn draw_flames(painter: &mut Painter<'_>, world: &World, style: ArenaStyle, spares_players: bool, look: Look) {
    let [centre, arm, tip] = ["centre", "arm", "tip"].map(|name| art::get("fire", name));
    let explosions = || world.explosions.iter().filter(|explosion| explosion.spares_players == spares_players);
    for explosion in explosions() {
        let frame = flame_frame(explosion, world.now, style);
        for (way, reach) in Direction::ALL.into_iter().zip(explosion.arms.map(i32::from)) {
            // A closing wall puts out the fire that it lands on.
            for step in (1..=reach).filter(|&step| world.grid[explosion.centre.steps(way, step)].is_burning(world.now))
            {
                let image = if step == reach { tip } else { arm }.frame(frame);
                let look = Look { turns: way as u8, ..look };
                painter.stand(image, foot(explosion.centre.steps(way, step).centre()), look);
            }
        }
    }
    // Centres go last, so that no other bomb's arm is laid across one.
    for explosion in explosions().filter(|explosion| world.grid[explosion.centre].is_burning(world.now)) {
        let (x, y) = corner(explosion.centre);
        painter.image_as(centre.frame(flame_frame(explosion, world.now, style)), x, y, look);
    }
}

/// Whether what broke on a tile in a tick was a plain block. A crate or a cracked wall flies to pieces and does not
/// crumble.
pub(super) fn was_block(world: &World, tile: Tile, at: Ticks) -> bool {
    let others = [Event::CrateBroken { tile }, Event::SecretFound { tile }];
    !world.events.since(at).any(|(then, event)| then == at && others.contains(&event))
}

/// The frame of an explosion's sprites: 0 as it swells, 1 and 2 in turn at full size, and 3 as it thins.
fn flame_frame(explosion: &Explosion, now: Ticks, style: ArenaStyle) -> u32 {
    match FIRE.0 - (explosion.ends_at - now).0 {
        0..3 => 0,
        3..24 if style.reduced_flashing => 1,
        age @ 3..24 => 1 + age / 4 % 2,
        _ => 3,
    }
}
