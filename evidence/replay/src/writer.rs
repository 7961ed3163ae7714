//! Writes a replay as the session runs.

use std::io::{self, Write};
use std::sync::Arc;

use powderkeg_sim::setup::Latecomer;
use powderkeg_sim::{Inputs, Setup, StateHash};
use serde::Serialize;

use crate::format::{self, Header, ReplayLine};

/// Writes a replay. Call [`start`](Self::start) for each match, [`tick`](Self::tick) before each step,
/// [`hash`](Self::hash) every second, and [`close`](Self::close) at the end.
///
/// It flushes at every hash, so a process that is killed loses at most a second.
#[derive(Debug)]
pub struct Writer<W: Write> {
    out: W,
    matches: usize,
    /// The version of the rules that the header names for all of the file's matches.
    rules: Option<u64>,
    tick: u32,
    inputs: Inputs,
    bytes: u64,
    closed: bool,
}

impl<W: Write> Writer<W> {
    pub fn new(out: W) -> Writer<W> {
        Writer { out, matches: 0, rules: None, tick: 0, inputs: Inputs::default(), bytes: 0, closed: false }
    }

    /// Records the start of a match, which must be at its tick 0. One with another version of the rules than the first
    /// match's ends the replay, as truncated.
    pub fn start(&mut self, setup: &Arc<Setup>) -> io::Result<()> {
        let has_other_rules = *self.rules.get_or_insert(setup.rules_version) != setup.rules_version;
        if self.closed || self.is_full() || has_other_rules || self.matches == format::MOST_MATCHES {
            return self.close(None, format::TRUNCATED);
        }
        let setup = Arc::clone(setup);
        self.matches += 1;
        if self.matches > 1 {
            return self.write_line(&ReplayLine { tick: self.tick, start: Some(setup), ..ReplayLine::default() });
        }
        let name = format::NAME.to_owned();
        let game = env!("CARGO_PKG_VERSION").to_owned();
        self.write_line(&Header { format: name, version: format::VERSION, rules: setup.rules_version, game, setup })?;
        self.out.flush()
    }

    /// Records one tick's inputs. A line is written only if they have changed.
    pub fn tick(&mut self, inputs: &Inputs) -> io::Result<()> {
        if !self.is_open() || self.is_full() || self.tick == format::MOST_TICKS {
            return self.close(None, format::TRUNCATED);
        }
        self.tick += 1;
        if std::mem::replace(&mut self.inputs, *inputs) == *inputs {
            return Ok(());
        }
        self.write_line(&ReplayLine {
            tick: self.tick,
            inputs: Some(format::encode_inputs(inputs)),
            ..ReplayLine::default()
        })
    }

    /// Records the hash of the state after the latest tick. A reader requires one every second.
    pub fn hash(&mut self, hash: StateHash) -> io::Result<()> {
        if !self.is_open() {
            return Ok(());
        }
        self.write_line(&ReplayLine { tick: self.tick, hash: Some(hash), ..ReplayLine::default() })?;
        self.out.flush()
    }

    /// Records that someone has taken a bot's seat in a cup. It changes only the name and the outfit that are shown.
    pub fn latecomer(&mut self, latecomer: &Latecomer) -> io::Result<()> {
        if !self.is_open() {
            return Ok(());
        }
        self.write_line(&ReplayLine { tick: self.tick, latecomer: Some(latecomer.clone()), ..ReplayLine::default() })
    }

    /// The underlying writer.
    pub fn get_ref(&self) -> &W {
        &self.out
    }

    /// Whether lines can be written: a match has started, and the replay is not closed. A network session may end
    /// before any match starts.
    fn is_open(&self) -> bool {
        self.matches > 0 && !self.closed
    }

    fn is_full(&self) -> bool {
        self.bytes + 2 * format::MOST_LINE_BYTES > format::MOST_FILE_BYTES
    }

    /// Writes the closing line, with the final hash and the reason for ending. Later calls do nothing.
    pub fn close(&mut self, hash: Option<StateHash>, reason: &str) -> io::Result<()> {
        if !self.is_open() {
            return Ok(());
        }
        self.closed = true;
        self.write_line(&ReplayLine { tick: self.tick, hash, end: Some(reason.to_owned()), ..ReplayLine::default() })?;
        self.out.flush()
    }

    fn write_line(&mut self, line: &impl Serialize) -> io::Result<()> {
        let mut bytes = serde_json::to_vec(line)?;
        bytes.push(b'\n');
        self.bytes += bytes.len() as u64;
        self.out.write_all(&bytes)
    }
}

impl Writer<Vec<u8>> {
    /// A complete replay of what has been written so far, closed with the current state's hash. The writer stays open.
    pub fn text(&self, hash: StateHash) -> String {
        self.text_ended(hash, format::LEFT)
    }

    pub(crate) fn text_ended(&self, hash: StateHash, reason: &str) -> String {
        let mut copy = Writer { out: self.out.clone(), ..*self };
        copy.close(Some(hash), reason).expect("memory can be written");
        String::from_utf8_lossy(&copy.out).into_owned()
    }
}

impl<W: Write> Drop for Writer<W> {
    /// Closes the replay as truncated. If the sim has panicked, that extends the replay to the tick that it panicked
    /// in.
    fn drop(&mut self) {
        // Without the line the file still reads as truncated.
        let _ = self.close(None, format::TRUNCATED);
    }
}
