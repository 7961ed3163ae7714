//! Powderkeg's replays: JSON Lines that hold all that is needed to play a session again, and hashes to prove that it was.
//!
//! [`Recording`] is the supported interface. The items hidden from this documentation serve the game's other crates, and
//! change with them.

mod format;
mod reader;
mod recording;
mod verify;
mod writer;

#[doc(hidden)]
pub use format::{LEFT, TRUNCATED};
#[doc(hidden)]
pub use reader::{Entry, Reader};
pub use recording::Recording;
#[doc(hidden)]
pub use verify::{Finding, Verdict, verify};
#[doc(hidden)]
pub use writer::Writer;
