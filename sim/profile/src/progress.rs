//! How far a player has got in a campaign.

use std::collections::{BTreeMap, BTreeSet};

use powderkeg_sim::modes::campaign::Stars;
use powderkeg_sim::setup::{CampaignIds, Difficulty, MOST_STAGES, campaigns};
use serde::{Deserialize, Serialize};

/// How the id begins of a campaign whose file gives none, so that it is made from the file's name.
pub const ID_FROM_FILE_NAME: &str = "file-";

/// Version 1 of the profiles, and of a server's database, keeps only the two counts.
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
    /// The record of each cleared stage, by its id. One that is missing here has the default.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub best: BTreeMap<String, StageRecord>,
}

/// The best that a player has done in a stage, over all the times that they have cleared it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StageRecord {
    pub stars: Stars,
    pub hardest: Difficulty,
}

/// What a stage has earned that was cleared before there were stars or difficulties.
impl Default for StageRecord {
    fn default() -> StageRecord {
        StageRecord { stars: Stars::CLEAR, hardest: Difficulty::Normal }
    }
}

impl StageRecord {
    /// The stage has been cleared, whatever else `stars` says.
    pub(crate) fn new(stars: Stars, hardest: Difficulty) -> StageRecord {
        StageRecord { stars: if stars.has(Stars::CLEAR) { stars } else { stars.with(Stars::CLEAR) }, hardest }
    }

    /// The stars of both, and the harder difficulty.
    #[must_use]
    pub fn with(self, other: StageRecord) -> StageRecord {
        StageRecord { stars: self.stars.with(other.stars), hardest: self.hardest.max(other.hardest) }
    }
}

impl Progress {
    /// The record of each of a campaign's stages, in their order. None is a stage that has not been cleared.
    pub fn records(&self, ids: &CampaignIds) -> Vec<Option<StageRecord>> {
        let has_only_counts = self.cleared_ids.is_empty();
        // The game's campaigns have gained stages since only counts were kept. The first ones have their old numbers as ids.
        let counts_by_id = has_only_counts && built_in(&ids.campaign).is_some();
        let record = |(number, id): (u32, &String)| {
            let is_cleared = match has_only_counts {
                true if counts_by_id => id.parse().is_ok_and(|number: u32| number <= self.cleared),
                true => number <= self.cleared,
                false => self.cleared_ids.contains(id),
            };
            is_cleared.then(|| self.record_of(id))
        };
        (1..).zip(&ids.stages).map(record).collect()
    }

    fn record_of(&self, id: &str) -> StageRecord {
        self.best.get(id).copied().unwrap_or_default()
    }

    /// The record of every stage that is known by its id.
    pub fn records_by_id(&self) -> BTreeMap<String, StageRecord> {
        self.cleared_ids.iter().map(|id| (id.clone(), self.record_of(id))).collect()
    }

    /// How many stages have been cleared.
    pub fn count(&self) -> u32 {
        if self.cleared_ids.is_empty() { self.cleared } else { self.stages.min(self.cleared_ids.len() as u32) }
    }

    pub fn star_count(&self) -> u32 {
        self.count() + self.best.values().map(|record| record.stars.count().saturating_sub(1)).sum::<u32>()
    }

    /// Notes that a stage has been cleared. It takes nothing away from the stage's record.
    pub fn add(&mut self, id: &str, mut record: StageRecord) {
        if !self.cleared_ids.insert(id.to_owned()) {
            record = record.with(self.record_of(id));
        }
        match record == StageRecord::default() {
            true => self.best.remove(id),
            false => self.best.insert(id.to_owned(), record),
        };
    }

    /// Notes the stages that a match has cleared, each with its index in the campaign as it is now.
    pub(crate) fn record(&mut self, name: String, ids: &CampaignIds, won: &[(usize, StageRecord)]) {
        let before = self.cleared_stages(ids);
        // A stage that has been taken out keeps its id here, since it may be put back. A host could send ever new ones.
        if self.cleared_ids.len() > 4 * MOST_STAGES {
            self.cleared_ids.clear();
            self.best.clear();
        }
        self.cleared = 0;
        for (index, record) in before.into_iter().chain(won.iter().copied()) {
            if let Some(id) = ids.stages.get(index) {
                self.add(id, record);
                self.cleared = self.cleared.max(index as u32 + 1);
            }
        }
        self.stages = ids.stages.len() as u32;
        self.name = Some(name);
    }

    /// If `campaign` is the id of one of the game's, counts its stages as it has them now. A profile, an account or a
    /// waiting run may be from when it had fewer.
    pub fn follow_built_in(&mut self, campaign: &str) {
        if let Some(ids) = built_in(campaign) {
            self.record(campaign.to_owned(), &ids, &[]);
        }
    }

    /// Whether a campaign has as many stages as this one had, with the furthest cleared one in the same place.
    fn fits_stages_of(&self, ids: &CampaignIds) -> bool {
        let furthest = (self.cleared as usize).checked_sub(1).and_then(|index| ids.stages.get(index));
        self.stages as usize == ids.stages.len() && furthest.is_some_and(|id| self.cleared_ids.contains(id))
    }

