//! One player's gold, wares and records.

use std::collections::{BTreeMap, BTreeSet};

use powderkeg_net::{Payment, Reward};
use powderkeg_sim::feats::{Collection, FEATS, Feat, Task};
use powderkeg_sim::modes::Achievement;
use powderkeg_sim::setup::{CampaignIds, LONGEST_NAME, Outfit, Strength};
use serde::{Deserialize, Serialize};

use crate::career::{Career, Counts};
use crate::daily::Dailies;
use crate::id::{ProfileId, ProfileRef};
use crate::progress::{Progress, StageRecord};
use crate::shop::Ware;

const SCORES_KEPT: usize = 5;
/// The most campaigns that a profile records. A host chooses the ids that its guests record, so there must be a limit.
pub(crate) const MOST_CAMPAIGNS: usize = 200;
/// The most things that a profile notes as met. The game has far fewer, but an imported file may name any number.
const MOST_MET: usize = 500;
/// The most lessons that a profile records. An import may name ones that only a later version has.
const MOST_LESSONS: usize = 100;

/// What is saved of one named player. A server keeps the same for an account.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Profile {
    #[serde(default)]
    pub id: ProfileId,
    pub name: String,
    pub gold: u64,
    /// The best scores in Classic, highest first.
    pub classic: Vec<HighScore>,
    /// The progress in each campaign, by its id.
    pub campaigns: BTreeMap<String, Progress>,
    pub battles_played: u32,
    pub battles_won: u32,
    /// The slugs of the wares that have been bought.
    pub owned: Vec<String>,
    pub outfit: Outfit,
    /// How well they play Battles. It decides their hearts when the odds are evened, and no screen shows it.
    #[serde(default)]
    pub strength: Strength,
    /// The assist that they have chosen for Classic.
    #[serde(default)]
    pub classic_assist: u8,
    /// The pickups, curses, ground and goals that a caption has explained, such as `pickup.kick`.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub met: BTreeSet<String>,
    /// The ids of the lessons that are done.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub lessons: BTreeSet<String>,
    /// The gold that each solved puzzle has paid, by the puzzle's id.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub puzzles: BTreeMap<String, u32>,
    #[serde(default, skip_serializing_if = "Career::is_empty")]
    pub career: Career,
    #[serde(default, skip_serializing_if = "Dailies::is_empty")]
    pub daily: Dailies,
    #[serde(default)]
    pub ledger: Ledger,
}

/// All that a profile has ever earned, by where it was earned. Totals only grow, so an import can tell what is new.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ledger {
    /// The key under which this machine counts. It is drawn at random with the first reward.
    pub(crate) here: Option<String>,
    pub(crate) totals: BTreeMap<String, Totals>,
    /// The career's counts, under the same keys.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub(crate) counts: BTreeMap<String, Counts>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Totals {
    pub gold: u64,
    pub battles_played: u32,
    pub battles_won: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct HighScore {
    pub score: u32,
    pub level: u32,
    #[serde(default)]
    pub is_assisted: bool,
}

impl HighScore {
    /// None for an achievement of another mode.
    pub fn of(achievement: &Achievement) -> Option<HighScore> {
        let Achievement::Classic { score, level, is_assisted } = *achievement else { return None };
        Some(HighScore { score, level, is_assisted })
    }
}

impl Ledger {
    /// The key under which a reward counts. No two machines may share one, since an import takes only the higher total.
    pub(crate) fn key_for(&mut self, reward: &Reward) -> String {
        // A match's id is random, and with the seat it is no other profile's first.
        let drawn = format!("{:x}-{}", reward.match_id.0, reward.seat.0);
        match &self.here {
            Some(here) => here.clone(),
            // The run came with an import, and the machine where it began has drawn its key from it.
            None if self.totals.contains_key(&drawn) => format!("{drawn}-continued"),
            None => self.here.insert(drawn).clone(),
        }
    }
}

impl Totals {
    pub fn plus(self, other: Totals) -> Totals {
        Totals {
            gold: self.gold.saturating_add(other.gold),
            battles_played: self.battles_played.saturating_add(other.battles_played),
            battles_won: self.battles_won.saturating_add(other.battles_won),
        }
    }

    /// How much more of each there is than in `other`.
    pub fn above(self, other: Totals) -> Totals {
        Totals {
            gold: self.gold.saturating_sub(other.gold),
            battles_played: self.battles_played.saturating_sub(other.battles_played),
            battles_won: self.battles_won.saturating_sub(other.battles_won),
        }
    }
}

