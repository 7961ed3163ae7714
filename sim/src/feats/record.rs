//! What one match adds to a seat's career.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::setup::{LONGEST_NAME, is_default};
use crate::{MAX_SEATS, Seat};

/// Like a seat's gold, it is a total for the match so far, and never shrinks.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct MatchRecord {
    /// The slugs of the feats that have been won in play.
    #[serde(skip_serializing_if = "is_default")]
    pub feats: BTreeSet<String>,
    /// The keys of the things that count toward a [`Collection`](super::Collection).
    #[serde(skip_serializing_if = "is_default")]
    pub collected: BTreeSet<String>,
    /// By the slugs of the [`STATISTICS`](super::STATISTICS).
    #[serde(skip_serializing_if = "is_default")]
    pub statistics: BTreeMap<String, u32>,
    /// By the other's seat.
    #[serde(skip_serializing_if = "is_default")]
    pub against: [HeadToHead; MAX_SEATS],
    #[serde(skip_serializing_if = "is_default")]
    pub cup: Option<CupResult>,
}

/// One player's record against another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct HeadToHead {
    /// The Battles in which they have finished ahead of the other.
    #[serde(skip_serializing_if = "is_default")]
    pub ahead: u32,
    #[serde(skip_serializing_if = "is_default")]
    pub behind: u32,
    /// How often they have knocked the other out.
    #[serde(skip_serializing_if = "is_default")]
    pub knockouts: u32,
    #[serde(skip_serializing_if = "is_default")]
    pub knocked_out: u32,
}

/// A cup that has been played to its end.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CupResult {
    pub id: String,
    pub name: String,
    pub winners: Vec<Seat>,
}

impl MatchRecord {
    /// Raises it to `now`, and returns what that has added.
    pub fn raise_to(&mut self, now: &MatchRecord) -> MatchRecord {
        let new = MatchRecord {
            feats: &now.feats - &self.feats,
            collected: &now.collected - &self.collected,
            statistics: self.statistics.raise_to(&now.statistics),
            against: std::array::from_fn(|seat| self.against[seat].raise_to(&now.against[seat])),
            cup: now.cup.clone().filter(|_| self.cup.is_none()),
        };
        self.feats.extend(new.feats.clone());
        self.collected.extend(new.collected.clone());
        self.cup = self.cup.take().or(new.cup.clone());
        new
    }

    /// Whether its keys are few and short enough to be stored.
    pub fn is_within_limits(&self) -> bool {
        const MOST_KEYS: usize = 100;
        let cup_id = self.cup.as_ref().map(|cup| &cup.id);
        let keys = || self.feats.iter().chain(&self.collected).chain(self.statistics.keys()).chain(cup_id);
        keys().count() <= MOST_KEYS
            && keys().all(|key| key.chars().count() <= 2 * LONGEST_NAME)
            && self.cup.as_ref().is_none_or(|cup| cup.winners.len() <= MAX_SEATS)
    }
}

/// Counts that only grow.
pub trait Total: Default + PartialEq {
    fn add(&mut self, more: &Self);

    /// Raises each count to the one in `now`, if that is higher, and returns what that has added.
    fn raise_to(&mut self, now: &Self) -> Self;
}

impl Total for u32 {
    fn add(&mut self, more: &u32) {
        *self = self.saturating_add(*more);
    }

    fn raise_to(&mut self, now: &u32) -> u32 {
        let more = now.saturating_sub(*self);
        *self += more;
        more
    }
}

impl Total for HeadToHead {
    fn add(&mut self, more: &HeadToHead) {
        self.ahead.add(&more.ahead);
        self.behind.add(&more.behind);
        self.knockouts.add(&more.knockouts);
        self.knocked_out.add(&more.knocked_out);
    }

    fn raise_to(&mut self, now: &HeadToHead) -> HeadToHead {
        HeadToHead {
            ahead: self.ahead.raise_to(&now.ahead),
            behind: self.behind.raise_to(&now.behind),
            knockouts: self.knockouts.raise_to(&now.knockouts),
            knocked_out: self.knocked_out.raise_to(&now.knocked_out),
        }
    }
}

impl<K: Clone + Ord, V: Total> Total for BTreeMap<K, V> {
    fn add(&mut self, more: &Self) {
        more.iter().for_each(|(key, more)| self.entry(key.clone()).or_default().add(more));
    }

    fn raise_to(&mut self, now: &Self) -> Self {
        let raised = now.iter().map(|(key, now)| (key.clone(), self.entry(key.clone()).or_default().raise_to(now)));
        raised.filter(|(_, more)| !is_default(more)).collect()
    }
}
