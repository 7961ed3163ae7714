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
pub(super) struct Stakes {
    in_play: AccountsInPlay,
    room: u64,
    /// The accounts that were free when the match began.
    pub counted: BTreeSet<AccountId>,
    /// The accounts that were in another match then.
    pub elsewhere: Vec<AccountId>,
}

impl AccountsInPlay {
    fn claims(&self) -> MutexGuard<'_, BTreeMap<AccountId, Claim>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn enter(&self, room: u64, accounts: &BTreeSet<AccountId>) -> Stakes {
        let mut claims = self.claims();
        let (free, elsewhere): (Vec<AccountId>, Vec<AccountId>) =
            accounts.iter().partition(|account| claims.get(account).is_none_or(|claim| claim.is_given_up));
        claims.extend(free.iter().map(|&account| (account, Claim { room, is_given_up: false })));
        Stakes { in_play: self.clone(), room, counted: free.into_iter().collect(), elsewhere }
    }
}

impl Stakes {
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

impl Drop for Stakes {
    fn drop(&mut self) {
        self.in_play.claims().retain(|_, claim| claim.room != self.room);
    }
}