    /// The stages that have been cleared, each with its index in the campaign.
    fn cleared_stages(&self, ids: &CampaignIds) -> Vec<(usize, StageRecord)> {
        self.records(ids).into_iter().enumerate().filter_map(|(index, record)| Some((index, record?))).collect()
    }

    /// Adds what has been cleared on another machine.
    pub(crate) fn merge(&mut self, other: &Progress) {
        self.cleared = self.cleared.max(other.cleared);
        self.stages = self.stages.max(other.stages);
        self.name = self.name.take().or(other.name.clone());
        other.records_by_id().iter().for_each(|(id, &record)| self.add(id, record));
    }
}

fn built_in(campaign: &str) -> Option<CampaignIds> {
    campaigns::all().map(|source| source.ids()).find(|ids| ids.campaign == campaign)
}

/// Brings a profile's progress in step with the player's own campaigns, as their files have them now.
///
/// A campaign whose id comes from its file's name also takes the progress that is kept under its own name and belongs to
/// no other. That is how progress outlives a renamed file, and version 1 of the profiles.
///
/// If its name has changed too, it is known by its stages. Two campaigns can share those, so that progress is only
/// copied.
pub(crate) fn relink(progress: &mut BTreeMap<String, Progress>, own: &[(String, CampaignIds)]) {
    let has_lost_its_file =
        |key: &str| key.starts_with(ID_FROM_FILE_NAME) && own.iter().all(|(_, it)| it.campaign != key);
    let mut taken = Vec::new();
    for (name, ids) in own {
        let has_its_name = |&(key, old): &(&String, &Progress)| match &old.name {
            None => key.split_whitespace().eq(name.split_whitespace()),
            Some(old_name) => old_name == name && has_lost_its_file(key),
        };
        if ids.campaign.starts_with(ID_FROM_FILE_NAME) && !progress.contains_key(&ids.campaign) {
            let by_name: Vec<(String, Progress)> =
                progress.iter().filter(has_its_name).map(|(key, old)| (key.clone(), old.clone())).collect();
            let by_stages = progress.iter().filter(|(key, old)| has_lost_its_file(key) && old.fits_stages_of(ids));
            let cleared: Vec<(usize, StageRecord)> = by_stages.flat_map(|(_, old)| old.cleared_stages(ids)).collect();
            if by_name.is_empty() && !cleared.is_empty() {
                progress.entry(ids.campaign.clone()).or_default().record(name.clone(), ids, &cleared);
            }
            for (key, old) in by_name {
                progress.entry(ids.campaign.clone()).or_default().merge(&old);
                taken.push(key);
            }
        }
        if let Some(found) = progress.get_mut(&ids.campaign).filter(|_| !ids.stages.is_empty()) {
            found.record(name.clone(), ids, &[]);
        }
    }
    // Version 1 cannot tell the game's campaign from the player's of the same name, so both keep the progress.
    progress.retain(|key, _| !taken.contains(key) || built_in(key).is_some());
    progress.iter_mut().for_each(|(campaign, found)| found.follow_built_in(campaign));
}

#[cfg(test)]
mod tests {
    use powderkeg_net::{MatchId, Payment, Reward};
    use powderkeg_sim::Seat;
    use powderkeg_sim::modes::{Achievement, Earnings};

    use super::*;
    use crate::{Change, Profile, Profiles};

    fn greenwood() -> CampaignIds {
        built_in("Greenwood").unwrap()
    }

    /// A match of Greenwood that has cleared a stage for each of these stars.
    fn won(skipped: u32, stars: &[u8], difficulty: Difficulty) -> Option<Achievement> {
        Some(Achievement::Campaign {
            name: "Greenwood".to_owned(),
            skipped,
            cleared: skipped + stars.len() as u32,
            stages: 8,
            ids: Some(greenwood().into()),
            stars: stars.iter().copied().map(Stars).collect(),
            difficulty,
        })
    }

    fn credit(profile: &mut Profile, achievement: Option<Achievement>) {
        profile.credit(Payment { achievement, ..Payment::default() });
    }

    fn stars(profile: &Profile) -> Vec<u8> {
        let records = profile.campaigns["Greenwood"].records(&greenwood());
        records.into_iter().map(|record| record.map_or(0, |record| record.stars.0)).collect()
    }

    fn hardest(profile: &Profile) -> Vec<Difficulty> {
        profile.campaigns["Greenwood"].records(&greenwood()).into_iter().flatten().map(|it| it.hardest).collect()
    }

    fn with_counts(cleared: u32) -> Profile {
        let progress = Progress { cleared, stages: 5, ..Progress::default() };
        Profile { campaigns: [("Greenwood".to_owned(), progress)].into(), ..Profile::default() }
    }

    #[test]
    fn a_stage_keeps_every_star_that_it_has_ever_given_and_its_hardest_difficulty() {
        let mut profile = Profile::default();
        credit(&mut profile, won(0, &[3, 9, 1], Difficulty::Easy));
        credit(&mut profile, won(1, &[5], Difficulty::Hard));
        credit(&mut profile, won(0, &[1, 1], Difficulty::Normal));
        assert_eq!(stars(&profile), [3, 13, 1, 0, 0, 0, 0, 0]);
        assert_eq!(hardest(&profile), [Difficulty::Normal, Difficulty::Hard, Difficulty::Easy]);
        assert_eq!(profile.campaigns["Greenwood"].star_count(), 5);
    }

