//! What all figures share: a shadow, a way to face and a place to stand.

use powderkeg_sim::world::{Player, World};
use powderkeg_sim::{Direction, Position};

use super::foot;
use crate::paint::{Look, Painter, Rect, colour};
use crate::sight::{Sight, Visibility};

/// How much higher a rider is drawn.
pub(super) const SADDLE: i32 = 7;

pub(super) fn shadow(painter: &mut Painter<'_>, (x, y): (i32, i32), width: i32) {
    for (row, inset) in [(-3, 2), (-2, 0), (-1, 0), (0, 2)] {
        painter.tint(Rect::new(x - width / 2 + inset, y + row, width - 2 * inset, 1), colour::INK, 80);
    }
}

/// The sprite for a facing; left is right, mirrored.
pub(super) fn facing(direction: Direction) -> (&'static str, Look) {
    let name = match direction {
        Direction::Down => "down",
        Direction::Up => "up",
        Direction::Left | Direction::Right => "right",
    };
    (name, Look { mirrored: direction == Direction::Left, ..Look::default() })
}

/// Where a player is drawn, which is not quite where they are if they would hide something.
#[derive(Clone, Copy, Debug)]
pub(super) struct Stance {
    pub foot: (i32, i32),
    /// How much higher they are for standing on a bomb.
    pub lift: i32,
}

/// By seat. Both shifts grow as things come closer, so that nobody jumps. Nothing hidden causes either.
pub(super) fn stances(world: &World, sight: Sight) -> Vec<Stance> {
    const REACH: i32 = 80;
    const ON_A_BOMB: i32 = 9;
    /// Each of two players on one spot steps aside this far, and nobody further than the most.
    const ASIDE: (i32, i32) = (4, 14);
    let closeness =
        |one: Position, other: Position| (REACH - (one.x - other.x).abs().max((one.y - other.y).abs())).max(0);
    let stance = |player: &Player| {
        let bombs = world.bombs.iter().filter(|bomb| sight.bomb(world, bomb) != Visibility::Hidden);
        let on_bomb = bombs.map(|bomb| closeness(bomb.pos, player.pos)).max().unwrap_or(0);
        let others = world.players.iter().filter(|other| other.seat != player.seat && other.is_in());
        let others = others.filter(|other| sight.player(world, other) != Visibility::Hidden);
        let push = |other: &Player| {
            let is_right_of_it = (player.pos.x, player.seat) > (other.pos.x, other.seat);
            closeness(player.pos, other.pos) * if is_right_of_it { 1 } else { -1 }
        };
        let ((x, y), aside) = (foot(player.pos), others.map(push).sum::<i32>() * ASIDE.0 / REACH);
        Stance { foot: (x + aside.clamp(-ASIDE.1, ASIDE.1), y), lift: (on_bomb * 2 * ON_A_BOMB / REACH).min(ON_A_BOMB) }
    };
    world.players.iter().map(stance).collect()
}
