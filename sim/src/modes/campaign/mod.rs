//! Campaign: up to four teammates against a list of stages.

pub use crate::setup::campaigns;

use std::sync::Arc;

use super::{Achievement, COUNTDOWN, Earnings, Phase, Referee, Standing, usual_laws};
use crate::hash::Hasher;
use crate::map::{DEFAULT_SECONDS, Map};
use crate::setup::{CampaignIds, CampaignRules, CampaignSource, LONGEST_NAME};
use crate::setup::{MOST_PLAYERS, MOST_STAGES};
use crate::world::{Event, Life, Scene, World};
use crate::{Inputs, Seat, Setup, SetupError, Ticks};

pub const STAGE_COMPLETE: Ticks = Ticks::seconds(5);
const LOOT: Ticks = Ticks::seconds(15);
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
    skipped: usize,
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
            stages: stages.iter().map(|source| setup.read_map(source, unfit)).collect::<Result<_, _>>()?,
            tallies: Default::default(),
            cleared: rules.skipped_stages,
            skipped: rules.skipped_stages,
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
        let mut entrants = setup.entrants(map, &map.starts());
        entrants.iter_mut().for_each(|entrant| entrant.team = TEAM);
        for (entrant, player) in entrants.iter_mut().zip(before.iter().flat_map(|world| &world.players)) {
            entrant.stats = map.keys.apply(player.stats);
            entrant.item = player.item;
            entrant.gold = player.gold;
        }
        let laws = usual_laws(setup, setup.tuning.campaign.drops.clone());
        let world = World::new(
            Scene { map, seed: setup.seed, number: self.stage as u32 + 1, tuning: &setup.tuning, laws },
            entrants,
        );
        let (phase, lead_in) = if self.countdown { (Phase::Countdown, COUNTDOWN) } else { (Phase::Playing, Ticks(0)) };
        (self.phase, self.phase_since) = (phase, Ticks(0));
        self.ends_at = lead_in + Ticks::seconds(map.keys.time_seconds.unwrap_or(DEFAULT_SECONDS));
        self.has_boss = world.bosses().next().is_some();
        world
    }

    /// Judges a tick of play. Clearing a stage in the clock's last tick is a win, but not in the tick that the last
    /// player dies.
    fn judge_play(&mut self, world: &mut World, setup: &Setup) {
        world.last_events().for_each(|event| self.count(event));
        if !world.players.iter().any(|player| player.is_in()) {
            return self.enter(Phase::GameOver, world);
        }
        if self.phase == Phase::Playing && self.has_boss && !world.bosses().any(|boss| boss.is_alive()) {
            world.turn_monsters_to_gold();
            world.scatter(&setup.tuning.campaign.loot);
            self.ends_at = self.ends_at.min(world.now + LOOT);
            self.enter(Phase::Loot, world);
        }
        let time_is_up = world.now >= self.ends_at;
        match self.phase {
            Phase::Loot if time_is_up => self.clear_stage(world, setup),
            Phase::Playing if world.monsters_left() == 0 => self.clear_stage(world, setup),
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
        for (seat, fresh) in world.seats().zip(setup.entrants(map, &map.starts())) {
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

    /// A person's own gold, and an even share of the bots'. Any remainder goes to the first seats.
    fn share_of_gold(&self, world: &World, seat: Seat) -> u32 {
        let is_bot = |seat: &Seat| self.bots[seat.index()];
        let people: Vec<Seat> = world.seats().filter(|seat| !is_bot(seat)).collect();
        let pool: u32 = world.seats().filter(is_bot).map(|bot| world.player(bot).gold).sum();
        match people.iter().position(|&person| person == seat) {
            Some(rank) => world.player(seat).gold + (pool + (people.len() - 1 - rank) as u32) / people.len() as u32,
            None if people.is_empty() => world.player(seat).gold,
            None => 0,
        }
    }

    fn enter(&mut self, phase: Phase, world: &World) {
        (self.phase, self.phase_since) = (phase, world.now);
    }
}

fn unfit(map: &Map) -> Option<&'static str> {
    (!map.has_monsters()).then_some("a stage has nothing to win by; add a monster (\"e\")")
}

impl Referee for Campaign {
    fn phase(&self) -> Phase {
        self.phase
    }

    fn judge(&mut self, world: &mut World, setup: &Setup, _: &Inputs) {
        match self.phase {
            Phase::Playing | Phase::Loot => self.judge_play(world, setup),
            Phase::Countdown if world.now >= COUNTDOWN => {
                world.restart_cooldowns();
                self.enter(Phase::Playing, world);
            }
            Phase::StageClear if world.now >= self.phase_since + STAGE_COMPLETE => {
                *world = self.open_stage(setup, Some(world))
            }
            _ => {}
        }
    }

    fn standing(&self, world: &World) -> Standing {
        let clock = match self.phase {
            Phase::Countdown => COUNTDOWN,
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
        let achievement =
            || Achievement::Campaign { name: self.name.to_string(), skipped, cleared, stages, ids: self.ids.clone() };
        Earnings { gold: self.share_of_gold(world, seat), achievement: (cleared > skipped).then(achievement) }
    }

    fn hash_into(&self, hasher: &mut Hasher) {
        hasher.bytes(self.phase.slug().as_bytes());
        hasher.words(&[self.stage as u32, self.phase_since.0, self.ends_at.0]);
    }
}
