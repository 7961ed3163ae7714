//! What a room is told at its opening, and what it tells whoever drives it.

use powderkeg_sim::Seat;

use super::connection::Peer;
use crate::hook::MatchStart;
use crate::lobby::RoomKind;
use crate::message::{Notice, Packet};
use crate::person::AccountId;
use crate::reward::{MatchId, Reward};

#[derive(Clone, Debug)]
pub struct RoomConfig {
    pub kind: RoomKind,
    /// The next match's seed.
    pub seed: u64,
    /// Whether each later match gets the next seed.
    pub vary_seed: bool,
    pub next_match_id: MatchId,
    /// The name of whoever sits at the host and leads. With none, the guest who has been there longest leads.
    pub host_name: Option<String>,
    /// A match starts by itself once this many players are seated.
    pub auto_start: Option<usize>,
    pub after_match: AfterMatch,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AfterMatch {
    /// The result stays until the host goes on.
    Wait,
    /// Back to the lobby, also from a match that all its players have left.
    Lobby,
    /// [`RoomEvent::Finished`], once the guests have seen the end.
    Finish,
}

#[derive(Clone, Debug, PartialEq)]
pub enum RoomEvent {
    Send(Peer, Packet),
    /// The room is done with a connection, and need not be told when it has ended.
    Disconnect(Peer),
    Notice(Notice),
    Started(MatchStart),
    /// A latecomer has taken this seat of the match from a bot.
    HandedOver(Seat),
    /// A reward for one of the host's seats. Guests are sent theirs.
    Earned(Reward),
    /// A reward for a phone that is used as a controller, and so has nowhere to keep it.
    ControllerEarned {
        name: String,
        reward: Reward,
    },
    /// A reward for a signed-in guest's account. It is not sent to the guest.
    AccountEarned(AccountId, Reward),
    /// A bomb or item button on a phone, whose player is looking at the host's screen.
    ControllerPressed,
    Finished,
}
