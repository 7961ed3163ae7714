//! A session's replays: recording them, and reading them to be watched or exported.

mod gif;
mod palette;
mod recorder;
mod tape;

pub use gif::GifExport;
pub use powderkeg_replay::{Conclusion, Verification, Writer, verify};
pub use recorder::{FileRecorder, WriteRecord};
pub use tape::read_tape;
