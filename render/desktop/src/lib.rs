//! Powderkeg on a desktop: the actor that shows frames in a window, and the one that plays their sound.
//!
//! This crate serves the `powderkeg` program and has no stable interface.

pub mod sound;
pub mod window;
