//! A seat's view as planes of bytes, a byte a tile. The manual has each plane's values.

use powderkeg_sim::content::Goal;
use powderkeg_sim::world::Life;
use powderkeg_sim::{Match, Seat, Ticks, Tile};

use crate::ground::GroundPlanes;

pub const NAMES: [&str; 18] = [
    "wall",
    "block",
    "floor",
    "trap",
    "pickup",
    "fire",
    "closing",
    "flying",
    "monsters",
    "crown",
    "paint",
    "bomb",
    "range",
    "moving",
    "blast",
    "self",
    "teammates",
    "opponents",
];

/// Indices into [`NAMES`]. The first six planes come from [`GroundPlanes`].
#[derive(Clone, Copy)]
enum Plane {
    Floor = 2,
    Closing = 6,
    Flying,
    Monsters,
    Crown,
    Paint,
    Bomb,
    Range,
    Moving,
    Blast,
    Me,
    Teammates,
    Opponents,
}

struct Planes<'a> {
    bytes: &'a mut [u8],
    width: usize,
    tiles: usize,
}

impl Planes<'_> {
    fn at(&mut self, plane: Plane, tile: Tile) -> &mut u8 {
        &mut self.bytes[plane as usize * self.tiles + tile.y as usize * self.width + tile.x as usize]
    }

    fn fill(&mut self, plane: Plane, values: impl Iterator<Item = u8>) {
        self.bytes[plane as usize * self.tiles..].iter_mut().zip(values).for_each(|(byte, value)| *byte = value);
    }
}

/// A time left as a plane's value. It is never 0, which means that nothing is there.
fn countdown(left: Ticks) -> u8 {
    left.0.clamp(1, u8::MAX.into()) as u8
}

/// Fills the planes of the first seats, as many as `bytes` has room for.
pub fn fill(game: &Match, ground: &mut GroundPlanes, bytes: &mut [u8]) {
    let grid = &game.world().grid;
    let (width, tiles) = (grid.width as usize, grid.cells().len());
    let (first, others) = bytes.split_at_mut(NAMES.len() * tiles);
    let ground = ground.update(game.world());
    first[..ground.len()].copy_from_slice(ground);
    first[ground.len()..].fill(0);
    draw_what_all_see(game, &mut Planes { bytes: first, width, tiles });
    for (seat, bytes) in game.world().seats().skip(1).zip(others.chunks_mut(first.len())) {
        bytes.copy_from_slice(first);
        draw_what_one_sees(game, seat, &mut Planes { bytes, width, tiles });
    }
    draw_what_one_sees(game, Seat(0), &mut Planes { bytes: first, width, tiles });
}

fn draw_what_all_see(game: &Match, planes: &mut Planes<'_>) {
    let world = game.world();
    let view = game.view(Seat(0));
    // Only a bush can hide a bomb.
    if !world.has_party_rules() {
        draw_bombs(game, Seat(0), planes);
    }
    for (tile, left) in view.closing_walls().take_while(|&(_, left)| left.0 <= u8::MAX.into()) {
        *planes.at(Plane::Closing, tile) = countdown(left);
    }
    for (tile, _) in view.rustles() {
        *planes.at(Plane::Floor, tile) = 5;
    }
    for bomb in view.flying_bombs() {
        *planes.at(Plane::Flying, bomb.tile) = bomb.moving.map_or(5, |way| 1 + way as u8);
    }
    for monster in view.monsters() {
        let corner = monster.position.tile();
        let side = i32::from(monster.size);
        (0..side * side).for_each(|n| {
            *planes.at(Plane::Monsters, Tile::new(corner.x + n % side, corner.y + n / side)) = monster.hp
        });
    }
    if let Some((tile, _)) = view.crown() {
        *planes.at(Plane::Crown, tile) = 1;
    }
    if let Some((position, way)) = view.ball() {
        *planes.at(Plane::Crown, position.tile()) = way.map_or(5, |way| 1 + way as u8);
    }
    if let Some((carrier, left)) = view.potato() {
        let tenths = left.0.div_ceil(Ticks::PER_SECOND / 10);
        *planes.at(Plane::Crown, world.player(carrier).tile()) = tenths.clamp(1, u8::MAX.into()) as u8;
    }
}

fn draw_what_one_sees(game: &Match, me: Seat, planes: &mut Planes<'_>) {
    let world = game.world();
    let is_mate = |seat: Seat| world.player(seat).team == world.player(me).team;
    let plane_of = |seat: Seat| match seat {
        _ if seat == me => Plane::Me,
        _ if is_mate(seat) => Plane::Teammates,
        _ => Plane::Opponents,
    };
    if world.goal() == Goal::Paint {
        let side = |seat: Seat| 2 - u8::from(is_mate(seat));
        planes.fill(Plane::Paint, world.grid.cells().iter().map(|cell| cell.paint.map_or(0, side)));
    }
    for net in world.ball.iter().flat_map(|ball| &ball.nets) {
        net.tiles().for_each(|tile| *planes.at(Plane::Paint, tile) = 2 - u8::from(net.team == world.player(me).team));
    }
    if world.has_party_rules() {
        draw_bombs(game, me, planes);
    }
    for (seat, cart) in world.players.iter().filter_map(|player| Some((player.seat, player.cart?))) {
        *planes.at(plane_of(seat), cart.pos.tile()) = 3;
    }
    for player in world.players.iter().filter(|it| it.is_in() && world.sees_player(world.player(me).team, it)) {
        let byte = planes.at(plane_of(player.seat), player.tile());
        let value = 1 + u8::from(player.life != Life::Alive);
        *byte = if *byte == 0 { value } else { value.min(*byte) };
    }
}

fn draw_bombs(game: &Match, me: Seat, planes: &mut Planes<'_>) {
    let view = game.view(me);
    for bomb in view.bombs() {
        let fuse = countdown(bomb.fuse);
        *planes.at(Plane::Bomb, bomb.tile) = fuse;
        *planes.at(Plane::Range, bomb.tile) = bomb.range;
        *planes.at(Plane::Moving, bomb.tile) = bomb.moving.map_or(0, |way| 1 + way as u8);
        for tile in view.blast_with(bomb.tile, bomb.range, bomb.pierces) {
            let soonest = planes.at(Plane::Blast, tile);
            *soonest = if *soonest == 0 { fuse } else { fuse.min(*soonest) };
        }
    }
}
