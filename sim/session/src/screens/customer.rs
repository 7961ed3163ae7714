//! The profile or account that the shop, the feats and the records are opened for.

use crate::profile::account::Account;
use crate::profile::{Profile, ProfileRef, Ware};
use crate::screen::Context;
use crate::server::Query;

/// Whose gold and wares, or feats and records, a screen shows.
#[derive(Debug, PartialEq)]
pub(crate) enum Customer {
    Profile(ProfileRef),
    /// The account on the server.
    Account,
}

impl Customer {
    pub(super) fn profile(&self, context: &Context<'_>) -> Profile {
        match self {
            Customer::Profile(who) => context.data.profile(who),
            Customer::Account => context.account().map(Account::profile).unwrap_or_default(),
        }
    }

    pub(super) fn queries(&self) -> &'static [Query] {
        if *self == Customer::Account { &[Query::Account] } else { &[] }
    }

    /// The ware that a result has said they can buy.
    pub(super) fn promised(&self, context: &Context<'_>) -> Option<&'static Ware> {
        self.profile(context).prospect().filter(|prospect| prospect.short == 0).map(|prospect| prospect.ware)
    }
}
