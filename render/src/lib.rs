//! Powderkeg's picture: a pure [`draw`] from a frame to pixels, and the actor that shows it in a window.
//!
//! This crate serves the `powderkeg` program and has no supported interface of its own.
#![doc(hidden)]

mod arena;
mod art;
mod canvas;
mod paint;
mod screens;
pub mod sound;
pub mod window;

pub use canvas::Canvas;
pub use screens::draw;
