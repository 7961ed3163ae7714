//! A seat's view as planes of bytes, a byte a tile. The manual has each plane's values.

use powderkeg_sim::content::{Goal, Trap};
use powderkeg_sim::world::{Fixture, Ground, Life, World};
use powderkeg_sim::{Match, Seat, Ticks, Tile};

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

/// Indices into [`NAMES`]. The first six planes are filled together, by `draw_ground`.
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
pub fn fill(game: &Match, bytes: &mut [u8]) {
    let grid = &game.world().grid;
    let (width, tiles) = (grid.width as usize, grid.cells().len());
    let (first, others) = bytes.split_at_mut(NAMES.len() * tiles);
    first.fill(0);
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
    draw_ground(world, planes);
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
}

fn draw_ground(world: &World, planes: &mut Planes<'_>) {
    let cells = world.grid.cells();
    let now = world.now;
    let mut parts = planes.bytes.chunks_mut(cells.len());
    let [wall, block, floor, trap, pickup, fire] =
        std::array::from_fn(|_| parts.next().expect("there are more planes"));
    for (index, ((cell, wall), block)) in cells.iter().zip(wall).zip(block).enumerate() {
        *wall = (cell.ground == Ground::Wall).into();
        *block = u8::from(cell.ground == Ground::Block) + 2 * u8::from(cell.ground == Ground::Crate);
        let lying = cell.visible_pickup(now);
        // Most tiles have none of these.
        if lying.is_some() | cell.is_burning(now) | (cell.fixture != Fixture::None) {
            fire[index] = cell.fire_left(now).0 as u8;
            pickup[index] = lying.filter(|_| cell.fixture != Fixture::Bush).map_or(0, |it| 1 + it as u8);
            if cell.ground == Ground::Floor {
                (floor[index], trap[index]) = floor_and_trap(cell.fixture);
            }
        }
    }
}

fn floor_and_trap(fixture: Fixture) -> (u8, u8) {
    match fixture {
        Fixture::None => (0, 0),
        Fixture::Bush => (1, 0),
        Fixture::Ice => (2, 0),
        Fixture::Warp => (3, 0),
        Fixture::Exit => (4, 0),
        Fixture::Trap(Trap::Push(way)) => (0, 1 + way as u8),
        Fixture::Trap(Trap::DirectionalFire(way)) => (0, 5 + way as u8),
        Fixture::Trap(Trap::Fire) => (0, 9),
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
