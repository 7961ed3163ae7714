//! All of a room's connections, and the events that wait to be taken.

use std::collections::BTreeMap;

use powderkeg_sim::RULES_VERSION;
use powderkeg_words::Text;

use super::config::RoomEvent;
use super::connection::{Connection, ConnectionState, Peer};
use crate::message::{HEARTBEAT_EVERY_FRAMES, Message, Notice, PROTOCOL_VERSION, ToGuest, other_version};
use crate::person::PersonId;

/// A connection ends after this long without a word, or without joining.
const TIMEOUT_FRAMES: u64 = 6 * 60;
/// How long a refused guest stays connected.
const REFUSED_LINGER_FRAMES: u64 = 120;

#[derive(Clone, Debug, Default)]
pub(super) struct Connections {
    pub by_peer: BTreeMap<Peer, Connection>,
    pub events: Vec<RoomEvent>,
}

impl Connections {
    pub fn send(&mut self, peer: Peer, message: &ToGuest) {
        let is_controller = self.by_peer.get(&peer).is_some_and(|connection| connection.is_controller);
        let packet = match message {
            ToGuest::Notice(notice) if is_controller => ToGuest::line_for_controller(notice).map(|line| line.encode()),
            _ => Some(message.encode()),
        };
        self.events.extend(packet.map(|packet| RoomEvent::Send(peer, packet)));
    }

    /// Sends a message to everyone who has joined.
    pub fn broadcast(&mut self, message: &ToGuest) {
        self.send_to_those(message, |_| true);
    }

    pub fn send_to_those(&mut self, message: &ToGuest, is_for: impl Fn(PersonId) -> bool) {
        let joined = self.by_peer.iter().filter(|(_, connection)| connection.person().is_some_and(&is_for));
        for peer in joined.map(|(&peer, _)| peer).collect::<Vec<Peer>>() {
            self.send(peer, message);
        }
    }

    /// Adds a line to one person's chat.
    pub fn inform(&mut self, person: PersonId, text: Text) {
        self.send_to_those(&ToGuest::Notice(Notice::Info { text }), |other| other == person);
    }

    pub fn announce(&mut self, notice: Notice) {
        self.broadcast(&ToGuest::Notice(notice.clone()));
        self.events.push(RoomEvent::Notice(notice));
    }

    pub fn enter(&mut self, peer: Peer, state: ConnectionState, answer: &ToGuest, now: u64) {
        if let Some(connection) = self.by_peer.get_mut(&peer) {
            connection.enter(state, now);
            self.send(peer, answer);
        }
    }

    pub fn greet(&mut self, peer: Peer, protocol: u64, rules: u64, now: u64) {
        if (protocol, rules) == (PROTOCOL_VERSION, RULES_VERSION) {
            return self.enter(peer, ConnectionState::Accepted, &ToGuest::Accepted, now);
        }
        let reason = other_version(&format!("{PROTOCOL_VERSION}.{RULES_VERSION}"), &format!("{protocol}.{rules}"));
        self.enter(peer, ConnectionState::Refused, &ToGuest::Refused(reason.to_string()), now);
    }

    /// Returns the connections whose time is up.
    pub fn next_frame(&mut self, now: u64) -> Vec<Peer> {
        let mut expired: Vec<Peer> = Vec::new();
        for (&peer, connection) in &mut self.by_peer {
            connection.next_frame(now);
            let ends_at = match connection.state {
                ConnectionState::Joined(_) | ConnectionState::Spare(_) => connection.heard_at + TIMEOUT_FRAMES,
                ConnectionState::Refused => connection.since + REFUSED_LINGER_FRAMES,
                ConnectionState::New | ConnectionState::Accepted | ConnectionState::Joining(_) => {
                    connection.since + TIMEOUT_FRAMES
                }
            };
            expired.extend((now >= ends_at).then_some(peer));
        }
        expired
    }

    /// A silent guest gets no heartbeats, so that they notice a connection that is dead one way, and dial again.
    pub fn send_heartbeats(&mut self, now: u64, joined_too: bool) {
        if !now.is_multiple_of(HEARTBEAT_EVERY_FRAMES) {
            return;
        }
        let is_due = |connection: &Connection| match connection.state {
            ConnectionState::New | ConnectionState::Spare(_) | ConnectionState::Refused => false,
            ConnectionState::Accepted | ConnectionState::Joining(_) => !connection.is_silent(now),
            ConnectionState::Joined(_) => (joined_too || connection.is_controller) && !connection.is_silent(now),
        };
        let due = self.by_peer.iter().filter(|(_, connection)| is_due(connection));
        self.events.extend(due.map(|(&peer, _)| RoomEvent::Send(peer, ToGuest::Heartbeat.encode())));
    }
}
