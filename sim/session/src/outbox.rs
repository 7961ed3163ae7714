//! What the session tells the recorder, the store and the network.

use std::sync::Arc;

use powderkeg_net::AgentSeats;
use powderkeg_sim::setup::Latecomer;
use powderkeg_sim::{Inputs, Match, Setup, StateHash};
use powderkeg_timing::Stopwatch;

use crate::command::CloseReason;
use crate::frame::Frame;
use crate::network::NetCommand;
use crate::request::Request;
use crate::run::{LoadedRun, Run};
use crate::tape::Tape;

#[derive(Clone, Debug)]
pub enum Record {
    /// A match begins at its tick 0.
    Start(Arc<Setup>),
    /// In place of `Start`: a match goes on from the end of its replay.
    Continue(Arc<LoadedRun>),
    /// In place of `Start`: a try begins in the middle of a match, or the game that was set aside for it goes on.
    Resume(Arc<Resumed>),
    /// The match that has just begun is the editor's map or a puzzle, so its replay is stored only if the player saves it.
    TryOut,
    /// What continuing the match would need from now on, or None once it cannot be continued.
    Run(Option<Box<Run>>),
    /// Sent before the tick is stepped, so that a crash leaves its own reproduction.
    Tick(Inputs),
    /// Someone has taken a bot's seat in a cup.
    Latecomer(Box<Latecomer>),
    /// The state after the last tick: sent every second, and when a match is left.
    Hash(StateHash),
    /// The last hash of a match that is left for another one. A restart counts as leaving only if the run can be continued
    /// and has made progress.
    Leave(StateHash),
    /// Play has stopped for now, in this state. The stored replay is written out up to here.
    Checkpoint(StateHash),
    /// The player wants this recording saved for good.
    Save,
    /// The frame that a script asked to look at.
    Snapshot(Box<Frame>),
    /// The recorder fell too far behind. Only `End` follows.
    Truncated,
    End(Box<Ending>),
}

/// A match that goes on from the end of a tape, which holds that match alone.
#[derive(Debug)]
pub struct Resumed {
    pub why: Resumption,
    pub tape: Tape,
    /// The state at the tape's end.
    pub hash: StateHash,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Resumption {
    /// A try begins, with a replay of its own. The game that was on is set aside.
    Try,
    /// A try begins again, and its replay replaces the last try's.
    TryAgain,
    /// The game that was set aside goes on.
    Return,
    /// A puzzle goes back to an earlier position, whose replay replaces the later one's.
    Undo,
}

/// How a session ended.
#[derive(Clone, Debug)]
pub struct Ending {
    pub reason: CloseReason,
    pub frame: Frame,
    /// The last state of the last match that was recorded, if there was one.
    pub hash: Option<StateHash>,
    pub counts: Counts,
}

/// Totals over all of a session's matches.
#[derive(Clone, Copy, Debug, Default)]
pub struct Counts {
    pub ticks: u64,
    pub presses: u64,
    pub bombs_placed: u64,
}

/// Where a session sends its records, requests and packets.
pub trait Outbox {
    fn record(&mut self, record: Record);

    /// With nobody to ask, as in a scripted run, a request goes unanswered.
    fn request(&mut self, _request: Request) {}

    fn network(&mut self, _command: NetCommand) {}

    /// Has the agents write their seats' inputs for the next tick.
    fn ask_agents(&mut self, _game: &Match, _seats: &AgentSeats, _inputs: &mut Inputs) {}

    /// What times each tick's parts, if anything does.
    fn stopwatch(&mut self) -> Option<&mut Stopwatch> {
        None
    }
}

impl Outbox for Vec<Record> {
    fn record(&mut self, record: Record) {
        self.push(record);
    }
}
