//! The JSON in which a server describes its accounts. Later versions may add fields, so unknown ones are ignored.

use std::collections::{BTreeMap, BTreeSet};

use powderkeg_sim::daily::Day;
use powderkeg_sim::feats::HeadToHead;
use powderkeg_sim::setup::Outfit;
use serde::{Deserialize, Serialize};

use crate::{Career, Counts, HeldCup, Profile, Progress, Rival, StageRecord};

pub const SHORTEST_PASSWORD: usize = 8;
pub const LONGEST_PASSWORD: usize = 128;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Account {
    pub name: String,
    pub gold: u64,
    pub rating: i64,
    pub rated_matches: u32,
    pub battles_played: u32,
    pub battles_won: u32,
    /// Only the counts, since a game of version 0.2 refuses any other field in them.
    pub campaigns: BTreeMap<String, Progress>,
    /// The record of each cleared stage, by its campaign's id and then its own.
    #[serde(default)]
    pub stages: BTreeMap<String, BTreeMap<String, StageRecord>>,
    /// The wares that have been bought. Prizes follow from the feats.
    pub owned: Vec<String>,
    /// The pose and the taunt are not in it but in fields of their own, for the same reason.
    pub outfit: Outfit,
    #[serde(default)]
    pub pose: Option<String>,
    #[serde(default)]
    pub taunt: Option<String>,
    /// The slugs of all the feats that have been won.
    #[serde(default)]
    pub feats: BTreeSet<String>,
    #[serde(default)]
    pub collected: BTreeSet<String>,
    #[serde(default)]
    pub statistics: BTreeMap<String, u32>,
    /// How often each cup has been won, by its id.
    #[serde(default)]
    pub cups: BTreeMap<String, u32>,
    /// The accounts that have been met most.
    #[serde(default)]
    pub rivals: Vec<AccountRival>,
    /// Those of the game's cups that are held on the server, by their ids.
    #[serde(default)]
    pub cup_holders: BTreeMap<String, HeldCup<String>>,
    /// The account's recent matches, latest first.
    pub matches: Vec<PastMatch>,
}

impl Account {
    /// The account as a [`Profile`], without its rating and matches.
    pub fn profile(&self) -> Profile {
        let mut campaigns = self.campaigns.clone();
        for (campaign, progress) in &mut campaigns {
            self.stages.get(campaign).into_iter().flatten().for_each(|(id, &record)| progress.add(id, record));
        }
        let rivals = self.rivals.iter().map(|rival| (Rival::Named(rival.name.clone()), rival.record)).collect();
        let counts = Counts { statistics: self.statistics.clone(), cups: self.cups.clone(), rivals };
        Profile {
            name: self.name.clone(),
            gold: self.gold,
            campaigns,
            battles_played: self.battles_played,
            battles_won: self.battles_won,
            owned: self.owned.clone(),
            outfit: Outfit { pose: self.pose.clone(), taunt: self.taunt.clone(), ..self.outfit.clone() },
            career: Career { feats: self.feats.clone(), collected: self.collected.clone(), counts },
            ..Profile::default()
        }
    }
}

/// An account's record against another.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct AccountRival {
    pub name: String,
    #[serde(flatten)]
    pub record: HeadToHead,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PastMatch {
    /// When the match ended, in UTC, as in `2026-03-04T05:06:07Z`.
    pub ended: String,
    pub mode: String,
    pub arena: String,
    pub players: Vec<String>,
    pub won: bool,
    pub gold: u32,
    /// None for a match that was not rated.
    pub rating_change: Option<i64>,
    /// The replay's path on the server, for as long as the server keeps it.
    pub replay: Option<String>,
}

/// One line of the leaderboard.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rank {
    pub name: String,
    pub rating: i64,
    pub rated_matches: u32,
}

/// The best scores of one day's challenge.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DailyBoard {
    pub day: Day,
    pub players: Vec<DailyPlace>,
    /// The line of whoever has asked, even if it is too low to be among those.
    pub you: Option<DailyPlace>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DailyPlace {
    pub place: u32,
    pub name: String,
    pub score: u32,
}
