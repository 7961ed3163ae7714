//! Campaign: up to four teammates against a list of stages.

mod stars;

use powderkeg_words::Text;

pub use self::stars::{StageTally, Stars};

use std::sync::Arc;

use super::{Achievement, COUNTDOWN, Earnings, Phase, Referee, Standing, usual_laws};
use crate::content::{Objective, Stats};
use crate::hash::Hasher;
use crate::map::{DEFAULT_SECONDS, Map};
use crate::modes::entrants::entrants;
use crate::setup::{CampaignIds, CampaignRules, CampaignSource, Difficulty, LONGEST_NAME};
use crate::setup::{MOST_PLAYERS, MOST_STAGES};
use crate::tuning::{Tuning, scaled};
use crate::world::{Comeback, Event, Fixture, Ground, Laws, Life, Scene, World};
use crate::{Inputs, Seat, Setup, SetupError, Ticks};

pub const STAGE_COMPLETE: Ticks = Ticks::seconds(5);
const LOOT: Ticks = Ticks::seconds(15);
/// How long a stage's story stays before its countdown, unless a person presses the bomb button.
const STORY: Ticks = Ticks::seconds(20);
const TEAM: u8 = 1;

/// One seat's campaign so far.
#[derive(Clone, Copy, Debug, Default)]
pub struct CampaignTally {
    pub slain: u32,
    pub rescues: u32,
    pub deaths: u32,
}

#[derive(Clone, Debug)]
pub struct Campaign {
    pub name: Arc<str>,
    ids: Option<Arc<CampaignIds>>,
    pub stages: Arc<[Map]>,
    pub tallies: [CampaignTally; MOST_PLAYERS],
    /// How many stages are behind the players, including those that were skipped.
    pub cleared: usize,
    pub skipped: usize,
    pub difficulty: Difficulty,
    /// The stars of each stage that has been cleared in this match, by its index.
    pub stars: [Stars; MOST_STAGES],
    pub stage_tally: StageTally,
    /// The setup's tuning, on this difficulty.
    tuning: Arc<Tuning>,
    shares_all_gold: bool,
    /// When the countdown ends.
    pub begins_at: Ticks,
    /// Which seats are bots.
    bots: [bool; MOST_PLAYERS],
    countdown: bool,
    stage: usize,
    phase: Phase,
    phase_since: Ticks,
    /// When the stage's time, or the loot's, runs out.
    ends_at: Ticks,
    has_boss: bool,
}

impl Campaign {
    pub(super) fn begin(setup: &Setup, rules: &CampaignRules) -> Result<(Campaign, World), SetupError> {
        let CampaignSource { name, stages, ids } = &rules.campaign;
        if !(1..=MOST_PLAYERS).contains(&setup.seats.len()) {
            return Err(SetupError::CampaignSeats(setup.seats.len()));
        }
        if !(1..=MOST_STAGES).contains(&stages.len()) {
            return Err(SetupError::StageCount(stages.len()));
        }
        if rules.skipped_stages >= stages.len() {
            let (wanted, count) = (rules.skipped_stages.saturating_add(1), stages.len());
            return Err(SetupError::NoSuchStage { wanted, count });
        }
        let mut campaign = Campaign {
            name: name.chars().take(LONGEST_NAME).collect::<String>().into(),
            ids: ids.clone().map(Arc::new),
            stages: stages
                .iter()
                .map(|source| setup.read_map(source, Map::unfit_as_stage))
                .collect::<Result<_, _>>()?,
            tallies: Default::default(),
            cleared: rules.skipped_stages,
            skipped: rules.skipped_stages,
            difficulty: rules.difficulty,
            stars: Default::default(),
            stage_tally: StageTally::default(),
            tuning: Arc::new(setup.tuning.on(rules.difficulty)),
            shares_all_gold: setup.rules_version >= 3,
            begins_at: Ticks(0),
            bots: std::array::from_fn(|seat| setup.seats.get(seat).is_some_and(|seat| seat.bot.is_some())),
            countdown: rules.countdown,
            stage: 0,
            phase: Phase::Playing,
            phase_since: Ticks(0),
            ends_at: Ticks(0),
            has_boss: false,
        };
        let world = campaign.open_stage(setup, None);
        Ok((campaign, world))
    }

