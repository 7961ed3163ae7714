//! Playing together: the [`Lobby`] that arranges a match, the [`MatchRunner`] that steps it, the [`Room`] that
//! hosts it and the [`Client`] that joins it.
//!
//! Nothing here has a socket, a clock or a menu. Packets and frames go in, and events come out.
//!
//! This crate serves the `powderkeg` program and has no supported interface of its own.

mod client;
mod close_cause;
pub mod code;
pub mod controller;
mod cycle;
mod emote;
mod fast_forward;
mod forfeit;
mod hook;
pub mod lobby;
pub mod message;
mod pace;
mod packing;
mod person;
mod reward;
mod room;
mod runner;
mod steering;
mod stock_names;
mod text;
mod win_tally;

pub use client::{Client, ClientConfig, ClientError, ClientEvent, Corrections, LinkState};
pub use close_cause::CloseCause;
pub use cycle::{cycled, next_of, next_twist};
pub use emote::Emote;
pub use fast_forward::can_fast_forward;
pub use forfeit::SeatOutcome;
pub use hook::{AgentSeats, Chained, MatchStart, TickHook};
pub use lobby::Lobby;
pub use pace::{FRAME, MOST_CATCH_UP};
pub use person::{AccountId, Identity, Owner, PersonId, SeatMask, SignedIn, Slot};
pub use reward::{MatchId, Payment, Receipts, Reward};
pub use room::{
    ABSENCE_FRAMES, AfterMatch, GRACE_FRAMES, Listing, NEEDED_SEAT_FRAMES, Peer, QUICK_PLAY_SEATS, Room, RoomConfig,
    RoomEvent, seat_for_latecomer,
};
pub use runner::{MatchRunner, Rematch};
pub use steering::steer;
pub use stock_names::{is_stock_name, person_name, stock_name};
pub use text::{LONGEST_CHAT, make_text_plain, plain};
pub use win_tally::MatchesWon;
