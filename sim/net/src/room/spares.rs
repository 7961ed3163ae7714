//! The spare connections of guests whose streams stall. A spare carries only inputs and ticks, in turn with its guest's main one.

use std::collections::BTreeMap;

use super::Room;
use super::connection::{Connection, ConnectionState, Peer};
use super::connections::Connections;
use crate::message::{Channel, Packet};
use crate::person::Identity;

impl Room {
    /// Makes a new connection the spare of the guest with this identity and the same account, in place of any that they had.
    pub(super) fn add_spare(&mut self, peer: Peer, identity: Identity) {
        let by_peer = &mut self.connections.by_peer;
        let account = by_peer.get(&peer).and_then(|it| it.signed_in.as_ref()).map(|it| it.id);
        let guest = self.guests.by_id.values().find(|guest| (guest.identity, guest.account) == (identity, account));
        let Some(main) = guest.and_then(|guest| guest.peer) else { return self.disconnect(peer, false) };
        let old = by_peer.iter().find(|(_, it)| it.spare_of() == Some(main)).map(|(&old, _)| old);
        by_peer.entry(peer).and_modify(|it| it.enter(ConnectionState::Spare(main), self.now));
        tracing::info!(peer = main.0, "a guest whose stream stalls has opened a spare connection");
        if let Some(old) = old {
            self.disconnect(old, false);
        }
    }
}

impl Connections {
    /// The connection that a packet counts for: the one that it came on, or for a spare the main one. None for a spare that has
    /// outlived its main connection, or carries what it may not.
    pub fn main_for(&mut self, peer: Peer, packet: &Packet, now: u64) -> Option<Peer> {
        let Some(main) = self.by_peer.get(&peer).and_then(Connection::spare_of) else { return Some(peer) };
        self.by_peer.entry(peer).and_modify(|spare| spare.heard_at = now);
        (packet.channel == Channel::Unreliable && self.by_peer.contains_key(&main)).then_some(main)
    }

    /// The spares that are heard, by their main connections.
    pub fn live_spares(&self, now: u64) -> BTreeMap<Peer, Peer> {
        let heard = self.by_peer.iter().filter(|(_, connection)| !connection.is_silent(now));
        heard.filter_map(|(&spare, connection)| Some((connection.spare_of()?, spare))).collect()
    }
}