    /// Players bring their upgrades, item and gold from the stage before.
    fn open_stage(&mut self, setup: &Setup, before: Option<&World>) -> World {
        self.stage = self.cleared;
        let map = &self.stages[self.stage];
        self.has_boss = map.monsters().any(|(_, kind)| self.tuning.kind(kind).boss);
        let is_released_rules = setup.rules_version < 3;
        let mut entrants = entrants(setup, map, &map.starts());
        entrants.iter_mut().for_each(|entrant| entrant.team = TEAM);
        for (entrant, player) in entrants.iter_mut().zip(before.iter().flat_map(|world| &world.players)) {
            let stats = map.keys.apply(player.stats);
            entrant.stats = if self.has_boss && !is_released_rules { best_of(stats, player.stats) } else { stats };
            entrant.item = player.item;
            entrant.gold = player.gold;
        }
        let helping = Comeback::Helping { touch_revives: self.difficulty == Difficulty::Easy };
        let laws = Laws {
            objective: map.objective(),
            comeback: if is_released_rules { Comeback::Never } else { helping },
            ..usual_laws(setup, setup.tuning.campaign.drops.clone())
        };
        let scene = Scene { map, seed: setup.seed, number: self.stage as u32 + 1, tuning: &self.tuning, laws };
        let world = World::new(scene, entrants);
        (self.phase, self.begins_at) = match (self.countdown, &map.keys.stage.story) {
            (true, Some(_)) => (Phase::Countdown, STORY + COUNTDOWN),
            (true, None) => (Phase::Countdown, COUNTDOWN),
            (false, _) => (Phase::Playing, Ticks(0)),
        };
        self.phase_since = Ticks(0);
        self.ends_at = self.begins_at + self.clock();
        self.stage_tally = StageTally::default();
        world
    }

    pub fn map(&self) -> &Map {
        &self.stages[self.stage]
    }

    /// The stage's whole time. The difficulty does not change that of a stage which must be survived, since more time
    /// would make it harder.
    fn clock(&self) -> Ticks {
        let seconds = self.map().keys.time_seconds.unwrap_or(DEFAULT_SECONDS);
        let is_fixed = self.map().objective() == Objective::Survive;
        Ticks::seconds(if is_fixed { seconds } else { scaled(seconds, self.tuning.scaling(self.difficulty).clock) })
    }

    pub fn name(&self) -> Text {
        crate::names::campaign(&self.name)
    }

    pub fn is_telling_story(&self, world: &World) -> bool {
        self.map().keys.stage.story.is_some()
            && self.phase == Phase::Countdown
            && world.now + COUNTDOWN < self.begins_at
    }

    /// The stage's story, while it is being told.
    pub fn story(&self, world: &World) -> Option<Text> {
        self.is_telling_story(world).then(|| self.map().keys.story())?
    }

    fn judge_countdown(&mut self, world: &mut World, inputs: &Inputs) {
        if self.is_telling_story(world)
            && (inputs.iter().any(|input| input.bomb) || self.people(world).next().is_none())
        {
            self.begins_at = world.now + COUNTDOWN;
            self.ends_at = self.begins_at + self.clock();
        }
        if world.now >= self.begins_at {
            world.restart_cooldowns();
            self.enter(Phase::Playing, world);
        }
    }

    /// Judges a tick of play. Clearing a stage in the clock's last tick is a win, but not in the tick that the last
    /// player dies or the keg breaks.
    fn judge_play(&mut self, world: &mut World, setup: &Setup) {
        world.last_events().for_each(|event| self.count(event));
        self.stage_tally.count_tick(world, self.phase == Phase::Loot);
        if !world.players.iter().any(|player| player.is_in()) || world.keg().is_some_and(|keg| keg.hp == 0) {
            return self.enter(Phase::GameOver, world);
        }
        if self.phase == Phase::Playing && self.has_boss && !world.bosses().any(|boss| boss.is_alive()) {
            world.turn_monsters_to_gold();
            self.ends_at = self.ends_at.min(world.now + LOOT);
            if setup.rules_version >= 3 {
                world.disarm_monsters();
            }
            world.scatter(&setup.tuning.campaign.loot);
            self.enter(Phase::Loot, world);
        }
        let time_is_up = world.now >= self.ends_at;
        match self.phase {
            Phase::Loot if time_is_up => self.clear_stage(world, setup),
            Phase::Playing if is_objective_met(world, time_is_up) => self.clear_stage(world, setup),
            Phase::Playing if time_is_up => self.enter(Phase::GameOver, world),
            _ => {}
        }
    }

    fn count(&mut self, event: Event) {
        match event {
            Event::MonsterKilled { by, .. } => self.tallies[by.index()].slain += 1,
            Event::Freed { seat, by } if seat != by => self.tallies[by.index()].rescues += 1,
            Event::Killed { seat, .. } => self.tallies[seat.index()].deaths += 1,
            _ => {}
        }
    }

