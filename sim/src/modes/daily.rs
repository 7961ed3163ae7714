//! The daily challenge: three minutes in which to score as much as possible, on Classic's levels and with a twist.
//!
//! It reads nothing of its seat, so no class or assist changes it.

use std::sync::Arc;

use powderkeg_words::Text;

use super::classic::{self, Place};
use super::{COUNTDOWN, Earnings, Phase, Referee, Standing};
use crate::content::{Mark, Stats};
use crate::daily::DailyRules;
use crate::hash::Hasher;
use crate::random::{Purpose, Stream};
use crate::setup::Assist;
use crate::world::{Entrant, Event, Life, Scene, World};
use crate::{Inputs, Seat, Setup, SetupError, Ticks};

const PLAYER: Seat = Seat(0);
/// The tick in which every run ends.
pub const END: Ticks = Ticks(COUNTDOWN.0 + Ticks::seconds(180).0);
const FIRST_STATS: Stats = Stats::new(6, 3, 3);
/// Levels have fewer blocks than in Classic, so that the time goes on hunting and not on digging.
const BLOCK_PERCENT: u8 = 22;
/// How long a cleared level is shown. The clock runs on.
const BETWEEN_LEVELS: Ticks = Ticks(75);
/// A monster that falls within this time of the last one lengthens the chain.
pub const CHAIN_TIME: Ticks = Ticks::seconds(5);
pub const LONGEST_CHAIN: u32 = 5;
const MONSTER_POINTS: u32 = 100;
const LEVEL_POINTS: u32 = 500;
const BOSS_LEVEL_POINTS: u32 = 2000;
/// The bonus for a level that is cleared without a knockout.
pub const FLAWLESS_POINTS: u32 = 500;
const GOLD_A_LEVEL: u32 = 10;
const POINTS_A_GOLD: u32 = 100;

/// What an event scores, before any chain.
pub fn points(event: Event) -> u32 {
    match event {
        Event::BlockBroken { by: Some(_), .. } => 10,
        Event::MonsterKilled { .. } => MONSTER_POINTS,
        Event::Collected { .. } => 20,
        _ => 0,
    }
}

#[derive(Clone, Debug)]
pub struct Daily {
    pub rules: Arc<DailyRules>,
    phase: Phase,
    phase_since: Ticks,
    /// The time since the match began. The world's clock starts again with each level.
    elapsed: Ticks,
    level: u32,
    pub levels_cleared: u32,
    score: u32,
    /// How many times over the latest monster has scored. It is 0 once the chain has run out.
    pub chain: u32,
    /// How long the chain lasts without another monster.
    pub chain_left: Ticks,
    pub knockouts: u32,
    /// Whether this level has had no knockout.
    pub is_flawless: bool,
    has_boss: bool,
    /// The gold that was collected in the levels before this one.
    gold: u32,
}

impl Daily {
    pub(super) fn begin(setup: &Setup, rules: &Arc<DailyRules>) -> Result<(Daily, World), SetupError> {
        if setup.seats.len() != 1 {
            return Err(SetupError::DailySeats(setup.seats.len()));
        }
        setup.tuning.validate_worlds().and(rules.twist.validate()).map_err(SetupError::Tuning)?;
        let exists = |&level: &u16| level > 0 && Place::of_any(&setup.tuning, level.into()).is_some();
        if rules.levels.is_empty() || !rules.levels.iter().all(exists) {
            return Err(SetupError::NoMap);
        }
        let mut daily = Daily {
            rules: Arc::clone(rules),
            phase: Phase::Countdown,
            phase_since: Ticks(0),
            elapsed: Ticks(0),
            level: 0,
            levels_cleared: 0,
            score: 0,
            chain: 0,
            chain_left: Ticks(0),
            knockouts: 0,
            is_flawless: true,
            has_boss: false,
            gold: 0,
        };
        let world = daily.next_level(setup, FIRST_STATS);
        Ok((daily, world))
    }

