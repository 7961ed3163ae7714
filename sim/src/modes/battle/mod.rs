//! Battle: rounds until one team has won enough of them, or the rounds of a cup.

mod cup;
mod generate;
mod odds;
mod round;
mod sides;
mod starts;
mod tally;
mod verdict;

use std::sync::Arc;

pub use cup::{COUNTING, Cup, PICK_SHOWN, PICK_TIME, Pick, Round};
pub use tally::BattleTally;

use self::odds::Scoreboard;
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
/// What a cup's winner gets on top, for each of its rounds.
const GOLD_A_CUP_ROUND: u32 = 5;
const GOLD_A_KNOCKOUT: u32 = 5;
const BLOCKS_A_GOLD: u32 = 2;

#[derive(Clone, Debug)]
pub struct Battle {
    /// In a cup, these have the goal and the twist of this round.
    pub rules: Arc<BattleRules>,
    pub cup: Option<Cup>,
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
    /// When the last round was decided.
    decided_at: Ticks,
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
            cup: rules.cup.as_ref().map(|cup| Cup::new(setup, rules, cup)).transpose()?,
            tallies: [BattleTally::default(); MAX_SEATS],
            arena_name: None,
            maps: maps.collect::<Result<_, _>>()?,
            teams: std::array::from_fn(|index| setup.seats.get(index).map_or(0, |seat| seat.team)),
            goal: Goal::Last,
            time_is_up: Ticks(0),
            phase: Phase::Playing,
            phase_since: Ticks(0),
            decided_at: Ticks(0),
            round: 0,
            winner: None,
            strength_steps: [0; MAX_SEATS],
        };
        let world = battle.next_round(setup);
        Ok((battle, world))
    }

    fn next_round(&mut self, setup: &Setup) -> World {
        self.round += 1;
        self.phase_since = Ticks(0);
        self.winner = None;
        self.phase = if self.rules.countdown { Phase::Countdown } else { Phase::Playing };
        let map = match self.cup.as_ref().map(Cup::round) {
            Some(round) => {
                self.rules = Arc::clone(&round.rules);
                Arc::clone(&round.map)
            }
            None => self.arena(setup),
        };
        let (mut world, time_is_up) = round::build(setup, &self.rules, &map, self.round);
        if setup.evens_odds {
            odds::help_those_behind(&mut world, &self.scoreboard());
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

    /// The team that has won the match. Teams that share a side in ball win a round together, so of those with enough wins it
    /// is the one that has scored the most goals. If that is a tie too, the match goes on.
    fn champion(&self) -> Option<u8> {
        if let Some(cup) = &self.cup {
            return cup.champion();
        }
        let seats = || self.tallies.iter().zip(self.teams);
        let goals_of = |team: u8| seats().filter(|&(_, it)| it == team).map(|(tally, _)| tally.goals).sum::<u32>();
        let ranks = || {
            seats().filter(|(it, _)| it.wins >= self.rules.rounds).map(|(it, team)| ((it.wins, goals_of(team)), team))
        };
        let (best, team) = ranks().max()?;
        ranks().all(|(rank, other)| rank < best || other == team).then_some(team)
    }

    /// What a seat is ranked by: its points in a cup, and otherwise its round wins.
    pub fn score(&self, seat: Seat) -> u32 {
        self.cup.as_ref().map_or(self.tallies[seat.index()].wins.into(), |cup| cup.points(seat))
    }

    fn scoreboard(&self) -> Scoreboard {
        let scores = std::array::from_fn(|index| self.score(Seat(index as u8)));
        match &self.cup {
            Some(cup) => Scoreboard { scores, a_win: cup.points_for_a_win(), wins_needed: cup.rules.length / 2 + 1 },
            None => Scoreboard { scores, a_win: 1, wins_needed: self.rules.rounds },
        }
    }

    /// A seat's gold for how its rounds have ended.
    fn prize(&self, seat: Seat, has_won: bool) -> u32 {
        let scoreboard = self.scoreboard();
        let for_rounds = scoreboard.scores[seat.index()] * GOLD_A_ROUND / scoreboard.a_win;
        match &self.cup {
            _ if !has_won => for_rounds,
            Some(cup) => for_rounds + u32::from(cup.rules.length) * GOLD_A_CUP_ROUND,
            // The winner is paid again for every round after the first, so that a short match is not the better one.
            None => 2 * for_rounds - GOLD_A_ROUND,
        }
    }

    /// Goes on from a round's result, or from a cup's standings. This is kept out of `judge`, which would otherwise
    /// reserve stack space for a whole world in every tick.
    #[cold]
    fn go_on(&mut self, world: &mut World, setup: &Setup) {
        if let Some(cup) = self.cup.as_mut().filter(|_| self.phase == Phase::RoundOver) {
            (self.phase, self.phase_since) = (Phase::Standings, world.now);
            cup.begin_standings(world.now);
            // Otherwise a stick that asks for left or right would be steered on along the way that its player last went.
            world.players.iter_mut().for_each(|player| player.intent = None);
        } else if let Some(team) = self.champion() {
            (self.phase, self.phase_since) = (Phase::MatchOver, world.now);
            self.winner = Some(Winner::Team(team));
            // A round of ball may have put the players on sides that are not their teams.
            world.players.iter_mut().zip(self.teams).for_each(|(player, team)| player.team = team);
        } else {
            *world = self.next_round(setup);
        }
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
            self.decided_at = world.now;
            self.cup.iter_mut().for_each(|cup| cup.score(world));
            let scoreboard = self.scoreboard();
            for seat in world.seats() {
                self.strength_steps[seat.index()] = odds::strength_step(setup, &scoreboard, seat);
            }
        }
    }
}

impl Referee for Battle {
    fn phase(&self) -> Phase {
        self.phase
    }

    #[inline]
    fn judge(&mut self, world: &mut World, setup: &Setup, inputs: &Inputs) {
        match self.phase {
            // Only a knockout decides who is the last team in, and most ticks have no event at all.
            Phase::Playing if self.goal.is_for_points() || world.last_events().next().is_some() => {
                self.judge_play(world, setup)
            }
            Phase::Countdown if world.now >= COUNTDOWN => (self.phase, self.phase_since) = (Phase::Playing, world.now),
            Phase::RoundOver if world.now >= self.phase_since + RESULT => self.go_on(world, setup),
            Phase::Standings => {
                let is_over =
                    self.cup.as_mut().is_some_and(|cup| cup.step_standings(inputs, self.phase_since, world.now));
                if is_over {
                    self.go_on(world, setup);
                }
            }
            _ => {}
        }
    }

    fn standing(&self, world: &World) -> Standing {
        let clock = match self.phase {
            Phase::Countdown => COUNTDOWN,
            Phase::Playing => world.now,
            _ => self.decided_at,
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
        let BattleTally { knockouts, blocks, .. } = self.tallies[seat.index()];
        let champion = self.champion();
        let won = champion == Some(self.teams[seat.index()]);
        let gold = self.prize(seat, won) + knockouts * GOLD_A_KNOCKOUT + blocks / BLOCKS_A_GOLD;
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
        if self.tallies.iter().any(|tally| tally.goals > 0) {
            hasher.words(&self.tallies.map(|tally| tally.goals));
        }
        self.cup.iter().for_each(|cup| cup.hash_into(hasher));
    }
}
