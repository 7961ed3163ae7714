//! One connection to a room: how far it has got, what it may still send, and what it has been sent.

use crate::controller::ControllerView;
use crate::lobby::{LobbyState, People};
use crate::message::{Join, ToHost};
use crate::person::{PersonId, SignedIn};

/// A guest may ask this many things in a burst, and one more for every few frames that pass.
const REQUEST_BUDGET: u32 = 20;
const FRAMES_PER_REQUEST: u64 = 6;
/// A chat line or an emote uses up this much of the allowance.
const CHAT_COST: u32 = 5;
const INPUTS_PER_FRAME: u32 = 4;
/// A running guest is heard many times in this many frames, even on a bad line.
pub(super) const SILENT_FRAMES: u64 = 45;

/// A connection, as the host's carrier numbers it. A guest who dials again is a new one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Peer(pub u64);

#[derive(Clone, Debug, Default)]
pub(super) enum ConnectionState {
    /// Its version is not known yet.
    #[default]
    New,
    Accepted,
    /// It has asked to join, and waits while the room finds out who it is.
    Joining(Box<Join>),
    Joined(PersonId),
    /// It is a second connection of the guest who has joined on that one.
    Spare(Peer),
    /// It stays open briefly, so that the reason can reach the guest. Whatever it sends is ignored.
    Refused,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Connection {
    pub state: ConnectionState,
    /// The frame in which it reached its state.
    pub since: u64,
    pub heard_at: u64,
    pub ping_ms: u32,
    pub is_controller: bool,
    pub signed_in: Option<SignedIn>,
    pub sent: AlreadySent,
    spent: u32,
    inputs_this_frame: u32,
}

/// What a guest already has, so that it is not sent again.
#[derive(Clone, Debug, Default)]
pub(super) struct AlreadySent {
    pub plan_revision: Option<u64>,
    pub lobby: Option<LobbyState>,
    pub people: Option<People>,
    pub epoch: Option<u32>,
    /// How many ticks of that match the guest has.
    pub ticks: u32,
    /// How early the latest of its inputs came since the last report, which it is yet to be sent.
    pub slack: Option<i32>,
    pub view: Option<ControllerView>,
    /// Whether it has been told that it chats too fast, since its last line that got through.
    pub chat_warning: bool,
}

impl Connection {
    pub fn new(now: u64) -> Connection {
        Connection { since: now, heard_at: now, ..Connection::default() }
    }

    pub fn enter(&mut self, state: ConnectionState, now: u64) {
        self.state = state;
        self.since = now;
    }

    pub fn person(&self) -> Option<PersonId> {
        if let ConnectionState::Joined(person) = self.state { Some(person) } else { None }
    }

    pub fn spare_of(&self) -> Option<Peer> {
        if let ConnectionState::Spare(main) = self.state { Some(main) } else { None }
    }

    pub fn is_silent(&self, now: u64) -> bool {
        now >= self.heard_at + SILENT_FRAMES
    }

    /// Counts a message against its limit, and says whether it is within it.
    pub fn allows(&mut self, message: &ToHost) -> bool {
        let (used, cost, limit) = match message {
            ToHost::Inputs(_) => (&mut self.inputs_this_frame, 1, INPUTS_PER_FRAME),
            ToHost::Chat(_) | ToHost::Emote(..) => (&mut self.spent, CHAT_COST, REQUEST_BUDGET),
            ToHost::Lobby(_)
            | ToHost::Rename(_)
            | ToHost::FastForward(_)
            | ToHost::Remove(_)
            | ToHost::Shut(_)
            | ToHost::Mute(..) => (&mut self.spent, 1, REQUEST_BUDGET),
            ToHost::Hello { .. } | ToHost::Join(_) | ToHost::Leave | ToHost::Heartbeat => return true,
            ToHost::JoinAsController { .. } | ToHost::Press(_) | ToHost::Spare(_) => return true,
        };
        let is_allowed = *used + cost <= limit;
        *used += if is_allowed { cost } else { 0 };
        is_allowed
    }

    pub fn next_frame(&mut self, now: u64) {
        self.inputs_this_frame = 0;
        self.spent -= u32::from(self.spent > 0 && now.is_multiple_of(FRAMES_PER_REQUEST));
    }
}
