//! What the game remembers between launches without being asked: the window, the lobbies, and recent hosts and servers.

use powderkeg_net::lobby::SavedLobby;
use serde::{Deserialize, Serialize};

use crate::edit::{Edit, take_change};
use crate::invitation::Invitation;
use crate::party::Party;
use crate::server::{KnownServer, Server};

const RECENT_HOSTS: usize = 3;
const RECENT_SERVERS: usize = 8;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Memory {
    pub window: Option<WindowSize>,
    pub battle: Option<SavedLobby>,
    pub campaign: Option<SavedLobby>,
    #[serde(default)]
    pub party: Party,
    /// The hosts that have let the player in, the latest first.
    #[serde(default)]
    pub hosts: Vec<Invitation>,
    /// The servers that have answered, the latest first.
    #[serde(default)]
    pub servers: Vec<KnownServer>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub last_room: Option<LastRoom>,
}

/// The room on a server that the player last went to, until it is known to have closed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LastRoom {
    pub invitation: Invitation,
    /// Whether they chose to leave it, and so have no seat there.
    pub has_left: bool,
}

impl Memory {
    /// Makes the changes that led from `old` to `new`, and leaves the rest as it is.
    pub fn apply(&mut self, Edit { old, new }: &Edit<Memory>) {
        let Memory { window, battle, campaign, party, hosts, servers, last_room } = new;
        take_change(&mut self.window, &old.window, window);
        take_change(&mut self.battle, &old.battle, battle);
        take_change(&mut self.campaign, &old.campaign, campaign);
        take_change(&mut self.party, &old.party, party);
        take_change(&mut self.last_room, &old.last_room, last_room);
        for (index, host) in hosts.iter().enumerate().rev() {
            if !old.hosts.contains(host) || (index == 0 && old.hosts.first() != Some(host)) {
                self.note_room(host);
            }
        }
        for (index, known) in servers.iter().enumerate().rev() {
            if old.known(known.server.clone()).token != known.token {
                self.note_server(known.clone());
            } else if !old.servers.contains(known) || (index == 0 && old.servers.first() != Some(known)) {
                self.note_server(self.known(known.server.clone()));
            }
        }
    }

    /// Notes the host or the server that has let the player into a room.
    pub(crate) fn note_room(&mut self, room: &Invitation) {
        if let Some(server) = room.server() {
            return self.note_server(self.known(server));
        }
        self.hosts.retain(|known| known.address != room.address);
        self.hosts.insert(0, room.clone());
        self.hosts.truncate(RECENT_HOSTS);
    }

    pub(crate) fn last_room_on(&self, server: &Server) -> Option<&LastRoom> {
        self.last_room.as_ref().filter(|room| room.invitation.server().as_ref() == Some(server))
    }

    pub(crate) fn known(&self, server: Server) -> KnownServer {
        self.servers.iter().find(|known| known.server == server).cloned().unwrap_or(KnownServer { server, token: None })
    }

    /// When the list is full, a server that has a token is the last to be forgotten.
    pub(crate) fn note_server(&mut self, latest: KnownServer) {
        self.servers.retain(|known| known.server != latest.server);
        if self.servers.len() >= RECENT_SERVERS {
            self.servers
                .remove(self.servers.iter().rposition(|it| it.token.is_none()).unwrap_or(self.servers.len() - 1));
        }
        self.servers.insert(0, latest);
    }

    pub(crate) fn recent_hosts(&self) -> impl Iterator<Item = &Invitation> {
        self.hosts.iter().take(RECENT_HOSTS)
    }
}

/// The size that the window was dragged to. It holds until another scale is chosen in the settings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WindowSize {
    pub width: u16,
    pub height: u16,
    pub scale: u8,
}
