//! The `--timeline` file: Chrome's trace-event JSON, which Perfetto opens.
//!
//! `tracing-chrome` is not used, since it writes no graphs or arrows, queues without a limit, and panics on a full disk.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, Seek, SeekFrom, Write};
use std::path::Path;
use std::sync::Arc;
use std::thread::JoinHandle;

use crossbeam_channel::{Receiver, Sender, bounded};
use serde::Serialize;
use serde_json::{Value, json};
use tracing::warn;
use web_time::Instant;

use crate::Clock;
use crate::track::{self, Arrow, Entry};

/// Frames of any actor that may wait for a slow disk.
const QUEUED_BATCHES: usize = 4096;
const BATCHES_IN_A_WRITE: usize = 256;
/// The process is 1, and Perfetto would label a track with that id as the main thread.
const FIRST_TRACK_ID: usize = 2;
const ENDING: &[u8] = b"\n]\n";

#[derive(Debug)]
enum Message {
    /// Entries for the track with this name. With none, it only makes the track appear.
    Entries(Arc<str>, Vec<Entry>),
    Close,
}

/// What a thread joins to get a track. The default one is off.
#[derive(Clone, Debug, Default)]
pub struct Timeline(Option<(Sender<Message>, Clock)>);

impl Timeline {
    /// Proves that the file can be written, and leaves what is in it. On a real clock, frames that find the queue full
    /// are dropped. On a manual one they wait.
    pub fn open(path: &Path, clock: Clock) -> io::Result<(Timeline, WaitingTimeline)> {
        let file = File::options().write(true).create(true).truncate(false).open(path)?;
        let (sender, messages) = bounded(QUEUED_BATCHES);
        let waiting = WaitingTimeline { file, sender: sender.clone(), messages, origin: Instant::now() };
        Ok((Timeline(Some((sender, clock))), waiting))
    }

    /// Gives the calling thread the track with this name.
    pub fn join(&self, name: &str) {
        let Some((sender, clock)) = self.0.clone() else { return };
        let name: Arc<str> = name.into();
        let send = move |entries| {
            let message = Message::Entries(name.clone(), entries);
            // This fails only if the queue is full, or the writer has stopped.
            let _ = if clock == Clock::Real { sender.try_send(message).is_ok() } else { sender.send(message).is_ok() };
        };
        send(Vec::new());
        track::join(send);
    }
}

/// A timeline whose file has not been touched yet.
#[derive(Debug)]
pub struct WaitingTimeline {
    file: File,
    sender: Sender<Message>,
    messages: Receiver<Message>,
    origin: Instant,
}

impl WaitingTimeline {
    /// This replaces an earlier run's timeline, so call it once the run is sure to begin.
    pub fn begin(self) -> io::Result<TimelineWriter> {
        let WaitingTimeline { file, sender, messages, origin } = self;
        let can_seek = file.metadata()?.is_file();
        if can_seek {
            file.set_len(0)?;
        }
        let events = EventFile { file, can_seek, written: 0, origin, tracks: Vec::new(), text: Vec::new() };
        let write = move || events.run(&messages).unwrap_or_else(|error| warn!("the timeline ends here: {error}"));
        let thread = std::thread::Builder::new().name("timeline".to_owned()).spawn(write)?;
        Ok(TimelineWriter { sender, thread: Some(thread) })
    }
}

/// The thread that writes the file. Dropping it writes what is left.
#[derive(Debug)]
pub struct TimelineWriter {
    sender: Sender<Message>,
    thread: Option<JoinHandle<()>>,
}

impl Drop for TimelineWriter {
    fn drop(&mut self) {
        // If the thread has stopped already, it has said why.
        let _ = self.sender.send(Message::Close);
        let _ = self.thread.take().map(JoinHandle::join);
    }
}

/// One event, with the format's own names for its fields. Times are in microseconds.
#[derive(Default, Serialize)]
struct TraceEvent {
    name: Cow<'static, str>,
    ph: char,
    pid: u32,
    tid: usize,
    ts: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    dur: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    args: Option<Value>,
    #[serde(flatten)]
    arrow: Option<ArrowFields>,
}

#[derive(Serialize)]
struct ArrowFields {
    cat: &'static str,
    id: u64,
    /// `e` binds the arrow to the span round it, and not to the next one.
    bp: char,
}

struct EventFile {
    file: File,
    can_seek: bool,
    /// The bytes before the closing bracket.
    written: u64,
    origin: Instant,
    /// In the order of their ids.
    tracks: Vec<Arc<str>>,
    /// What the next write holds.
    text: Vec<u8>,
}

