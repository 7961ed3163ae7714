//! The effects of what monsters do and suffer: a clang, a meal, a split and a roar; and the shake of bosses.

use powderkeg_sim::world::{Event, World};
use powderkeg_sim::{Match, Ticks};

use super::entrances::{Entrance, draw_roar};
use super::monster_base;
use super::particles::Burst;
use super::{ArenaStyle, TILE, defeats, foot};
use crate::art;
use crate::paint::{Look, Painter, colour};

const SPARKS: Burst = Burst { count: 12, ticks: 20, reach: 20, toss: 5, tones: [colour::WHITE, 0xb0e8ff, 0x52aaf2] };
const CRUMBS: Burst = Burst { count: 8, ticks: 26, reach: 13, toss: 9, tones: [0xffe75c, 0x40425f, 0x2b2842] };
const SPLASH: Burst = Burst { count: 18, ticks: 30, reach: 22, toss: 10, tones: [0xa2d96a, 0x62b254, 0x357f42] };
const CLANG_TICKS: u32 = 21;
/// How long an eaten bomb takes to fly into the mouth.
const GULP_TICKS: i32 = 8;
const LONGEST: Ticks = Ticks(56);

/// Call it after the figures, on whose bodies these happen.
pub(super) fn draw(painter: &mut Painter<'_>, world: &World, style: ArenaStyle) {
    for (at, event) in world.events.since(world.now - LONGEST) {
        let age = (world.now - at).0 as i32;
        match event {
            Event::Clanged { pos } => {
                SPARKS.draw(painter, pos, age);
                let (x, y) = foot(pos);
                let look = Look { wash: style.reduced_flashing.then_some((0x52aaf2, 150)), ..Look::default() };
                if let Some(image) = art::get("sign", "clang").once(age as u32, CLANG_TICKS) {
                    painter.stand(image, (x, y), look);
                }
            }
            Event::BombEaten { tile } => {
                let is_eater = |monster: &&_| world.pose(monster) == Some(("eat", at));
                let eaters = world.monsters.iter().filter(is_eater);
                let Some(eater) = eaters.min_by_key(|monster| monster.tile().distance(tile)) else { continue };
                CRUMBS.draw(painter, eater.pos, age - GULP_TICKS);
                if age < GULP_TICKS {
                    let (from, to) = (foot(tile.centre()), foot(eater.pos));
                    let along = |from: i32, to: i32| from + (to - from) * age / GULP_TICKS;
                    let place = (along(from.0, to.0), along(from.1, to.1 - TILE / 8));
                    painter.stand(art::get("bomb", "").frame(0), place, Look::default());
                }
            }
            Event::Split { pos } => SPLASH.draw(painter, pos, age),
            Event::PhaseBegan { monster, .. } => {
                let boss = &world.monsters[usize::from(monster)];
                draw_roar(painter, &world.tuning.kind(boss.kind).slug, foot(monster_base(boss)), age);
            }
            _ => {}
        }
    }
}

/// The screen shake from a boss's arrival, slam, new phase or death, in art pixels downward.
pub(super) fn shake(game: &Match, style: ArenaStyle) -> Option<i32> {
    const SWINGS: [i32; 8] = [3, -3, 2, -2, 2, -1, 1, -1];
    let world = game.world();
    world.bosses().next()?;
    let blows = world.events.since(world.now - LONGEST);
    let blows = blows.filter(|(_, event)| matches!(event, Event::Slammed { .. } | Event::PhaseBegan { .. }));
    let age = (blows.map(|(at, _)| (world.now - at).0))
        .chain(Entrance::of(game, style).and_then(Entrance::since_arrival))
        .chain(defeats::dying(world).map(|(_, age)| age.checked_sub(defeats::BURSTS).unwrap_or(age)))
        .min()?;
    SWINGS.get(age as usize / 2).copied()
}
