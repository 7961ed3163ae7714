//! A puzzle in play: one life, so many bombs, and a task that is judged whenever nothing is lit or burning.

use std::sync::Arc;

use super::{Earnings, Phase, Referee, Standing, usual_laws};
use crate::content::{MAX_BOMBS, Pickup, Stats};
use crate::hash::Hasher;
use crate::puzzle::{Kit, PLAYER, Puzzle, RIVAL, SEED, TIME_LIMIT, Task};
use crate::setup::{Assist, MapSource};
use crate::world::{Entrant, Event, FireEffect, Laws, Scene, World};
use crate::{Inputs, Seat, Setup, SetupError, Ticks};

/// Why a puzzle has been lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Loss {
    KnockedOut,
    OutOfBombs,
    OutOfTime,
}

#[derive(Clone, Debug)]
pub struct PuzzleMatch {
    pub puzzle: Arc<Puzzle>,
    /// How many more bombs the player may place.
    pub bombs_left: u8,
    pub loss: Option<Loss>,
    phase: Phase,
    phase_since: Ticks,
}

impl PuzzleMatch {
    pub(super) fn begin(setup: &Setup, source: &MapSource) -> Result<(PuzzleMatch, World), SetupError> {
        let puzzle = Puzzle::parse_with(&source.text, &setup.tuning)
            .map_err(|faults| SetupError::Map(faults.in_file(&source.origin)))?;
        if setup.seats.len() != puzzle.task.seats() {
            return Err(SetupError::PuzzleSeats { wanted: puzzle.task.seats(), seats: setup.seats.len() });
        }
        let drops = setup.tuning.battle.drops.clone();
        let laws = Laws { fire: FireEffect::Kill, drop_percent: 0, ..usual_laws(setup, drops) };
        let scene = Scene { map: &puzzle.map, seed: SEED, number: 1, tuning: &setup.tuning, laws };
        let starts = puzzle.map.starts();
        let entrant = |index: usize| {
            let Kit { stats, item } = [puzzle.player, puzzle.rival][index];
            let (team, start) = (index as u8 + 1, starts[index]);
            Entrant { team, start, stats, most: Stats::MOST, item, gold: 0, assist: Assist::default() }
        };
        let mut world = World::new(scene, (0..setup.seats.len()).map(entrant));
        puzzle.lit.iter().for_each(|bomb| world.light(bomb.tile, bomb.range, bomb.pierces, bomb.fuse));
        let bombs_left = puzzle.player.stats.bombs;
        Ok((
            PuzzleMatch {
                puzzle: Arc::new(puzzle),
                bombs_left,
                loss: None,
                phase: Phase::Playing,
                phase_since: Ticks(0),
            },
            world,
        ))
    }

    /// A bomb that has gone off does not come back, and a bomb pickup is one more.
    fn count_bombs(&mut self, world: &mut World) {
        for event in world.last_events() {
            match event {
                Event::BombPlaced { seat: PLAYER, .. } => self.bombs_left = self.bombs_left.saturating_sub(1),
                Event::Collected { seat: PLAYER, pickup: Pickup::Bomb, .. } => {
                    self.bombs_left = MAX_BOMBS.min(self.bombs_left + 1);
                }
                _ => {}
            }
        }
        let player = &mut world.players[PLAYER.index()];
        player.stats.bombs = MAX_BOMBS.min(player.live_bombs + self.bombs_left);
    }

    fn is_task_done(&self, world: &World) -> bool {
        match self.puzzle.task {
            Task::Escape => true,
            Task::Trap => !world.player(RIVAL).is_in(),
            Task::Clear => world.monsters_left() == 0,
        }
    }

    fn loss_in(&self, world: &World) -> Option<Loss> {
        let has_bomb_lying = || world.grid.cells().iter().any(|cell| cell.pickup == Some(Pickup::Bomb));
        if !world.player(PLAYER).is_in() {
            Some(Loss::KnockedOut)
        } else if world.is_quiet() && self.bombs_left == 0 && !has_bomb_lying() {
            Some(Loss::OutOfBombs)
        } else {
            (world.now >= TIME_LIMIT).then_some(Loss::OutOfTime)
        }
    }
}

impl Referee for PuzzleMatch {
    fn phase(&self) -> Phase {
        self.phase
    }

    fn judge(&mut self, world: &mut World, _: &Setup, _: &Inputs) {
        if self.phase != Phase::Playing {
            return;
        }
        self.count_bombs(world);
        if world.is_quiet() && world.player(PLAYER).is_in() && self.is_task_done(world) {
            (self.phase, self.phase_since) = (Phase::Won, world.now);
        } else if let Some(loss) = self.loss_in(world) {
            self.loss = Some(loss);
            (self.phase, self.phase_since) = (Phase::GameOver, world.now);
        }
    }

    fn standing(&self, world: &World) -> Standing {
        let played = if self.phase == Phase::Playing { world.now } else { self.phase_since };
        Standing {
            level: 1,
            time_left: Some(TIME_LIMIT - played),
            phase_since: self.phase_since,
            ..Standing::default()
        }
    }

    /// A profile pays for a puzzle once, however many matches it takes.
    fn earnings(&self, _: &World, _: Seat) -> Earnings {
        Earnings::default()
    }

    fn hash_into(&self, hasher: &mut Hasher) {
        hasher.bytes(self.phase.slug().as_bytes());
        hasher.bytes(&[self.bombs_left]);
    }
}
