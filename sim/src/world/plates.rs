//! Pressure plates, the gates that they open, and the crates that come back so that a stage can always be cleared.

use std::sync::Arc;

use super::{Event, Ground, World};
use crate::content::{Mark, Objective, Prop, Terrain};
use crate::hash::Hasher;
use crate::map::Map;
use crate::{Ticks, Tile};

/// How long a burnt crate takes to come back.
const CRATE_RETURNS: Ticks = Ticks::seconds(3);

#[derive(Clone, Debug)]
pub struct Plates {
    pub tiles: Arc<[Tile]>,
    /// Whether each is held down.
    pub held: Vec<bool>,
    /// Each gate, with the plate that opens it.
    pub gates: Arc<[(Tile, Tile)]>,
    /// Where the crates stood at the start, if the objective needs them.
    pub crate_homes: Arc<[Tile]>,
    /// What has become of each of those crates.
    crates: Vec<Crate>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Crate {
    On(Tile),
    /// It has burnt, and comes back at this tick or as soon after as its place is free.
    Due(Ticks),
}

impl Plates {
    pub(super) fn of(map: &Map, objective: Objective) -> Plates {
        let tiles = map.tiles_of(Prop::Plate);
        let with_plate = |&gate: &Tile| Some((gate, *tiles.iter().min_by_key(|plate| plate.distance(gate))?));
        let is_home =
            |&(_, mark): &(Tile, Mark)| objective == Objective::Plates && mark == Mark::Terrain(Terrain::Crate);
        let crate_homes: Arc<[Tile]> = map.marks().filter(is_home).map(|(tile, _)| tile).collect();
        Plates {
            held: vec![false; tiles.len()],
            gates: map.tiles_of(Prop::Gate).iter().filter_map(with_plate).collect(),
            crates: crate_homes.iter().copied().map(Crate::On).collect(),
            crate_homes,
            tiles,
        }
    }

    pub fn count_held(&self) -> usize {
        self.held.iter().filter(|&&is_held| is_held).count()
    }

    pub(super) fn copy_from(&mut self, other: &Plates) {
        self.held.clone_from(&other.held);
        self.crates.clone_from(&other.crates);
    }

    pub(super) fn hash_into(&self, hasher: &mut Hasher) {
        hasher.words(&[self.count_held() as u32]);
        for state in &self.crates {
            hasher.words(&match *state {
                Crate::On(tile) => [0, tile.x as u32, tile.y as u32],
                Crate::Due(at) => [1, at.0, 0],
            });
        }
    }
}

impl World {
    pub(super) fn press_plates(&mut self, plates: &mut Plates) {
        for (&tile, was_held) in plates.tiles.iter().zip(&mut plates.held) {
            let is_held = !self.grid[tile].is_open() || self.players.iter().any(|it| it.is_in() && it.tile() == tile);
            if std::mem::replace(was_held, is_held) != is_held && is_held {
                self.announce(Event::PlatePressed { tile });
                plates.gates.iter().filter(|&&(_, plate)| plate == tile).for_each(|&(gate, _)| self.open_gate(gate));
            }
        }
        if !plates.crate_homes.is_empty() {
            self.return_crates(plates);
        }
    }

    fn open_gate(&mut self, tile: Tile) {
        // A closing wall that lands on a gate takes the gate away.
        if self.grid[tile].ground == Ground::Wall && self.grid.has_prop(tile, Prop::Gate) {
            self.grid[tile].ground = Ground::Floor;
            self.survey_reach();
            self.announce(Event::GateOpened { tile });
        }
    }

    /// Each crate comes back to its own place, since the others' may be out of its plate's reach.
    fn return_crates(&mut self, plates: &mut Plates) {
        for event in self.last_events() {
            if let Event::CrateMoved { tile, way, .. } = event
                && let Some(moved) = plates.crates.iter_mut().find(|it| **it == Crate::On(tile.step(way.opposite())))
            {
                *moved = Crate::On(tile);
            }
        }
        for (state, &home) in plates.crates.iter_mut().zip(plates.crate_homes.iter()) {
            match *state {
                Crate::On(tile) if self.grid[tile].ground != Ground::Crate => {
                    *state = Crate::Due(self.now + CRATE_RETURNS)
                }
                Crate::Due(at)
                    if self.now >= at && self.can_take_crate(home) && !self.grid[home].is_burning(self.now) =>
                {
                    *state = Crate::On(home);
                    self.grid[home].ground = Ground::Crate;
                    self.announce(Event::CrateReturned { tile: home });
                }
                _ => {}
            }
        }
    }
}
