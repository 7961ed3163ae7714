//! A living monster: its pose, the colours of its phase, and the signs of how it fares.

use powderkeg_sim::world::{Ground, Monster, MonsterAction, World};
use powderkeg_sim::{Direction, Match, Tile};

use super::entrances::Entrance;
use super::particles::circle_point;
use super::stance::{facing, shadow};
use super::{ArenaStyle, air, foot, monster_base, tile_hash};
use crate::art::{self, Image, Sprite};
use crate::paint::{Look, Painter, Rect, colour};

const POOF_TICKS: u32 = 30;
/// How long each frame of a skill's pose is shown.
const POSE_FRAME_TICKS: u32 = 8;
/// A boss roars in the first of these poses that it has.
const ROARING_POSES: [&str; 2] = ["summon", "slam"];

/// Draws the monster with this index. A dead boss is left to `defeats`.
pub(super) fn draw(painter: &mut Painter<'_>, game: &Match, index: usize, style: ArenaStyle) {
    let world = game.world();
    let monster = &world.monsters[index];
    let kind = world.tuning.kind(monster.kind);
    let (x, y) = foot(monster_base(monster));
    let size = i32::from(monster.size);
    let since_hit = monster.hit_at.map_or(u32::MAX, |at| (world.now - at).0);
    if !monster.is_alive() {
        if let Some(image) = art::get("poof", "").once(since_hit, POOF_TICKS).filter(|_| !kind.boss) {
            painter.magnified((x, y - 3), size).stand(image, (0, 0), Look::default());
        }
        return;
    }
    let entrance = Entrance::of(game, style).filter(|_| kind.boss);
    // A boss makes its entrance face on, unless that would hide which side its armour is on.
    let turned = monster.facing().filter(|_| entrance.is_none() || kind.armoured);
    let (way, look) = facing(turned.unwrap_or(Direction::Down));
    let look = Look { wash: wash(world, monster, since_hit, style), ..look };
    let image = posed(world, monster, way, entrance.is_some_and(Entrance::is_roaring));
    let pixels = in_phase(image, &kind.slug, monster.phase);
    let image = Image { pixels: &pixels, ..image };
    shadow(painter, (x, y), 16 * size - 4);
    if let Some(entrance) = entrance.filter(|entrance| entrance.is_arriving()) {
        return entrance.draw_arrival(painter, &kind.slug, image, (x, y), look);
    }
    let stand_at = (x, y - 1 - air::leap_height(world, index));
    painter.faded(opacity(world, monster)).stand(image, stand_at, look);
    let top = y - monster_sprite(&kind.slug, way).frame(0).height;
    draw_embers(painter, world, monster, (x, y));
    if is_dazed(world, monster) {
        draw_stars(painter, world, (x, top + 4 * size), size);
    }
    if monster.hp < kind.hp {
        let bar = Rect::new(x - 7 * size, top - 4, 14 * size, 3);
        // The bar is pale while nothing can hurt the monster.
        let tone = if monster.safe_until > world.now { colour::CREAM } else { colour::RED };
        painter.fill(bar, colour::INK);
        painter.fill(Rect { w: (bar.w - 2) * i32::from(monster.hp) / i32::from(kind.hp), ..bar.inset(1) }, tone);
    }
}

/// The frame that shows what a monster is doing.
fn posed<'a>(world: &'a World, monster: &Monster, way: &'a str, is_entering: bool) -> Image<'a> {
    let slug = &world.tuning.kind(monster.kind).slug;
    let pose = match world.pose(monster) {
        Some(("roar", _)) => roaring_sprite(slug, way),
        Some((skill, _)) => skill_sprite(slug, skill, way),
        None => is_entering.then(|| roaring_sprite(slug, way)).flatten(),
    };
    let pace = match monster.action {
        MonsterAction::Walking => world.speed_of(monster),
        MonsterAction::Charging { speed, .. } => speed,
        _ => 0,
    };
    match pose {
        Some(sprite) => sprite.frame(world.now.0 / POSE_FRAME_TICKS),
        None => monster_sprite(slug, way).frame(world.now.0 * u32::from(pace) / 15),
    }
}

/// A replay may contain a kind of monster that this version has no art for. It is drawn as a slime.
pub(crate) fn monster_sprite<'a>(slug: &'a str, way: &'a str) -> &'a Sprite {
    art::find(slug, way).unwrap_or_else(|| art::get("slime", way))
}

/// A skill's pose for this direction, or else its pose for every direction.
fn skill_sprite<'a>(slug: &'a str, skill: &'a str, way: &str) -> Option<&'a Sprite> {
    let directed = art::set(slug).find(|(name, _)| name.split_once('_') == Some((skill, way)));
    directed.map(|(_, sprite)| sprite).or_else(|| art::find(slug, skill))
}

