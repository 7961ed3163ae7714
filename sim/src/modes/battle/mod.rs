//! Battle: rounds until one team has won enough of them.

mod generate;
mod odds;
mod round;
mod sides;
mod starts;
mod tally;
mod verdict;

use std::sync::Arc;

pub use crate::setup::arenas;
pub use tally::BattleTally;

use super::{Achievement, COUNTDOWN, Earnings, Phase, Referee, Standing, Winner};
use crate::content::Goal;
use crate::hash::Hasher;
use crate::map::{Map, Sheet};
use crate::random::{Purpose, Stream};
use crate::setup::{BattleRules, Preset, Twist};
use crate::setup::{MOST_ROUNDS, MOST_SHUFFLED};
use crate::world::{Event, World};
use crate::{Inputs, MAX_SEATS, Seat, Setup, SetupError, Ticks};

pub const RESULT: Ticks = Ticks(180);
const GOLD_A_ROUND: u32 = 10;
const GOLD_A_KNOCKOUT: u32 = 5;
const BLOCKS_A_GOLD: u32 = 2;

#[derive(Clone, Debug)]
pub struct Battle {
    pub rules: Arc<BattleRules>,
    pub tallies: [BattleTally; MAX_SEATS],
    /// The `name` of this round's map.
    pub arena_name: Option<Arc<str>>,
    /// The chosen map, or the maps that are shuffled. It is empty if arenas are generated.
    maps: Arc<[Arc<Map>]>,
    /// Each seat's team in the match.
    teams: [u8; MAX_SEATS],
    goal: Goal,
    time_is_up: Ticks,
    phase: Phase,
    phase_since: Ticks,
    round: u32,
    winner: Option<Winner>,
    /// How far the rounds so far move each seat's strength.
    strength_steps: [i8; MAX_SEATS],
}

/// The arena that a party Battle with this seed and number of seats would begin on.
pub fn generated_sheet(seed: u64, seats: usize) -> Sheet {
    let rules = BattleRules { preset: Preset::Party, ..BattleRules::default() };
    Sheet::drawn_from(&generate::arena(&Setup::battle(seed, seats, 1), &rules, 1))
}

impl Battle {
    pub(super) fn begin(setup: &Setup, rules: &BattleRules) -> Result<(Battle, World), SetupError> {
        if setup.seats.len() < 2 {
            return Err(SetupError::TooFewForBattle);
        }
        if setup.seats.iter().all(|seat| seat.team == setup.seats[0].team) {
            return Err(SetupError::OneTeam);
        }
        if !(1..=MOST_ROUNDS).contains(&rules.rounds) {
            return Err(SetupError::Rounds(rules.rounds));
        }
        if rules.shuffled.len() > MOST_SHUFFLED {
            return Err(SetupError::TooManyShuffled);
        }
        rules.twist.iter().try_for_each(Twist::validate).map_err(SetupError::Tuning)?;
        let sources = if rules.map.is_some() { rules.map.as_slice() } else { &rules.shuffled };
        let maps = sources.iter().map(|source| setup.read_map(source, |_| None).map(Arc::new));
        let mut battle = Battle {
            rules: Arc::new(rules.clone()),
            tallies: [BattleTally::default(); MAX_SEATS],
            arena_name: None,
            maps: maps.collect::<Result<_, _>>()?,
            teams: std::array::from_fn(|index| setup.seats.get(index).map_or(0, |seat| seat.team)),
            goal: Goal::Last,
            time_is_up: Ticks(0),
            phase: Phase::Playing,
            phase_since: Ticks(0),
            round: 0,
            winner: None,
            strength_steps: [0; MAX_SEATS],
        };
        let world = battle.next_round(setup);
        Ok((battle, world))
    }

    /// This is kept out of `judge`, which would otherwise reserve stack space for a whole world in every tick.
    #[cold]
    fn begin_next_round(&mut self, world: &mut World, setup: &Setup) {
        *world = self.next_round(setup);
    }

    fn next_round(&mut self, setup: &Setup) -> World {
        self.round += 1;
        self.phase_since = Ticks(0);
        self.winner = None;
        self.phase = if self.rules.countdown { Phase::Countdown } else { Phase::Playing };
        let map = self.arena(setup);
        let (mut world, time_is_up) = round::build(setup, &self.rules, &map, self.round);
        if setup.evens_odds {
            odds::help_those_behind(&mut world, &self.tallies);
        }
        self.goal = world.goal();
        self.time_is_up = time_is_up;
        self.arena_name = map.keys.name.as_deref().map(Arc::from);
        world
    }

