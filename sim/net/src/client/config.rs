//! What a client is told at its start, and what it tells whoever drives it.

use powderkeg_sim::setup::Outfit;
use powderkeg_words::Text;

use crate::hook::MatchStart;
use crate::message::{Notice, Packet};
use crate::person::Slot;
use crate::reward::Reward;

#[derive(Clone, Debug)]
pub struct ClientConfig {
    /// The guest's name. The room adds a number to it if it is taken.
    pub name: String,
    pub outfit: Outfit,
    /// The device of the first seat. With none the guest only watches.
    pub slot: Option<Slot>,
    /// A bot plays that seat.
    pub autoplay: bool,
    /// Whether the guest reports ready by itself, since no person is there to.
    pub always_ready: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum ClientEvent {
    Send(Packet),
    /// The carrier should drop its connection, and make a new one to the same host.
    Redial,
    /// A carrier over a stream should make a second connection, in place of any that it has, and send this on it first. What
    /// arrives there is handled as usual, but its opening and its end are not reported. A carrier of datagrams ignores this.
    DialSpare(Packet),
    SendOnSpare(Packet),
    Notice(Notice),
    Started(MatchStart),
    /// The guest has taken a bot's seat in the match that they were watching.
    TookSeat,
    Earned(Reward),
    /// The client has given up. This is its last event.
    Failed(ClientError),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ClientError {
    /// The versions differ. Holds the host's explanation.
    OtherVersion(Text),
    Full,
    /// The room lets no newcomers in.
    Shut,
    Closed,
    Removed,
    Lost,
    Nonsense,
    /// The host's setup makes no match, for this cause.
    BadSetup(Text),
    Diverged,
}

/// How a guest's link to the room is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LinkState {
    /// The round trip, as the room has measured it.
    pub ping_ms: u32,
    /// Whether it is so slow or so uneven that the player will notice.
    pub is_poor: bool,
}
