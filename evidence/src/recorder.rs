//! The recorder thread, and the trait that its recorders share.

use std::io;
use std::path::{Path, PathBuf};

use crossbeam_channel::{Receiver, Sender};
use powderkeg_session::Record;
use powderkeg_session::actor::SlowActorWarning;
use powderkeg_sim::Watch;
use powderkeg_sim::text::io_cause;
use powderkeg_timing::{Clock, Part, Stopwatch, track};
use powderkeg_words::{Text, text};
use tracing::warn;

use crate::report::Entry;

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
    /// What a timeline and a warning call it.
    fn name(&self) -> &'static str {
        "unnamed"
    }

    fn record(&mut self, record: &Record) -> Result<(), DiskError>;

    /// Adds what it has learnt, once the last record is in.
    fn report(&mut self, _findings: &mut Findings) {}
}

/// Passes each record on to another actor.
#[derive(Debug)]
pub struct Forward(pub Sender<Record>);

impl Recorder for Forward {
    fn name(&self) -> &'static str {
        "to the store"
    }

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
    /// A script's shots and checks, in order.
    pub entries: Vec<Entry>,
    pub truncated: bool,
}

/// Hands each record to every recorder, until the sim has gone. With no recorders, nothing is kept.
pub fn run(
    mut recorders: Vec<Box<dyn Recorder>>,
    records: &Receiver<Record>,
    (clock, on_error): (Clock, OnDiskError),
    notify: &dyn Fn(Text),
) -> Result<Findings, DiskError> {
    let mut findings = Findings::default();
    let mut stopwatch = (clock == Clock::Real || track::is_on()).then(|| Stopwatch::new(Part::Recorder));
    let mut warning = SlowActorWarning::default();
    for (number, record) in (1..).zip(records) {
        findings.truncated |= matches!(record, Record::Truncated);
        let first_error = match &mut stopwatch {
            None => hand_to_all(&mut recorders, &record, &mut ()),
            Some(stopwatch) => {
                stopwatch.start();
                let first_error = hand_to_all(&mut recorders, &record, stopwatch);
                let lap = stopwatch.stop("write", number);
                // A picture may well take longer than a frame.
                if clock == Clock::Real && !matches!(record, Record::Snapshot(_) | Record::End(_)) {
                    warning.check(&lap);
                }
                first_error
            }
        };
        match first_error {
            Some(error) if on_error == OnDiskError::Fail => return Err(error),
            Some(error) if !findings.truncated => {
                warn!("{error}; the game goes on without that recording");
                notify(text!("recording-stopped", cause = io_cause(&error.cause)));
                findings.truncated = true;
            }
            _ => {}
        }
    }
    recorders.iter_mut().for_each(|recorder| recorder.report(&mut findings));
    Ok(findings)
}

/// A recorder that fails is dropped. Returns the first failure.
fn hand_to_all(recorders: &mut Vec<Box<dyn Recorder>>, record: &Record, watch: &mut impl Watch) -> Option<DiskError> {
    let mut first_error: Option<DiskError> = None;
    recorders.retain_mut(|recorder| {
        watch.begin();
        let result = recorder.record(record);
        watch.end(recorder.name());
        result.map_err(|error| first_error.get_or_insert(error)).is_ok()
    });
    first_error
}
