//! What a seat does in one tick, whoever plays it.

use crate::{Direction, MAX_SEATS};

/// One seat's buttons for one tick. People, scripts and bots all resolve to this.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Input {
    /// The way to walk.
    pub direction: Option<Direction>,
    /// A press of the bomb button. Holding a key gives one such tick.
    pub bomb: bool,
    /// A press of the item button.
    pub item: bool,
    /// A press of the button that goes on to the next level.
    pub confirm: bool,
}

impl Input {
    /// Walking one way or standing, with no button pressed.
    pub fn walking(direction: Option<Direction>) -> Input {
        Input { direction, ..Input::default() }
    }

    /// A press of the bomb button, standing still.
    pub fn bombing() -> Input {
        Input { bomb: true, ..Input::default() }
    }
}

/// Every seat's input for one tick, by seat.
pub type Inputs = [Input; MAX_SEATS];
