//! What is heard of the party rules with no event of its own: it is read from the state of the world.

use powderkeg_sim::content::Goal;
use powderkeg_sim::world::{CROWN_TO_WIN, Event, Explosion, FIRE, Fixture, Life, Player, World};
use powderkeg_sim::{Direction, Seat, Ticks, Tile};

use super::effects::Sfx;
use crate::sight::{Sight, Visibility};

/// A slide is heard anew this often.
const SKID_TICKS: u32 = 18;
/// A curse's end is heard this early, since nothing is left of it afterwards.
const CURE_LEAD: Ticks = Ticks(8);
/// So many of the crown's last seconds are counted aloud.
const COUNTED_SECONDS: u32 = 5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Sign {
    Sliding(Seat),
    Cured(Seat),
    /// A blast from this tile has gone on through a block.
    Pierced(Tile),
    Painted(Tile),
    CrownSecondsLeft(u32),
}

impl Sign {
    /// None if a bush hides it.
    pub fn sound(self, world: &World, sight: Sight) -> Option<(Sfx, Tile)> {
        let seen = |seat| Some(world.player(seat)).filter(|player| sight.player(world, player) != Visibility::Hidden);
        Some(match self {
            Sign::Sliding(seat) => (Sfx::Skid, seen(seat)?.tile()),
            Sign::Cured(seat) => (Sfx::Cure, seen(seat)?.tile()),
            Sign::Pierced(tile) => (Sfx::Drill, tile),
            Sign::Painted(tile) => (Sfx::Splat, tile),
            Sign::CrownSecondsLeft(_) => (Sfx::Count, world.crown?.tile),
        })
    }
}

/// Each keeps one date from frame to frame, so that it is heard once.
pub(super) fn lately(world: &World) -> Vec<(Ticks, Sign)> {
    let mut signs: Vec<_> = crown_count(world).into_iter().collect();
    for player in &world.players {
        if is_sliding(world, player) {
            signs.push((world.now - Ticks(world.now.0 % SKID_TICKS), Sign::Sliding(player.seat)));
        }
        let cure = player.curse.map(|(_, until)| until - CURE_LEAD).filter(|&at| at <= world.now);
        signs.extend(cure.map(|at| (at, Sign::Cured(player.seat))));
    }
    for explosion in &world.explosions {
        let at = explosion.ends_at - FIRE;
        if has_pierced(world, explosion, at) {
            signs.push((at, Sign::Pierced(explosion.centre)));
        }
        if world.goal() == Goal::Paint && explosion.owner.is_some() {
            signs.push((at, Sign::Painted(explosion.centre)));
        }
    }
    signs
}

fn is_sliding(world: &World, player: &Player) -> bool {
    let is_on_ice = world.grid[player.tile()].fixture == Fixture::Ice;
    is_on_ice && player.life == Life::Alive && player.intent.is_none() && player.drift.is_some()
}

fn has_pierced(world: &World, explosion: &Explosion, at: Ticks) -> bool {
    let is_short_of_a_tip = |tile: Tile| {
        let mut arms = Direction::ALL.into_iter().zip(explosion.arms.map(i32::from));
        arms.any(|(way, reach)| (1..reach).any(|steps| explosion.centre.steps(way, steps) == tile))
    };
    let mut events = world.events.since(at).filter(|&(then, _)| then == at);
    events.any(|(_, event)| matches!(event, Event::BlockBroken { tile, .. } if is_short_of_a_tip(tile)))
}

fn crown_count(world: &World) -> Option<(Ticks, Sign)> {
    let points = world.team_points(world.player(world.crown?.holder?).team);
    let seconds = CROWN_TO_WIN.saturating_sub(points).div_ceil(Ticks::PER_SECOND);
    let at = world.now - Ticks(points % Ticks::PER_SECOND);
    (1..=COUNTED_SECONDS).contains(&seconds).then_some((at, Sign::CrownSecondsLeft(seconds)))
}
