//! Bombs, monsters and players, drawn from the back to the front.

use powderkeg_sim::world::{Bomb, Monster, MonsterAction, Player, World};
use powderkeg_sim::{Direction, Match, Position};

use super::pose::{Stance, facing, shadow};
use super::{ArenaStyle, air, bombs, foot, heroes, painter_for};
use crate::art;
use crate::paint::{Look, Painter, Rect, colour};
use crate::viewpoint::Visibility;

const POOF_TICKS: u32 = 30;

enum Figure<'a> {
    Bomb(&'a Bomb),
    /// An index into the world's monsters.
    Monster(usize),
    Player(&'a Player),
}

pub(super) fn draw(painter: &mut Painter<'_>, game: &Match, stances: &[Stance], style: ArenaStyle) {
    let world = game.world();
    // A bomb sorts in front of a player who stands on it. The player is drawn higher, so both show.
    let bombs = world.bombs.iter().map(|bomb| (bomb.pos.y + 30, Figure::Bomb(bomb)));
    let monsters = world.monsters.iter().enumerate().map(|(index, monster)| (feet(monster).y, Figure::Monster(index)));
    let players = world.players.iter().map(|player| (player.pos.y, Figure::Player(player)));
    let mut figures: Vec<(i32, Figure<'_>)> = bombs.chain(monsters).chain(players).collect();
    figures.sort_by_key(|&(depth, _)| depth);
    for (_, figure) in figures {
        let visibility = match figure {
            Figure::Bomb(bomb) => style.viewpoint.bomb(world, bomb),
            Figure::Monster(_) => Visibility::Plain,
            Figure::Player(player) => style.viewpoint.player(world, player),
        };
        let Some(painter) = &mut painter_for(painter, visibility) else { continue };
        match figure {
            Figure::Bomb(bomb) => bombs::draw(painter, game, bomb, style),
            Figure::Monster(index) => draw_monster(painter, world, index, style),
            Figure::Player(player) => heroes::draw(painter, game, player, stances[player.seat.index()], style),
        }
    }
}

/// The middle of a monster's lowest row of tiles.
fn feet(monster: &Monster) -> Position {
    Position { x: monster.middle().x, y: 2 * monster.middle().y - monster.pos.y }
}

fn draw_monster(painter: &mut Painter<'_>, world: &World, index: usize, style: ArenaStyle) {
    let monster = &world.monsters[index];
    let foot = foot(feet(monster));
    let size = i32::from(monster.size);
    let since_hit = monster.hit_at.map_or(u32::MAX, |at| (world.now - at).0);
    if !monster.is_alive() {
        if let Some(image) = art::get("poof", "").once(since_hit, POOF_TICKS) {
            painter.magnified((foot.0, foot.1 - 3), size).stand(image, (0, 0), Look::default());
        }
        return;
    }
    let kind = world.tuning.kind(monster.kind);
    let (name, mut look) = facing(monster.facing().unwrap_or(Direction::Down));
    let (pace, wash) = match monster.action {
        MonsterAction::Walking => (world.speed_of(monster), None),
        MonsterAction::WindingUp { .. } | MonsterAction::Resting { .. } => (0, None),
        MonsterAction::Telegraph { .. } => (0, Some((colour::RED, style.blink(world.now, [70, 170])))),
        MonsterAction::Charging { speed, .. } => (speed, Some((colour::RED, 70))),
    };
    look.wash = match since_hit {
        0..20 if style.reduced_flashing => Some((colour::INK, 100 - since_hit * 5)),
        0..20 => Some((colour::WHITE, 230 - since_hit * 10)),
        _ => wash,
    };
    let image = monster_sprite(&kind.slug, name).frame(world.now.0 * u32::from(pace) / 30);
    shadow(painter, foot, 16 * size - 4);
    painter.stand(image, (foot.0, foot.1 - 1 - air::leap_height(world, index)), look);
    if monster.hp < kind.hp {
        let bar = Rect::new(foot.0 - 7 * size, foot.1 - image.height - 4, 14 * size, 3);
        painter.fill(bar, colour::INK);
        painter.fill(Rect { w: (bar.w - 2) * i32::from(monster.hp) / i32::from(kind.hp), ..bar.inset(1) }, colour::RED);
    }
}

/// A replay may contain a kind of monster that this version has no art for. It is drawn as a slime.
pub(crate) fn monster_sprite<'a>(slug: &'a str, pose: &'a str) -> &'a art::Sprite {
    art::find(slug, pose).unwrap_or_else(|| art::get("slime", pose))
}
