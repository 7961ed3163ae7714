//! Long ways across a stage: through blocks, gates and warps. Bombs and monsters are left out, since they pass.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::errand::Errand;
use super::stalls::Stalls;
use crate::content::{Objective, Prop};
use crate::world::{Fixture, Ground, PUSH_SPEED, Player, World};
use crate::{Direction, Tile};

/// The cost of one step. The other costs come on top of it.
pub(super) const STEP: u32 = 10;
/// About as long as it takes to blow a block up.
pub(super) const DIG: u32 = 7 * STEP;
/// Where crates hold plates down, a way leads through one only if there is no other.
pub(super) const THROUGH_A_CRATE: u32 = 500 * STEP;
/// What each failure to break a block adds to the cost of a way through it.
const FAILURE: u32 = 30 * STEP;
const BELT: u32 = STEP;
const WARP: u32 = 3 * STEP;
const UNREACHED: u32 = u32::MAX;

#[derive(Clone, Copy, Debug)]
struct TileCost {
    cost: u32,
    /// The tile before this one, and the step from it. A gate comes after its plate, however far away that is.
    from: Option<(Tile, Direction)>,
}

const BLANK: TileCost = TileCost { cost: UNREACHED, from: None };

/// The cheapest way from one tile to every other.
#[derive(Clone, Debug)]
pub(super) struct Atlas {
    pub stalls: Stalls,
    entries: Vec<TileCost>,
    queue: BinaryHeap<Reverse<(u32, i32, i32)>>,
}

impl Atlas {
    pub fn new(world: &World) -> Atlas {
        let tiles = world.grid.cells().len();
        Atlas { stalls: Stalls::default(), entries: vec![BLANK; tiles], queue: BinaryHeap::with_capacity(2 * tiles) }
    }

    /// Finds a player's ways from a tile, when each block on them costs `dig`.
    pub fn survey(&mut self, world: &World, player: &Player, start: Tile, dig: u32) {
        self.entries.fill(BLANK);
        self.reach(world, start, TileCost { cost: 0, from: None });
        while let Some(Reverse((cost, x, y))) = self.queue.pop() {
            let tile = Tile::new(x, y);
            if self.cost(world, tile) != Some(cost) {
                continue;
            }
            for way in Direction::ALL {
                if let Some((next, extra)) = step(world, player, tile.step(way), dig) {
                    let extra = if world.grid[next].ground.is_soft() {
                        extra + FAILURE * self.stalls.failures_at(next, world.now)
                    } else {
                        extra
                    };
                    self.reach(world, next, TileCost { cost: cost + STEP + extra, from: Some((tile, way)) });
                }
            }
            // A gate is reached once both its plate and a tile beside it are.
            for (gate, plate) in shut_gates(world).filter(|&(gate, plate)| plate == tile || gate.distance(tile) == 1) {
                let is_reached = |tile: Tile| self.cost(world, tile).is_some_and(|other| other <= cost);
                if is_reached(plate) && Direction::ALL.into_iter().any(|way| is_reached(gate.step(way))) {
                    let cost = cost + STEP * plate.distance(gate) as u32;
                    self.reach(world, gate, TileCost { cost, from: Some((plate, Direction::Up)) });
                }
            }
        }
    }

    fn reach(&mut self, world: &World, tile: Tile, entry: TileCost) {
        let known = &mut self.entries[world.grid.offset(tile)];
        if entry.cost < known.cost {
            *known = entry;
            self.queue.push(Reverse((entry.cost, tile.x, tile.y)));
        }
    }

    pub fn cost(&self, world: &World, tile: Tile) -> Option<u32> {
        let cost = world.grid.contains(tile).then(|| self.entries[world.grid.offset(tile)].cost);
        cost.filter(|&cost| cost != UNREACHED)
    }

    pub fn nearest(&self, world: &World, tiles: impl Iterator<Item = Tile>) -> Option<Tile> {
        let reached = tiles.filter_map(|tile| Some((self.cost(world, tile)?, tile)));
        reached.min_by_key(|&(cost, _)| cost).map(|(_, tile)| tile)
    }

    /// The first thing to do on the way to a tile, besides walking.
    pub fn first_obstacle(&self, world: &World, mut tile: Tile) -> Option<Errand> {
        self.cost(world, tile)?;
        let mut obstacle = None;
        while let Some((from, way)) = self.entries[world.grid.offset(tile)].from {
            obstacle = match world.grid[tile].ground {
                Ground::Wall => Some(Errand::Reach(from)),
                Ground::Block | Ground::Crate => Some(Errand::Dig(tile)),
                Ground::Floor if world.grid[tile].fixture == Fixture::Warp => Some(Errand::WalkInto(from, way)),
                Ground::Floor => obstacle,
            };
            tile = from;
        }
        obstacle
    }

    /// An errand, or whatever has to be done first. None if no way leads to it.
    pub fn toward(&self, world: &World, errand: Errand) -> Option<Errand> {
        self.cost(world, errand.tile())?;
        self.first_obstacle(world, errand.tile()).or(Some(errand))
    }
}

/// Each gate that is still shut, with its plate.
pub(super) fn shut_gates(world: &World) -> impl Iterator<Item = (Tile, Tile)> {
    let gates = world.mission.iter().flat_map(|mission| mission.plates.gates.iter().copied());
    gates.filter(|&(gate, _)| world.grid[gate].ground == Ground::Wall && world.grid.has_prop(gate, Prop::Gate))
}

/// Where a step onto a tile ends, and what it costs beyond a plain one.
fn step(world: &World, player: &Player, tile: Tile, dig: u32) -> Option<(Tile, u32)> {
    let cell = &world.grid[tile];
    match cell.ground {
        Ground::Wall => None,
        Ground::Crate if world.objective() == Objective::Plates => Some((tile, THROUGH_A_CRATE)),
        Ground::Block | Ground::Crate => Some((tile, dig)),
        Ground::Floor if cell.fixture == Fixture::Warp => Some((world.next_warp(tile)?, WARP)),
        Ground::Floor if cell.push_direction().is_some() => {
            (player.speed(world.now) >= PUSH_SPEED).then_some((tile, BELT))
        }
        Ground::Floor => Some((tile, 0)),
    }
}
