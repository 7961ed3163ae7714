//! What is remembered of each named player. It changes only by [`Change`]s, so that a store can apply them to whatever
//! another running copy has written meanwhile. None of it touches the rules.

mod shop;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

pub use shop::{Slot, WARES, Ware};

use crate::modes::{Achievement, Earnings};
use crate::setup::{LONGEST_NAME, Outfit};

pub const MOST_PROFILES: usize = 64;
const SCORES_KEPT: usize = 5;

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
    /// The most that one attempt has cleared.
    pub cleared: u32,
    pub stages: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Change {
    /// Makes this the profile that a lone player plays as.
    Choose,
    Earn(u32),
    Classic(HighScore),
    Campaign(String, Progress),
    Battle {
        won: bool,
    },
    /// Buys a ware and puts it on. Nothing happens without the gold.
    Buy(&'static Ware),
    /// Puts an owned ware on, or takes it off.
    Wear(&'static Ware, bool),
}

impl Change {
    pub fn all_of(Earnings { gold, achievement }: Earnings) -> Vec<Change> {
        let record = achievement.map(|achievement| match achievement {
            Achievement::Classic { score, level } => Change::Classic(HighScore { score, level }),
            Achievement::Campaign { name, cleared, stages } => Change::Campaign(name, Progress { cleared, stages }),
            Achievement::Battle { won } => Change::Battle { won },
        });
        (gold > 0).then_some(Change::Earn(gold)).into_iter().chain(record).collect()
    }
}

/// All of a machine's profiles, the chosen one first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Profiles(pub Vec<Profile>);

impl Profiles {
    pub fn get(&self, name: &str) -> Option<&Profile> {
        self.0.iter().find(|profile| profile.name == name)
    }

    /// The profile that a lone player plays as.
    pub fn chosen(&self) -> Profile {
        self.0.first().cloned().unwrap_or_else(|| Profile { name: "Player".to_owned(), ..Profile::default() })
    }

    /// A profile that does not exist yet is made.
    pub fn apply(&mut self, name: &str, change: &Change) {
        let name: String = name.chars().take(LONGEST_NAME).collect();
        let index = self.0.iter().position(|profile| profile.name == name).unwrap_or_else(|| {
            self.0.push(Profile { name, ..Profile::default() });
            self.0.len() - 1
        });
        let profile = &mut self.0[index];
        match *change {
            Change::Choose => self.0[..=index].rotate_right(1),
            Change::Earn(gold) => profile.gold = profile.gold.saturating_add(gold.into()),
            Change::Classic(score) => {
                profile.classic.push(score);
                profile.classic.sort_by(|a, b| b.cmp(a));
                profile.classic.truncate(SCORES_KEPT);
            }
            Change::Campaign(ref campaign, Progress { cleared, stages }) => {
                let best = profile.campaigns.entry(campaign.clone()).or_default();
                *best = Progress { cleared: best.cleared.max(cleared), stages };
            }
            Change::Battle { won } => {
                profile.battles_played = profile.battles_played.saturating_add(1);
                profile.battles_won = profile.battles_won.saturating_add(won.into());
            }
            Change::Buy(ware) if !profile.owns(ware) && profile.gold >= ware.price => {
                profile.gold -= ware.price;
                profile.owned.push(ware.slug.to_owned());
                profile.outfit.set(ware, true);
            }
            Change::Wear(ware, on) if profile.owns(ware) => profile.outfit.set(ware, on),
            Change::Buy(_) | Change::Wear(..) => {}
        }
    }
}

impl Profile {
    pub fn owns(&self, ware: &Ware) -> bool {
        self.owned.iter().any(|slug| slug == ware.slug)
    }
}