impl Profile {
    pub fn to_ref(&self) -> ProfileRef {
        ProfileRef { id: self.id, name: self.name.clone() }
    }

    /// Whether it has never earned anything.
    pub fn is_blank(&self) -> bool {
        *self == Profile { id: self.id, name: self.name.clone(), met: self.met.clone(), ..Profile::default() }
    }

    pub(crate) fn meet(&mut self, key: &str) {
        if self.met.len() < MOST_MET {
            self.met.insert(key.to_owned());
        }
    }

    pub(crate) fn totals(&self) -> Totals {
        Totals { gold: self.gold, battles_played: self.battles_played, battles_won: self.battles_won }
    }

    pub(crate) fn add(&mut self, more: Totals) {
        Totals { gold: self.gold, battles_played: self.battles_played, battles_won: self.battles_won } =
            self.totals().plus(more);
    }

    /// Adds a payment's gold, and records its achievement. Its record is for [`Career::add_match`].
    pub fn credit(&mut self, Payment { gold, achievement, replaces, record: _ }: Payment) {
        self.add(Totals { gold: gold.into(), ..Totals::default() });
        // Classic pays after each level. The game's earlier score is removed, so that one game takes one place in the
        // list.
        if let Some(earlier) = replaces.as_ref().and_then(HighScore::of)
            && let Some(index) = self.classic.iter().position(|&best| best == earlier)
        {
            self.classic.remove(index);
        }
        match achievement {
            Some(Achievement::Classic { score, level, is_assisted }) => {
                self.add_score(HighScore { score, level, is_assisted })
            }
            Some(Achievement::Campaign { name, skipped, cleared, stages, ids, stars, difficulty }) => {
                let ids = ids.map_or_else(|| CampaignIds::numbered(&name, stages as usize), |ids| (*ids).clone());
                // A reward from before there were stars has none.
                let stars = stars.into_iter().chain(std::iter::repeat(Default::default()));
                let indexes = (skipped as usize..cleared as usize).take(ids.stages.len());
                let won: Vec<_> = indexes.zip(stars.map(|stars| StageRecord::new(stars, difficulty))).collect();
                if self.campaigns.len() < MOST_CAMPAIGNS || self.campaigns.contains_key(&ids.campaign) {
                    let progress = self.campaigns.entry(ids.campaign.clone()).or_default();
                    progress.record(name, &ids, &won);
                    progress.follow_built_in(&ids.campaign);
                }
            }
            Some(Achievement::Battle { won, strength_step }) => {
                self.strength = self.strength.moved(strength_step);
                self.add(Totals { gold: 0, battles_played: 1, battles_won: won.into() });
            }
            None => {}
        }
    }

    pub(crate) fn add_score(&mut self, score: HighScore) {
        self.classic.push(score);
        self.classic.sort_unstable_by(|a, b| b.cmp(a));
        self.classic.truncate(SCORES_KEPT);
    }

    pub(crate) fn finish_lesson(&mut self, id: &str) {
        if self.lessons.len() < MOST_LESSONS && id.len() <= LONGEST_NAME {
            self.lessons.insert(id.to_owned());
        }
    }

    /// Whether they have won a Battle, a level of Classic or a stage.
    pub fn has_won(&self) -> bool {
        self.battles_won > 0 || self.classic.iter().any(|score| score.level > 1) || !self.campaigns.is_empty()
    }

    pub fn has_feat(&self, feat: &Feat) -> bool {
        match feat.task {
            Task::Play(_) => self.career.feats.contains(feat.slug),
            Task::Collect(collection, count) => self.count_collected(collection) >= count,
        }
    }

    /// The feats that they have won, in the order of the table.
    pub fn feats(&self) -> Vec<&'static Feat> {
        FEATS.iter().filter(|feat| self.has_feat(feat)).collect()
    }

    pub fn count_collected(&self, collection: Collection) -> usize {
        match collection {
            Collection::Lessons => self.lessons.len(),
            Collection::Cups => self.career.counts.cups.len(),
            _ => self.career.collected.iter().filter(|key| key.starts_with(collection.prefix())).count(),
        }
    }

    pub fn owns(&self, ware: &Ware) -> bool {
        ware.feat().map_or_else(|| self.owned.iter().any(|slug| slug == ware.slug), |feat| self.has_feat(feat))
    }
}
