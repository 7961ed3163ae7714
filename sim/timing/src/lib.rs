//! Where the time goes: a [`Stopwatch`] that splits a frame into its parts, and a [`Timeline`] that shows every thread.
//!
//! This crate serves the `powderkeg` program and has no supported interface of its own.

mod lap;
mod samples;
mod stopwatch;
mod timeline;
pub mod track;

use std::time::Duration;

pub use lap::{Blame, History, Lap, Part};
pub use samples::{LapSamples, LapSummary, Samples, SlowestLap, Spread};
pub use stopwatch::Stopwatch;
pub use timeline::{Timeline, TimelineWriter, WaitingTimeline};
/// The standard library's, except in a browser, where that has no clock.
pub use web_time::Instant;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clock {
    /// Sixty frames a second, whatever the other actors do.
    Real,
    /// Each frame as soon as the last is done, and the recorder has room.
    Manual,
}

pub fn micros(duration: Duration) -> u64 {
    duration.as_micros() as u64
}
