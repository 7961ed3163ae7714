//! What the session tells the recorder.

use std::sync::Arc;

use super::protocol::Errand;
use super::{CloseReason, Frame};
use crate::profile::Change;
use crate::settings::Settings;
use crate::{Inputs, Setup, StateHash};

#[derive(Clone, Debug)]
pub enum Record {
    /// A match begins at its tick 0.
    Start(Arc<Setup>),
    /// Sent before the tick is stepped, so that a crash leaves its own reproduction.
    Tick(Inputs),
    /// The state after the last tick: sent every second, and when a match is left.
    Hash(StateHash),
    /// The last hash of a match that is left for another one, as opposed to restarted.
    Leave(StateHash),
    /// The player wants this recording kept.
    Keep,
    /// The frame that a script asked to look at.
    Snapshot(Box<Frame>),
    /// The recorder fell too far behind. Only `End` follows.
    Truncated,
    End(Box<Ending>),
}

/// How a session ended.
#[derive(Clone, Debug)]
pub struct Ending {
    pub reason: CloseReason,
    pub frame: Frame,
    /// Of the last match recorded.
    pub hash: StateHash,
    pub counts: Counts,
}

/// Totals over all of a session's matches.
#[derive(Clone, Copy, Debug, Default)]
pub struct Counts {
    pub ticks: u64,
    pub presses: u64,
    pub bombs_placed: u64,
}

/// What a session asks of the world outside. Answers come back as commands.
#[derive(Clone, Debug)]
pub enum Request {
    Profile { name: String, change: Change },
    Settings(Arc<Settings>),
    ListReplays,
    Watch(std::path::PathBuf),
}

/// Where a session sends what it has to say.
pub trait Outbox {
    fn record(&mut self, record: Record);

    /// With nobody to ask, as in a scripted run, a request goes unanswered.
    fn request(&mut self, _request: Request) {}

    fn network(&mut self, _errand: Errand) {}
}

impl Outbox for Vec<Record> {
    fn record(&mut self, record: Record) {
        self.push(record);
    }
}
