//! All the profiles of one machine, and the changes that can be made to them.

use std::collections::BTreeMap;

use powderkeg_net::stock_name;
use powderkeg_net::{Receipts, Reward};
use powderkeg_sim::feats::{CupResult, Total};
use powderkeg_sim::setup::{CampaignIds, LONGEST_NAME};
use powderkeg_words::{Text, text};
use serde::{Deserialize, Serialize};

use crate::career::{HeldCup, MOST_CUPS, Rival, Seated};
use crate::daily::DailyRun;
use crate::id::{ProfileId, ProfileRef};
use crate::profile::Profile;
use crate::shop::Ware;
use crate::{fingerprint, progress};

pub const MOST_PROFILES: usize = 64;
/// How many deleted profiles can be brought back.
pub const MOST_DELETED: usize = 256;

/// One change to a profile, for [`Profiles::apply`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Change {
    /// Creates the profile if it is missing, and changes nothing else.
    Create,
    /// Makes this the profile of the first person at the machine.
    Choose,
    /// Renames the profile, unless the new name is taken.
    Rename(String),
    /// Moves the profile among the deleted ones, where it still receives what it earns.
    Delete,
    Restore,
    /// Removes a deleted profile for good.
    Erase,
    /// Pays the part of a reward that has not been paid yet. The record against the others is kept for those who are seated.
    Reward(Reward, Seated),
    /// Pays nothing, but notes that this reward was paid long ago.
    RestoreReceipt(Reward),
    /// Buys a ware and puts it on, if the profile can afford it.
    Buy(&'static Ware),
    /// Puts an owned ware on, or takes it off.
    Wear(&'static Ware, bool),
    /// Sets the hearts that the profile plays Classic with.
    ClassicAssist(u8),
    /// Notes a run of today's challenge.
    FinishDaily(DailyRun),
    /// Notes that the caption with this key has been read.
    Meet(String),
    /// Notes that the lesson with this id is done.
    FinishLesson(&'static str),
    /// Notes that the puzzle with this id is solved, and pays so much gold if that is new.
    SolvePuzzle(String, u32),
}

/// All the profiles on one machine, as they are saved. Modify them with [`Profiles::apply`].
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Profiles {
    /// The profiles, with the chosen one first. No two have the same name.
    #[serde(rename = "profiles")]
    pub all: Vec<Profile>,
    /// The profiles that can be brought back, the latest first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub deleted: Vec<Profile>,
    /// What has been paid of each reward. Receipts belong to the machine, so that rejoining a match under another
    /// profile pays nothing twice.
    #[serde(default, skip_serializing_if = "Receipts::is_empty")]
    pub(crate) receipts: Receipts,
    /// The cups that have been played from this machine and won by people, by their ids.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub(crate) cup_holders: BTreeMap<String, HeldCup<Rival>>,
}

/// Why a profile cannot be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", Text::from(self))]
pub enum ProfileError {
    TooMany,
}

impl From<&ProfileError> for Text {
    fn from(error: &ProfileError) -> Text {
        match error {
            ProfileError::TooMany => text!("store-many-profiles", most = MOST_PROFILES),
        }
    }
}

impl Profiles {
    pub fn get(&self, id: ProfileId) -> Option<&Profile> {
        self.all.iter().find(|profile| profile.id == id)
    }

    pub fn named(&self, name: &str) -> Option<&Profile> {
        self.all.iter().find(|profile| profile.name == name)
    }

    /// The profile with this name, or else a blank one that its first change creates.
    pub fn named_or_new(&self, name: &str) -> Profile {
        let new = || Profile { id: self.free_id(name), name: name.to_owned(), ..Profile::default() };
        self.named(name).cloned().unwrap_or_else(new)
    }

    /// The profile of the first person at the machine.
    pub fn chosen(&self) -> Profile {
        self.all.first().cloned().unwrap_or_else(|| self.named_or_new(&stock_name(0)))
    }

    /// It is made from the name, so that two running copies which create the same profile agree on its id.
    pub(crate) fn free_id(&self, name: &str) -> ProfileId {
        let mut ids = (0..).map(|step| ProfileId((fingerprint(name) as u32).wrapping_add(step)));
        let is_free = |id: &ProfileId| self.all.iter().chain(&self.deleted).all(|profile| profile.id != *id);
        ids.find(|id| *id != ProfileId::default() && is_free(id)).expect("the ids outlast the profiles")
    }

    /// Fails if the name is new and there is no room for another profile.
    pub fn check_room_for(&self, name: &str) -> Result<(), ProfileError> {
        if self.named(name).is_some() { Ok(()) } else { self.check_room() }
    }

    fn check_room(&self) -> Result<(), ProfileError> {
        if self.all.len() < MOST_PROFILES { Ok(()) } else { Err(ProfileError::TooMany) }
    }

    /// Adds a profile at the end. If its name is taken, it gets a number.
    pub(crate) fn push(&mut self, mut profile: Profile) -> Result<(), ProfileError> {
        self.check_room()?;
        let start = |letters: usize| profile.name.chars().take(letters).collect::<String>();
        let numbered = (2..).map(|number: u32| format!("{} {number}", start(LONGEST_NAME - 3)));
        let free = [start(LONGEST_NAME)].into_iter().chain(numbered).find(|name| self.named(name).is_none());
        profile.name = free.expect("the numbers outlast the profiles");
        self.all.push(profile);
        Ok(())
    }

    /// Applies a change to a profile, which is created first if it does not exist. After an error nothing has changed.
    pub fn apply(&mut self, who: &ProfileRef, change: &Change) -> Result<(), ProfileError> {
        let index_in = |list: &[Profile]| list.iter().position(|profile| profile.id == who.id);
        match (index_in(&self.all), index_in(&self.deleted), change) {
            (_, _, Change::RestoreReceipt(paid)) => self.receipts.restore(paid),
            (_, Some(index), Change::Restore) => {
                self.push(self.deleted[index].clone())?;
                self.deleted.remove(index);
            }
            (_, Some(index), Change::Erase) => self.erase(index),
            (_, Some(_), Change::Reward(reward, seated)) => self.pay(who.id, reward, seated),
            (_, Some(_), _) | (None, None, Change::Delete | Change::Restore | Change::Erase) => {}
            (Some(index), None, _) => self.change(index, change),
            (None, None, _) => {
                self.push(Profile { id: who.id, name: who.name.clone(), ..Profile::default() })?;
                self.change(self.all.len() - 1, change);
            }
        }
        Ok(())
    }

    fn change(&mut self, index: usize, change: &Change) {
        let is_taken = matches!(change, Change::Rename(to) if self.named(to).is_some());
        let profile = &mut self.all[index];
        match *change {
            Change::Rename(_) if is_taken => {}
            Change::Rename(ref to) => profile.name.clone_from(to),
            Change::Delete => {
                self.deleted.insert(0, self.all.remove(index));
                (MOST_DELETED..self.deleted.len()).rev().for_each(|index| self.erase(index));
            }
            Change::FinishDaily(ref run) => profile.daily.add(run),
            Change::Meet(ref key) => profile.meet(key),
            Change::Choose => self.all[..=index].rotate_right(1),
            Change::Reward(ref reward, ref seated) => self.pay(self.all[index].id, reward, seated),
            Change::Buy(ware)
                if let Some(price) = ware.price().filter(|&it| it <= profile.gold && !profile.owns(ware)) =>
            {
                profile.gold -= price;
                profile.owned.push(ware.slug.to_owned());
                ware.set_worn(&mut profile.outfit, true);
            }
            Change::Wear(ware, on) if profile.owns(ware) => ware.set_worn(&mut profile.outfit, on),
            Change::ClassicAssist(level) => profile.classic_assist = level,
            Change::FinishLesson(id) => profile.finish_lesson(id),
            Change::SolvePuzzle(ref id, gold) => profile.solve_puzzle(id, gold),
            Change::Create
            | Change::Restore
            | Change::Erase
            | Change::RestoreReceipt(_)
            | Change::Buy(_)
            | Change::Wear(..) => {}
        }
    }

    fn pay(&mut self, id: ProfileId, reward: &Reward, seated: &[Option<Rival>]) {
        let Some(profile) = self.all.iter_mut().chain(&mut self.deleted).find(|it| it.id == id) else { return };
        let payment = self.receipts.redeem(reward);
        let (before, cup) = (profile.totals(), payment.record.cup.clone());
        let counted = profile.career.add_match(&payment.record, reward.seat, seated);
        profile.credit(payment);
        let earned = profile.totals().above(before);
        let key = profile.ledger.key_for(reward);
        if counted != Default::default() {
            profile.ledger.counts.entry(key.clone()).or_default().add(&counted);
        }
        let total = profile.ledger.totals.entry(key).or_default();
        *total = total.plus(earned);
        if let Some(CupResult { id, name, winners }) = cup {
            let holders = winners.iter().filter_map(|seat| seated.get(seat.index())?.clone()).collect();
            self.hand_cup(id, HeldCup { name, holders });
        }
    }

    /// A cup stays with its holders until other people win it.
    pub(crate) fn hand_cup(&mut self, id: String, cup: HeldCup<Rival>) {
        if !cup.holders.is_empty() && (self.cup_holders.len() < MOST_CUPS || self.cup_holders.contains_key(&id)) {
            self.cup_holders.insert(id, cup);
        }
    }

    /// Removes a deleted profile, and all records against it. A later one may get its id.
    fn erase(&mut self, index: usize) {
        let erased = Rival::Profile(self.deleted.remove(index).id);
        for profile in self.all.iter_mut().chain(&mut self.deleted) {
            let counts = profile.ledger.counts.values_mut().chain([&mut profile.career.counts]);
            counts.for_each(|counts| _ = counts.rivals.remove(&erased));
        }
        self.cup_holders.values_mut().for_each(|cup| cup.holders.retain(|holder| *holder != erased));
        self.cup_holders.retain(|_, cup| !cup.holders.is_empty());
    }

    /// None for a profile that has been deleted.
    pub fn name_of<'a>(&'a self, rival: &'a Rival) -> Option<&'a str> {
        match rival {
            Rival::Profile(id) => self.get(*id).map(|profile| profile.name.as_str()),
            Rival::Named(name) => Some(name),
        }
    }

    /// The cups that are held, by their ids.
    pub fn cup_holders(&self) -> BTreeMap<String, HeldCup<String>> {
        let named = |cup: &HeldCup<Rival>| HeldCup {
            name: cup.name.clone(),
            holders: cup.holders.iter().filter_map(|holder| self.name_of(holder)).map(str::to_owned).collect(),
        };
        self.cup_holders.iter().map(|(id, cup)| (id.clone(), named(cup))).collect()
    }

    /// Brings everyone's progress in step with the player's own campaigns, which are given by their names and ids.
    pub fn relink(&mut self, own: &[(String, CampaignIds)]) {
        for profile in self.all.iter_mut().chain(&mut self.deleted) {
            progress::relink(&mut profile.campaigns, own);
        }
    }
}
