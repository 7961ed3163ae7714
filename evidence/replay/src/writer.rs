//! Writes a replay as the session runs.

use std::io::{self, Write};
use std::sync::Arc;

use powderkeg_sim::{Inputs, Setup, StateHash};
use serde::Serialize;

use crate::format::{self, Header, Line};

/// Flushes at every hash, so that a process killed at any moment loses a second at most.
#[derive(Debug)]
pub struct Writer<W: Write> {
    out: W,
    matches: usize,
    tick: u32,
    inputs: Inputs,
    bytes: u64,
    closed: bool,
}

impl<W: Write> Writer<W> {
    pub fn new(out: W) -> Writer<W> {
        Writer { out, matches: 0, tick: 0, inputs: Inputs::default(), bytes: 0, closed: false }
    }

    /// A match begins at its tick 0.
    pub fn start(&mut self, setup: &Arc<Setup>) -> io::Result<()> {
        if self.closed || self.is_full() || self.matches == format::MOST_MATCHES {
            return self.close(None, format::TRUNCATED);
        }
        let setup = Arc::clone(setup);
        self.matches += 1;
        if self.matches > 1 {
            return self.line(&Line { tick: self.tick, start: Some(setup), ..Line::default() });
        }
        let (name, game) = (format::NAME.to_owned(), env!("CARGO_PKG_VERSION").to_owned());
        self.line(&Header { format: name, version: format::VERSION, rules: setup.rules_version, game, setup })?;
        self.out.flush()
    }

    pub fn tick(&mut self, inputs: &Inputs) -> io::Result<()> {
        if !self.is_open() || self.is_full() || self.tick == format::MOST_TICKS {
            return self.close(None, format::TRUNCATED);
        }
        self.tick += 1;
        if std::mem::replace(&mut self.inputs, *inputs) == *inputs {
            return Ok(());
        }
        self.line(&Line { tick: self.tick, inputs: Some(format::spell(inputs)), ..Line::default() })
    }

    /// The state after the last tick. One is due every second.
    pub fn hash(&mut self, hash: StateHash) -> io::Result<()> {
        if !self.is_open() {
            return Ok(());
        }
        self.line(&Line { tick: self.tick, hash: Some(hash), ..Line::default() })?;
        self.out.flush()
    }

    /// What has been written to.
    pub fn get_ref(&self) -> &W {
        &self.out
    }

    /// A network session that ends before any match has nothing to record.
    fn is_open(&self) -> bool {
        self.matches > 0 && !self.closed
    }

    fn is_full(&self) -> bool {
        self.bytes + 2 * format::MOST_LINE_BYTES > format::MOST_FILE_BYTES
    }

    pub fn close(&mut self, hash: Option<StateHash>, reason: &str) -> io::Result<()> {
        if !self.is_open() {
            return Ok(());
        }
        self.closed = true;
        self.line(&Line { tick: self.tick, hash, end: Some(reason.to_owned()), ..Line::default() })?;
        self.out.flush()
    }

    fn line(&mut self, line: &impl Serialize) -> io::Result<()> {
        let mut bytes = serde_json::to_vec(line)?;
        bytes.push(b'\n');
        self.bytes += bytes.len() as u64;
        self.out.write_all(&bytes)
    }
}

impl Writer<Vec<u8>> {
    /// A whole replay of all that has been written so far, after which the state has this hash.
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
    /// If the sim has crashed, this line carries the replay up to the tick that it crashed in.
    fn drop(&mut self) {
        // Without the line the file still reads as truncated.
        let _ = self.close(None, format::TRUNCATED);
    }
}
