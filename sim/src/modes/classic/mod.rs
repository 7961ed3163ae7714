//! Classic: one player, lives, a score, and level after level.

mod course;
mod plain;
mod pocket;
mod worlds;

use std::sync::Arc;

use powderkeg_words::{Text, text};

pub(super) use self::course::Place;
pub(super) use self::worlds::level as world_level;

use super::{Achievement, Earnings, Phase, Referee, Standing, usual_laws};
use crate::content::{Mark, Stats};
use crate::hash::Hasher;
use crate::map::Map;
use crate::random::{Purpose, Stream};
use crate::setup::MapSource;
use crate::tuning::DropTable;
use crate::world::{BootsEffect, Entrant, Event, FireEffect, Fixture, Laws, Life, Scene, World};
use crate::{Inputs, Seat, Setup, SetupError, Ticks};

const PLAYER: Seat = Seat(0);
const FIRST_LIVES: u8 = 3;
const FIRST_STATS: Stats = Stats::new(5, 1, 2);
const DYING: Ticks = Ticks(45);
const SAFE_AFTER_RESPAWN: Ticks = Ticks(120);
pub const BOOST: Ticks = Ticks(600);
const LEVEL_CLEAR_POINTS: u32 = 500;
const BOSS_CLEAR_POINTS: u32 = 2000;
/// Points earn no life beyond this many.
const MOST_LIVES: u8 = 9;
const GOLD_A_LEVEL: u32 = 10;
const POINTS_A_GOLD: u32 = 100;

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
    /// A game that begins after the first level sets no record, and earns only the wage.
    pub is_practice: bool,
    score: u32,
    lives: u8,
    has_exit: bool,
    /// Whether this is a world's last level, whose boss takes its minions with it.
    has_boss: bool,
    is_boss_beaten: bool,
    /// How many times the score has earned a life.
    lives_earned: u32,
    /// When in this level the latest extra life was won.
    pub life_won_at: Option<Ticks>,
    /// The gold for the levels that have been cleared, with what was collected in those before this one.
    gold: u32,
    /// What this level has that no earlier one had.
    pub news: Arc<[Mark]>,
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
        setup.tuning.validate_worlds().map_err(SetupError::Tuning)?;
        let level = u32::from(skipped_levels) + 1;
        let drawn = source.map(|source| setup.read_map(source, unfit)).transpose()?;
        let mut classic = Classic {
            phase: Phase::Playing,
            phase_since: Ticks(0),
            level,
            is_practice: skipped_levels > 0,
            score: 0,
            lives: drawn.as_ref().and_then(|map| map.keys.lives).unwrap_or(FIRST_LIVES),
            has_exit: false,
            has_boss: false,
            is_boss_beaten: false,
            lives_earned: 0,
            life_won_at: None,
            gold: 0,
            news: Arc::default(),
        };
        let stats = Place::of(&setup.tuning, level).map_or(FIRST_STATS, |place| place.usual_stats(FIRST_STATS));
        let world = classic.open_level(setup, drawn, stats);
        Ok((classic, world))
    }

    /// A drawn map is played by the rules of a plain level.
    fn open_level(&mut self, setup: &Setup, drawn: Option<Map>, stats: Stats) -> World {
        let is_generated = drawn.is_none();
        let place = Place::of(&setup.tuning, self.level).filter(|_| is_generated);
        let map = drawn.unwrap_or_else(|| match place {
            Some(place) => world_level(
                place,
                setup.tuning.classic.block_percent,
                &mut Stream::new(setup.seed, self.level, Purpose::Map),
            ),
            None => plain::level(setup, self.level),
        });
        let stats = map.keys.apply(stats);
        let drops = place.map_or_else(|| setup.tuning.classic.drops.clone(), |place| place.drops(stats));
        let laws = laws(setup, drops);
        let tuning = place.map_or_else(|| Arc::clone(&setup.tuning), Place::lap_tuning);
        let scene = Scene { map: &map, seed: setup.seed, number: self.level, tuning: &tuning, laws };
        let assist = setup.seats[0].assist;
        let entrant =
            Entrant { team: 1, start: map.starts()[0], stats, most: Stats::MOST, item: None, gold: 0, assist };
        let world = World::new(scene, [entrant]);

        (self.phase, self.phase_since) = (Phase::Playing, Ticks(0));
        self.has_exit = map.has_exit();
        self.has_boss = place.is_some() && world.bosses().next().is_some();
        self.is_boss_beaten = false;
        self.life_won_at = None;
        let newsworthy = Place::of_any(&setup.tuning, self.level).filter(|_| is_generated && self.level > 1);
        self.news = newsworthy.map(Place::news).unwrap_or_default().into();
        world
    }

    /// The points for clearing this level.
    pub fn clear_points(&self) -> u32 {
        if self.has_boss { BOSS_CLEAR_POINTS } else { LEVEL_CLEAR_POINTS }
    }

    /// The name of the level's world. The plain levels have none.
    pub fn world_name(&self, setup: &Setup) -> Option<Text> {
        Place::of(&setup.tuning, self.level).map(|place| crate::names::campaign(&place.world().name))
    }

    fn judge_play(&mut self, world: &mut World, setup: &Setup) {
        for event in world.last_events() {
            self.score += points(event);
            if let Event::Killed { .. } = event {
                self.lives -= 1;
            }
        }
        let place = Place::of(&setup.tuning, self.level);
        if let Some(place) = place
            && self.has_boss
            && !self.is_boss_beaten
            && !world.bosses().any(|boss| boss.is_alive())
        {
            self.is_boss_beaten = true;
            world.turn_monsters_to_gold();
            world.disarm_monsters();
            world.scatter(&place.later.loot);
        }
        if self.lives > 0 && self.is_cleared(world) {
            self.score += self.clear_points();
            self.gold += GOLD_A_LEVEL;
            (self.phase, self.phase_since) = (Phase::Won, world.now);
        }
        if let Some(place) = place {
            self.earn_lives(place.later.points_a_life, world.now);
        }
        if let (Phase::Playing, Life::Dead { .. }) = (self.phase, world.player(PLAYER).life) {
            if self.lives == 0 {
                (self.phase, self.phase_since) = (Phase::GameOver, world.now);
            } else {
                respawn(world);
            }
        }
    }

    fn earn_lives(&mut self, points_a_life: u32, now: Ticks) {
        if self.score / points_a_life > self.lives_earned {
            self.lives_earned += 1;
            if self.lives < MOST_LIVES {
                self.lives += 1;
                self.life_won_at = Some(now);
            }
        }
    }

    fn is_cleared(&self, world: &World) -> bool {
        let player = world.player(PLAYER);
        let on_exit = player.is_in() && world.grid[player.tile()].fixture == Fixture::Exit;
        (on_exit || !self.has_exit) && world.is_all_slain()
    }

    fn next_level(&mut self, world: &mut World, setup: &Setup) {
        self.level += 1;
        self.gold += world.player(PLAYER).gold;
        *world = self.open_level(setup, None, world.player(PLAYER).stats);
    }
}

