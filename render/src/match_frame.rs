//! A frame that is known to have a match.

use std::ops::Deref;

use powderkeg_session::Frame;
use powderkeg_sim::Match;

/// Dereferences to the frame, but its `game` is no `Option`.
pub(crate) struct MatchFrame<'a> {
    pub game: &'a Match,
    frame: &'a Frame,
}

impl MatchFrame<'_> {
    pub fn of(frame: &Frame) -> Option<MatchFrame<'_>> {
        frame.game.as_ref().map(|game| MatchFrame { game, frame })
    }
}

impl Deref for MatchFrame<'_> {
    type Target = Frame;

    fn deref(&self) -> &Frame {
        self.frame
    }
}
