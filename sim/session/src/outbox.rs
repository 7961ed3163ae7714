//! What the session tells the recorder, the store and the network.

use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::sync::Arc;

use powderkeg_net::TickHook;
use powderkeg_sim::world::Event;
use powderkeg_sim::{Inputs, Match, Setup, StateHash, Ticks};

use crate::ceremony::Highlights;
use crate::command::CloseReason;
use crate::frame::Frame;
use crate::memory::Memory;
use crate::network::NetCommand;
use crate::own_files::FileRequest;
use crate::profile::Change;
use crate::settings::Settings;
use crate::tape::Tape;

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
    Profile {
        name: String,
        change: Change,
    },
    Settings(Arc<Settings>),
    Remember(Box<Memory>),
    ListReplays,
    Watch(PathBuf),
    /// The same for a replay's text, from a server.
    WatchText(String),
    /// To the clipboard, and from it.
    Copy(String),
    Paste,
    Describe(PathBuf),
    /// Both are answered with the list.
    RenameReplay(PathBuf, String),
    DeleteReplay(PathBuf),
    ExportGif(Arc<Tape>, RangeInclusive<u32>),
    CancelExport,
    OwnFiles(FileRequest),
    /// In a browser: saves a replay as a file, does the same for a name and a text, and asks for a file to watch.
    Download(PathBuf),
    DownloadText(String, String),
    PickReplay,
}

/// Where a session sends what it has to say.
pub trait Outbox {
    fn record(&mut self, record: Record);

    /// With nobody to ask, as in a scripted run, a request goes unanswered.
    fn request(&mut self, _request: Request) {}

    fn network(&mut self, _command: NetCommand) {}

    /// Has the programs in a match's seats write their inputs for the next tick.
    fn ask_agents(&mut self, _game: &Match, _inputs: &mut Inputs) {}
}

impl Outbox for Vec<Record> {
    fn record(&mut self, record: Record) {
        self.push(record);
    }
}

/// Records and counts each tick, wherever it is stepped.
pub(crate) struct TickRecorder<'a> {
    pub counts: &'a mut Counts,
    pub highlights: &'a mut Highlights,
    pub outbox: &'a mut dyn Outbox,
}

impl TickHook for TickRecorder<'_> {
    fn before(&mut self, inputs: &Inputs) {
        self.outbox.record(Record::Tick(*inputs));
    }

    fn after(&mut self, game: &Match) {
        self.highlights.note(game);
        self.counts.ticks += 1;
        self.counts.bombs_placed +=
            game.world().last_events().filter(|e| matches!(e, Event::BombPlaced { .. })).count() as u64;
        if self.counts.ticks.is_multiple_of(Ticks::PER_SECOND.into()) {
            self.outbox.record(Record::Hash(game.hash()));
        }
    }
}
