//! A Battle's presentation: knockout news, slow motion and awards. Nothing here affects the rules.

mod awards;
mod news;
mod slow_motion;

use powderkeg_net::MatchesWon;

pub use self::awards::{Award, awards};
pub use self::news::{News, Word};
pub(crate) use self::slow_motion::Highlights;
pub use self::slow_motion::SlowMotion;

/// The part of the presentation that cannot be read from the match itself. It is empty in a replay.
#[derive(Clone, Debug, Default)]
pub struct Ceremony {
    pub slow_motion: Option<SlowMotion>,
    pub fast_forward: Option<FastForwardPrompt>,
    /// The matches that each seat has won, including this one once it is decided.
    pub matches_won: MatchesWon,
    /// How long the match has been over. Unlike the match's own clock, it never stops.
    pub frames_since_end: u32,
}

/// The state of the offer to fast-forward a round in which only bots are left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FastForwardPrompt {
    Offered,
    On,
}
