//! Everything round a match that is not its rules: the screens, who plays which seat, pause and restart, profiles and
//! settings. Commands go into a [`Session`], and frames and records come out.
//!
//! This crate serves the `powderkeg` program and has no supported interface of its own.
#![doc(hidden)]

pub mod actor;
pub mod agents;
pub mod ceremony;
mod command;
mod controls;
mod device;
mod editor;
mod frame;
mod invitation;
mod key_labels;
mod keyboard;
mod lobbies;
mod memory;
mod network;
mod online;
mod options;
mod outbox;
mod outline;
mod own_files;
mod play;
mod replay_entry;
mod screen;
mod screens;
mod seating;
mod server;
mod session;
pub mod settings;
mod stack;
mod tape;
pub mod timing;
pub mod ui;

pub use command::{BACKSPACE, CloseReason, Command, Stroke};
pub use device::{Device, Gesture, Joystick};
pub use frame::{Clip, Frame, OnlineView, Shown, Timeline};
pub use invitation::Invitation;
pub use memory::{Memory, WindowSize};
pub use network::{NetCommand, NetError, NetEvent};
pub use options::{Options, Part, Platform, Service};
pub use outbox::{Counts, Ending, Outbox, Record, Request};
pub use outline::{Moment, Outline};
pub use own_files::{Draft, FileRequest, OwnFile, OwnFiles, file_stem_for, free_name};
pub use powderkeg_net::SeatMask;
pub use powderkeg_profile as profile;
pub use replay_entry::ReplayEntry;
pub use server::{
    AddressError, Answer, CallError, ConnectError, HttpRequest, HttpResponse, KnownServer, Secret, Server,
};
pub use session::Session;
pub use tape::{Playhead, Tape, TapeEntry};
