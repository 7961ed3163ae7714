//! Writes a replay as the session runs.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use powderkeg_session::Record;
use powderkeg_sim::{Inputs, StateHash};
use serde::Serialize;

use super::format::{self, Header, Line};
use crate::{DiskError, Recorder};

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

    pub fn write(&mut self, record: &Record) -> io::Result<()> {
        // A network session that ends before any match has nothing to record.
        if self.closed || (self.matches == 0 && !matches!(record, Record::Start(_))) {
            return Ok(());
        }
        let line = Line { tick: self.tick, ..Line::default() };
        let full = self.bytes + 2 * format::MOST_LINE_BYTES > format::MOST_FILE_BYTES;
        match record {
            Record::Start(_) if full || self.matches == format::MOST_MATCHES => self.close(None, format::TRUNCATED),
            Record::Tick(_) if full || self.tick == format::MOST_TICKS => self.close(None, format::TRUNCATED),
            Record::Start(setup) => {
                let setup = Arc::clone(setup);
                self.matches += 1;
                if self.matches > 1 {
                    return self.line(&Line { start: Some(setup), ..line });
                }
                let (name, game) = (format::NAME.to_owned(), env!("CARGO_PKG_VERSION").to_owned());
                self.line(&Header { format: name, version: format::VERSION, rules: setup.rules_version, game, setup })?;
                self.out.flush()
            }
            Record::Tick(inputs) => {
                self.tick += 1;
                if std::mem::replace(&mut self.inputs, *inputs) == *inputs {
                    return Ok(());
                }
                self.line(&Line { tick: self.tick, inputs: Some(format::spell(inputs)), ..line })
            }
            Record::Hash(hash) | Record::Leave(hash) => {
                self.line(&Line { hash: Some(*hash), ..line }).and_then(|()| self.out.flush())
            }
            Record::Truncated => self.close(None, format::TRUNCATED),
            Record::End(ending) => self.close(Some(ending.hash), ending.reason.slug()),
            Record::Snapshot(_) | Record::Keep => Ok(()),
        }
    }

    pub(super) fn close(&mut self, hash: Option<StateHash>, reason: &str) -> io::Result<()> {
        if std::mem::replace(&mut self.closed, true) {
            return Ok(());
        }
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
        let mut copy = Writer { out: self.out.clone(), ..*self };
        copy.close(Some(hash), format::LEFT).expect("memory can be written");
        String::from_utf8_lossy(&copy.out).into_owned()
    }
}

impl<W: Write> Drop for Writer<W> {
    /// If the sim has crashed, this line carries the replay up to the tick that it crashed in.
    fn drop(&mut self) {
        if self.matches > 0 {
            // Without the line the file still reads as truncated.
            let _ = self.close(None, format::TRUNCATED);
        }
    }
}

/// Records a whole session in one file.
#[derive(Debug)]
pub struct FileRecorder {
    pub(super) path: PathBuf,
    pub(super) writer: Writer<BufWriter<File>>,
}

impl FileRecorder {
    pub fn create(path: &Path) -> Result<FileRecorder, DiskError> {
        File::create(path).map(|file| FileRecorder::over(file, path.to_owned())).map_err(DiskError::at(path))
    }

    pub(super) fn over(file: File, path: PathBuf) -> FileRecorder {
        FileRecorder { path, writer: Writer::new(BufWriter::new(file)) }
    }
}

impl Recorder for FileRecorder {
    fn record(&mut self, record: &Record) -> Result<(), DiskError> {
        self.writer.write(record).map_err(DiskError::at(&self.path))
    }
}