    /// Shuffled arenas all come up once before any comes again.
    fn arena(&self, setup: &Setup) -> Arc<Map> {
        if self.maps.is_empty() {
            return Arc::new(generate::arena(setup, &self.rules, self.round));
        }
        let mut deck = self.maps.to_vec();
        let mut stream = Stream::new(setup.seed, 0, Purpose::Map);
        let turn = (self.round as usize - 1) % deck.len();
        std::iter::from_fn(|| stream.take(&mut deck)).nth(turn).expect("the turn is within the deck")
    }

    /// The team that has won the match. It has enough round wins, and more than any other, since teams that share a side
    /// win a round together.
    fn champion(&self) -> Option<u8> {
        let wins = || self.tallies.iter().map(|tally| tally.wins).zip(self.teams);
        let (most, team) = wins().max().filter(|&(most, _)| most >= self.rules.rounds)?;
        wins().all(|(count, other)| count < most || other == team).then_some(team)
    }

    #[cold]
    fn judge_play(&mut self, world: &World, setup: &Setup) {
        let mut someone_is_out = false;
        for event in world.last_events() {
            tally::count(&mut self.tallies, event, world);
            someone_is_out |= matches!(event, Event::Killed { .. });
        }
        let winner = match self.goal.is_for_points() {
            true => verdict::by_points(world, self.time_is_up),
            false => someone_is_out.then(|| verdict::last_team_in(world)).flatten(),
        };
        if winner.is_some() {
            self.winner = winner;
            (self.phase, self.phase_since) = (Phase::RoundOver, world.now);
            for player in world.players.iter().filter(|player| Some(Winner::Team(player.team)) == winner) {
                self.tallies[player.seat.index()].wins += 1;
            }
            for seat in world.seats() {
                self.strength_steps[seat.index()] = odds::strength_step(setup, &self.tallies, seat, self.rules.rounds);
            }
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
            // Only a knockout decides who is the last team in, and most ticks have no event at all.
            Phase::Playing if self.goal.is_for_points() || world.last_events().next().is_some() => {
                self.judge_play(world, setup)
            }
            Phase::Countdown if world.now >= COUNTDOWN => (self.phase, self.phase_since) = (Phase::Playing, world.now),
            Phase::RoundOver if world.now >= self.phase_since + RESULT => {
                if let Some(team) = self.champion() {
                    (self.phase, self.phase_since) = (Phase::MatchOver, world.now);
                    self.winner = Some(Winner::Team(team));
                    // A round of ball may have put the players on sides that are not their teams.
                    world.players.iter_mut().zip(self.teams).for_each(|(player, team)| player.team = team);
                } else {
                    self.begin_next_round(world, setup);
                }
            }
            _ => {}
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
            time_left: Some(self.time_is_up - clock),
            winner: self.winner,
            phase_since: self.phase_since,
            ..Standing::default()
        }
    }

    fn earnings(&self, _: &World, seat: Seat) -> Earnings {
        let BattleTally { wins, knockouts, blocks, .. } = self.tallies[seat.index()];
        let champion = self.champion();
        let won = champion == Some(self.teams[seat.index()]);
        // The match's winner is paid again for every round after the first, so that a short match is not the better one.
        let rounds = u32::from(wins) + if won { u32::from(wins) - 1 } else { 0 };
        let gold = rounds * GOLD_A_ROUND + knockouts * GOLD_A_KNOCKOUT + blocks / BLOCKS_A_GOLD;
        Earnings {
            gold,
            achievement: (champion.is_some())
                .then_some(Achievement::Battle { won, strength_step: self.strength_steps[seat.index()] }),
        }
    }

    fn hash_into(&self, hasher: &mut Hasher) {
        hasher.bytes(self.phase.slug().as_bytes());
        hasher.words(&[self.round, self.phase_since.0, self.rules.rounds.into()]);
        hasher.bytes(&self.tallies.map(|tally| tally.wins));
        if self.goal != Goal::Last {
            hasher.words(&[self.goal as u32, self.time_is_up.0]);
        }
    }
}
