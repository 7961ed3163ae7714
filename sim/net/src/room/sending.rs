//! Keeps the guests up to date with the lobby and the match.

use super::{Room, RoomEvent};
use crate::lobby::LobbyState;
use crate::message::{ConfirmedTicks, Message, SEND_EVERY_FRAMES, ToGuest};

impl Room {
    pub(super) fn lobby_state(&self) -> LobbyState {
        let connections = self.connections.by_peer.values();
        LobbyState {
            roster: self.lobby.roster().clone(),
            seed: self.config.seed,
            pings: connections.filter_map(|connection| Some((connection.person()?, connection.ping_ms))).collect(),
            auto_start: self.auto_start(),
            web_pages: self.web_pages,
            kind: self.config.kind,
            signed_in: self.guests.by_id.keys().copied().filter(|&it| self.account_of(it).is_some()).collect(),
            watchers: self.watchers().map(|(person, guest)| (person, guest.name.clone())).collect(),
            unrated: self.unrated(),
        }
    }

    /// Tells each guest of the lobby or the match, unless they know it as it is.
    pub(super) fn send_changes(&mut self) {
        self.send_controller_views();
        let state = self.in_lobby.then(|| self.lobby_state());
        let revision = self.lobby.plan_revision();
        for (&peer, connection) in &mut self.connections.by_peer {
            let Some(person) = connection.person().filter(|_| !connection.is_controller) else { continue };
            let mut send = |message: ToGuest| self.connections.events.push(RoomEvent::Send(peer, message.encode()));
            let sent = &mut connection.sent;
            if let Some(state) = &state {
                if sent.plan_revision.replace(revision) != Some(revision) {
                    send(ToGuest::Plan(self.lobby.plan().clone()));
                }
                if sent.lobby.as_ref() != Some(state) {
                    send(ToGuest::Lobby(sent.lobby.insert(state.clone()).clone()));
                }
            } else if let Some(hosted) = self.hosted.as_ref().filter(|hosted| sent.epoch != Some(hosted.epoch)) {
                sent.epoch = Some(hosted.epoch);
                sent.lobby = None;
                sent.ticks = 0;
                sent.slack = None;
                send(ToGuest::Match(Box::new(hosted.info_for(person))));
            }
        }
    }

    pub(super) fn send_ticks(&mut self) {
        let is_due = !self.in_lobby && self.now.is_multiple_of(SEND_EVERY_FRAMES);
        let Some(hosted) = self.hosted.as_ref().filter(|_| is_due) else { return };
        let spares = self.connections.live_spares(self.now);
        let is_turn_of_spares = self.now.is_multiple_of(2 * SEND_EVERY_FRAMES);
        for (&peer, connection) in &mut self.connections.by_peer {
            let is_following = !connection.is_controller && !connection.is_silent(self.now);
            let Some(person) = connection.person().filter(|_| is_following) else { continue };
            let spare = spares.get(&peer).copied();
            let ticks = ConfirmedTicks {
                slack: connection.sent.slack.take(),
                ping_ms: connection.ping_ms,
                has_spare: spare.is_some(),
                ..hosted.ticks_after(person, connection.sent.ticks)
            };
            let way = spare.filter(|_| is_turn_of_spares).unwrap_or(peer);
            self.connections.events.push(RoomEvent::Send(way, ToGuest::Ticks(ticks).encode()));
        }
    }
}
