//! The recorder thread, and the trait that its recorders share.

use std::io;
use std::path::{Path, PathBuf};

use crossbeam_channel::Receiver;
use powderkeg_sim::session::Record;
use powderkeg_sim::text::Fault;
use tracing::warn;

#[derive(Debug, thiserror::Error)]
#[error("cannot write {}: {cause}", path.display())]
pub struct DiskError {
    path: PathBuf,
    cause: io::Error,
}

impl DiskError {
    pub fn at(path: &Path) -> impl Fn(io::Error) -> DiskError {
        move |cause| DiskError { path: path.to_owned(), cause }
    }
}

pub trait Recorder: Send {
    fn record(&mut self, record: &Record) -> Result<(), DiskError>;

    /// Adds what it has learnt, once the last record is in.
    fn report(&mut self, _findings: &mut Findings) {}
}

/// Keeps nothing.
#[derive(Debug)]
pub struct NoRecorder;

impl Recorder for NoRecorder {
    fn record(&mut self, _: &Record) -> Result<(), DiskError> {
        Ok(())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OnDiskError {
    /// The recording is the point of the run.
    Fail,
    /// A person is playing: say so once, and let them play on.
    Warn,
}

#[derive(Debug, Default)]
pub struct Findings {
    /// The `expect` lines that did not hold.
    pub failed_checks: Vec<Fault>,
    pub unreached_checks: usize,
    pub truncated: bool,
}

/// Records until the sim has gone.
pub fn run(
    mut recorder: Box<dyn Recorder>,
    records: &Receiver<Record>,
    on_error: OnDiskError,
) -> Result<Findings, DiskError> {
    let mut truncated = false;
    for record in records {
        truncated |= matches!(record, Record::Truncated);
        if let Err(error) = recorder.record(&record) {
            if on_error == OnDiskError::Fail {
                return Err(error);
            }
            warn!("{error}; the game goes on without recording");
            (recorder, truncated) = (Box::new(NoRecorder), true);
        }
    }
    let mut findings = Findings { truncated, ..Findings::default() };
    recorder.report(&mut findings);
    Ok(findings)
}
