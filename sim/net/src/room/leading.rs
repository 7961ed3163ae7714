//! Who leads a room, and how the leader keeps others out of it.

use powderkeg_words::text;

use super::Room;
use super::connection::ConnectionState;
use super::guests::Guest;
use crate::lobby::{LobbyOp, Member, RoomKind, SeatId};
use crate::message::{Notice, ToGuest};
use crate::person::{Identity, PersonId};
use crate::stock_names::person_name;

/// How long someone whom the host has removed stays out.
const BARRED_FRAMES: u64 = 60 * 60;
/// How long a removed guest stays out on a server, where they may be a stranger.
const BARRED_ON_SERVER_FRAMES: u64 = 10 * 60 * 60;
/// How long a public room's leader may do nothing while the others are ready.
const IDLE_LEADER_FRAMES: u64 = 25 * 60;
const IDLE_WARNING_FRAMES: u64 = IDLE_LEADER_FRAMES - 15 * 60;

impl Room {
    /// The first to lead a private room is its maker.
    pub(super) fn choose_leader(&mut self) {
        let leader = self.rightful_leader();
        if self.config.kind == RoomKind::Private {
            self.maker = self.maker.or(leader);
        }
        self.apply_as_host(LobbyOp::Lead(leader.unwrap_or(PersonId::HOST)));
    }

    /// Among those whose places are kept: the maker, the first seated guest who is not a controller or, if only
    /// controllers play, the first watcher. Quick play has no leader, so that no stranger sets its rules or removes another.
    fn rightful_leader(&self) -> Option<PersonId> {
        if self.config.host_name.is_some() || self.config.kind == RoomKind::QuickPlay {
            return None;
        }
        let people = self.guests.by_arrival(|guest| !self.is_gone(guest));
        let has_seat = |person: &PersonId| self.lobby.roster().has_seat(*person);
        let screens = || people.iter().copied().filter(|person| self.guests.by_id[person].controller.is_none());
        (self.maker.filter(|maker| people.contains(maker)))
            .or_else(|| screens().find(has_seat))
            .or_else(|| screens().next().filter(|_| people.iter().any(has_seat)))
    }

    /// A maker who has signed in or out is another person, but brings the same ticket.
    pub(super) fn recognise_maker(&mut self, person: PersonId, identity: Identity) {
        let maker = self.maker.and_then(|maker| self.guests.by_id.get(&maker));
        if maker.is_some_and(|maker| maker.peer.is_none() && maker.identity.ticket == identity.ticket) {
            self.maker = Some(person);
        }
    }

    /// Passes the lead of a public room on, if half of the others are ready and its leader does nothing.
    pub(super) fn replace_idle_leader(&mut self) {
        let (roster, leader) = (self.lobby.roster(), self.lobby.roster().leader);
        let others = || self.next_players().filter_map(Member::person).filter(|&person| person != leader);
        let is_held_up = self.config.kind == RoomKind::Public
            && self.in_lobby
            && others().any(|person| self.guests.by_id.get(&person).is_some_and(|it| it.controller.is_none()))
            && 2 * others().filter(|person| roster.ready.contains(person)).count() >= others().count();
        self.held_up_since = is_held_up.then(|| self.held_up_since.unwrap_or(self.now));
        let Some((since, guest)) = self.held_up_since.zip(self.guests.by_id.get_mut(&leader)) else { return };
        match self.now - since.max(guest.acted_at) {
            IDLE_WARNING_FRAMES => self.connections.inform(leader, text!("notice-start-soon")),
            IDLE_LEADER_FRAMES.. => {
                guest.arrived_at = self.now;
                guest.is_idle = true;
                self.held_up_since = None;
                let text = text!("notice-idle-leader", name = person_name(&guest.name));
                self.connections.announce(Notice::Info { text });
                self.choose_leader();
            }
            _ => {}
        }
    }

    pub(super) fn leads(&self, person: PersonId) -> bool {
        person == self.lobby.roster().leader
    }

    /// Nobody is removed from a match that they play in, or from a room that they have made.
    pub(super) fn can_be_removed(&self, person: PersonId) -> bool {
        let plays = self.current().is_some_and(|hosted| hosted.first_seat_of(person).is_some());
        person != PersonId::HOST && Some(person) != self.maker && !plays
    }

    /// Puts a guest out of the room, with all their seats in the lobby.
    pub fn remove_guest(&mut self, person: PersonId) {
        let can_be_removed = self.can_be_removed(person);
        let Some(guest) = self.guests.by_id.get_mut(&person).filter(|_| can_be_removed) else { return };
        let frames = if self.config.kind.is_on_server() { BARRED_ON_SERVER_FRAMES } else { BARRED_FRAMES };
        guest.has_left = true;
        guest.barred_until = self.now + frames;
        guest.unseated.clear();
        if let Some(peer) = guest.peer.take() {
            self.connections.enter(peer, ConnectionState::Refused, &ToGuest::Removed, self.now);
        }
        self.connections.announce(Notice::Removed { name: guest.name.clone() });
        for id in self.lobby.roster().seats_of(person).map(|member| member.id).collect::<Vec<SeatId>>() {
            self.apply_as_host(LobbyOp::Remove(id));
        }
        self.update_seats();
    }

    /// Turns newcomers away, or lets them in again.
    pub fn set_shut(&mut self, is_shut: bool) {
        if std::mem::replace(&mut self.is_shut, is_shut) != is_shut {
            let text = if is_shut { text!("notice-shut") } else { text!("notice-open") };
            self.connections.announce(Notice::Info { text });
        }
    }

    /// The answer to someone whom the leader keeps out. Signing in or out does not get round a removal.
    pub(super) fn refusal_for(&self, before: Option<&Guest>, identity: Identity) -> Option<ToGuest> {
        let same_device = self.guests.by_id.values().filter(|guest| guest.identity.ticket == identity.ticket);
        let mut selves = before.into_iter().chain(same_device.filter(|_| before.is_none()));
        if selves.clone().any(|guest| self.now < guest.barred_until) {
            return Some(ToGuest::Removed);
        }
        (self.is_shut && !selves.any(|guest| guest.barred_until == 0)).then_some(ToGuest::Shut)
    }

    /// What a leader has decided ends once everyone has gone, except in a private room, which stays its maker's.
    pub(super) fn reopen_if_empty(&mut self) {
        let is_anyones = self.maker.is_none() && self.config.host_name.is_none();
        if is_anyones && !self.lobby.roster().has_people() && self.guests.by_id.values().all(|it| it.peer.is_none()) {
            self.is_shut = false;
            // No frames pass in a server's empty room, so a removed guest would stay barred for ever.
            if self.config.kind.is_on_server() {
                self.guests.by_id.values_mut().for_each(|guest| guest.barred_until = 0);
            }
        }
    }
}