fn roaring_sprite<'a>(slug: &'a str, way: &str) -> Option<&'a Sprite> {
    ROARING_POSES.iter().find_map(|skill| skill_sprite(slug, skill, way))
}

/// An image's pixels in the colours of a phase, by its kind's `phases` table.
pub(super) fn in_phase(image: Image<'_>, slug: &str, phase: u8) -> Vec<u32> {
    let Some(table) = art::find(slug, "phases").filter(|_| phase > 0).map(|table| table.frame(0)) else {
        return image.pixels.to_vec();
    };
    let (first, later) = (table.row(0), table.row(i32::from(phase).min(table.height - 1)));
    let swap = |pixel: &u32| first.iter().position(|colour| colour == pixel).map_or(*pixel, |column| later[column]);
    image.pixels.iter().map(swap).collect()
}

fn wash(world: &World, monster: &Monster, since_hit: u32, style: ArenaStyle) -> Option<(u32, u32)> {
    match (since_hit, monster.action) {
        (0..20, _) if style.reduced_flashing => Some((colour::INK, 100 - since_hit * 5)),
        (0..20, _) => Some((colour::WHITE, 230 - since_hit * 10)),
        (_, MonsterAction::Telegraph { .. }) => Some((colour::RED, style.blink(world.now, [70, 170]))),
        (_, MonsterAction::Charging { .. }) => Some((colour::RED, 70)),
        (_, MonsterAction::WindingUp { .. }) => Some((colour::GOLD, style.blink(world.now, [0, 70]))),
        _ => None,
    }
}

/// A ghost is see-through, most of all over a block.
fn opacity(world: &World, monster: &Monster) -> u32 {
    match (world.tuning.kind(monster.kind).passes_blocks, world.grid[monster.tile()].ground) {
        (true, Ground::Floor) => 215,
        (true, _) => 150,
        _ => 256,
    }
}

/// Whether a monster is recovering from a charge.
fn is_dazed(world: &World, monster: &Monster) -> bool {
    matches!(monster.action, MonsterAction::Resting { .. })
        && world.pose(monster).is_none()
        && world.tuning.kind(monster.kind).skill_slugs().any(|skill| skill == "charge")
}

fn draw_stars(painter: &mut Painter<'_>, world: &World, (x, y): (i32, i32), size: i32) {
    for star in 0..3 {
        let (dx, dy) = circle_point(world.now.0 / 5 + star * 4, 2 + 5 * size);
        painter.stand(art::get("sign", "dazed").frame(0), (x + dx, y + dy / 3 + 3), Look::default());
    }
}

/// Sparks rise from a boss in its later phases, and more with each.
fn draw_embers(painter: &mut Painter<'_>, world: &World, monster: &Monster, (x, y): (i32, i32)) {
    const LIFE: u32 = 40;
    for ember in 0..5 * u32::from(monster.phase) {
        let clock = world.now.0 + ember * 17;
        let noise = tile_hash(Tile::new(ember as i32, (clock / LIFE) as i32), 11) as i32;
        let age = (clock % LIFE) as i32;
        let (tone, side) = if age < 24 { (0xffe75c, 2) } else { (0xf8801f, 1) };
        painter.fill(Rect::new(x - 18 + noise % 36, y - 8 - noise / 36 % 20 - age / 2, side, side), tone);
    }
}

#[cfg(test)]
mod tests {
    use powderkeg_sim::tuning::Tuning;

    use super::*;

    const WAYS: [&str; 3] = ["down", "up", "right"];

    #[test]
    fn every_skill_of_every_phase_has_a_pose() {
        for kind in &Tuning::current().monsters {
            for (skill, way) in kind.skill_slugs().flat_map(|skill| WAYS.map(|way| (skill, way))) {
                assert!(skill_sprite(&kind.slug, skill, way).is_some(), "{}.{skill}_{way}", kind.slug);
                // A pose for every direction would hide which side the armour is on.
                assert!(!kind.armoured || art::find(&kind.slug, skill).is_none(), "{}.{skill}", kind.slug);
            }
        }
    }

    #[test]
    fn every_boss_roars_leaves_remains_and_looks_different_in_each_phase() {
        for kind in Tuning::current().monsters.iter().filter(|kind| kind.boss) {
            let slug = &kind.slug;
            assert!(art::find(slug, "remains").is_some(), "{slug}");
            for way in WAYS {
                assert!(roaring_sprite(slug, way).is_some(), "{slug} {way}");
                let look = |phase: u8| in_phase(art::get(slug, way).frame(0), slug, phase);
                for phase in 1..=kind.phases.len() as u8 {
                    assert!(look(phase) != look(phase - 1), "{slug}.{way} in phase {phase}");
                }
            }
        }
    }
}
