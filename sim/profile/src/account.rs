//! The JSON in which a server describes its accounts. Later versions may add fields, so unknown ones are ignored.

use std::collections::BTreeMap;

use powderkeg_sim::setup::Outfit;
use serde::{Deserialize, Serialize};

use crate::{Profile, Progress, StageRecord};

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
    pub owned: Vec<String>,
    pub outfit: Outfit,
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
        Profile {
            name: self.name.clone(),
            gold: self.gold,
            campaigns,
            battles_played: self.battles_played,
            battles_won: self.battles_won,
            owned: self.owned.clone(),
            outfit: self.outfit.clone(),
            ..Profile::default()
        }
    }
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