pub(super) fn laws(setup: &Setup, drops: DropTable) -> Laws {
    Laws {
        fire: FireEffect::Kill,
        dying: DYING,
        boots: BootsEffect::Boost { speed: 3, ticks: BOOST },
        ..usual_laws(setup, drops)
    }
}

pub(super) fn respawn(world: &mut World) {
    world.respawn(PLAYER, world.player(PLAYER).start, world.now + Ticks(1) + SAFE_AFTER_RESPAWN);
}

fn unfit(map: &Map) -> Option<Text> {
    (!map.has_something_to_win_by()).then_some(text!("fault-empty-classic"))
}

impl Referee for Classic {
    fn phase(&self) -> Phase {
        self.phase
    }

    fn judge(&mut self, world: &mut World, setup: &Setup, inputs: &Inputs) {
        match self.phase {
            Phase::Playing => self.judge_play(world, setup),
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

    fn earnings(&self, world: &World, _: Seat) -> Earnings {
        let is_assisted = world.player(PLAYER).assist > 0;
        let achievement = (self.score > 0 && !self.is_practice).then_some(Achievement::Classic {
            score: self.score,
            level: self.level,
            is_assisted,
        });
        let gold =
            if self.is_practice { 0 } else { self.gold + world.player(PLAYER).gold + self.score / POINTS_A_GOLD };
        Earnings { gold, achievement }
    }

    fn hash_into(&self, hasher: &mut Hasher) {
        hasher.bytes(self.phase.slug().as_bytes());
        hasher.words(&[self.level, self.score, self.lives.into()]);
    }
}
