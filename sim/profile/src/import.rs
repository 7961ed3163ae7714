//! Merges the profiles of another machine, or of an earlier day, into this one's.

use std::collections::BTreeMap;

use powderkeg_sim::feats::Total;

use crate::career::HeldCup;
use crate::id::ProfileId;
use crate::profile::{MOST_CAMPAIGNS, Profile};
use crate::profiles::Profiles;
use crate::shop::{WARES, Ware};

impl Profiles {
    /// Importing the same again changes nothing. Returns how many profiles there was no room for.
    ///
    /// Two profiles are the same player's if their ledgers have an entry in common, or else if their names are the same.
    pub fn import(&mut self, other: &Profiles) -> usize {
        self.receipts.merge(&other.receipts);
        let mut left_out = 0;
        // The id here of each of their profiles.
        let mut ids = BTreeMap::new();
        for theirs in &other.all {
            let is_related = |ours: &Profile| ours.is_related_to(theirs);
            let is_spoken_for = |ours: &Profile| other.all.iter().any(|it| ours.is_related_to(it));
            // Someone who imports a profile that they have deleted wants it back.
            if let Some(index) = self.deleted.iter().position(is_related).filter(|_| !self.all.iter().any(is_related)) {
                if self.push(self.deleted[index].clone()).is_err() {
                    left_out += 1;
                    continue;
                }
                self.deleted.remove(index);
            }
            let namesake = || self.all.iter().position(|ours| ours.name == theirs.name && !is_spoken_for(ours));
            match self.all.iter().position(is_related).or_else(namesake) {
                Some(index) => {
                    self.all[index].merge(theirs);
                    ids.insert(theirs.id, self.all[index].id);
                }
                None if theirs.is_blank() && self.named(&theirs.name).is_some() => {}
                None => {
                    let mut new =
                        Profile { id: self.free_id(&theirs.name), name: theirs.name.clone(), ..Profile::default() };
                    new.merge(theirs);
                    new.gold = theirs.gold;
                    let id = new.id;
                    match self.push(new) {
                        Ok(()) => _ = ids.insert(theirs.id, id),
                        Err(_) => left_out += 1,
                    }
                }
            }
        }
        self.import_counts(other, &ids);
        left_out
    }

    /// Counts name other profiles, so they are merged once each of those has its id here. A cup that is held here stays so.
    fn import_counts(&mut self, other: &Profiles, ids: &BTreeMap<ProfileId, ProfileId>) {
        let translate = |id: ProfileId| ids.get(&id).copied();
        for theirs in &other.all {
            let Some(ours) = self.all.iter_mut().find(|ours| Some(ours.id) == translate(theirs.id)) else { continue };
            for (key, counts) in &theirs.ledger.counts {
                let counts = counts.translated(|id| translate(id).filter(|&id| id != ours.id));
                ours.career.counts.add(&ours.ledger.counts.entry(key.clone()).or_default().raise_to(&counts));
            }
        }
        for (id, cup) in &other.cup_holders {
            if !self.cup_holders.contains_key(id) {
                let holders = cup.holders.iter().filter_map(|holder| holder.translated(translate)).collect();
                self.hand_cup(id.clone(), HeldCup { name: cup.name.clone(), holders });
            }
        }
    }

    /// The profile here that one of another machine has been imported into, if that had earned anything.
    pub fn counterpart(&self, theirs: &Profile) -> Option<&Profile> {
        self.all.iter().find(|ours| ours.is_related_to(theirs))
    }
}

impl Profile {
    fn is_related_to(&self, other: &Profile) -> bool {
        self.ledger.totals.keys().any(|key| other.ledger.totals.contains_key(key))
    }

    /// A ware that only they have bought is paid for here too, as far as the gold goes.
    fn merge(&mut self, theirs: &Profile) {
        for (key, &total) in &theirs.ledger.totals {
            let known = self.ledger.totals.entry(key.clone()).or_default();
            let more = total.above(*known);
            *known = known.plus(more);
            self.add(more);
        }
        // Like the outfit, these are taken only by a profile that has none of its own.
        if self.strength == Default::default() {
            self.strength = theirs.strength;
        }
        if self.classic_assist == 0 && self.classic.is_empty() {
            self.classic_assist = theirs.classic_assist;
        }
        theirs.puzzles.iter().for_each(|(id, &gold)| self.solve_puzzle(id, gold));
        let is_undressed = self.outfit == Default::default();
        let new_wares: Vec<&Ware> = WARES.iter().filter(|ware| theirs.owns(ware) && !self.owns(ware)).collect();
        for ware in new_wares {
            if let Some(price) = ware.price() {
                self.gold = self.gold.saturating_sub(price);
                self.owned.push(ware.slug.to_owned());
            }
            if is_undressed && ware.is_worn(&theirs.outfit) {
                ware.set_worn(&mut self.outfit, true);
            }
        }
        self.daily.merge(&theirs.daily);
        self.career.add_finds(&theirs.career.feats, &theirs.career.collected);
        theirs.met.iter().for_each(|key| self.meet(key));
        theirs.lessons.iter().for_each(|id| self.finish_lesson(id));
        for &score in &theirs.classic {
            let times = |profile: &Profile| profile.classic.iter().filter(|&&other| other == score).count();
            if times(self) < times(theirs) {
                self.add_score(score);
            }
        }
        for (id, progress) in &theirs.campaigns {
            if self.campaigns.len() < MOST_CAMPAIGNS || self.campaigns.contains_key(id) {
                self.campaigns.entry(id.clone()).or_default().merge(progress);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use powderkeg_net::{MatchId, Reward};
    use powderkeg_sim::Seat;
    use powderkeg_sim::modes::Earnings;

    use crate::profiles::{Change, Profiles};

    /// `gold` is the match's total so far.
    fn earn(profiles: &mut Profiles, match_id: u64, gold: u32) {
        let earnings = Earnings { gold, achievement: None };
        let reward = Reward::new(MatchId(match_id), Seat(0), earnings);
        profiles.apply(&profiles.chosen().to_ref(), &Change::Reward(reward, Vec::new())).unwrap();
    }

    #[test]
    fn a_first_run_that_is_continued_on_another_machine_loses_no_later_gold() {
        let (mut browser, mut desktop) = (Profiles::default(), Profiles::default());
        earn(&mut browser, 1, 10);
        desktop.import(&browser);
        earn(&mut desktop, 1, 30);
        earn(&mut desktop, 2, 100);
        earn(&mut browser, 3, 1000);
        desktop.import(&browser);
        browser.import(&desktop);
        assert_eq!([browser.chosen().gold, desktop.chosen().gold], [1130; 2]);
    }
}
