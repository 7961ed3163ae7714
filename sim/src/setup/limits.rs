//! The limits on what a setup may ask for.

/// The longest name of a player, a map or a campaign, in characters.
pub const LONGEST_NAME: usize = 40;
/// The most round wins that a Battle may be played to.
pub const MOST_ROUNDS: u8 = 99;
/// The most arenas that a Battle's rounds are shuffled through. A replay carries the text of each.
pub const MOST_SHUFFLED: usize = 48;
/// The most seats in a campaign.
pub const MOST_PLAYERS: usize = 4;
pub const MOST_STAGES: usize = 24;
