//! Who is who. A name is only for reading: a person is a number, and a ticket proves who has come back.

use powderkeg_sim::setup::Outfit;
use powderkeg_sim::{MAX_SEATS, Seat};
use serde::{Deserialize, Serialize};

/// One running game in a room. Several players may sit at it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct PersonId(pub u32);

impl PersonId {
    /// The machine that holds the lobby, whether or not anyone sits at it.
    pub const HOST: PersonId = PersonId(0);
}

/// One of a person's devices. Only that person knows which, and must number them the same way after a restart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Slot(pub u8);

/// Who plays a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Owner {
    pub person: PersonId,
    pub slot: Slot,
}

/// The host's slots from this one on are its agents.
const FIRST_AGENT_SLOT: u8 = 128;

impl Owner {
    /// The agent with this number, counted from 0. Agents run at the host, so they sit down like its devices.
    pub fn agent(number: usize) -> Owner {
        Owner { person: PersonId::HOST, slot: Slot(FIRST_AGENT_SLOT + number as u8) }
    }

    pub fn is_agent(self) -> bool {
        self.person == PersonId::HOST && self.slot.0 >= FIRST_AGENT_SLOT
    }

    /// The slot of a seat, if the seat is this person's.
    pub fn slot_of(owner: Option<Owner>, person: PersonId) -> Option<Slot> {
        owner.filter(|owner| owner.person == person).map(|owner| owner.slot)
    }
}

/// How a guest proves who they are. The room never passes it on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Identity {
    /// A secret that is the same after a restart.
    pub ticket: [u8; 16],
    /// Differs between two running copies that hold the same ticket.
    pub instance: u64,
}

/// A set of a match's seats.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeatMask(pub u8);

impl SeatMask {
    pub fn of(is_in: impl Fn(Seat) -> bool) -> SeatMask {
        SeatMask(Seat::first(MAX_SEATS).filter(|&seat| is_in(seat)).map(|seat| 1 << seat.0).sum())
    }

    pub fn first(self) -> Option<Seat> {
        Seat::first(MAX_SEATS).find(|&seat| self.contains(seat))
    }

    pub fn contains(self, seat: Seat) -> bool {
        seat.index() < MAX_SEATS && self.0 >> seat.0 & 1 == 1
    }
}

/// An account on a server. No number is ever used again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct AccountId(pub i64);

/// Who a server knows a connection to be. It counts in place of whatever the guest says of themselves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SignedIn {
    pub id: AccountId,
    pub name: String,
    pub outfit: Outfit,
}
