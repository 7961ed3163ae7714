//! The cups that a Battle's lobby offers. A cup takes the arena's place in the plan, since it has arenas of its own.

use std::sync::Arc;

use powderkeg_sim::setup::CupSource;

use super::arenas::ArenaChoice;
use crate::cycle::next_of;

#[derive(Clone, Debug)]
pub(super) struct Cups {
    listed: Vec<Arc<CupSource>>,
    /// The cup that is on or, while none is, the one that would be.
    chosen: Arc<CupSource>,
    /// The arena to go back to from a cup.
    pub arena_before: ArenaChoice,
}

impl Cups {
    /// The game's own, with the first of them chosen.
    pub fn new() -> Cups {
        let listed = CupSource::all().to_vec();
        Cups { chosen: Arc::clone(&listed[0]), listed, arena_before: ArenaChoice::Generated }
    }

    pub fn chosen(&self) -> &Arc<CupSource> {
        &self.chosen
    }

    /// Lists a cup, unless one with its id is listed.
    pub fn add(&mut self, cup: &Arc<CupSource>) {
        if self.listed.iter().all(|listed| listed.id != cup.id) {
            self.listed.push(Arc::clone(cup));
        }
    }

    /// Chooses the cup with an id, if there is one.
    pub fn choose(&mut self, id: &str) {
        if let Some(cup) = self.listed.iter().find(|cup| cup.id == id) {
            self.chosen = Arc::clone(cup);
        }
    }

    /// Puts the chosen cup in the arena's place, or the arena back.
    pub fn switch(&mut self, arena: &mut ArenaChoice) {
        match arena {
            ArenaChoice::Cup(_) => arena.clone_from(&self.arena_before),
            _ => self.arena_before = std::mem::replace(arena, ArenaChoice::Cup(Arc::clone(&self.chosen))),
        }
    }

    /// Goes on to another cup.
    pub fn step(&mut self, step: i32) -> Arc<CupSource> {
        self.chosen = next_of(&self.listed, &self.chosen, step);
        Arc::clone(&self.chosen)
    }
}
