//! Powderkeg's input actor: raw events from the window in, commands for the sim out.
//!
//! This crate serves the `powderkeg` program and has no supported interface of its own.
#![doc(hidden)]

mod actor;
mod bindings;
#[cfg(any(feature = "gamepad", not(target_os = "linux")))]
mod gamepads;
mod key;
mod pads;
mod pointer;
mod stick;

use crossbeam_channel::{Receiver, Sender};
use powderkeg_session::actor::Stamped;

pub use actor::{RawEvent, Translator, run};
pub use key::Key;
pub use pads::{PadButton, PadEvent, Pads};
pub use pointer::{Pointer, Target};

/// Sends real gamepads' commands until the receiver is disconnected.
pub type GamepadListener = fn(&Sender<Stamped>, &Receiver<()>);

/// None in a build without gamepads.
pub const GAMEPADS: Option<GamepadListener> = cfg_select! {
    any(feature = "gamepad", not(target_os = "linux")) => Some(gamepads::run),
    _ => None,
};
