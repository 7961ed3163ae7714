//! The evidence of a run: scripts, the recorder actor and its recorders, screenshots and reports. Also what bots
//! alone are run for: simulations, and mining puzzles.
//!
//! This crate serves the `powderkeg` program and has no supported interface of its own.

mod folder;
pub mod mining;
mod outcome;
mod recorder;
pub mod replay;
pub mod report;
mod screenshot;
pub mod script;
pub mod simulation;

pub use folder::Folder;
pub use outcome::{Outcome, Timing};
pub use recorder::{DiskError, Findings, Forward, OnDiskError, Recorder, run};
