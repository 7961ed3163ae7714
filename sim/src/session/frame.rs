//! One moment of the session, complete enough to draw.

use super::Menu;
use crate::Match;

#[derive(Clone, Debug)]
pub struct Frame {
    /// Counts sixtieths of a second, paused or not.
    pub number: u64,
    pub game: Match,
    pub screen: Screen,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Screen {
    /// The arena, waiting for the first move or bomb.
    Ready,
    Play,
    Paused(Menu),
}

impl Screen {
    pub fn slug(&self) -> &'static str {
        match self {
            Screen::Ready => "ready",
            Screen::Play => "play",
            Screen::Paused(_) => "pause",
        }
    }
}

impl Frame {
    pub fn is_paused(&self) -> bool {
        matches!(self.screen, Screen::Paused(_))
    }
}
