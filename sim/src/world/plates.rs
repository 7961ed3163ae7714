//! Pressure plates, the gates that they open, and the crates that come back so that a stage can always be cleared.

use std::sync::Arc;

use super::mission::tiles_of;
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
    /// How many crates have burnt and not come back, and when the next may.
    lost_crates: (u32, Ticks),
}

impl Plates {
    pub(super) fn of(map: &Map, objective: Objective) -> Plates {
        let tiles = tiles_of(map, Prop::Plate);
        let with_plate = |&gate: &Tile| Some((gate, *tiles.iter().min_by_key(|plate| plate.distance(gate))?));
        let is_home =
            |&(_, mark): &(Tile, Mark)| objective == Objective::Plates && mark == Mark::Terrain(Terrain::Crate);
        Plates {
            held: vec![false; tiles.len()],
            gates: tiles_of(map, Prop::Gate).iter().filter_map(with_plate).collect(),
            crate_homes: map.marks().filter(is_home).map(|(tile, _)| tile).collect(),
            lost_crates: (0, Ticks(0)),
            tiles,
        }
    }

    pub fn count_held(&self) -> usize {
        self.held.iter().filter(|&&is_held| is_held).count()
    }

    pub(super) fn copy_from(&mut self, other: &Plates) {
        self.held.clone_from(&other.held);
        self.lost_crates = other.lost_crates;
    }

    pub(super) fn hash_into(&self, hasher: &mut Hasher) {
        hasher.words(&[self.count_held() as u32, self.lost_crates.0, self.lost_crates.1.0]);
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

    fn return_crates(&mut self, plates: &mut Plates) {
        let (lost, due_at) = &mut plates.lost_crates;
        let burnt = self.last_events().filter(|event| matches!(event, Event::CrateBroken { .. })).count() as u32;
        if burnt > 0 {
            *lost += burnt;
            *due_at = self.now + CRATE_RETURNS;
        }
        let is_free = |&&home: &&Tile| self.can_take_crate(home) && !self.grid[home].is_burning(self.now);
        if *lost > 0
            && self.now >= *due_at
            && let Some(&tile) = plates.crate_homes.iter().find(is_free)
        {
            *lost -= 1;
            self.grid[tile].ground = Ground::Crate;
            self.announce(Event::CrateReturned { tile });
        }
    }
}
