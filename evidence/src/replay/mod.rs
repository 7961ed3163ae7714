//! A session's replays: recording them, keeping them, and reading them to be watched or exported.

mod gif;
mod library;
mod recorder;
mod tape;

pub use gif::GifExport;
pub use library::{Library, file_stem};
pub use powderkeg_replay::{Finding, Verdict, Writer, verify};
pub use recorder::{FileRecorder, WriteRecord};
pub use tape::{described, read_tape, to_watch};
