//! The table of the ways to win a round of Battle.

use powderkeg_words::Phrase;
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

    pub const fn name(self) -> Phrase {
        match self {
            Goal::Last => Phrase("goal-last"),
            Goal::Crown => Phrase("goal-crown"),
            Goal::Paint => Phrase("goal-paint"),
            Goal::Gold => Phrase("goal-gold"),
            Goal::Potato => Phrase("goal-potato"),
            Goal::Ball => Phrase("goal-ball"),
        }
    }

    /// Its line in How to play.
    pub const fn help(self) -> Phrase {
        match self {
            Goal::Last => Phrase("goal-help-last"),
            Goal::Crown => Phrase("goal-help-crown"),
            Goal::Paint => Phrase("goal-help-paint"),
            Goal::Gold => Phrase("goal-help-gold"),
            Goal::Potato => Phrase("goal-help-potato"),
            Goal::Ball => Phrase("goal-help-ball"),
        }
    }
}