    /// Ends a stage. The dead come back with their class's starting stats, and bubbles burst harmlessly.
    fn clear_stage(&mut self, world: &mut World, setup: &Setup) {
        let map = &self.stages[self.stage];
        let stars = self.stage_tally.stars(map, world);
        self.stars[self.stage] = if setup.is_assisted() { stars.assisted() } else { stars };
        for (seat, fresh) in world.seats().zip(entrants(setup, map, &map.starts())) {
            if !world.player(seat).is_in() {
                world.respawn(seat, fresh.start, Ticks(0));
                world.players[seat.index()].stats = fresh.stats;
                world.players[seat.index()].item = fresh.item;
            }
            world.players[seat.index()].life = Life::Alive;
        }
        self.cleared += 1;
        self.enter(if self.cleared == self.stages.len() { Phase::Won } else { Phase::StageClear }, world);
    }

    fn people(&self, world: &World) -> impl Iterator<Item = Seat> {
        world.seats().filter(|seat| !self.bots[seat.index()])
    }

    /// An even share of all the gold, whose remainder goes to the first seats. Before rules version 3, people kept their
    /// own and shared only the bots'.
    fn share_of_gold(&self, world: &World, seat: Seat) -> u32 {
        let people: Vec<Seat> = self.people(world).collect();
        let is_shared = |seat: &Seat| self.shares_all_gold || self.bots[seat.index()];
        let pool: u32 = world.seats().filter(is_shared).map(|seat| world.player(seat).gold).sum();
        let kept = if is_shared(&seat) { 0 } else { world.player(seat).gold };
        match people.iter().position(|&person| person == seat) {
            Some(rank) => kept + (pool + (people.len() - 1 - rank) as u32) / people.len() as u32,
            None if people.is_empty() => world.player(seat).gold,
            None => 0,
        }
    }

    fn enter(&mut self, phase: Phase, world: &World) {
        (self.phase, self.phase_since) = (phase, world.now);
    }
}

fn is_objective_met(world: &World, time_is_up: bool) -> bool {
    let mission = world.mission.as_deref();
    match world.objective() {
        Objective::Slay | Objective::Guard => world.is_all_slain(),
        Objective::Exit => (world.players.iter()).any(|player| {
            player.life == Life::Alive
                && world.grid[player.tile()].fixture == Fixture::Exit
                && world.grid[player.tile()].ground == Ground::Floor
        }),
        Objective::Survive => time_is_up,
        Objective::Plates => mission.is_some_and(|it| it.plates.count_held() == it.plates.tiles.len()),
    }
}

/// The higher of each stat.
fn best_of(one: Stats, other: Stats) -> Stats {
    Stats {
        speed: one.speed.max(other.speed),
        bombs: one.bombs.max(other.bombs),
        range: one.range.max(other.range),
        ..one
    }
}

impl Referee for Campaign {
    fn phase(&self) -> Phase {
        self.phase
    }

    fn judge(&mut self, world: &mut World, setup: &Setup, inputs: &Inputs) {
        match self.phase {
            Phase::Playing | Phase::Loot => self.judge_play(world, setup),
            Phase::Countdown => self.judge_countdown(world, inputs),
            Phase::StageClear if world.now >= self.phase_since + STAGE_COMPLETE => {
                *world = self.open_stage(setup, Some(world))
            }
            _ => {}
        }
    }

    fn standing(&self, world: &World) -> Standing {
        let clock = match self.phase {
            Phase::Countdown => self.begins_at,
            Phase::Playing | Phase::Loot => world.now,
            _ => self.phase_since,
        };
        Standing {
            level: self.stage as u32 + 1,
            time_left: Some(self.ends_at - clock),
            phase_since: self.phase_since,
            ..Standing::default()
        }
    }

    fn earnings(&self, world: &World, seat: Seat) -> Earnings {
        let [skipped, cleared, stages] = [self.skipped, self.cleared, self.stages.len()].map(|count| count as u32);
        let achievement = || Achievement::Campaign {
            name: self.name.to_string(),
            skipped,
            cleared,
            stages,
            ids: self.ids.clone(),
            stars: self.stars[self.skipped..self.cleared].to_vec(),
            difficulty: self.difficulty,
        };
        Earnings { gold: self.share_of_gold(world, seat), achievement: (cleared > skipped).then(achievement) }
    }

    fn hash_into(&self, hasher: &mut Hasher) {
        hasher.bytes(self.phase.slug().as_bytes());
        hasher.words(&[self.stage as u32, self.phase_since.0, self.ends_at.0]);
    }
}
