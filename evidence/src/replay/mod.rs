//! Replays: JSON Lines that hold all that is needed to play a session again, and hashes to prove that it was.

mod format;
mod gif;
mod library;
mod reader;
mod verify;
mod writer;

pub use gif::{GifError, export_gif};
pub use library::{Library, file_stem};
pub use reader::read_tape;
pub use verify::{Finding, Verdict, verify};
pub use writer::{FileRecorder, Writer};
