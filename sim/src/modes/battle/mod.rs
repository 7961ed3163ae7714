//! Battle: rounds until one team has won enough of them.

pub mod arenas;
mod generate;

use std::sync::Arc;

use super::{Achievement, COUNTDOWN, DEFAULT_SECONDS, Earnings, Phase, Referee, Standing, Winner};
use crate::hash::Hasher;
use crate::map::Map;
use crate::setup::BattleRules;
use crate::world::{Cause, Closing, Event, Laws, Scene, World};
use crate::{Inputs, MAX_SEATS, Seat, Setup, SetupError, Ticks};

pub const RESULT: Ticks = Ticks(180);
pub const MOST_ROUNDS: u8 = 99;
const GOLD_A_ROUND: u32 = 10;
const GOLD_A_MATCH: u32 = 20;

/// One seat's match so far.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tally {
    pub wins: u8,
    pub knockouts: u32,
    pub rescues: u32,
    pub blocks: u32,
}

#[derive(Clone, Debug)]
pub struct Battle {
    pub rules: Arc<BattleRules>,
    pub tallies: [Tally; MAX_SEATS],
    map: Option<Arc<Map>>,
    phase: Phase,
    phase_since: Ticks,
    round: u32,
    winner: Option<Winner>,
}

impl Battle {
    pub(super) fn begin(setup: &Setup, rules: &BattleRules) -> Result<(Battle, World), SetupError> {
        if setup.seats.len() < 2 {
            return Err(SetupError("a Battle needs 2 to 8 seats; add a player or a bot".to_owned()));
        }
        if setup.seats.iter().all(|seat| seat.team == setup.seats[0].team) {
            return Err(SetupError("everyone is on one team; a Battle needs two or more".to_owned()));
        }
        if !(1..=MOST_ROUNDS).contains(&rules.rounds) {
            return Err(SetupError(format!("rounds is {}; use 1 to {MOST_ROUNDS}", rules.rounds)));
        }
        let mut battle = Battle {
            rules: Arc::new(rules.clone()),
            tallies: [Tally::default(); MAX_SEATS],
            map: rules.map.as_ref().map(|source| setup.read_map(source, |_| None)).transpose()?.map(Arc::new),
            phase: Phase::Playing,
            phase_since: Ticks(0),
            round: 0,
            winner: None,
        };
        let world = battle.next_round(setup);
        Ok((battle, world))
    }

    /// Apart from `judge`, which would otherwise make room for a world in every tick.
    #[cold]
    fn begin_next_round(&mut self, world: &mut World, setup: &Setup) {
        *world = self.next_round(setup);
    }

    fn next_round(&mut self, setup: &Setup) -> World {
        self.round += 1;
        (self.phase_since, self.winner) = (Ticks(0), None);
        self.phase = if self.rules.countdown { Phase::Countdown } else { Phase::Playing };
        let map = self.map.clone().unwrap_or_else(|| Arc::new(generate::arena(setup, self.round)));
        let table = &setup.tuning.battle;
        let drops = table.drops.iter().copied().filter(|(pickup, _)| !self.rules.banned.contains(pickup)).collect();
        // Everyone moves one start on each round, which evens out whatever a map does not.
        let mut starts = map.starts();
        starts.truncate(setup.seats.len());
        starts.rotate_left((self.round as usize - 1) % setup.seats.len());
        let scene =
            Scene { map: &map, seed: setup.seed, number: self.round, tuning: &setup.tuning, laws: Laws::party(drops) };
        let mut world = World::new(scene, setup.entrants(&map, &starts));

        let seconds = self.rules.seconds.map(u32::from).or(map.keys.time_seconds).unwrap_or(DEFAULT_SECONDS);
        let play_begins = if self.rules.countdown { COUNTDOWN } else { Ticks(0) };
        world.closing = Some(Closing::spiral(&world.grid, play_begins + Ticks::seconds(seconds), table.closing_ticks));
        world
    }

    #[cold]
    fn judge_play(&mut self, world: &World) {
        let mut someone_is_out = false;
        for event in world.news() {
            self.count(event, world);
            someone_is_out |= matches!(event, Event::Killed { .. });
        }
        if !someone_is_out {
            return;
        }
        let mut teams = world.players.iter().filter(|player| player.is_in()).map(|player| player.team);
        let last = teams.next();
        if teams.all(|team| Some(team) == last) {
            self.winner = Some(last.map_or(Winner::Draw, Winner::Team));
            (self.phase, self.phase_since) = (Phase::RoundOver, world.now);
            for player in world.players.iter().filter(|player| Some(player.team) == last) {
                self.tallies[player.seat.index()].wins += 1;
            }
        }
    }

    fn count(&mut self, event: Event, world: &World) {
        let opposed = |one: Seat, other: Seat| world.player(one).team != world.player(other).team;
        match event {
            Event::BlockBroken { by, .. } => self.tallies[by.index()].blocks += 1,
            Event::Freed { seat, by } if seat != by => self.tallies[by.index()].rescues += 1,
            Event::Killed { seat, cause: Cause::Fire { owner: by } | Cause::Popped { by } } if opposed(seat, by) => {
                self.tallies[by.index()].knockouts += 1;
            }
            _ => {}
        }
    }
}

impl Referee for Battle {
    fn phase(&self) -> Phase {
        self.phase
    }

    #[inline]
    fn judge(&mut self, world: &mut World, setup: &Setup, _: &Inputs) {
        match self.phase {
            Phase::Playing if world.events.any_since(world.now) => self.judge_play(world),
            Phase::Countdown if world.now >= COUNTDOWN => (self.phase, self.phase_since) = (Phase::Playing, world.now),
            Phase::RoundOver if world.now >= self.phase_since + RESULT => {
                if self.tallies.iter().any(|tally| tally.wins >= self.rules.rounds) {
                    (self.phase, self.phase_since) = (Phase::MatchOver, world.now);
                } else {
                    self.begin_next_round(world, setup);
                }
            }
            _ => {}
        }
    }

    fn next_due(&self, _: &World, _: &Inputs) -> Ticks {
        match self.phase {
            Phase::Countdown => COUNTDOWN,
            Phase::RoundOver => self.phase_since + RESULT,
            _ => Ticks::NEVER,
        }
    }

    fn standing(&self, world: &World) -> Standing {
        let clock = match self.phase {
            Phase::Countdown => COUNTDOWN,
            Phase::Playing => world.now,
            Phase::RoundOver => self.phase_since,
            _ => self.phase_since - RESULT,
        };
        Standing {
            level: self.round,
            time_left: world.closing.as_ref().map(|closing| closing.begins_at - clock),
            winner: self.winner,
            phase_since: self.phase_since,
            ..Standing::default()
        }
    }

    fn earnings(&self, _: &World, seat: Seat) -> Earnings {
        let wins = self.tallies[seat.index()].wins;
        let won = wins >= self.rules.rounds;
        let gold = u32::from(wins) * GOLD_A_ROUND + u32::from(won) * GOLD_A_MATCH;
        let is_decided = self.tallies.iter().any(|tally| tally.wins >= self.rules.rounds);
        Earnings { gold, achievement: is_decided.then_some(Achievement::Battle { won }) }
    }

    fn hash_into(&self, hasher: &mut Hasher) {
        hasher.bytes(self.phase.slug().as_bytes());
        hasher.words(&[self.round, self.phase_since.0, self.rules.rounds.into()]);
        hasher.bytes(&self.tallies.map(|tally| tally.wins));
    }
}
