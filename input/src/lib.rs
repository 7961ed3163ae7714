//! Powderkeg's input actor: raw events from the window in, commands for the sim out.
//!
//! This crate serves the `powderkeg` program and has no stable interface.

mod actor;
mod bindings;
#[cfg(target_os = "linux")]
mod evdev_decoder;
#[cfg(target_os = "linux")]
#[cfg_attr(feature = "gamepad", allow(dead_code))]
mod evdev_pads;
mod fingers;
#[cfg(all(target_os = "linux", feature = "gamepad"))]
mod gilrs_joy_cons;
#[cfg(any(feature = "gamepad", not(any(target_os = "linux", target_family = "wasm"))))]
mod gilrs_pads;
#[cfg(target_os = "linux")]
mod joy_con;
mod key;
mod pads;
mod pinch;
mod pointer;
mod stick;
mod translator;

pub use actor::run;
pub use key::Key;
pub use pads::{PadButton, PadEvent, Pads};
pub use pointer::{Pointer, Target};
pub use translator::{RawEvent, Translator};

cfg_select! {
    target_family = "wasm" => {}
    any(feature = "gamepad", not(target_os = "linux")) => { pub use gilrs_pads::listen_to_pads; }
    _ => { pub use evdev_pads::listen_to_pads; }
}
