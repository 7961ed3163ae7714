//! A boss's death: it shudders among small blasts, bursts, and leaves its remains and a hoop of the Great Keg. All of
//! it is drawn under fire, bombs and players.

use powderkeg_sim::Position;
use powderkeg_sim::world::{Monster, World};

use super::monster_base;
use super::monsters::{in_phase, monster_sprite};
use super::particles::{Burst, draw_shockwave};
use super::staging::Staging;
use super::{ArenaStyle, foot, tile_hash};
use crate::art::{self, Image};
use crate::paint::{Look, Painter, colour};

/// When the boss bursts, in ticks since its last hit.
pub(super) const BURSTS: u32 = 90;
/// How long its remains move, how long they stay in all, and how much of that they take to fade.
const SETTLING: u32 = 56;
const AFTERMATH: u32 = 110;
const FADING: u32 = 24;
const BLAST_TICKS: u32 = 20;

/// Each boss that is dying, with the ticks since its last hit.
pub(super) fn dying(world: &World) -> impl Iterator<Item = (&Monster, u32)> {
    let dead = world.bosses().filter(|boss| !boss.is_alive());
    dead.filter_map(|boss| Some((boss, (world.now - boss.hit_at?).0))).filter(|&(_, age)| age < BURSTS + AFTERMATH)
}

pub(super) fn draw(painter: &mut Painter<'_>, world: &World, style: ArenaStyle) {
    for (boss, age) in dying(world) {
        let slug = &world.tuning.kind(boss.kind).slug;
        match age.checked_sub(BURSTS) {
            None => draw_shudder(painter, boss, slug, age, style),
            Some(age) => draw_aftermath(painter, boss, slug, age),
        }
        draw_blasts(painter, boss, age, style);
    }
}

/// The boss pales steadily, and never flashes.
fn draw_shudder(painter: &mut Painter<'_>, boss: &Monster, slug: &str, age: u32, style: ArenaStyle) {
    let (x, y) = foot(monster_base(boss));
    let image = monster_sprite(slug, "down").frame(age / 3);
    let pixels = in_phase(image, slug, boss.phase);
    let sway = [-1, 0, 1, 0][age as usize / 2 % 4] * (1 + age as i32 / 45);
    let tone = if style.reduced_flashing { colour::INK } else { colour::WHITE };
    let look = Look { wash: Some((tone, 200 * age * age / (BURSTS * BURSTS))), ..Look::default() };
    painter.stand(Image { pixels: &pixels, ..image }, (x + sway, y - 1), look);
}

/// Small blasts, one after another all over the body, and a large one as it bursts.
fn draw_blasts(painter: &mut Painter<'_>, boss: &Monster, age: u32, style: ArenaStyle) {
    let (x, y) = foot(monster_base(boss));
    let look = Look { wash: style.reduced_flashing.then_some((0xaa6930, 130)), ..Look::default() };
    let frame = |name, begins: u32| art::get("boss", name).once(age.checked_sub(begins)?, BLAST_TICKS);
    for begins in (0..BURSTS).step_by(if style.reduced_flashing { 22 } else { 7 }) {
        let noise = tile_hash(boss.tile(), begins) as i32;
        if let Some(image) = frame("blast", begins) {
            painter.stand(image, (x - 14 + noise % 29, y + 2 - noise / 29 % 28), look);
        }
    }
    if let Some(image) = frame("burst", BURSTS - 5) {
        painter.stand(image, (x, y + 8), look);
    }
}

fn draw_aftermath(painter: &mut Painter<'_>, boss: &Monster, slug: &str, age: u32) {
    let (x, y) = foot(monster_base(boss));
    let Staging { tones, fireworks, .. } = Staging::of(slug);
    let painter = &mut painter.faded((256 * (AFTERMATH - age) / FADING).min(256));
    if let Some(remains) = art::find(slug, "remains").and_then(|sprite| sprite.once(age.min(SETTLING - 1), SETTLING)) {
        painter.stand(remains, (x, y - 1), Look::default());
    }
    let rise = (age * (2 * AFTERMATH - age) * 26 / (AFTERMATH * AFTERMATH)) as i32;
    painter.stand(art::get("boss", "hoop").frame(age / 6), (x, y - 24 - rise), Look::default());
    let age = age as i32;
    draw_shockwave(painter, (x, y - 14), age, tones[0]);
    Burst { count: 36, ticks: 48, reach: 56, toss: 18, tones }.draw(painter, boss.middle(), age);
    for firework in 0..fireworks {
        let noise = tile_hash(boss.tile(), 200 + firework) as i32;
        let middle = boss.middle();
        let pos = Position { x: middle.x - 400 + firework as i32 * 4 % 9 * 100, y: middle.y - noise % 300 };
        let tones = colour::LIVERIES[firework as usize % colour::LIVERIES.len()];
        Burst { count: 36, ticks: 36, reach: 20, toss: 4, tones }.draw(painter, pos, age - 8 - firework as i32 * 7);
    }
}
