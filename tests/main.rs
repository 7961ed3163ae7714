//! End-to-end tests: each runs the real binary, as a user does.

mod battle;
mod classic;
#[cfg(target_os = "linux")]
mod desktop;
mod evidence;
mod files;
mod harness;
mod replays;
#[cfg(target_os = "linux")]
mod window;
