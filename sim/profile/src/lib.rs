//! Players' profiles: their gold, wares and records, none of which affect the rules. Profiles are modified only through
//! a [`Change`], so that a store can apply it on top of whatever another running copy of the game has saved.
//!
//! This crate serves Powderkeg's programs and has no stable interface.

pub mod account;
mod career;
mod daily;
mod id;
mod import;
mod profile;
mod profiles;
mod progress;
mod prospect;
mod puzzles;
mod shop;
mod version_1;

pub use career::{Career, Counts, HeldCup, Rival, Seated};
pub use daily::{Dailies, DailyRun};
pub use id::{ProfileId, ProfileRef};
pub use powderkeg_net::stock_name;
pub use profile::{HighScore, Profile};
pub use profiles::{Change, MOST_DELETED, MOST_PROFILES, ProfileError, Profiles};
pub use progress::{ID_FROM_FILE_NAME, Progress, StageRecord};
pub use prospect::Prospect;
pub use shop::{Cost, WARES, Ware, WareKind};

/// A number that stands for a text, and is the same on every machine and in every version.
pub fn fingerprint(text: &str) -> u64 {
    twox_hash::XxHash64::oneshot(0, text.as_bytes())
}
