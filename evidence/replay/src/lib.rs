//! Powderkeg's replays: JSON Lines that hold all that is needed to play a session again, and hashes to prove that it was.
//!
//! [`Recording`] is the supported interface. The other items serve the game's own crates, and may change in any
//! version.

mod format;
mod reader;
mod recording;
mod verify;
mod writer;

pub use format::{LEFT, MATCH_OVER, MOST_FILE_BYTES, TRUNCATED};
pub use reader::{ReplayEvent, ReplayReader};
pub use recording::Recording;
pub use verify::{Conclusion, Verification, verify};
pub use writer::Writer;
