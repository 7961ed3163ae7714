//! Writes a session's records as a replay.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use powderkeg_replay::{TRUNCATED, Writer};
use powderkeg_session::{Record, Tape, TapeEntry};
use powderkeg_sim::{Inputs, StateHash};

use crate::{DiskError, Recorder};

pub trait WriteRecord {
    fn write(&mut self, record: &Record) -> io::Result<()>;
}

impl<W: Write> WriteRecord for Writer<W> {
    fn write(&mut self, record: &Record) -> io::Result<()> {
        match record {
            Record::Start(setup) => self.start(setup),
            Record::Continue(loaded) => write_so_far(self, &loaded.tape, loaded.game.hash()),
            Record::Resume(resumed) => write_so_far(self, &resumed.tape, resumed.hash),
            Record::Tick(inputs) => self.tick(inputs),
            Record::Hash(hash) | Record::Leave(hash) => self.hash(*hash),
            Record::Latecomer(latecomer) => self.latecomer(latecomer),
            Record::Truncated => self.close(None, TRUNCATED),
            Record::End(ending) => self.close(ending.hash, ending.reason.slug()),
            Record::Snapshot(_) | Record::Checkpoint(_) | Record::Save | Record::TryOut | Record::Run(_) => Ok(()),
        }
    }
}

/// Writes all that a tape holds, but no closing line. `last_hash` is the state at its end.
fn write_so_far<W: Write>(writer: &mut Writer<W>, tape: &Tape, last_hash: StateHash) -> io::Result<()> {
    writer.start(&tape.setup().clone().into())?;
    let (mut tick, mut held) = (0, Inputs::default());
    for (after, entry) in tape.entries() {
        (tick..*after).try_for_each(|_| writer.tick(&held))?;
        tick = *after;
        match entry {
            TapeEntry::Inputs(inputs) => held = *inputs,
            TapeEntry::Hash(hash) => writer.hash(*hash)?,
            TapeEntry::Latecomer(latecomer) => writer.latecomer(latecomer)?,
            TapeEntry::Start(setup) => writer.start(setup)?,
        }
    }
    (tick..tape.length()).try_for_each(|_| writer.tick(&held))?;
    // The next hash may be a whole second away, and a reader allows no longer gap.
    writer.hash(last_hash)
}

/// Records a whole session in one file.
#[derive(Debug)]
pub struct FileRecorder {
    path: PathBuf,
    writer: Writer<BufWriter<File>>,
    may_hold_earlier_replay: bool,
}

impl FileRecorder {
    /// A replay that is already at `path` stays until the session's first match begins.
    pub fn create(path: &Path) -> Result<FileRecorder, DiskError> {
        let file = File::options().append(true).create(true).open(path).map_err(DiskError::at(path))?;
        Ok(FileRecorder {
            path: path.to_owned(),
            writer: Writer::new(BufWriter::new(file)),
            may_hold_earlier_replay: true,
        })
    }
}

impl Recorder for FileRecorder {
    fn name(&self) -> &'static str {
        "replay"
    }

    fn record(&mut self, record: &Record) -> Result<(), DiskError> {
        if matches!(record, Record::Start(_) | Record::Continue(_) | Record::Resume(_))
            && std::mem::take(&mut self.may_hold_earlier_replay)
        {
            let emptied = File::create(&self.path).map_err(DiskError::at(&self.path))?;
            self.writer = Writer::new(BufWriter::new(emptied));
        }
        self.writer.write(record).map_err(DiskError::at(&self.path))
    }
}
