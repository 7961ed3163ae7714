//! What is remembered of each named player. It changes only by [`Change`]s, so that a store can apply them to whatever
//! another running copy has written meanwhile. None of it touches the rules.
//!
//! This crate serves Powderkeg's programs and has no supported interface of its own.
#![doc(hidden)]

pub mod account;
mod shop;

use std::collections::BTreeMap;

use powderkeg_net::{Payment, Receipts, Reward};
use powderkeg_sim::modes::Achievement;
use powderkeg_sim::setup::{LONGEST_NAME, Outfit};
use serde::{Deserialize, Serialize};

pub use shop::{WARES, Ware, WareKind};

pub const MOST_PROFILES: usize = 64;
const SCORES_KEPT: usize = 5;
/// Hosts name the campaigns that their guests play, so the record of them must have an end.
const MOST_CAMPAIGNS: usize = 200;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Profile {
    pub name: String,
    pub gold: u64,
    /// Best first.
    pub classic: Vec<HighScore>,
    /// By the campaign's name.
    pub campaigns: BTreeMap<String, Progress>,
    pub battles_played: u32,
    pub battles_won: u32,
    /// The slugs of the wares that have been bought.
    pub owned: Vec<String>,
    pub outfit: Outfit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct HighScore {
    pub score: u32,
    pub level: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Progress {
    /// How many stages have been cleared, from the first on.
    pub cleared: u32,
    pub stages: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Change {
    /// Nothing but that the profile exists.
    Create,
    /// Makes this the profile that a lone player plays as.
    Choose,
    /// Nothing happens if the name is taken.
    Rename(String),
    Delete,
    /// Pays what has not been paid of it.
    Reward(Reward),
    /// Buys a ware and puts it on. Nothing happens without the gold.
    Buy(&'static Ware),
    /// Puts an owned ware on, or takes it off.
    Wear(&'static Ware, bool),
}

/// All of a machine's profiles.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Profiles {
    /// The chosen one first.
    #[serde(rename = "profiles")]
    pub all: Vec<Profile>,
    /// They are the machine's and not a profile's, so that coming back under another profile pays nothing twice.
    #[serde(default, skip_serializing_if = "Receipts::is_empty")]
    receipts: Receipts,
}

impl Profiles {
    pub fn get(&self, name: &str) -> Option<&Profile> {
        self.all.iter().find(|profile| profile.name == name)
    }

    /// The profile that a lone player plays as.
    pub fn chosen(&self) -> Profile {
        self.all.first().cloned().unwrap_or_else(|| Profile { name: "Player".to_owned(), ..Profile::default() })
    }

    /// What to tell someone who gives this name, if it is new and there is no room for it.
    pub fn refusal_of(&self, name: &str) -> Option<&'static str> {
        (self.all.len() >= MOST_PROFILES && self.get(name).is_none()).then_some("There is no room for another profile")
    }

    /// A profile that does not exist yet is made.
    pub fn apply(&mut self, name: &str, change: &Change) {
        let name: String = name.chars().take(LONGEST_NAME).collect();
        let index = self.all.iter().position(|profile| profile.name == name).unwrap_or_else(|| {
            self.all.push(Profile { name, ..Profile::default() });
            self.all.len() - 1
        });
        let is_taken = matches!(change, Change::Rename(to) if self.get(to).is_some());
        let profile = &mut self.all[index];
        match *change {
            Change::Rename(_) if is_taken => {}
            Change::Rename(ref to) => profile.name.clone_from(to),
            Change::Delete => _ = self.all.remove(index),
            Change::Choose => self.all[..=index].rotate_right(1),
            Change::Reward(ref reward) => profile.credit(self.receipts.redeem(reward)),
            Change::Buy(ware) if !profile.owns(ware) && profile.gold >= ware.price => {
                profile.gold -= ware.price;
                profile.owned.push(ware.slug.to_owned());
                ware.set_worn(&mut profile.outfit, true);
            }
            Change::Wear(ware, on) if profile.owns(ware) => ware.set_worn(&mut profile.outfit, on),
            Change::Create | Change::Buy(_) | Change::Wear(..) => {}
        }
    }
}

impl Profile {
    pub fn credit(&mut self, Payment { gold, achievement, replaces }: Payment) {
        self.gold = self.gold.saturating_add(gold.into());
        // One game of Classic has one place among the best, however many levels it has been paid for.
        if let Some(Achievement::Classic { score, level }) = replaces
            && let Some(index) = self.classic.iter().position(|&best| best == HighScore { score, level })
        {
            self.classic.remove(index);
        }
        match achievement {
            Some(Achievement::Classic { score, level }) => {
                self.classic.push(HighScore { score, level });
                self.classic.sort_unstable_by(|a, b| b.cmp(a));
                self.classic.truncate(SCORES_KEPT);
            }
            Some(Achievement::Campaign { name, skipped, cleared, stages }) => {
                let best = self.campaigns.get(&name).map(|progress| progress.cleared);
                // Stages that were skipped on the command line or by a host have not been reached for all that.
                if skipped <= best.unwrap_or(0) && (best.is_some() || self.campaigns.len() < MOST_CAMPAIGNS) {
                    self.campaigns.insert(name, Progress { cleared: cleared.max(best.unwrap_or(0)), stages });
                }
            }
            Some(Achievement::Battle { won }) => {
                self.battles_played = self.battles_played.saturating_add(1);
                self.battles_won = self.battles_won.saturating_add(won.into());
            }
            None => {}
        }
    }

    pub fn owns(&self, ware: &Ware) -> bool {
        self.owned.iter().any(|slug| slug == ware.slug)
    }
}
