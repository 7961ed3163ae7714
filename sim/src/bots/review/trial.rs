//! Proves one way out with the real step, a tick at a time.

use super::escaper::{Escaper, Opening};
use super::past::Past;
use super::planner::Planner;
use super::{Means, WayOut};
use crate::bots::rehearsal::is_hurt;
use crate::world::World;
use crate::{Input, Inputs, Match, Ticks};

/// A way out must outlast the real hit by this long, or it would only put that off.
const OUTLAST: Ticks = Ticks::seconds(1);

pub(super) enum TrialOutcome {
    Undecided,
    Hurt,
    Proved(WayOut),
}

/// The first run finds the way's inputs, while the others press what they really did until the hit. The second plays
/// those inputs again while the others press nothing, so that the way owes nothing to what they were yet to do.
#[derive(Debug)]
pub(super) struct Trial {
    moment: usize,
    game: Match,
    /// How many ticks this run has had.
    ticks: usize,
    /// None in the second run.
    escaper: Option<Escaper>,
    way: WayOut,
    /// The number of the newest bomb that this run must outlast.
    last_bomb: u32,
}

fn newest_bomb(world: &World) -> u32 {
    let numbers = world.all_bombs().map(|bomb| bomb.number).chain(world.explosions.iter().map(|fire| fire.number));
    numbers.max().unwrap_or(0)
}

impl Trial {
    /// `start` is the match at the moment.
    pub fn new(start: &Match, moment: usize, opening: Opening) -> Trial {
        let way = WayOut { means: opening.means(), inputs: Vec::new(), tiles: Vec::new() };
        let escaper = Some(Escaper::new(opening, start.world().now));
        Trial { moment, game: start.clone(), ticks: 0, escaper, way, last_bomb: 0 }
    }

    pub fn step(&mut self, start: &Match, past: &Past, planner: &mut Planner) -> TrialOutcome {
        let (seat, now) = (past.seat, self.moment + self.ticks);
        let world = self.game.world();
        let mut inputs = Inputs::default();
        if let Some(escaper) = &mut self.escaper {
            inputs = past.inputs.get(now).copied().unwrap_or_default();
            self.way.inputs.push(escaper.input(world, seat, || planner.flee(world, past, self.moment)));
            if self.way.tiles.last() != Some(&world.player(seat).tile()) {
                self.way.tiles.push(world.player(seat).tile());
            }
        }
        inputs[seat.index()] = self.way.inputs.get(self.ticks).copied().unwrap_or_default();
        self.game.step(&inputs);
        self.ticks += 1;
        if self.escaper.is_some() && now < past.hit() {
            self.last_bomb = self.last_bomb.max(newest_bomb(self.game.world()));
        }
        if is_hurt(self.game.world(), seat) {
            TrialOutcome::Hurt
        } else if !self.is_over(past) {
            TrialOutcome::Undecided
        } else if self.escaper.take().is_some() {
            self.game = start.clone();
            self.ticks = 0;
            self.last_bomb = newest_bomb(start.world());
            TrialOutcome::Undecided
        } else {
            TrialOutcome::Proved(self.trimmed_way())
        }
    }

    /// Nobody can be hurt once the round is decided.
    fn is_over(&self, past: &Past) -> bool {
        let world = self.game.world();
        let is_lit = world.all_bombs().any(|bomb| bomb.number <= self.last_bomb)
            || world.explosions.iter().any(|fire| fire.number <= self.last_bomb);
        let has_outlasted = self.moment + self.ticks >= past.hit() + OUTLAST.0 as usize;
        !self.game.phase().is_live() || (has_outlasted && !is_lit && self.ticks >= self.way.inputs.len())
    }

    fn trimmed_way(&self) -> WayOut {
        let mut way = self.way.clone();
        way.inputs.truncate(way.inputs.iter().rposition(|&input| input != Input::default()).map_or(0, |last| last + 1));
        let stays = way.means == Means::Walking && way.tiles.len() == 1;
        WayOut { means: if stays { Means::Staying } else { way.means }, ..way }
    }
}
