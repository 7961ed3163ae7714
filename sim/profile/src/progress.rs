//! How far a player has got in a campaign.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use powderkeg_sim::setup::{CampaignIds, CampaignSource, campaigns};
use serde::{Deserialize, Serialize};

/// How the id begins of a campaign whose file gives none, so that it is made from the file's name.
pub const ID_FROM_FILE_NAME: &str = "file-";

/// A server and version 1 of the profiles keep only the two counts.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Progress {
    /// The number of the furthest stage that has been cleared.
    pub cleared: u32,
    pub stages: u32,
    /// What the campaign was last called.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// The ids of the stages that have been cleared. Without them, all up to the furthest count as cleared.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub cleared_ids: BTreeSet<String>,
}

impl Progress {
    pub fn has_cleared(&self, ids: &CampaignIds, index: usize) -> bool {
        match self.cleared_ids.is_empty() {
            true => index < self.cleared as usize,
            false => ids.stages.get(index).is_some_and(|id| self.cleared_ids.contains(id)),
        }
    }

    /// How many stages have been cleared.
    pub fn count(&self) -> u32 {
        if self.cleared_ids.is_empty() { self.cleared } else { self.stages.min(self.cleared_ids.len() as u32) }
    }

    /// Notes that the stages at these indexes are cleared, in the campaign as it is now.
    pub(crate) fn record(&mut self, name: String, ids: &CampaignIds, indexes: Range<u32>) {
        let is_cleared = |&index: &usize| self.has_cleared(ids, index) || indexes.contains(&(index as u32));
        let cleared: Vec<usize> = (0..ids.stages.len()).filter(is_cleared).collect();
        // A stage that has been taken out keeps its id here, since it may be put back. A host could send ever new ones.
        if self.cleared_ids.len() > 4 * powderkeg_sim::setup::MOST_STAGES {
            self.cleared_ids.clear();
        }
        self.cleared_ids.extend(cleared.iter().map(|&index| ids.stages[index].clone()));
        self.cleared = cleared.last().map_or(0, |&index| index as u32 + 1);
        self.stages = ids.stages.len() as u32;
        self.name = Some(name);
    }

    /// Adds what has been cleared on another machine.
    pub(crate) fn merge(&mut self, other: &Progress) {
        self.cleared = self.cleared.max(other.cleared);
        self.stages = self.stages.max(other.stages);
        self.name = self.name.take().or(other.name.clone());
        self.cleared_ids.extend(other.cleared_ids.iter().cloned());
    }
}

/// Brings a profile's progress in step with the player's own campaigns, as their files have them now.
///
/// A campaign whose id comes from its file's name also takes the progress that is kept under its own name and belongs to
/// no other. That is how progress outlives a renamed file, and version 1 of the profiles.
pub(crate) fn relink(progress: &mut BTreeMap<String, Progress>, own: &[(String, CampaignIds)]) {
    let built_in: Vec<CampaignSource> = campaigns::all().collect();
    let is_built_in = |key: &str| built_in.iter().any(|campaign| campaign.name == key);
    let mut taken = Vec::new();
    for (name, ids) in own {
        let is_left_behind = |&(key, old): &(&String, &Progress)| match &old.name {
            None => key.split_whitespace().eq(name.split_whitespace()),
            Some(old_name) => {
                old_name == name && key.starts_with(ID_FROM_FILE_NAME) && own.iter().all(|(_, it)| it.campaign != *key)
            }
        };
        if ids.campaign.starts_with(ID_FROM_FILE_NAME) && !progress.contains_key(&ids.campaign) {
            let found: Vec<(String, Progress)> =
                progress.iter().filter(is_left_behind).map(|(key, old)| (key.clone(), old.clone())).collect();
            for (key, old) in found {
                progress.entry(ids.campaign.clone()).or_default().merge(&old);
                taken.push(key);
            }
        }
        if let Some(found) = progress.get_mut(&ids.campaign).filter(|_| !ids.stages.is_empty()) {
            found.record(name.clone(), ids, 0..0);
        }
    }
    // Version 1 cannot tell the game's campaign from the player's of the same name, so both keep the progress.
    progress.retain(|key, _| !taken.contains(key) || is_built_in(key));
    for campaign in built_in {
        if let Some(found) = progress.get_mut(&campaign.name).filter(|found| found.name.is_none()) {
            found.record(campaign.name.clone(), &campaign.ids(), 0..0);
        }
    }
}
