//! What is made of a Battle for those who watch it. Nothing here touches the rules.

mod awards;
mod news;
mod slow_motion;

use powderkeg_net::MatchesWon;

pub use self::awards::{Award, awards};
pub use self::news::{News, Word};
pub(crate) use self::slow_motion::Highlights;
pub use self::slow_motion::SlowMotion;

/// What a frame shows of it beyond what the match itself tells. A recording has none of this.
#[derive(Clone, Debug, Default)]
pub struct Ceremony {
    pub slow_motion: Option<SlowMotion>,
    pub hurry: Option<HurryPrompt>,
    /// The evening's tally, with this match in it once it is decided.
    pub matches_won: MatchesWon,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HurryPrompt {
    Offered,
    Hurrying,
}
