//! A cup in play: its rounds, the points that each seat has, and the pick of the next round.

mod pick;
mod places;

use std::sync::Arc;

use arrayvec::ArrayVec;

pub use self::pick::{PICK_SHOWN, PICK_TIME, Pick};
use super::generate;
use crate::content::Goal;
use crate::hash::Hasher;
use crate::map::Map;
use crate::random::{Purpose, Stream};
use crate::setup::cups::{CupRound, CupRules, MOST_CUP_ROUNDS, MOST_LISTED_ROUNDS};
use crate::setup::{BattleRules, Twist};
use crate::world::World;
use crate::{Inputs, MAX_SEATS, Seat, Setup, SetupError, Ticks};

/// How long the standings count a round's points, before the pick or the podium.
pub const COUNTING: Ticks = Ticks(270);

/// One round of a cup's deck, ready to be played.
#[derive(Debug)]
pub struct Round {
    pub map: Arc<Map>,
    pub(super) rules: Arc<BattleRules>,
}

impl Round {
    pub fn goal(&self) -> Goal {
        self.rules.goal_on(&self.map.keys)
    }

    pub fn twist(&self) -> Option<&Twist> {
        self.rules.twist.as_ref()
    }
}

#[derive(Clone, Debug)]
pub struct Cup {
    /// Its id, name and length.
    pub rules: Arc<CupRules>,
    /// The pick that the standings lead to. None during a round, and after the last.
    pub pick: Option<Pick>,
    deck: Arc<[Round]>,
    /// The index in the deck of the round that is on, or was last.
    current: u8,
    /// The rest of the deck. The first two are offered next.
    waiting: ArrayVec<u8, MOST_LISTED_ROUNDS>,
    /// The points that each seat won in each round so far.
    results: ArrayVec<[u8; MAX_SEATS], MOST_CUP_ROUNDS>,
    teams: ArrayVec<u8, MAX_SEATS>,
    /// For each seat, a random number that its team has drawn. The higher one wins a tie that nothing else breaks.
    lots: [u8; MAX_SEATS],
}

impl Cup {
    pub(super) fn new(setup: &Setup, battle: &BattleRules, rules: &Arc<CupRules>) -> Result<Cup, SetupError> {
        rules.validate()?;
        let round = |(number, CupRound { map, goal, twist }): (u32, &CupRound)| {
            let rules = BattleRules { goal: Some(*goal), twist: twist.clone(), ..battle.clone() };
            let map = match map {
                Some(source) => setup.read_map(source, |_| None)?,
                None => generate::arena(setup, &rules, number),
            };
            Ok(Round { map: Arc::new(map), rules: Arc::new(rules) })
        };
        let teams: ArrayVec<u8, MAX_SEATS> = setup.seats.iter().map(|seat| seat.team).collect();
        let mut stream = Stream::new(setup.seed, 1, Purpose::Cup);
        let mut hat = (0..MAX_SEATS as u8).collect();
        let team_lots: [u8; MAX_SEATS] = std::array::from_fn(|_| stream.take(&mut hat).unwrap_or_default());
        Ok(Cup {
            rules: Arc::clone(rules),
            pick: None,
            deck: (1..).zip(&rules.deck).map(round).collect::<Result<_, SetupError>>()?,
            current: 0,
            waiting: (1..rules.deck.len() as u8).collect(),
            results: ArrayVec::new(),
            lots: std::array::from_fn(|index| teams.get(index).map_or(0, |&team| team_lots[usize::from(team) - 1])),
            teams,
        })
    }

    /// What the cup is known by, however it is renamed: `keg`, `random`, or `own:` and more for a player's own.
    pub fn id(&self) -> &str {
        &self.rules.id
    }

    /// The round that is on, or was last.
    pub fn round(&self) -> &Round {
        &self.deck[usize::from(self.current)]
    }

    /// The two rounds that the next is picked from: the left one and the right one.
    pub fn choices(&self) -> [&Round; 2] {
        // Only after the last round may one be left.
        [0, 1].map(|side| &self.deck[usize::from(self.waiting[side % self.waiting.len()])])
    }

    /// How many rounds have been decided.
    pub fn played(&self) -> usize {
        self.results.len()
    }

    pub fn is_decided(&self) -> bool {
        self.played() == usize::from(self.rules.length)
    }

    /// Whether the round with this number, from 1, counts double.
    pub fn is_double(&self, round: u32) -> bool {
        round == u32::from(self.rules.length)
    }

    /// Gives each seat its points for a round that has just been decided.
    pub(super) fn score(&mut self, world: &World) {
        let times = if self.is_double(self.played() as u32 + 1) { 2 } else { 1 };
        self.results.push(places::round_points(world, &self.teams).map(|points| points * times));
    }

    pub(super) fn begin_standings(&mut self, now: Ticks) {
        self.pick = (!self.is_decided()).then(|| Pick::new(self.last_team(), now + COUNTING));
    }

    /// Lets a tick of the standings pass, which began at `since`. Returns whether they are over.
    pub(super) fn step_standings(&mut self, inputs: &Inputs, since: Ticks, now: Ticks) -> bool {
        let Some(pick) = &mut self.pick else { return now >= since + COUNTING };
        let Some(side) = pick.step(inputs, &self.teams, now) else { return false };
        // The round that was passed over comes up again once all the others have.
        self.current = self.waiting.remove(side);
        self.waiting.rotate_left(1);
        self.pick = None;
        true
    }

    /// Whether a seat is on the team that picks the next round.
    pub fn is_picker(&self, seat: Seat) -> bool {
        self.pick.as_ref().is_some_and(|pick| self.teams.get(seat.index()) == Some(&pick.team))
    }

    pub(super) fn hash_into(&self, hasher: &mut Hasher) {
        hasher.bytes(&[self.current]);
        hasher.bytes(&self.waiting);
        hasher.bytes(self.results.as_flattened());
        self.pick.iter().for_each(|pick| pick.hash_into(hasher));
    }
}
