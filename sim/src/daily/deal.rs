//! What each day is dealt: its twist, its world and its levels.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Day;
use crate::Setup;
use crate::random::{Purpose, Stream};
use crate::setup::{Rules, SeatSetup, Twist};
use crate::tuning::LEVELS_A_WORLD;

/// The days go round these and round the worlds. The two counts share no factor, so every pair comes up in turn.
const TWISTS: [&str; 13] = [
    "kickers",
    "ice",
    "long-fire",
    "riders",
    "bomb-rain",
    "detonators",
    "dark",
    "drills",
    "turbo",
    "crates",
    "gloves",
    "spiders",
    "gifts",
];
const WORLDS: u32 = 6;
/// How many of a world's ordinary levels are played before its boss.
const LEVELS_BEFORE_A_BOSS: usize = 2;

/// A day's match. A setup carries it whole, so that a replay does not depend on how days are dealt.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DailyRules {
    pub day: Day,
    pub twist: Twist,
    /// The numbers of Classic's levels, in the order of play. After the last comes the first again.
    pub levels: Vec<u16>,
}

impl Day {
    pub fn twist(self) -> &'static Twist {
        Twist::named(TWISTS[self.number() as usize % TWISTS.len()]).expect("the game has these twists")
    }

    /// The match that everyone gets on this day, for one person.
    pub fn setup(self) -> Setup {
        let seed = u64::from(self.number());
        let mut stream = Stream::new(seed, 0, Purpose::Map);
        let mut levels = Vec::new();
        for world in (0..WORLDS).map(|later| (self.number() + later) % WORLDS) {
            let boss = (world as u16 + 1) * LEVELS_A_WORLD as u16;
            let mut ordinary: Vec<u16> = (boss + 1 - LEVELS_A_WORLD as u16..boss).collect();
            while ordinary.len() > LEVELS_BEFORE_A_BOSS {
                ordinary.remove(stream.below(ordinary.len() as u32) as usize);
            }
            levels.extend(ordinary);
            levels.push(boss);
        }
        let rules = DailyRules { day: self, twist: self.twist().clone(), levels };
        Setup::new(seed, Rules::Daily(Arc::new(rules)), vec![SeatSetup::numbered(0)])
    }
}

impl Setup {
    /// The day whose challenge this is. A setup that has been changed in anything that the rules read is no day's.
    pub fn day(&self) -> Option<Day> {
        let Rules::Daily(rules) = &self.rules else { return None };
        (*self == Setup { seats: self.seats.clone(), evens_odds: self.evens_odds, ..rules.day.setup() })
            .then_some(rules.day)
    }
}
