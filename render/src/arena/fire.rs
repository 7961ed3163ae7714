//! Explosions, and the blocks that crumble in them.

use powderkeg_sim::world::{Event, Explosion, FIRE, World};
use powderkeg_sim::{Direction, Ticks};

use super::{Dressing, corner, foot};
use crate::art;
use crate::paint::{Look, Painter};

pub(super) fn draw(painter: &mut Painter<'_>, world: &World, dressing: Dressing) {
    let [centre, arm, tip] = ["centre", "arm", "tip"].map(|name| art::get("fire", name));
    // Orange takes the glare out of the white heart of a flame.
    let wash = dressing.steady.then_some((0xf8801f, 110));
    for explosion in &world.explosions {
        let frame = stage(explosion, world.now, dressing);
        for (way, reach) in Direction::ALL.into_iter().zip(explosion.arms.map(i32::from)) {
            // A closing wall puts out the fire that it lands on.
            for step in (1..=reach).filter(|&step| world.grid[explosion.centre.steps(way, step)].is_burning(world.now))
            {
                let image = if step == reach { tip } else { arm }.frame(frame);
                let look = Look { turns: way as u8, wash, ..Look::default() };
                painter.stand(image, foot(explosion.centre.steps(way, step).centre()), look);
            }
        }
    }
    // Centres go last, so that no other bomb's arm is laid across one.
    for explosion in world.explosions.iter().filter(|explosion| world.grid[explosion.centre].is_burning(world.now)) {
        let (x, y) = corner(explosion.centre);
        painter.image_as(centre.frame(stage(explosion, world.now, dressing)), x, y, Look { wash, ..Look::default() });
    }
    for (at, event) in world.events.since(world.now - FIRE) {
        if let Event::BlockBroken { tile, .. } | Event::Trampled { tile, block: true } = event
            && let Some(image) = art::get(world.theme.slug(), "crumble").once((world.now - at).0, FIRE.0 - 6)
        {
            let (x, y) = corner(tile);
            painter.image(image, x, y);
        }
    }
}

/// Swelling, two full frames in turn, then thinning.
fn stage(explosion: &Explosion, now: Ticks, dressing: Dressing) -> u32 {
    match FIRE.0 - (explosion.ends_at - now).0 {
        0..3 => 0,
        3..24 if dressing.steady => 1,
        age @ 3..24 => 1 + age / 4 % 2,
        _ => 3,
    }
}
