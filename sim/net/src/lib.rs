//! Playing together: the [`Lobby`] that arranges a match, the [`Room`] that hosts it and the [`Client`] that joins it.
//!
//! Nothing here has a socket, a clock or a menu. Packets and frames go in, and events come out.
//!
//! This crate serves the `powderkeg` program and has no supported interface of its own.
#![doc(hidden)]

mod client;
pub mod code;
pub mod controller;
mod cycle;
mod evening;
mod hook;
mod hurry;
pub mod lobby;
pub mod message;
mod pace;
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
pub use pace::{FRAME, MOST_CATCH_UP};
pub use person::{AccountId, Identity, Owner, PersonId, SeatMask, SignedIn, Slot};
pub use reward::{MatchId, Payment, Payroll, Receipts, Reward};
pub use room::{AfterMatch, GRACE_FRAMES, Listing, Peer, QUICK_PLAY_SEATS, Room, RoomConfig, RoomEvent};
pub use steering::steer;
pub use text::{LONGEST_CHAT, plain};
