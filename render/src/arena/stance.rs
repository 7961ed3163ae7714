//! What all figures share: their shadow, the way they face, and where they are drawn.

use powderkeg_sim::world::{Bomb, Cart, Player, World};
use powderkeg_sim::{Direction, Position, Tile};

use super::{TILE, foot};
use crate::paint::{Look, Painter, Rect, colour};
use crate::viewpoint::{Viewpoint, Visibility};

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

/// Where a player is drawn. This is shifted sideways from their true position if they would cover another player.
#[derive(Clone, Copy, Debug)]
pub(super) struct Stance {
    pub foot: (i32, i32),
}

/// Two figures make way for each other once they are nearer than this, in the sim's units.
const REACH: i32 = 80;

/// From 0 for two figures that are out of each other's reach, to `REACH` for two on the same spot.
fn closeness(one: Position, other: Position) -> i32 {
    (REACH - (one.x - other.x).abs().max((one.y - other.y).abs())).max(0)
}

/// How far a bomb is drawn from its true position. It rolls to the feet of a player who stands on it, so that both show
/// and the player stays in their row. A hidden player moves no bomb, since that would reveal them.
pub(super) fn bomb_offset(world: &World, bomb: &Bomb, viewpoint: Viewpoint) -> (i32, i32) {
    const AT_THE_FEET: (i32, i32) = (5, 2);
    let seen = world.players.iter().filter(|it| it.is_in() && viewpoint.player(world, it) != Visibility::Hidden);
    let nearest = seen.map(|player| closeness(bomb.pos, player.pos)).max().unwrap_or(0);
    (AT_THE_FEET.0 * nearest / REACH, AT_THE_FEET.1 * nearest / REACH)
}

/// Each seat's stance. Players are moved aside from each other, gradually so that nobody jumps. A hidden player moves
/// nobody, since that would reveal them.
pub(super) fn stances(world: &World, viewpoint: Viewpoint) -> Vec<Stance> {
    /// Each of two players on the same spot is moved aside by this many art pixels.
    const ASIDE: i32 = 4;
    const MOST_ASIDE: i32 = 14;
    let stance = |player: &Player| {
        let others = world.players.iter().filter(|other| other.seat != player.seat && other.is_in());
        let others = others.filter(|other| viewpoint.player(world, other) != Visibility::Hidden);
        let push = |other: &Player| {
            let is_right_of_it = (player.pos.x, player.seat) > (other.pos.x, other.seat);
            closeness(player.pos, other.pos) * if is_right_of_it { 1 } else { -1 }
        };
        let (x, y) = foot(player.pos);
        let aside = others.map(push).sum::<i32>() * ASIDE / REACH;
        Stance { foot: (x + aside.clamp(-MOST_ASIDE, MOST_ASIDE), y) }
    };
    world.players.iter().map(stance).collect()
}

/// Where a cart is drawn. On a map with no border it is moved out onto the border that is drawn round the map, so that
/// it is not mistaken for a player.
pub(super) fn cart_foot(world: &World, cart: Cart) -> (i32, i32) {
    let outward = |units: i32, tiles: i32| match world.bordered {
        true => units,
        false => units - (Tile::UNITS - units).max(0) + (units - (tiles - 2) * Tile::UNITS).max(0),
    };
    let (x, y) = foot(Position { x: outward(cart.pos.x, world.grid.width), y: outward(cart.pos.y, world.grid.height) });
    // A rider is taller than a tile, so a cart on the top row is moved down to stay in the picture.
    (x, y.max(if world.bordered { TILE + 2 } else { 2 }))
}
