//! The recorder thread, and the trait that its recorders share.

use std::io;
use std::path::{Path, PathBuf};

use crossbeam_channel::{Receiver, Sender};
use powderkeg_session::Record;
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

/// Passes each record on to another actor.
#[derive(Debug)]
pub struct Forward(pub Sender<Record>);

impl Recorder for Forward {
    fn record(&mut self, record: &Record) -> Result<(), DiskError> {
        // An actor that has died closes the game through its own thread's guard.
        let _ = self.0.send(record.clone());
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
    /// The `expect` lines that did not hold, and the `choose` lines that found nothing.
    pub failed_checks: Vec<Fault>,
    pub unreached_checks: usize,
    pub truncated: bool,
}

/// Hands each record to every recorder, until the sim has gone. With no recorders, nothing is kept.
pub fn run(
    mut recorders: Vec<Box<dyn Recorder>>,
    records: &Receiver<Record>,
    on_error: OnDiskError,
    notify: &dyn Fn(&str),
) -> Result<Findings, DiskError> {
    let mut findings = Findings::default();
    for record in records {
        findings.truncated |= matches!(record, Record::Truncated);
        let mut first_error: Option<DiskError> = None;
        recorders
            .retain_mut(|recorder| recorder.record(&record).map_err(|error| first_error.get_or_insert(error)).is_ok());
        match first_error {
            Some(error) if on_error == OnDiskError::Fail => return Err(error),
            Some(error) if !findings.truncated => {
                warn!("{error}; the game goes on without that recording");
                notify(&format!("Recording stopped: {}", error.cause));
                findings.truncated = true;
            }
            _ => {}
        }
    }
    recorders.iter_mut().for_each(|recorder| recorder.report(&mut findings));
    Ok(findings)
}
