//! The table of the ways to win a round of Battle.

use serde::{Deserialize, Serialize};

/// The order is part of the state hash, so a new goal goes last.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Goal {
    #[default]
    Last,
    Crown,
    Paint,
    Gold,
    Potato,
    Ball,
}

impl Goal {
    pub const NAMES: [(&str, Goal); 6] = [
        ("last", Goal::Last),
        ("crown", Goal::Crown),
        ("paint", Goal::Paint),
        ("gold", Goal::Gold),
        ("potato", Goal::Potato),
        ("ball", Goal::Ball),
    ];

    pub fn slug(self) -> &'static str {
        Self::NAMES[self as usize].0
    }

    /// Whether points win it, so that the knocked out soon come back. Any other goal is won by the last team in.
    pub const fn is_for_points(self) -> bool {
        !matches!(self, Goal::Last | Goal::Potato)
    }

    pub const fn name(self) -> &'static str {
        match self {
            Goal::Last => "Last one in",
            Goal::Crown => "Crown",
            Goal::Paint => "Paint",
            Goal::Gold => "Gold rush",
            Goal::Potato => "Hot keg",
            Goal::Ball => "Ball",
        }
    }

    /// Its line in How to play.
    pub const fn help(self) -> &'static str {
        match self {
            Goal::Last => "Be the last team in.",
            Goal::Crown => "Hold the crown for 30 seconds in all. Trap its holder to make it fall.",
            Goal::Paint => "Your fire paints the floor. Have the most when the time is up.",
            Goal::Gold => "Grab the most coins. A knockout spills half of them.",
            Goal::Potato => "Touch someone to give them the keg before it blows up.",
            Goal::Ball => "Walk into the ball, or blast it, to score. Three goals win.",
        }
    }
}
