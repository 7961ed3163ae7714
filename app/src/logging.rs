//! Logs to standard error, the `--trace` file and the `--timeline`. All are written by threads of their own, so no tick waits for them.

use std::collections::BTreeSet;
use std::fmt::Display;
use std::fs::File;
use std::io::{self, IsTerminal, Write, stderr};
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use crossbeam_channel::{Receiver, Sender, bounded};
use powderkeg_session::actor::{Clock, TICK_TARGET};
use powderkeg_timing::{Timeline, TimelineWriter, WaitingTimeline};
use tracing::level_filters::LevelFilter;
use tracing_appender::non_blocking::{NonBlockingBuilder, WorkerGuard};
use tracing_subscriber::filter::{Targets, filter_fn};
use tracing_subscriber::prelude::*;
use tracing_subscriber::{EnvFilter, fmt};

use crate::failure::Failure;

/// Lines that may wait for a slow writer: about a minute of ticks.
const QUEUED_LINES: usize = 4096;

#[derive(Clone, Debug, Default, clap::Args)]
#[command(next_help_heading = "Tracing")]
pub struct Tracing {
    /// Write JSON lines with one event a tick
    #[arg(long, value_name = "FILE")]
    pub trace: Option<PathBuf>,
    /// Write a timeline of every thread, which Perfetto opens
    #[arg(long, value_name = "FILE")]
    pub timeline: Option<PathBuf>,
}

/// Flushes the logs when dropped.
pub struct Logging {
    /// The trace file until the run begins, and the way to hand it to its writer. It is dropped first, so that a writer
    /// which still waits for the file ends.
    waiting_trace: Option<(File, Sender<File>)>,
    pub timeline: Timeline,
    waiting_timeline: Option<WaitingTimeline>,
    /// It may log, so it is dropped before the log's writer.
    timeline_writer: Option<TimelineWriter>,
    _writers: Vec<WorkerGuard>,
}

impl Logging {
    /// This replaces an earlier run's trace and timeline, so call it once the run is sure to begin.
    pub fn begin_trace(&mut self) -> Result<(), Failure> {
        if let Some(waiting) = self.waiting_timeline.take() {
            let writer =
                waiting.begin().map_err(|error| Failure::failed(format!("cannot begin the timeline: {error}")))?;
            self.timeline_writer = Some(writer);
        }
        let Some((file, writer)) = self.waiting_trace.take() else { return Ok(()) };
        if file.metadata().is_ok_and(|found| found.is_file()) {
            file.set_len(0).map_err(|error| Failure::failed(format!("cannot empty the trace: {error}")))?;
        }
        writer.send(file).map_err(Failure::failed)
    }
}

/// Waits to be given its file. If it never is, the lines are thrown away.
struct TraceWriter {
    file: Option<File>,
    given: Receiver<File>,
}

impl Write for TraceWriter {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.file = self.file.take().or_else(|| self.given.recv().ok());
        self.file.as_mut().map_or(Ok(bytes.len()), |file| file.write(bytes))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.as_mut().map_or(Ok(()), File::flush)
    }
}

/// On a real clock, lines that find the queue full are dropped. On a manual one the run waits, and the trace is whole.
pub fn start(Tracing { trace, timeline }: &Tracing, clock: Clock) -> Result<Logging, Failure> {
    let queue = |name: &str| {
        NonBlockingBuilder::default().buffered_lines_limit(QUEUED_LINES).lossy(clock == Clock::Real).thread_name(name)
    };
    let (writer, guard) = queue("log").finish(stderr());
    let mut writers: Vec<WorkerGuard> = vec![guard];
    let usual = if clock == Clock::Real { "warn,powderkeg=info,renetcode=off" } else { "warn" };
    let filter = EnvFilter::try_from_default_env().unwrap_or_else(|_| EnvFilter::new(usual));
    // An old Windows console must be asked to understand colour codes, and may refuse.
    let has_colour = stderr().is_terminal() && anstyle_query::windows::enable_ansi_colors().unwrap_or(true);
    let log = fmt::layer().with_writer(writer).with_ansi(has_colour).with_thread_names(true);

    let unwritable =
        |path: &Path, error: io::Error| Failure::bad_input(format!("cannot write {}: {error}", path.display()));
    let timeline = timeline.as_deref().map(|path| Timeline::open(path, clock).map_err(|error| unwritable(path, error)));
    let (timeline, waiting_timeline) = timeline.transpose()?.unzip();
    let file = trace.as_deref().map(|path| {
        File::options().write(true).create(true).truncate(false).open(path).map_err(|error| unwritable(path, error))
    });
    let (giver, given) = bounded(1);
    let waiting_trace = file.transpose()?.map(|file| (file, giver));
    let trace = waiting_trace.is_some().then(|| {
        let (writer, guard) = queue("trace").finish(TraceWriter { file: None, given });
        writers.push(guard);
        let filter =
            Targets::new().with_target("powderkeg", LevelFilter::DEBUG).with_target(TICK_TARGET, LevelFilter::TRACE);
        fmt::layer().json().with_span_list(false).with_thread_names(true).with_writer(writer).with_filter(filter)
    });
    // With only the layers' own filters, every event would count as enabled, and every tick would be timed for nothing.
    let most = filter.max_level_hint().filter(|_| trace.is_none()).unwrap_or(LevelFilter::TRACE);
    // These libraries would log whole messages, with the tokens and passwords in them.
    let is_secret = |target: &str| ["tungstenite", "ureq"].iter().any(|name| target.contains(name));
    let wanted = filter_fn(move |event| *event.level() <= most && !is_secret(event.target()));
    tracing_subscriber::registry()
        .with(wanted)
        .with(log.with_filter(filter))
        .with(trace)
        .try_init()
        .map_err(Failure::failed)?;
    Ok(Logging {
        waiting_trace,
        timeline: timeline.unwrap_or_default(),
        waiting_timeline,
        timeline_writer: None,
        _writers: writers,
    })
}

/// A line on standard error that no filter holds back. If nobody reads that any more, it is lost and nothing else is.
pub fn say(line: impl Display) {
    let _ = stderr().write_all(format!("{line}\n").as_bytes());
}

/// Like [`say`], but prints each line only once, since one run may read a file several times.
pub fn say_once(line: String) {
    static SAID: Mutex<BTreeSet<String>> = Mutex::new(BTreeSet::new());
    if SAID.lock().is_ok_and(|mut said| said.insert(line.clone())) {
        say(line);
    }
}
