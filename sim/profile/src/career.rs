//! What lasts of a player's matches besides gold and progress: feats, statistics, cups, and the record against others.

use std::collections::{BTreeMap, BTreeSet};

use powderkeg_sim::Seat;
use powderkeg_sim::feats::{HeadToHead, MatchRecord, Total};
use serde::{Deserialize, Serialize};

use crate::id::ProfileId;

// A host or an imported file chooses these keys, so there must be limits.
const MOST_KEYS: usize = 200;
pub(crate) const MOST_CUPS: usize = 64;
/// The most people of other machines against whom a record is kept.
const MOST_NAMED_RIVALS: usize = 64;

/// Another player, as a machine knows them.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "String", from = "String")]
pub enum Rival {
    Profile(ProfileId),
    /// Someone at another machine, of whom only a name is known.
    Named(String),
}

/// Who sits in each seat of a match. Bots and strangers are None.
pub type Seated = Vec<Option<Rival>>;

/// A cup, and the people who have last won it: as `Rival`s where it is saved, and by their names where it is shown.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HeldCup<Holder> {
    pub name: String,
    pub holders: Vec<Holder>,
}

impl From<Rival> for String {
    fn from(rival: Rival) -> String {
        match rival {
            Rival::Profile(ProfileId(id)) => id.to_string(),
            Rival::Named(name) => format!("@{name}"),
        }
    }
}