impl EventFile {
    fn run(mut self, messages: &Receiver<Message>) -> io::Result<()> {
        let process = json!({ "name": "process_name", "ph": "M", "pid": 1, "tid": 0, "args": { "name": "Powderkeg" } });
        write!(self.text, "[\n{process}")?;
        let mut is_open = true;
        while is_open {
            for message in messages.iter().take(1).chain(messages.try_iter()).take(BATCHES_IN_A_WRITE) {
                match message {
                    Message::Entries(track, entries) => self.add_entries(track, entries)?,
                    Message::Close => is_open = false,
                }
            }
            self.write_text()?;
        }
        if self.can_seek { Ok(()) } else { self.file.write_all(ENDING) }
    }

    /// Each write ends with the closing bracket, and the next begins over it. So the file is whole JSON between writes,
    /// in case the program is killed.
    fn write_text(&mut self) -> io::Result<()> {
        let length = self.text.len() as u64;
        if self.can_seek {
            self.text.extend(ENDING);
            self.file.seek(SeekFrom::Start(self.written))?;
        }
        if let Err(error) = self.file.write_all(&self.text) {
            // The write's own error says more than this one's would.
            let _ = self.undo_write();
            return Err(error);
        }
        self.written += length;
        self.text.clear();
        Ok(())
    }

    /// Takes back a write that a full disk has cut short.
    fn undo_write(&mut self) -> io::Result<()> {
        if !self.can_seek || self.written == 0 {
            return Ok(());
        }
        self.file.set_len(self.written + ENDING.len() as u64)?;
        self.file.seek(SeekFrom::Start(self.written))?;
        self.file.write_all(ENDING)
    }

    fn add_entries(&mut self, track: Arc<str>, entries: Vec<Entry>) -> io::Result<()> {
        let index = self.tracks.iter().position(|known| *known == track).unwrap_or(self.tracks.len());
        let tid = FIRST_TRACK_ID + index;
        if index == self.tracks.len() {
            let args = Some(json!({ "name": *track }));
            self.add(tid, TraceEvent { name: "thread_name".into(), ph: 'M', args, ..TraceEvent::default() })?;
            self.tracks.push(track);
        }
        entries.into_iter().try_for_each(|entry| self.add(tid, self.event_of(entry, &self.tracks[index])))
    }

    fn add(&mut self, tid: usize, event: TraceEvent) -> io::Result<()> {
        self.text.extend(b",\n");
        Ok(serde_json::to_writer(&mut self.text, &TraceEvent { pid: 1, tid, ..event })?)
    }

    fn event_of(&self, entry: Entry, track: &str) -> TraceEvent {
        let nanos = |from: Instant, to: Instant| to.saturating_duration_since(from).as_nanos() as u64;
        let micros = |from: Instant, to: Instant| nanos(from, to) as f64 / 1000.0;
        let event = |name, ph, at| TraceEvent { name, ph, ts: micros(self.origin, at), ..TraceEvent::default() };
        match entry {
            Entry::Span { name, number, began, ended } => TraceEvent {
                dur: Some(micros(began, ended)),
                args: number.map(|number| json!({ "n": number })),
                ..event(name.into(), 'X', began)
            },
            Entry::Count { name, value, at } => {
                // Graphs belong to the process and not to a track, so their names must tell them apart.
                let name = format!("{track}: {name}").into();
                TraceEvent { args: Some(json!({ "waiting": value })), ..event(name, 'C', at) }
            }
            Entry::Arrow { end, pressed_at, at } => {
                let phase = match end {
                    Arrow::Pressed => 's',
                    Arrow::Handled => 't',
                    Arrow::Shown => 'f',
                };
                let arrow = ArrowFields { cat: "press", id: nanos(self.origin, pressed_at), bp: 'e' };
                TraceEvent { arrow: Some(arrow), ..event("press".into(), phase, at) }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_full_queue_drops_whole_frames_and_stops_no_live_actor() {
        let folder = tempfile::TempDir::new().unwrap();
        let path = folder.path().join("timeline.json");
        let (timeline, waiting) = Timeline::open(&path, Clock::Real).unwrap();
        timeline.join("busy");
        (0..QUEUED_BATCHES * 2).for_each(|_| track::span("outer", || track::span("inner", || {})));
        drop(waiting.begin().unwrap());
        let events: Vec<Value> = serde_json::from_slice(&std::fs::read(path).unwrap()).unwrap();
        let count = |name: &str| events.iter().filter(|event| event["name"] == name).count();
        assert_eq!([count("outer"), count("inner")], [QUEUED_BATCHES - 1; 2]);
    }
}
