//! Which accounts a match pays and rates: only on the game's own maps, and each account in one match at a time.

use std::collections::BTreeSet;
use std::sync::{Arc, Mutex};

use powderkeg_net::AccountId;
use powderkeg_sim::Setup;
use powderkeg_sim::modes::battle::arenas::ARENAS;
use powderkeg_sim::modes::campaign::campaigns;
use powderkeg_sim::setup::{MapSource, Rules};

/// The accounts that some match counts for; clones share them.
#[derive(Clone, Default)]
pub(super) struct AccountsInPlay(Arc<Mutex<BTreeSet<AccountId>>>);

/// The accounts that one match counts for. Dropping it frees them for another.
#[derive(Default)]
pub(super) struct Stakes {
    in_play: AccountsInPlay,
    counted: BTreeSet<AccountId>,
    /// The accounts that were in another match when this one began.
    pub elsewhere: Vec<AccountId>,
}

impl AccountsInPlay {
    /// A match on a map that does not pay takes no account, since it is not rated either.
    pub fn enter(&self, accounts: BTreeSet<AccountId>, map_pays: bool) -> Stakes {
        let mut in_play = self.0.lock().unwrap_or_else(std::sync::PoisonError::into_inner);
        let (counted, elsewhere): (BTreeSet<AccountId>, BTreeSet<AccountId>) =
            accounts.into_iter().filter(|_| map_pays).partition(|&account| in_play.insert(account));
        Stakes { in_play: self.clone(), counted, elsewhere: elsewhere.into_iter().collect() }
    }
}

impl Stakes {
    pub fn pays(&self, account: AccountId) -> bool {
        self.counted.contains(&account)
    }
}

impl Drop for Stakes {
    fn drop(&mut self) {
        let mut in_play = self.in_play.0.lock().unwrap_or_else(std::sync::PoisonError::into_inner);
        self.counted.iter().for_each(|account| _ = in_play.remove(account));
    }
}

pub(super) fn is_on_the_games_maps(setup: &Setup) -> bool {
    let is_arena = |map: &MapSource| ARENAS.iter().any(|&(_, text)| text == map.text);
    match &setup.rules {
        Rules::Classic { map } => map.is_none(),
        Rules::Battle(rules) => rules.map.iter().chain(&rules.shuffled).all(is_arena),
        Rules::Campaign(rules) => campaigns::all().any(|campaign| campaign == rules.campaign),
    }
}
