//! What the carrier hands to a room: packets, pings and lost connections.

use powderkeg_words::text;

use super::connection::{Connection, ConnectionState};
use super::{Peer, Room, RoomEvent};
use crate::lobby::LobbyOp;
use crate::message::{ClientInputs, Join, LONGEST_FROM_GUEST, Message, Notice, Packet, ToGuest, ToHost};
use crate::person::{PersonId, Slot};

impl Room {
    /// Takes a packet from a connection, which need not have been seen before.
    pub fn handle_packet(&mut self, peer: Peer, packet: &Packet) {
        let Some(peer) = self.connections.main_for(peer, packet, self.now) else { return self.disconnect(peer, false) };
        let connection = self.connections.by_peer.entry(peer).or_insert_with(|| Connection::new(self.now));
        if matches!(connection.state, ConnectionState::Refused) {
            return;
        }
        let Some(message) = Some(packet).filter(|it| it.bytes.len() <= LONGEST_FROM_GUEST).and_then(ToHost::decode)
        else {
            tracing::warn!(peer = peer.0, "dropping a guest that sends nonsense");
            return self.disconnect(peer, false);
        };
        connection.heard_at = self.now;
        if let Some(guest) = connection.person().and_then(|person| self.guests.by_id.get_mut(&person)) {
            guest.heard_at = self.now;
            if matches!(
                message,
                ToHost::Lobby(_) | ToHost::Chat(_) | ToHost::Rename(_) | ToHost::Remove(_) | ToHost::Shut(_)
            ) {
                guest.acted_at = self.now;
                guest.is_idle = false;
            }
        }
        let is_allowed = connection.allows(&message);
        if matches!(message, ToHost::Chat(_))
            && !std::mem::replace(&mut connection.sent.chat_warning, !is_allowed)
            && !is_allowed
        {
            let text = text!("notice-chat-too-fast");
            return self.connections.send(peer, &ToGuest::Notice(Notice::Info { text }));
        }
        match (message, &connection.state) {
            _ if !is_allowed => {}
            (ToHost::Hello { protocol, rules }, ConnectionState::New) => {
                self.connections.greet(peer, protocol, rules, self.now)
            }
            (ToHost::Spare(identity), ConnectionState::New) => self.add_spare(peer, identity),
            (ToHost::Join(join), ConnectionState::Accepted) => self.ask_to_join(peer, join),
            (ToHost::JoinAsController { identity, name }, ConnectionState::New) => {
                connection.is_controller = true;
                self.ask_to_join(peer, Join { identity, name, outfit: Default::default(), slot: Some(Slot(0)) });
            }
            (ToHost::Remove(other), &ConnectionState::Joined(person))
                if person == self.lobby.roster().leader && person != other =>
            {
                self.remove_guest(other)
            }
            (ToHost::Shut(is_shut), &ConnectionState::Joined(person)) if person == self.lobby.roster().leader => {
                self.set_shut(is_shut)
            }
            (ToHost::Mute(writer, is_muted), &ConnectionState::Joined(person)) => {
                self.set_muted(person, writer, is_muted)
            }
            (ToHost::Leave, _) => self.disconnect(peer, true),
            (ToHost::Press(press), &ConnectionState::Joined(person)) => self.handle_press(person, press),
            (ToHost::FastForward(is_wanted), &ConnectionState::Joined(person)) => {
                self.fast_forward_for(person, is_wanted)
            }
            (ToHost::Rename(name), &ConnectionState::Joined(person)) => self.rename(person, &name),
            // A controller has one seat, and no ticks to send inputs for.
            (ToHost::Lobby(LobbyOp::Sit(_)) | ToHost::Inputs(_), _) if connection.is_controller => {}
            (ToHost::Lobby(op), &ConnectionState::Joined(person)) => self.apply_for(person, op),
            (ToHost::Chat(text), &ConnectionState::Joined(person)) => self.say_as(person, &text),
            (ToHost::Emote(seat, emote), &ConnectionState::Joined(person)) => self.emote_as(person, seat, emote),
            (ToHost::Inputs(inputs), &ConnectionState::Joined(person)) => self.handle_inputs(peer, person, &inputs),
            _ => {}
        }
    }

    /// The carrier has lost a connection.
    pub fn handle_disconnect(&mut self, peer: Peer) {
        self.end_connection(peer, false);
    }

    pub(super) fn disconnect(&mut self, peer: Peer, has_left: bool) {
        self.connections.events.push(RoomEvent::Disconnect(peer));
        self.end_connection(peer, has_left);
    }

    /// Notes a connection's round trip. The carrier measures it, so that it does not count the wait for a frame at either end.
    pub fn handle_ping(&mut self, peer: Peer, ms: u32) {
        if let Some(connection) = self.connections.by_peer.get_mut(&peer) {
            connection.ping_ms = ms;
        }
    }

    fn handle_inputs(&mut self, peer: Peer, person: PersonId, inputs: &ClientInputs) {
        if let Some(hosted) = self.hosted.as_mut().filter(|hosted| hosted.epoch == inputs.epoch)
            && let Some(Connection { sent, .. }) = self.connections.by_peer.get_mut(&peer)
        {
            sent.ticks = inputs.confirmed;
            let slack = hosted.handle_inputs(person, inputs).map(|slack| slack.wrapping_sub(inputs.shift));
            sent.slack = slack.into_iter().chain(sent.slack).min();
        }
    }
}
