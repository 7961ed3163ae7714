//! Which accounts a match pays and rates: only on the game's own maps, and each account in one match at a time.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use powderkeg_net::AccountId;

/// The match that each account is paid in now; clones share them.
#[derive(Clone, Default)]
pub(super) struct AccountsInPlay(Arc<Mutex<BTreeMap<AccountId, Claim>>>);

struct Claim {
    /// The number of the match's room.
    room: u64,
    /// The player has forfeited that match, so the next one that they begin takes its place.
    is_given_up: bool,
}

/// The accounts that one match counts for. Dropping it frees them for another.
#[derive(Default)]
pub(super) struct MatchAccounts {
    in_play: AccountsInPlay,
    room: u64,
    /// The accounts that were free when they entered the match.
    pub counted: BTreeSet<AccountId>,
    /// The accounts that were in another match then.
    pub elsewhere: Vec<AccountId>,
}

impl AccountsInPlay {
    fn claims(&self) -> MutexGuard<'_, BTreeMap<AccountId, Claim>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The accounts of a new match, which nobody has entered yet.
    pub fn begin_match(&self, room: u64) -> MatchAccounts {
        MatchAccounts { in_play: self.clone(), room, counted: BTreeSet::new(), elsewhere: Vec::new() }
    }
}

impl MatchAccounts {
    /// Enters the accounts that begin the match, or a latecomer's.
    pub fn enter(&mut self, accounts: &BTreeSet<AccountId>) {
        let mut claims = self.in_play.claims();
        let (free, elsewhere): (Vec<AccountId>, Vec<AccountId>) =
            accounts.iter().partition(|account| claims.get(account).is_none_or(|claim| claim.is_given_up));
        claims.extend(free.iter().map(|&account| (account, Claim { room: self.room, is_given_up: false })));
        self.counted.extend(free);
        self.elsewhere.extend(elsewhere);
    }

    pub fn pays(&self, account: AccountId) -> bool {
        self.in_play.claims().get(&account).is_some_and(|claim| claim.room == self.room)
    }

    /// `staying` are the accounts that have not forfeited the match.
    pub fn note_forfeits(&self, staying: &BTreeSet<AccountId>) {
        let mut claims = self.in_play.claims();
        for account in &self.counted {
            if let Some(claim) = claims.get_mut(account).filter(|claim| claim.room == self.room) {
                claim.is_given_up = !staying.contains(account);
            }
        }
    }
}

impl Drop for MatchAccounts {
    fn drop(&mut self) {
        self.in_play.claims().retain(|_, claim| claim.room != self.room);
    }
}
