//! The table of the ways to win a round of Battle.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Goal {
    #[default]
    Last,
    Crown,
    Paint,
}

impl Goal {
    pub const NAMES: [(&str, Goal); 3] = [("last", Goal::Last), ("crown", Goal::Crown), ("paint", Goal::Paint)];

    pub fn slug(self) -> &'static str {
        Self::NAMES[self as usize].0
    }

    pub const fn name(self) -> &'static str {
        match self {
            Goal::Last => "Last one in",
            Goal::Crown => "Crown",
            Goal::Paint => "Paint",
        }
    }

    /// Its line in How to play.
    pub const fn help(self) -> &'static str {
        match self {
            Goal::Last => "Be the last team in.",
            Goal::Crown => "Hold the crown for 30 seconds in all. Trap its holder to make it fall.",
            Goal::Paint => "Your fire paints the floor. Have the most when the time is up.",
        }
    }
}
