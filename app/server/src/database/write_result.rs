//! What the database reports back to a room.

use powderkeg_net::AccountId;
use powderkeg_sim::feats::Feat;

/// The outcome of saving a reward or a match.
pub enum WriteResult {
    /// The gold that has just been paid, and the account's new total.
    Paid { gold: u32, total: u64 },
    /// A feat that the account has not had before.
    Feat(&'static Feat),
    /// An account's new rating, and by how much it has moved.
    Rated { account: AccountId, rating: i64, change: i64 },
    /// The write is queued until the disk works, and is reported again once it is saved.
    Delayed,
}
