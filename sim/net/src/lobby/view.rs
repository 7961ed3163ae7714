//! A lobby as it is shown, whether it is on this machine or a host's.

use powderkeg_sim::MAX_SEATS;
use powderkeg_sim::tuning::Tuning;
use serde::{Deserialize, Serialize};

use super::LobbyOp;
use super::plan::Plan;
use super::roster::{Roster, SeatField};
use crate::person::PersonId;
use crate::text;

/// How many people with no seat a server's room lets in.
pub(crate) const MOST_WATCHERS: usize = 16;

#[derive(Clone, Debug, PartialEq)]
pub struct LobbyView {
    /// The person whom this view is for.
    pub me: PersonId,
    pub plan: Plan,
    pub state: LobbyState,
}

impl LobbyView {
    /// Whether whoever is looking sets the rules and starts the match.
    pub fn leads(&self) -> bool {
        self.state.roster.leader == self.me
    }

    /// Whether this person may ask for a change. The room still decides.
    pub fn allows(&self, op: &LobbyOp) -> bool {
        self.state.kind.allows(op) && self.state.roster.allows(self.me, op).unwrap_or(true)
    }
}

/// All of a lobby but its plan.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LobbyState {
    pub roster: Roster,
    /// The next match's seed.
    pub seed: u64,
    /// The guests who are connected now, each with their ping in milliseconds.
    pub pings: Vec<(PersonId, u32)>,
    /// None where only the leader starts a match.
    pub auto_start: Option<AutoStart>,
    pub web_pages: WebPages,
    pub kind: RoomKind,
    /// The guests whose names a server vouches for.
    pub signed_in: Vec<PersonId>,
    /// The guests who are connected and have no seat, with their names.
    pub watchers: Vec<(PersonId, String)>,
    /// Why the next match will move no rating.
    pub unrated: Option<Unrated>,
}

/// Where a room is, and who can find it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum RoomKind {
    /// A room that a player's own game hosts.
    #[default]
    Hosted,
    /// A server's room that only its link leads to. The kinds below are on a server too.
    Private,
    Public,
    /// A public room in which bots fill the empty seats after a short wait.
    QuickPlay,
}

impl RoomKind {
    /// Whether anyone may make a change here. Among strangers, nobody gives themselves hearts.
    pub fn allows(self, op: &LobbyOp) -> bool {
        match op {
            LobbyOp::ChangeSeat(_, SeatField::Team, _) => self != RoomKind::QuickPlay,
            LobbyOp::ChangeSeat(_, SeatField::Assist, _) => !self.is_public(),
            _ => true,
        }
    }

    pub fn is_on_server(self) -> bool {
        self != RoomKind::Hosted
    }

    pub fn is_public(self) -> bool {
        matches!(self, RoomKind::Public | RoomKind::QuickPlay)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Unrated {
    NotPublic,
    Campaign,
    Bots,
    /// Some seat has no account, or shares one with another seat.
    NoAccount,
    UploadedMap,
    Assist,
}

/// What a host serves to browsers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum WebPages {
    #[default]
    None,
    Controller,
    ControllerAndGame,
}

/// How far a room is from starting a match by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum AutoStart {
    MorePlayers(usize),
    InSeconds(u32),
    /// Bots will take the seats that are still empty then.
    WithBotsInSeconds(u32),
}

impl LobbyState {
    /// Checks a lobby from the wire, and makes its text plain.
    pub(crate) fn checked(mut self) -> Option<LobbyState> {
        for member in &mut self.roster.members {
            text::make_seat_plain(&mut member.seat);
        }
        self.watchers.iter_mut().for_each(|(_, name)| text::make_name_plain(name));
        let is_sound = self.roster.members.len() <= MAX_SEATS
            && self.watchers.len() <= MOST_WATCHERS + MAX_SEATS
            && self.roster.seats().iter().all(|seat| seat.validate(&Tuning::current()).is_ok());
        is_sound.then_some(self)
    }

    /// None for a guest whose connection is lost.
    pub fn ping_ms(&self, person: PersonId) -> Option<u32> {
        self.pings.iter().find(|&&(other, _)| other == person).map(|&(_, ping)| ping)
    }
}
