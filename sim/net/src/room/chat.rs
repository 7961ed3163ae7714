//! Passes chat and emotes on to those who have not muted their writer, and tells each person who else is there.

use powderkeg_sim::Seat;

use super::{Room, RoomEvent};
use crate::emote::Emote;
use crate::lobby::{Neighbour, People};
use crate::message::{Notice, ToGuest};
use crate::person::PersonId;
use crate::text::{self, LONGEST_CHAT};

/// A seat's emotes are at least this many frames apart, which is the pace that chat may keep up.
const EMOTE_EVERY_FRAMES: u64 = 30;

impl Room {
    /// Chats as the host.
    pub fn say(&mut self, text: &str) {
        self.say_as(PersonId::HOST, text);
    }

    pub(super) fn say_as(&mut self, writer: PersonId, text: &str) {
        let (mut name, text) = (self.name_of(writer), text::plain(text, LONGEST_CHAT));
        if text.is_empty() {
            return;
        }
        text::make_name_plain(&mut name);
        self.pass_on(writer, Notice::Said { name, text });
    }

    /// Emotes as the host.
    pub fn emote(&mut self, seat: Seat, emote: Emote) {
        self.emote_as(PersonId::HOST, seat, emote);
    }

    /// Nothing happens unless the writer plays that seat in the match that is on.
    pub(super) fn emote_as(&mut self, writer: PersonId, seat: Seat, emote: Emote) {
        let Some(hosted) = self.hosted.as_mut().filter(|_| !self.in_lobby) else { return };
        let is_own = hosted.runner.slots_of(writer).get(seat.index()).is_some_and(Option::is_some);
        if is_own && self.now >= hosted.next_emotes_at[seat.index()] {
            hosted.next_emotes_at[seat.index()] = self.now + EMOTE_EVERY_FRAMES;
            self.pass_on(writer, Notice::Emoted { seat, emote });
        }
    }

    fn pass_on(&mut self, writer: PersonId, notice: Notice) {
        let hears = |listener: PersonId| !self.mutes.contains(&(listener, writer));
        self.connections.send_to_those(&ToGuest::Notice(notice.clone()), hears);
        self.connections.events.extend(hears(PersonId::HOST).then_some(RoomEvent::Notice(notice)));
    }

    /// Keeps what `writer` says from `listener`, or lets it through again. The writer is not told.
    pub fn set_muted(&mut self, listener: PersonId, writer: PersonId, is_muted: bool) {
        if is_muted {
            self.mutes.insert((listener, writer));
        } else {
            self.mutes.remove(&(listener, writer));
        }
        let is_known = |person: &PersonId| *person == PersonId::HOST || self.guests.by_id.contains_key(person);
        self.mutes.retain(|(listener, writer)| is_known(listener) && is_known(writer));
    }

    /// The room as one person sees it.
    pub fn people_for(&self, me: PersonId) -> People {
        let host = self.config.host_name.as_ref().map(|_| PersonId::HOST);
        let guests = self.guests.by_id.iter().filter(|(_, guest)| guest.peer.is_some()).map(|(&person, _)| person);
        let describe = |id: PersonId| Neighbour {
            id,
            name: self.name_of(id),
            is_signed_in: self.account_of(id).is_some(),
            is_watching: self
                .current()
                .map_or_else(|| !self.lobby.roster().has_seat(id), |it| it.first_seat_of(id).is_none()),
            is_muted: self.mutes.contains(&(me, id)),
            can_be_removed: self.leads(me) && self.can_be_removed(id),
        };
        let others = host.into_iter().chain(guests).filter(|&person| person != me).map(describe).collect();
        People { others, leads: self.leads(me), is_shut: self.is_shut }
    }

    /// Tells each guest who else is there, if that has changed.
    pub(super) fn send_people(&mut self) {
        let joined = self.connections.by_peer.iter();
        let changed: Vec<_> = joined
            .filter_map(|(&peer, connection)| Some((peer, connection, self.people_for(connection.person()?))))
            .filter(|(_, connection, people)| connection.sent.people.as_ref() != Some(people))
            .map(|(peer, _, people)| (peer, people))
            .collect();
        for (peer, people) in changed {
            self.connections.send(peer, &ToGuest::People(people.clone()));
            self.connections.by_peer.entry(peer).and_modify(|connection| connection.sent.people = Some(people));
        }
    }
}
