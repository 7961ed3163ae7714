//! Mounts, quick items and what a hand holds.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mount {
    Pig,
    Turtle,
    RageTurtle,
    /// Passes soft blocks and bombs, and collects nothing.
    Spider,
}

impl Mount {
    pub fn slug(self) -> &'static str {
        ["pig", "turtle", "rage_turtle", "spider"][self as usize]
    }

    pub(crate) fn speed(self) -> i32 {
        [5, 3, 10, 10][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Item {
    Kelp,
    Needle,
    Shield,
    /// Unlike the others, this item is not used up.
    Detonator,
}

impl Item {
    pub fn slug(self) -> &'static str {
        ["kelp", "needle", "shield", "detonator"][self as usize]
    }
}

/// What the bomb button does on a tile that already holds a bomb.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Hand {
    Glove,
    Line,
}

impl Hand {
    pub fn slug(self) -> &'static str {
        ["glove", "line"][self as usize]
    }
}
