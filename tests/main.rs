//! End-to-end tests: each runs the real binary, as a user does.

mod acceptance;
#[cfg(target_os = "linux")]
mod agents;
mod assist;
mod battle;
mod campaign;
mod campaign_files;
mod classic;
mod controls;
mod cups;
#[cfg(target_os = "linux")]
mod desktop;
mod evidence;
mod files;
mod frozen;
mod harness;
mod help;
mod language_option;
#[cfg(target_os = "linux")]
mod network;
mod party;
#[cfg(target_os = "linux")]
mod profiles;
mod puzzles;
mod replays;
mod reports;
#[cfg(unix)]
mod screens;
mod scripts;
#[cfg(target_os = "linux")]
mod settings;
mod simulate;
mod slips;
#[cfg(target_os = "linux")]
mod soak;
#[cfg(target_os = "linux")]
mod sound;
#[cfg(target_os = "linux")]
mod timeline;
#[cfg(target_os = "linux")]
mod window;
mod written_scripts;
