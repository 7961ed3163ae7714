//! One timed frame of an actor, split into its parts.

use std::collections::VecDeque;
use std::fmt;
use std::time::Duration;

use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    /// Handling presses, packets and the store's answers.
    Commands,
    /// Asking programs outside the game, and waiting for them.
    Agents,
    Bots,
    Rules,
    /// Hashing the state, and sending records.
    Record,
    /// Copying the frame for the window.
    Publish,
    /// All else in a tick: menus, rewards and a guest's guesses.
    Session,
    Draw,
    /// Handing the picture to the window.
    Present,
    /// The recorder thread's work on a record.
    Recorder,
}

impl Part {
    pub const ALL: [Part; 10] = [
        Part::Commands,
        Part::Agents,
        Part::Bots,
        Part::Rules,
        Part::Record,
        Part::Publish,
        Part::Session,
        Part::Draw,
        Part::Present,
        Part::Recorder,
    ];

    pub fn slug(self) -> &'static str {
        match self {
            Part::Commands => "commands",
            Part::Agents => "agents",
            Part::Bots => "bots",
            Part::Rules => "rules",
            Part::Record => "record",
            Part::Publish => "publish",
            Part::Session => "session",
            Part::Draw => "draw",
            Part::Present => "present",
            Part::Recorder => "recorder",
        }
    }
}

/// What took the most time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Blame {
    pub part: &'static str,
    /// The slowest bot, phase or recorder within that part, if it has any.
    pub detail: Option<&'static str>,
    pub part_us: u64,
}

impl fmt::Display for Blame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.part)?;
        self.detail.map_or(Ok(()), |detail| write!(f, " ({detail})"))
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Lap {
    /// A part that runs inside another is not counted in both, so these add up to the whole.
    pub(crate) parts: [Duration; Part::ALL.len()],
    pub blame: Blame,
}

impl Lap {
    pub fn of(&self, part: Part) -> Duration {
        self.parts[part as usize]
    }

    pub fn total(&self) -> Duration {
        self.parts.iter().sum()
    }
}

/// The latest laps, oldest first.
#[derive(Clone, Debug, Default)]
pub struct History(VecDeque<Lap>);

impl History {
    /// Two seconds of frames.
    pub const LENGTH: usize = 120;

    pub(crate) fn push(&mut self, lap: Lap) {
        if self.0.len() == History::LENGTH {
            self.0.pop_front();
        }
        self.0.push_back(lap);
    }

    pub fn laps(&self) -> impl DoubleEndedIterator<Item = &Lap> {
        self.0.iter()
    }
}
