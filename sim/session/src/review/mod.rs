//! What the screens that look back at a match show, and what a match in play offers of them.

pub(crate) mod words;

use powderkeg_sim::{Match, Seat, Tile};
use powderkeg_words::Text;

use crate::command::{BACKSPACE, Command};
use crate::device::PadKey;
use crate::tape::Tape;

/// What is said over a moment of a match, and drawn on its arena.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReviewView {
    /// The player whom it is about.
    pub seat: Seat,
    pub headline: Text,
    pub reason: Text,
    /// The tiles of the way out, from the player's own to the refuge.
    pub way: Vec<Tile>,
    /// The tiles on which the hit was to come.
    pub struck: Vec<Tile>,
    pub closed_at: Option<Tile>,
    /// How far the way out has been played, while it is being watched.
    pub played_ticks: Option<usize>,
}

impl ReviewView {
    pub(crate) fn saying(seat: Seat, headline: Text, reason: Text) -> ReviewView {
        ReviewView { seat, headline, reason, way: Vec::new(), struck: Vec::new(), closed_at: None, played_ticks: None }
    }
}

/// What one press does during a match on this machine.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ReviewOffers {
    /// Whether it shows why someone was knocked out.
    pub why: bool,
    /// Whether the match is a try, which it begins again.
    pub try_again: bool,
    /// Whether that try stands still until its player moves.
    pub is_waiting: bool,
    /// Whether the last press came from a pad, whose buttons are then named.
    pub is_on_a_pad: bool,
}

/// A place in a match at which someone takes a seat.
#[derive(Clone, Debug)]
pub(crate) struct TakeOver {
    /// That match alone, from its start up to the place.
    pub tape: Tape,
    pub game: Match,
    pub seat: Seat,
}

/// Whether a command asks why someone was knocked out. No player's set may have the key, so nobody presses it in a fight.
pub(crate) fn asks_why(command: &Command) -> bool {
    matches!(command, Command::Type(BACKSPACE) | Command::PadKey(_, PadKey::LeftShoulder))
}

/// Whether a command begins a try, or begins it again.
pub(crate) fn asks_to_try(command: &Command) -> bool {
    matches!(command, Command::Restart | Command::PadKey(_, PadKey::RightShoulder))
}
