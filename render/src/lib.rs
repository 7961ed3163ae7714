//! Powderkeg's picture and sound: a pure [`draw`] from a frame to pixels, and a mixer. Neither knows any device.
//!
//! This crate serves the `powderkeg` program and has no stable interface.

mod arena;
mod art;
mod canvas;
mod free_space;
mod match_frame;
mod paint;
mod poses;
mod screens;
pub mod sound;
mod twist_icon;

pub use canvas::Canvas;
pub use paint::colour::LIVERIES;
pub use paint::{Painted, Proof};
use powderkeg_session::viewpoint;
pub use screens::{draw, draw_timings, hud_figures};
