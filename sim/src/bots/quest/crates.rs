//! How one crate can be pushed to each plate, while the other crates stay where they are.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::atlas::{Atlas, DIG, STEP, THROUGH_A_CRATE};
use super::steps::Steps;
use crate::content::Prop;
use crate::world::{Fixture, Ground, World};
use crate::{Direction, Tile};

const PUSH: u32 = 2 * STEP;
/// The most steps that a bot walks to get round to another side of a crate.
const WAY_ROUND: u16 = 14;

/// The cheapest way found for a crate to get somewhere.
#[derive(Clone, Copy, Debug)]
pub(super) struct Haul {
    pub cost: u32,
    pub first_push: Direction,
}

#[derive(Clone, Debug)]
pub(super) struct Hauls {
    /// For each tile, and each direction in which the crate may be pushed onto it.
    hauls: Vec<[Option<Haul>; 4]>,
    queue: BinaryHeap<Reverse<(u32, i32, i32, usize)>>,
}

impl Hauls {
    pub fn new(world: &World) -> Hauls {
        let tiles = world.grid.cells().len();
        Hauls { hauls: vec![[None; 4]; tiles], queue: BinaryHeap::with_capacity(4 * tiles) }
    }

    /// Finds where the crate on `start` can go. `can_stand` says from which tiles the first push can be made.
    pub fn survey(&mut self, world: &World, start: Tile, steps: &mut Steps, can_stand: impl Fn(Tile) -> bool) {
        self.hauls.fill([None; 4]);
        for way in Direction::ALL.into_iter().filter(|&way| can_stand(start.step(way.opposite()))) {
            self.push(world, start, start, way, Haul { cost: 0, first_push: way });
        }
        while let Some(Reverse((cost, x, y, last_push))) = self.queue.pop() {
            let tile = Tile::new(x, y);
            let Some(haul) = self.hauls[world.grid.offset(tile)][last_push].filter(|haul| haul.cost == cost) else {
                continue;
            };
            let pusher = tile.step(Direction::ALL[last_push].opposite());
            steps.count_over(world, pusher, WAY_ROUND, |other| other != tile && has_room(world, start, other));
            for way in Direction::ALL {
                if let Some(walk) = steps.at(world, tile.step(way.opposite())) {
                    self.push(world, start, tile, way, Haul { cost: cost + STEP * walk as u32, ..haul });
                }
            }
        }
    }

    fn push(&mut self, world: &World, start: Tile, from: Tile, way: Direction, haul: Haul) {
        let (behind, ahead) = (from.step(way.opposite()), from.step(way));
        let is_taken = matches!(world.grid[ahead].fixture, Fixture::Exit | Fixture::Bush | Fixture::Prop(Prop::Nest));
        if is_taken || !has_room(world, start, ahead) || !has_room(world, start, behind) {
            return;
        }
        let to_clear = |tile: Tile| DIG * u32::from(tile != start && world.grid[tile].ground != Ground::Floor);
        // A belt carries a pusher off before the crate gives way, unless it runs toward the crate.
        let on_a_belt = DIG * u32::from(world.grid[behind].push_direction().is_some_and(|belt| belt != way));
        let cost = haul.cost + PUSH + to_clear(ahead) + to_clear(behind) + 10 * on_a_belt;
        let known = &mut self.hauls[world.grid.offset(ahead)][way as usize];
        if known.is_none_or(|known| cost < known.cost) {
            *known = Some(Haul { cost, ..haul });
            self.queue.push(Reverse((cost, ahead.x, ahead.y, way as usize)));
        }
    }

    pub fn to(&self, world: &World, tile: Tile) -> Option<Haul> {
        self.hauls[world.grid.offset(tile)].into_iter().flatten().min_by_key(|haul| haul.cost)
    }
}

/// Whether a way leads to a tile with no crate burnt.
pub(super) fn is_in_reach(world: &World, atlas: &Atlas, tile: Tile) -> bool {
    atlas.cost(world, tile).is_some_and(|cost| cost < THROUGH_A_CRATE)
}

/// Whether a crate on a plate would cut one of the other plates off from a tile beside it.
pub(super) fn is_doorway(world: &World, plate: Tile, plates: &[Tile], steps: &mut Steps) -> bool {
    let is_passable = |tile: Tile| tile != plate && has_room(world, tile, tile);
    plates.iter().filter(|&&other| other != plate).any(|&other| {
        steps.count_over(world, other, u16::MAX, is_passable);
        let beside = Direction::ALL.into_iter().map(|way| plate.step(way)).filter(|&tile| is_passable(tile));
        let is_reached = |tile| steps.at(world, tile).is_some();
        beside.clone().any(is_reached) && !beside.clone().all(is_reached)
    })
}

/// Whether a tile is free or can be cleared, once the crate has left `start`.
fn has_room(world: &World, start: Tile, tile: Tile) -> bool {
    match world.grid[tile].ground {
        Ground::Floor => world.grid[tile].fixture != Fixture::Warp,
        Ground::Block => true,
        Ground::Crate => tile == start,
        Ground::Wall => world.grid.has_prop(tile, Prop::Gate),
    }
}
