//! Playing together: the [`Lobby`] that arranges a match, the [`Room`] that hosts it and the [`Client`] that joins it.
//!
//! Nothing here has a socket, a clock or a menu. Packets and frames go in, and events come out.
//!
//! This crate serves the `powderkeg` program and has no supported interface of its own.
#![doc(hidden)]

mod client;
pub mod controller;
mod cycle;
mod evening;
mod hook;
mod hurry;
pub mod lobby;
pub mod message;
mod packing;
mod person;
mod reward;
mod room;
mod steering;
mod text;

pub use client::{Client, ClientConfig, ClientError, ClientEvent, Corrections};
pub use cycle::{cycled, next_of};
pub use evening::{Evening, MatchesWon};
pub use hook::{MatchStart, TickHook};
pub use hurry::Hurry;
pub use lobby::Lobby;
pub use person::{Identity, Owner, PersonId, SeatMask, Slot};
pub use reward::{MatchId, Payment, Payroll, Receipts, Reward};
pub use room::{AfterMatch, GRACE_FRAMES, Peer, Room, RoomConfig, RoomEvent};
pub use steering::steer;
pub use text::LONGEST_CHAT;
