//! The sounds of the party rules that have no event, and so are inferred from the state of the world.

use powderkeg_sim::content::Goal;
use powderkeg_sim::world::{CROWN_TO_WIN, Event, Explosion, FIRE, Fixture, Life, Player, World};
use powderkeg_sim::{Direction, Seat, Ticks, Tile};

use super::effects::Sfx;
use crate::arena::last_beat;
use crate::viewpoint::{Viewpoint, Visibility};

/// A sliding player's skid is repeated this often.
const SKID_TICKS: u32 = 18;
/// A curse's end is sounded this early, since the world keeps no trace of it afterwards.
const CURE_LEAD: Ticks = Ticks(8);
/// This many of the crown's last seconds get a beep.
const COUNTED_SECONDS: u32 = 5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Condition {
    Sliding(Seat),
    Cured(Seat),
    /// A blast from this tile has gone on through a block.
    Pierced(Tile),
    Painted(Tile),
    CrownSecondsLeft(u32),
    /// The keg ticks, with this much of its fuse left.
    KegTick(Ticks),
}

impl Condition {
    /// The effect and the tile that it comes from, or None if a bush hides its source.
    pub fn sound(self, world: &World, viewpoint: Viewpoint) -> Option<(Sfx, Tile)> {
        let seen =
            |seat| Some(world.player(seat)).filter(|player| viewpoint.player(world, player) != Visibility::Hidden);
        Some(match self {
            Condition::Sliding(seat) => (Sfx::Skid, seen(seat)?.tile()),
            Condition::Cured(seat) => (Sfx::Cure, seen(seat)?.tile()),
            Condition::Pierced(tile) => (Sfx::Drill, tile),
            Condition::Painted(tile) => (Sfx::Splat, tile),
            Condition::CrownSecondsLeft(_) => (Sfx::Count, world.crown?.tile),
            Condition::KegTick(_) => (Sfx::KegTick, world.carrier()?.tile()),
        })
    }
}

/// The current conditions, each with the tick at which it began. That tick is the same from frame to frame, so each is
/// heard once.
pub(super) fn recent(world: &World) -> Vec<(Ticks, Condition)> {
    let mut conditions: Vec<_> = crown_count(world).into_iter().chain(keg_tick(world)).collect();
    for player in &world.players {
        if is_sliding(world, player) {
            conditions.push((world.now - Ticks(world.now.0 % SKID_TICKS), Condition::Sliding(player.seat)));
        }
        let cure = player.curse.map(|(_, until)| until - CURE_LEAD).filter(|&at| at <= world.now);
        conditions.extend(cure.map(|at| (at, Condition::Cured(player.seat))));
    }
    for explosion in &world.explosions {
        let at = explosion.ends_at - FIRE;
        if has_pierced(world, explosion, at) {
            conditions.push((at, Condition::Pierced(explosion.centre)));
        }
        if world.goal() == Goal::Paint && explosion.owner.is_some() {
            conditions.push((at, Condition::Painted(explosion.centre)));
        }
    }
    conditions
}

fn is_sliding(world: &World, player: &Player) -> bool {
    let is_on_ice = world.grid[player.tile()].fixture == Fixture::Ice;
    is_on_ice && player.life == Life::Alive && player.intent.is_none() && player.drift.is_some()
}

fn has_pierced(world: &World, explosion: &Explosion, at: Ticks) -> bool {
    let is_inside_an_arm = |tile: Tile| {
        let mut arms = Direction::ALL.into_iter().zip(explosion.arms.map(i32::from));
        arms.any(|(way, reach)| (1..reach).any(|steps| explosion.centre.steps(way, steps) == tile))
    };
    let mut events = world.events.since(at).filter(|&(then, _)| then == at);
    events.any(|(_, event)| matches!(event, Event::BlockBroken { tile, .. } if is_inside_an_arm(tile)))
}

fn crown_count(world: &World) -> Option<(Ticks, Condition)> {
    let points = world.team_points(world.player(world.crown?.holder?).team);
    let seconds = CROWN_TO_WIN.saturating_sub(points).div_ceil(Ticks::PER_SECOND);
    let at = world.now - Ticks(points % Ticks::PER_SECOND);
    (1..=COUNTED_SECONDS).contains(&seconds).then_some((at, Condition::CrownSecondsLeft(seconds)))
}

fn keg_tick(world: &World) -> Option<(Ticks, Condition)> {
    let left = world.potato.filter(|potato| potato.carrier.is_some())?.left;
    let beat = last_beat(left);
    Some((world.now - (beat - left), Condition::KegTick(beat)))
}
