//! Powderkeg's input actor: raw events from the window in, commands for the sim out.
//!
//! This crate serves the `powderkeg` program and has no supported interface of its own.
#![doc(hidden)]

mod actor;
mod bindings;
mod key;

pub use actor::{RawEvent, Translator, run};
pub use bindings::Bindings;
pub use key::Key;