    #[test]
    fn counts_from_the_time_of_five_stages_stand_for_those_stages_where_they_are_now() {
        for (cleared, expected, furthest) in [(3, [1, 1, 0, 1, 0, 0, 0, 0], 4), (5, [1, 1, 0, 1, 0, 1, 0, 1], 8)] {
            let mut profile = with_counts(cleared);
            assert_eq!(stars(&profile), expected);
            relink(&mut profile.campaigns, &[]);
            let progress = &profile.campaigns["Greenwood"];
            assert_eq!(stars(&profile), expected);
            assert_eq!((progress.cleared, progress.count(), progress.stages), (furthest, cleared, 8));
        }
        let mut profile = with_counts(3);
        credit(&mut profile, won(2, &[7], Difficulty::Easy));
        assert_eq!(stars(&profile), [1, 1, 7, 1, 0, 0, 0, 0]);
    }

    #[test]
    fn a_run_from_the_time_of_five_stages_clears_those_stages() {
        let old = r#"{ "campaign": { "name": "Greenwood", "skipped": 3, "cleared": 5, "stages": 5 } }"#;
        let mut profile = Profile::default();
        credit(&mut profile, serde_json::from_str(old).unwrap());
        assert_eq!((stars(&profile), profile.campaigns["Greenwood"].stages), (vec![0, 0, 0, 0, 0, 1, 0, 1], 8));
    }

    #[test]
    fn a_campaign_whose_name_and_file_change_together_is_known_by_its_stages() {
        let typed = |name: &str, stages: &str| {
            let stages = stages.chars().map(String::from).collect();
            (name.to_owned(), CampaignIds { campaign: format!("{ID_FROM_FILE_NAME}{name}"), stages })
        };
        let (name, ids) = typed("old", "abc");
        let record = StageRecord::new(Stars(3), Difficulty::Hard);
        let mut played = Progress::default();
        played.record(name, &ids, &[(0, record), (1, record)]);
        let after = |own: &[(String, CampaignIds)]| {
            let mut progress = BTreeMap::from([(ids.campaign.clone(), played.clone())]);
            relink(&mut progress, own);
            assert_eq!(progress[&ids.campaign], played, "the old campaign may come back");
            progress.get(&own[0].1.campaign).map(|found| found.records(&own[0].1))
        };
        assert_eq!(after(&[typed("new", "abc")]), Some(vec![Some(record), Some(record), None]));
        assert_eq!(after(&[typed("other", "axc")]), None);
        assert_eq!(after(&[typed("longer", "abcd")]), None);
        assert_eq!(after(&[typed("copy", "abc"), typed("old", "abc")]), None);
    }

    #[test]
    fn stages_that_do_not_exist_are_not_recorded() {
        let mut profile = Profile::default();
        credit(&mut profile, won(7, &[14, 255, 255], Difficulty::Normal));
        assert_eq!((stars(&profile)[7], profile.campaigns["Greenwood"].cleared_ids.len()), (15, 1));
    }

    #[test]
    fn a_star_that_was_won_with_hearts_says_so_until_it_is_won_without() {
        let mut profile = Profile::default();
        let marked = |profile: &Profile| Stars::THREE.map(|star| Stars(stars(profile)[0]).needed_assist(star));
        credit(&mut profile, won(0, &[Stars::CLEAR.with(Stars::PAR).assisted().0], Difficulty::Normal));
        assert_eq!((marked(&profile), profile.campaigns["Greenwood"].star_count()), ([true, true, false], 2));
        credit(&mut profile, won(0, &[Stars::CLEAR.0], Difficulty::Normal));
        assert_eq!((marked(&profile), profile.campaigns["Greenwood"].star_count()), ([false, true, false], 2));
    }

    #[test]
    fn an_import_adds_the_stars_of_both_sides_once() {
        let machine = |match_id: u64, achievement| {
            let earnings = Earnings { gold: 1, achievement };
            let reward = Reward::new(MatchId(match_id), Seat(0), earnings);
            let mut profiles = Profiles::default();
            profiles.apply(&profiles.chosen().to_ref(), &Change::Reward(reward, Vec::new())).unwrap();
            profiles
        };
        let mut here = machine(1, won(0, &[3, 1], Difficulty::Easy));
        let there = machine(2, won(1, &[13, 1], Difficulty::Hard));
        let there: Profiles = serde_json::from_str(&serde_json::to_string(&there).unwrap()).unwrap();
        here.import(&there);
        let once = here.clone();
        here.import(&there);
        assert_eq!((stars(&here.chosen()), &here), (vec![3, 13, 1, 0, 0, 0, 0, 0], &once));
        assert_eq!(hardest(&here.chosen()), [Difficulty::Easy, Difficulty::Hard, Difficulty::Hard]);
    }
}
