//! Classic: one player, lives, a score, and level after level.

mod generate;

use super::{Achievement, Earnings, Phase, Referee, Standing, usual_laws};
use crate::content::Stats;
use crate::hash::Hasher;
use crate::map::Map;
use crate::setup::MapSource;
use crate::world::{BootsEffect, Entrant, Event, FireEffect, Fixture, Laws, Life, Scene, World};
use crate::{Inputs, Seat, Setup, SetupError, Ticks};

const PLAYER: Seat = Seat(0);
const FIRST_LIVES: u8 = 3;
const FIRST_STATS: Stats = Stats::new(5, 1, 2);
const DYING: Ticks = Ticks(45);
const SAFE_AFTER_RESPAWN: Ticks = Ticks(120);
pub const BOOST: Ticks = Ticks(600);
pub const LEVEL_CLEAR_POINTS: u32 = 500;

/// What an event scores.
pub fn points(event: Event) -> u32 {
    match event {
        Event::BlockBroken { by: Some(_), .. } => 10,
        Event::MonsterKilled { .. } => 100,
        Event::Collected { pickup, .. } if pickup.gold() == 0 => 50,
        _ => 0,
    }
}

#[derive(Clone, Debug)]
pub struct Classic {
    phase: Phase,
    phase_since: Ticks,
    level: u32,
    /// A game that begins after the first level sets no record.
    is_practice: bool,
    score: u32,
    lives: u8,
    has_exit: bool,
}

impl Classic {
    pub(super) fn begin(
        setup: &Setup,
        source: Option<&MapSource>,
        skipped_levels: u16,
    ) -> Result<(Classic, World), SetupError> {
        if setup.seats.len() != 1 {
            let seats = setup.seats.len();
            return Err(SetupError::ClassicSeats(seats));
        }
        let level = u32::from(skipped_levels) + 1;
        let map = match source {
            Some(source) => setup.read_map(source, unfit)?,
            None => generate::level(setup, level),
        };
        let classic = Classic {
            phase: Phase::Playing,
            phase_since: Ticks(0),
            level,
            is_practice: skipped_levels > 0,
            score: 0,
            lives: map.keys.lives.unwrap_or(FIRST_LIVES),
            has_exit: map.has_exit(),
        };
        let world = classic.world(setup, &map, map.keys.apply(FIRST_STATS));
        Ok((classic, world))
    }

    fn world(&self, setup: &Setup, map: &Map, stats: Stats) -> World {
        let laws = Laws {
            fire: FireEffect::Kill,
            dying: DYING,
            boots: BootsEffect::Boost { speed: 3, ticks: BOOST },
            ..usual_laws(setup, setup.tuning.classic.drops.clone())
        };
        let scene = Scene { map, seed: setup.seed, number: self.level, tuning: &setup.tuning, laws };
        World::new(scene, [Entrant { team: 1, start: map.starts()[0], stats, most: Stats::MOST, item: None, gold: 0 }])
    }

    fn judge_play(&mut self, world: &mut World) {
        for event in world.last_events() {
            self.score += points(event);
            if let Event::Killed { .. } = event {
                self.lives -= 1;
            }
        }
        if self.lives > 0 && self.is_cleared(world) {
            self.score += LEVEL_CLEAR_POINTS;
            (self.phase, self.phase_since) = (Phase::Won, world.now);
        } else if let Life::Dead { .. } = world.player(PLAYER).life {
            if self.lives == 0 {
                (self.phase, self.phase_since) = (Phase::GameOver, world.now);
            } else {
                world.respawn(PLAYER, world.player(PLAYER).start, world.now + Ticks(1) + SAFE_AFTER_RESPAWN);
            }
        }
    }

    fn is_cleared(&self, world: &World) -> bool {
        let player = world.player(PLAYER);
        let on_exit = player.is_in() && world.grid[player.tile()].fixture == Fixture::Exit;
        (on_exit || !self.has_exit) && world.monsters_left() == 0
    }

    fn next_level(&mut self, world: &mut World, setup: &Setup) {
        self.level += 1;
        let map = generate::level(setup, self.level);
        (self.phase, self.phase_since) = (Phase::Playing, Ticks(0));
        self.has_exit = map.has_exit();
        *world = self.world(setup, &map, world.player(PLAYER).stats);
    }
}

fn unfit(map: &Map) -> Option<&'static str> {
    (!map.has_something_to_win_by())
        .then_some("a Classic map has nothing to win by; add a monster (\"e\") or an exit (\"x\")")
}

impl Referee for Classic {
    fn phase(&self) -> Phase {
        self.phase
    }

    fn judge(&mut self, world: &mut World, setup: &Setup, inputs: &Inputs) {
        match self.phase {
            Phase::Playing => self.judge_play(world),
            Phase::Won if inputs[PLAYER.index()].confirm => self.next_level(world, setup),
            _ => {}
        }
    }

    fn standing(&self, _: &World) -> Standing {
        Standing {
            level: self.level,
            score: self.score,
            lives: Some(self.lives),
            phase_since: self.phase_since,
            awaits_confirm: self.phase == Phase::Won,
            ..Standing::default()
        }
    }

    fn earnings(&self, _: &World, _: Seat) -> Earnings {
        let achievement = (self.score > 0 && !self.is_practice)
            .then_some(Achievement::Classic { score: self.score, level: self.level });
        Earnings { gold: 0, achievement }
    }

    fn hash_into(&self, hasher: &mut Hasher) {
        hasher.bytes(self.phase.slug().as_bytes());
        hasher.words(&[self.level, self.score, self.lives.into()]);
    }
}