impl From<String> for Rival {
    fn from(key: String) -> Rival {
        match key.parse() {
            Ok(id) => Rival::Profile(ProfileId(id)),
            Err(_) => Rival::Named(key.strip_prefix('@').unwrap_or(&key).to_owned()),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Career {
    /// The slugs of the feats that have been won in play. [`crate::Profile::has_feat`] knows of the others too.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub feats: BTreeSet<String>,
    /// The keys of the things that count toward a collection, such as `goal.crown`.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub collected: BTreeSet<String>,
    pub counts: Counts,
}

/// The part of a career that adds up.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Counts {
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub statistics: BTreeMap<String, u32>,
    /// How often each cup has been won, by its id.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub cups: BTreeMap<String, u32>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub rivals: BTreeMap<Rival, HeadToHead>,
}

impl Total for Counts {
    fn add(&mut self, more: &Counts) {
        add_within(&mut self.statistics, &more.statistics, MOST_KEYS, |_| true);
        add_within(&mut self.cups, &more.cups, MOST_CUPS, |_| true);
        add_within(&mut self.rivals, &more.rivals, MOST_NAMED_RIVALS, |rival| matches!(rival, Rival::Named(_)));
    }

    fn raise_to(&mut self, now: &Counts) -> Counts {
        Counts {
            statistics: self.statistics.raise_to(&now.statistics),
            cups: self.cups.raise_to(&now.cups),
            rivals: self.rivals.raise_to(&now.rivals),
        }
    }
}

/// Takes no new key for which `is_limited` holds, once there are `most` of those.
fn add_within<K: Clone + Ord, V: Total>(
    counts: &mut BTreeMap<K, V>,
    more: &BTreeMap<K, V>,
    most: usize,
    is_limited: impl Fn(&K) -> bool,
) {
    for (key, more) in more {
        if counts.contains_key(key) || !is_limited(key) || counts.keys().filter(|key| is_limited(key)).count() < most {
            counts.entry(key.clone()).or_default().add(more);
        }
    }
}

impl Counts {
    /// The same counts, with each profile among the rivals as `translate` gives it. Those that it gives none for are left out.
    pub(crate) fn translated(&self, translate: impl Fn(ProfileId) -> Option<ProfileId>) -> Counts {
        let rivals = self.rivals.iter().filter_map(|(rival, &record)| Some((rival.translated(&translate)?, record)));
        Counts { rivals: rivals.collect(), ..self.clone() }
    }
}

impl Rival {
    pub(crate) fn translated(&self, translate: impl Fn(ProfileId) -> Option<ProfileId>) -> Option<Rival> {
        if let Rival::Profile(id) = *self { translate(id).map(Rival::Profile) } else { Some(self.clone()) }
    }
}

impl Career {
    /// Adds what is new in a seat's record of a match, and returns what that adds to the counts.
    pub fn add_match(&mut self, new: &MatchRecord, seat: Seat, seated: &[Option<Rival>]) -> Counts {
        self.add_finds(&new.feats, &new.collected);
        let won = new.cup.iter().filter(|cup| cup.winners.contains(&seat));
        let met = seated.iter().zip(new.against).filter(|(_, record)| *record != HeadToHead::default());
        let more = Counts {
            statistics: new.statistics.clone(),
            cups: won.map(|cup| (cup.id.clone(), 1)).collect(),
            rivals: met.filter_map(|(rival, record)| Some((rival.clone()?, record))).collect(),
        };
        self.counts.add(&more);
        more
    }

    pub(crate) fn add_finds(&mut self, feats: &BTreeSet<String>, collected: &BTreeSet<String>) {
        for (own, more) in [(&mut self.feats, feats), (&mut self.collected, collected)] {
            let room = MOST_KEYS.saturating_sub(own.len());
            own.extend((more - own).into_iter().take(room));
        }
    }

    pub(crate) fn is_empty(&self) -> bool {
        *self == Career::default()
    }
}

#[cfg(test)]
mod tests {
    use powderkeg_net::{MatchId, Reward};
    use powderkeg_sim::feats::CupResult;

    use super::*;
    use crate::{Change, Profiles, Ware};

    fn change(profiles: &mut Profiles, name: &str, change: Change) {
        let deleted = profiles.deleted.iter().find(|profile| profile.name == name).cloned();
        profiles.apply(&deleted.unwrap_or_else(|| profiles.named_or_new(name)).to_ref(), &change).unwrap();
    }

    /// Pays both seats of a cup, twice over. The winner also wins the feat whose prize is the melon.
    fn play(profiles: &mut Profiles, match_id: u64, winner: &str, loser: &str) {
        let seated = [winner, loser].map(|name| Some(Rival::Profile(profiles.named_or_new(name).id))).to_vec();
        for (seat, name) in [(0, winner), (1, loser)].repeat(2) {
            let mut reward = Reward::new(MatchId(match_id), Seat(seat), Default::default());
            reward.record.cup =
                Some(CupResult { id: "jug".to_owned(), name: "Jug".to_owned(), winners: vec![Seat(0)] });
            if seat == 0 {
                reward.record.against[1].ahead = 1;
                reward.record.statistics.insert("knockouts".to_owned(), 3);
                reward.record.feats.insert("chain".to_owned());
            } else {
                reward.record.against[0].behind = 1;
            }
            change(profiles, name, Change::Reward(reward, seated.clone()));
        }
    }

    /// The name of each rival that shows, with the Battles won and lost against them.
    fn record(profiles: &Profiles, name: &str) -> Vec<(String, u32, u32)> {
        let rivals = profiles.named(name).unwrap().career.counts.rivals.iter();
        rivals.filter_map(|(rival, it)| Some((profiles.name_of(rival)?.to_owned(), it.ahead, it.behind))).collect()
    }

    #[test]
    fn a_record_and_a_cup_follow_a_profile_that_is_renamed_deleted_and_brought_back() {
        let mut profiles = Profiles::default();
        play(&mut profiles, 1, "Ada", "Bo");
        play(&mut profiles, 2, "Bo", "Ada");
        change(&mut profiles, "Bo", Change::Rename("Bob".to_owned()));
        change(&mut profiles, "Bob", Change::Delete);
        assert!(record(&profiles, "Ada").is_empty() && profiles.cup_holders()["jug"].holders.is_empty());
        change(&mut profiles, "Bob", Change::Restore);
        assert_eq!(record(&profiles, "Ada"), [("Bob".to_owned(), 1, 1)]);
        assert_eq!(profiles.cup_holders()["jug"].holders, ["Bob"]);
        assert_eq!(serde_json::from_value::<Profiles>(serde_json::json!(profiles)).unwrap(), profiles);
    }

    #[test]
    fn a_new_profile_with_an_erased_ones_name_inherits_nothing() {
        let mut profiles = Profiles::default();
        play(&mut profiles, 1, "Bo", "Ada");
        [Change::Delete, Change::Erase, Change::Create].into_iter().for_each(|it| change(&mut profiles, "Bo", it));
        assert!(record(&profiles, "Ada").is_empty() && profiles.cup_holders().is_empty());
    }

    #[test]
    fn imports_to_and_fro_count_each_match_once_whatever_the_ids() {
        let (mut desktop, mut browser) = (Profiles::default(), Profiles::default());
        play(&mut desktop, 1, "Ada", "Robert");
        change(&mut desktop, "Robert", Change::Rename("Bo".to_owned()));
        play(&mut browser, 2, "Bo", "Ada");
        assert_ne!(desktop.named("Bo").unwrap().id, browser.named("Bo").unwrap().id);
        browser.import(&desktop);
        play(&mut desktop, 3, "Ada", "Bo");
        for _ in 0..2 {
            desktop.import(&browser);
            browser.import(&desktop);
        }
        for profiles in [&desktop, &browser] {
            assert_eq!(record(profiles, "Ada"), [("Bo".to_owned(), 2, 1)]);
            assert_eq!(record(profiles, "Bo"), [("Ada".to_owned(), 1, 2)]);
            let counts = &profiles.named("Ada").unwrap().career.counts;
            assert_eq!((counts.statistics["knockouts"], counts.cups["jug"]), (6, 2));
        }
        assert_eq!([&desktop, &browser].map(|it| it.cup_holders()["jug"].holders.concat()), ["Ada", "Bo"]);
    }

    #[test]
    fn a_prize_cannot_be_bought_comes_with_its_feat_and_moves_with_an_import() {
        let (mut profiles, melon) = (Profiles::default(), Ware::find("melon").unwrap());
        play(&mut profiles, 1, "Ada", "Bo");
        for name in ["Ada", "Bo"] {
            change(&mut profiles, name, Change::Buy(melon));
            change(&mut profiles, name, Change::Wear(melon, true));
        }
        let mut imported = Profiles::default();
        imported.import(&profiles);
        for all in [&profiles.all, &imported.all] {
            let has = all.iter().map(|it| (it.owns(melon), melon.is_worn(&it.outfit), it.owned.len()));
            assert_eq!(has.collect::<Vec<_>>(), [(true, true, 0), (false, false, 0)]);
        }
        assert_eq!(imported.cup_holders()["jug"].holders, ["Ada"]);
    }

    #[test]
    fn a_host_cannot_fill_a_career_without_end() {
        let mut career = Career::default();
        for number in 0..1000 {
            let (key, mut record) = (number.to_string(), MatchRecord::default());
            record.against[1].ahead = 1;
            record.feats.insert(key.clone());
            record.statistics.insert(key.clone(), u32::MAX);
            record.cup = Some(CupResult { id: key.clone(), name: key.clone(), winners: vec![Seat(0)] });
            career.add_match(&record, Seat(0), &[None, Some(Rival::Named(key))]);
        }
        let Counts { statistics, cups, rivals } = &career.counts;
        let sizes = [career.feats.len(), statistics.len(), cups.len(), rivals.len()];
        assert_eq!(sizes, [MOST_KEYS, MOST_KEYS, MOST_CUPS, MOST_NAMED_RIVALS]);
    }
}
