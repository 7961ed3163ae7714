//! Replays: JSON Lines that hold all that is needed to play a session again, and hashes to prove that it was.
//!
//! This crate serves Powderkeg's programs and has no supported interface of its own.
#![doc(hidden)]

mod format;
mod reader;
mod verify;
mod writer;

pub use format::{LEFT, TRUNCATED};
pub use reader::{Entry, Reader};
pub use verify::{Finding, Verdict, verify};
pub use writer::Writer;
