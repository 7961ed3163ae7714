//! All the profiles of one machine, and the changes that can be made to them.

use powderkeg_net::{Receipts, Reward};
use powderkeg_sim::setup::{CampaignIds, LONGEST_NAME};
use serde::{Deserialize, Serialize};

use crate::profile::{Profile, ProfileId, ProfileRef};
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
    /// Pays the part of a reward that has not been paid yet.
    Reward(Reward),
    /// Pays nothing, but notes that this reward was paid long ago.
    RestoreReceipt(Reward),
    /// Buys a ware and puts it on, if the profile can afford it.
    Buy(&'static Ware),
    /// Puts an owned ware on, or takes it off.
    Wear(&'static Ware, bool),
    /// Sets the hearts that the profile plays Classic with.
    ClassicAssist(u8),
    /// Notes that the caption with this key has been read.
    Meet(String),
    /// Notes that the lesson with this id is done.
    FinishLesson(&'static str),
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
}

/// Why a profile cannot be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ProfileError {
    #[error("There are {MOST_PROFILES} profiles, and no room for another")]
    TooMany,
}

/// What the person with this index at a machine is called until they type a name.
pub fn stock_name(index: usize) -> String {
    if index == 0 { "Player".to_owned() } else { format!("Player {}", index + 1) }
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
            (_, Some(index), Change::Erase) => _ = self.deleted.remove(index),
            (_, Some(index), Change::Reward(reward)) => pay(&mut self.deleted[index], &mut self.receipts, reward),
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
                self.deleted.truncate(MOST_DELETED);
            }
            Change::Meet(ref key) => profile.meet(key),
            Change::Choose => self.all[..=index].rotate_right(1),
            Change::Reward(ref reward) => pay(profile, &mut self.receipts, reward),
            Change::Buy(ware) if !profile.owns(ware) && profile.gold >= ware.price => {
                profile.gold -= ware.price;
                profile.owned.push(ware.slug.to_owned());
                ware.set_worn(&mut profile.outfit, true);
            }
            Change::Wear(ware, on) if profile.owns(ware) => ware.set_worn(&mut profile.outfit, on),
            Change::ClassicAssist(level) => profile.classic_assist = level,
            Change::FinishLesson(id) => profile.finish_lesson(id),
            Change::Create
            | Change::Restore
            | Change::Erase
            | Change::RestoreReceipt(_)
            | Change::Buy(_)
            | Change::Wear(..) => {}
        }
    }

    /// Brings everyone's progress in step with the player's own campaigns, which are given by their names and ids.
    pub fn relink(&mut self, own: &[(String, CampaignIds)]) {
        for profile in self.all.iter_mut().chain(&mut self.deleted) {
            progress::relink(&mut profile.campaigns, own);
        }
    }
}

fn pay(profile: &mut Profile, receipts: &mut Receipts, reward: &Reward) {
    let before = profile.totals();
    profile.credit(receipts.redeem(reward));
    let earned = profile.totals().above(before);
    let key = profile.ledger.key_for(reward);
    let total = profile.ledger.totals.entry(key).or_default();
    *total = total.plus(earned);
}
