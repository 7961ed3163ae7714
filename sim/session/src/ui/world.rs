//! What the picture of the world map shows, and where.

use powderkeg_sim::map::Theme;
use powderkeg_sim::modes::campaign::Stars;
use powderkeg_sim::setup::SeatSetup;

use super::rect::Point;
use super::rect::Rect;

#[derive(Clone, Debug, PartialEq)]
pub struct WorldScene {
    pub sea: Rect,
    pub lands: Vec<LandScene>,
    /// Stands on the stop that is being looked at.
    pub hero: (SeatSetup, Point),
    /// The stop to go on from, if it is in the picture.
    pub next: Option<Point>,
}

/// An island, with a road from each stop to the next.
#[derive(Clone, Debug, PartialEq)]
pub struct LandScene {
    pub name: String,
    pub theme: Theme,
    pub rect: Rect,
    pub stops: Vec<StopScene>,
    /// Whether a road leads here from the last stop of the land before.
    pub is_joined: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct StopScene {
    pub at: Point,
    /// The stage's number in its campaign.
    pub number: usize,
    pub stars: Stars,
    pub is_open: bool,
    /// The slug of the boss that stands behind it.
    pub boss: Option<String>,
}