    fn place<'a>(&self, setup: &'a Setup) -> Place<'a> {
        let number = self.rules.levels[(self.level as usize - 1) % self.rules.levels.len()];
        Place::of_any(&setup.tuning, number.into()).expect("the levels have been checked")
    }

    /// The name of this level's world.
    pub fn world_name(&self, setup: &Setup) -> Text {
        crate::names::campaign(&self.place(setup).world().name)
    }

    fn next_level(&mut self, setup: &Setup, stats: Stats) -> World {
        self.level += 1;
        let place = self.place(setup);
        let mut map =
            classic::world_level(place, BLOCK_PERCENT, &mut Stream::new(setup.seed, self.level, Purpose::Map));
        // A level ends with its last monster, so it needs no exit.
        for tile in map.tiles() {
            if matches!(map.mark(tile), Mark::Exit | Mark::HiddenExit) {
                map.set(tile, Mark::Floor);
            }
        }
        let laws = classic::laws(setup, place.drops(stats)).with_twist(&self.rules.twist);
        let scene = Scene { map: &map, seed: setup.seed, number: self.level, tuning: &setup.tuning, laws };
        let (start, assist) = (map.starts()[0], Assist::default());
        let mut world =
            World::new(scene, [Entrant { team: 1, start, stats, most: Stats::MOST, item: None, gold: 0, assist }]);
        world.apply_twist(&self.rules.twist);
        self.has_boss = world.bosses().next().is_some();
        self.is_flawless = true;
        world
    }

    /// The points for clearing this level, as things stand.
    pub fn clear_points(&self) -> u32 {
        let bonus = if self.is_flawless { FLAWLESS_POINTS } else { 0 };
        bonus + if self.has_boss { BOSS_LEVEL_POINTS } else { LEVEL_POINTS }
    }

    fn judge_play(&mut self, world: &mut World) {
        self.chain_left = self.chain_left - Ticks(1);
        if self.chain_left == Ticks(0) {
            self.chain = 0;
        }
        world.last_events().for_each(|event| self.count(event));
        let is_boss_beaten = self.has_boss && !world.bosses().any(|boss| boss.is_alive());
        if is_boss_beaten || world.is_all_slain() {
            self.score += self.clear_points();
            self.levels_cleared += 1;
            self.enter(Phase::StageClear, world);
        } else if let Life::Dead { .. } = world.player(PLAYER).life {
            classic::respawn(world);
        }
    }

    fn count(&mut self, event: Event) {
        self.score += points(event);
        match event {
            Event::MonsterKilled { .. } => {
                self.chain = (self.chain + 1).min(LONGEST_CHAIN);
                self.chain_left = CHAIN_TIME;
                self.score += (self.chain - 1) * MONSTER_POINTS;
            }
            Event::Killed { .. } => {
                self.knockouts += 1;
                self.is_flawless = false;
                self.chain = 0;
                self.chain_left = Ticks(0);
            }
            _ => {}
        }
    }

    fn enter(&mut self, phase: Phase, world: &World) {
        self.phase = phase;
        self.phase_since = world.now;
    }
}

impl Referee for Daily {
    fn phase(&self) -> Phase {
        self.phase
    }

    fn judge(&mut self, world: &mut World, setup: &Setup, _: &Inputs) {
        if self.phase.is_final() {
            return;
        }
        self.elapsed += Ticks(1);
        match self.phase {
            Phase::Playing => self.judge_play(world),
            Phase::Countdown if world.now >= COUNTDOWN => self.enter(Phase::Playing, world),
            Phase::StageClear if world.now >= self.phase_since + BETWEEN_LEVELS => {
                self.gold += world.player(PLAYER).gold;
                *world = self.next_level(setup, world.player(PLAYER).stats);
                self.enter(Phase::Playing, world);
            }
            _ => {}
        }
        if self.elapsed == END {
            self.enter(if self.levels_cleared > 0 { Phase::Won } else { Phase::GameOver }, world);
        }
    }

    fn standing(&self, _: &World) -> Standing {
        Standing {
            level: self.level,
            score: self.score,
            time_left: Some(END - self.elapsed.max(COUNTDOWN)),
            phase_since: self.phase_since,
            ..Standing::default()
        }
    }

    fn earnings(&self, world: &World, _: Seat) -> Earnings {
        let collected = self.gold + world.player(PLAYER).gold;
        Earnings {
            gold: collected + self.levels_cleared * GOLD_A_LEVEL + self.score / POINTS_A_GOLD,
            achievement: None,
        }
    }

    fn hash_into(&self, hasher: &mut Hasher) {
        hasher.bytes(self.phase.slug().as_bytes());
        hasher.words(&[self.level, self.score, self.chain, self.chain_left.0, self.is_flawless.into()]);
    }
}
