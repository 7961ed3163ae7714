//! Writes a session's records as a replay.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use powderkeg_replay::{TRUNCATED, Writer};
use powderkeg_session::Record;

use crate::{DiskError, Recorder};

pub trait WriteRecord {
    fn write(&mut self, record: &Record) -> io::Result<()>;
}

impl<W: Write> WriteRecord for Writer<W> {
    fn write(&mut self, record: &Record) -> io::Result<()> {
        match record {
            Record::Start(setup) => self.start(setup),
            Record::Tick(inputs) => self.tick(inputs),
            Record::Hash(hash) | Record::Leave(hash) => self.hash(*hash),
            Record::Truncated => self.close(None, TRUNCATED),
            Record::End(ending) => self.close(Some(ending.hash), ending.reason.slug()),
            Record::Snapshot(_) | Record::Keep => Ok(()),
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
