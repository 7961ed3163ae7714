//! What a stage adds to a world: its objective, and the state of its plates, nests and keg.

use super::keg::Keg;
use super::nests::Nests;
use super::plates::Plates;
use super::{Fixture, Grid, World};
use crate::Tile;
use crate::content::{Mark, Objective, Prop};
use crate::hash::Hasher;
use crate::map::Map;

#[derive(Clone, Debug)]
pub struct Mission {
    pub objective: Objective,
    pub plates: Plates,
    pub nests: Nests,
    pub keg: Option<Keg>,
}

impl Mission {
    /// None for a map that has no prop and is cleared by slaying.
    pub(super) fn of(map: &Map, objective: Objective) -> Option<Box<Mission>> {
        let has_props = map.marks().any(|(_, mark)| matches!(mark, Mark::Prop(_)));
        let keg = map.tiles_of(Prop::Keg).first().filter(|_| objective == Objective::Guard).map(|&tile| Keg::on(tile));
        let mission =
            || Mission { objective, plates: Plates::of(map, objective), nests: Nests::of(map, objective), keg };
        (has_props || objective != Objective::Slay).then(|| Box::new(mission()))
    }

    /// Copies the same stage's mission, without allocating.
    pub(super) fn copy_visible_from(&mut self, real: &Mission) {
        self.plates.copy_from(&real.plates);
        self.nests = real.nests.as_seen();
        self.keg = real.keg;
    }

    pub(super) fn hash_into(&self, hasher: &mut Hasher) {
        hasher.words(&[self.objective as u32, self.keg.map_or(0, |keg| keg.hp.into())]);
        self.plates.hash_into(hasher);
        self.nests.hash_into(hasher);
    }
}

impl Grid {
    pub fn has_prop(&self, tile: Tile, prop: Prop) -> bool {
        self[tile].fixture == Fixture::Prop(prop)
    }
}

impl World {
    pub fn objective(&self) -> Objective {
        self.mission.as_ref().map_or(Objective::Slay, |mission| mission.objective)
    }

    pub(super) fn run_mission(&mut self) {
        if let Some(mut mission) = self.mission.take() {
            self.press_plates(&mut mission.plates);
            self.hatch(&mut mission.nests);
            mission.keg.iter_mut().for_each(|keg| self.strike_keg(keg));
            self.mission = Some(mission);
        }
    }
}
