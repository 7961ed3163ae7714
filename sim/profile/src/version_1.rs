//! Version 1 of the profiles has no ids and no ledgers.

use crate::id::ProfileId;
use crate::profile::Totals;
use crate::profiles::Profiles;
use crate::shop::Ware;

impl Profiles {
    /// Gives an id and a ledger to each profile that has none, or has another's as a copy made by hand does. Every
    /// running copy of the game comes to the same ones.
    pub fn migrate(&mut self) {
        for index in 0..self.all.len() {
            let (earlier, profile) = (&self.all[..index], &self.all[index]);
            if profile.id != ProfileId::default() && earlier.iter().all(|other| other.id != profile.id) {
                continue;
            }
            let spent = profile.owned.iter().filter_map(|slug| Ware::find(slug)?.price()).sum();
            let earned = profile.totals().plus(Totals { gold: spent, ..Totals::default() });
            let last_match = self.receipts.last_match().unwrap_or_default().0;
            let Totals { gold, battles_played, .. } = earned;
            let key = crate::fingerprint(&format!("{} {gold} {battles_played} {last_match}", profile.name));
            self.all[index].id = self.free_id(&profile.name);
            self.all[index].ledger = Default::default();
            if earned != Totals::default() {
                self.all[index].ledger.totals.insert(format!("{key:x}"), earned);
            }
        }
    }
}
