//! Players' profiles: their gold, wares and records, none of which affect the rules. Profiles are modified only through
//! a [`Change`], so that a store can apply it on top of whatever another running copy of the game has saved.
//!
//! This crate serves Powderkeg's programs and has no stable interface.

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
/// The most campaigns that a profile records. A host chooses the names that its guests record, so there must be a
/// limit.
const MOST_CAMPAIGNS: usize = 200;

/// What is saved of one named player. A server keeps the same for an account.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Profile {
    pub name: String,
    pub gold: u64,
    /// The best scores in Classic, highest first.
    pub classic: Vec<HighScore>,
    /// The progress in each campaign, by its name.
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

/// One change to a profile, for [`Profiles::apply`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Change {
    /// Creates the profile if it is missing, and changes nothing else.
    Create,
    /// Makes this the profile that a lone player plays as.
    Choose,
    /// Renames the profile, unless the new name is taken.
    Rename(String),
    Delete,
    /// Pays the part of a reward that has not been paid yet.
    Reward(Reward),
    /// Buys a ware and puts it on, if the profile can afford it.
    Buy(&'static Ware),
    /// Puts an owned ware on, or takes it off.
    Wear(&'static Ware, bool),
}

/// All the profiles on one machine, as they are saved. Modify them with [`Profiles::apply`].
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Profiles {
    /// The profiles, with the chosen one first.
    #[serde(rename = "profiles")]
    pub all: Vec<Profile>,
    /// What has been paid of each reward. Receipts belong to the machine, so that rejoining a match under another
    /// profile pays nothing twice.
    #[serde(default, skip_serializing_if = "Receipts::is_empty")]
    receipts: Receipts,
}

/// Why a profile cannot be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ProfileError {
    #[error("There is no room for another profile")]
    TooMany,
}

impl Profiles {
    pub fn get(&self, name: &str) -> Option<&Profile> {
        self.all.iter().find(|profile| profile.name == name)
    }

    /// The profile that a lone player plays as.
    pub fn chosen(&self) -> Profile {
        self.all.first().cloned().unwrap_or_else(|| Profile { name: "Player".to_owned(), ..Profile::default() })
    }

    /// Fails if the name is new and there is no room for another profile.
    pub fn check_room_for(&self, name: &str) -> Result<(), ProfileError> {
        if self.all.len() < MOST_PROFILES || self.get(name).is_some() { Ok(()) } else { Err(ProfileError::TooMany) }
    }

    /// Applies a change to the profile with this name, which is created first if it does not exist.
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
    /// Adds a payment's gold, and records its achievement.
    pub fn credit(&mut self, Payment { gold, achievement, replaces }: Payment) {
        self.gold = self.gold.saturating_add(gold.into());
        // Classic pays after each level. The game's earlier score is removed, so that one game takes one place in the
        // list.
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
                // A run counts only if it began at a stage that the player had reached, since a command line or a host
                // can skip stages.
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
