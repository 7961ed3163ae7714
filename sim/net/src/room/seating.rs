//! Who gets in, and who gets a seat.

use std::collections::VecDeque;

use super::connection::{ConnectionState, Peer};
use super::guests::{Guest, Recognition};
use super::naming::NAMING_FRAMES;
use super::{Room, RoomEvent};
use crate::controller::Controller;
use crate::lobby::{Denied, LobbyOp, MOST_WATCHERS};
use crate::message::{Join, Notice, ToGuest};
use crate::person::{AccountId, Owner, PersonId, Slot};
use crate::stock_names::UNNAMED_CONTROLLER;
use crate::text;

/// How many may watch while every seat is taken or kept, in the hope that one comes free.
const MOST_WAITING: usize = 4;

impl Room {
    /// Answers those who have asked to join, as far as it is known who they are.
    pub(super) fn admit_joiners(&mut self) {
        let joiners: Vec<(Peer, u64, Join, Option<AccountId>)> = (self.connections.by_peer.iter())
            .filter_map(|(&peer, connection)| match &connection.state {
                ConnectionState::Joining(join) => {
                    Some((peer, connection.since, Join::clone(join), connection.signed_in.as_ref().map(|it| it.id)))
                }
                _ => None,
            })
            .collect();
        for (peer, asked_at, join, account) in joiners {
            match self.guests.identify((join.identity, account), asked_at, self.now, |person| self.has_seats(person)) {
                Recognition::Unsure => {}
                Recognition::Back(person) => self.admit(peer, Some(person), join, account),
                Recognition::Newcomer => self.admit(peer, None, join, account),
            }
        }
    }

    /// On a server, only a signed-in guest has an outfit, which comes from their account.
    pub(super) fn ask_to_join(&mut self, peer: Peer, mut join: Join) {
        let Some(connection) = self.connections.by_peer.get_mut(&peer) else { return };
        if let Some(account) = &connection.signed_in {
            (join.name, join.outfit) = (account.name.clone(), account.outfit.clone());
        } else if self.config.kind.is_on_server() {
            join.outfit = Default::default();
        }
        connection.enter(ConnectionState::Joining(Box::new(join)), self.now);
        self.admit_joiners();
    }

    fn admit(&mut self, peer: Peer, known: Option<PersonId>, mut join: Join, account: Option<AccountId>) {
        let before = known.and_then(|person| self.guests.by_id.get(&person));
        if let Some(refusal) = self.refusal_for(before, join.identity) {
            return self.connections.enter(peer, ConnectionState::Refused, &refusal, self.now);
        }
        let is_controller = self.connections.by_peer.get(&peer).is_some_and(|connection| connection.is_controller);
        let is_connected = before.is_some_and(|guest| guest.peer.is_some());
        let has_seats = known.is_some_and(|person| self.has_seats(person));
        // A page that is reloaded always asks for a seat, so the room remembers who only watched.
        if !has_seats && before.is_some_and(|guest| !guest.has_left && guest.unseated.is_empty()) {
            join.slot = None;
        }
        if !has_seats && !is_connected && self.is_full(join.slot.is_some()) {
            return self.connections.enter(peer, ConnectionState::Refused, &ToGuest::Full, self.now);
        }
        // A guest who redials before the old connection has timed out is not announced.
        let is_quiet_redial = is_connected && before.is_some_and(|guest| guest.identity == join.identity);
        let has_place = has_seats || before.is_some_and(|guest| !self.is_gone(guest));
        let name = match before {
            Some(guest) if has_place => guest.name.clone(),
            _ => self.name_for_newcomer(&join.name, account.is_some()),
        };
        let needs_name = is_controller && known.is_none() && join.name == UNNAMED_CONTROLLER;
        let person = known.unwrap_or_else(|| self.guests.new_id());
        self.recognise_maker(person, join.identity);
        let before = self.guests.by_id.remove(&person);
        if let Some(old) = before.as_ref().and_then(|guest| guest.peer) {
            self.connections.by_peer.remove(&old);
            self.connections.events.push(RoomEvent::Disconnect(old));
        }
        let unseated = match &before {
            Some(guest) if is_quiet_redial || guest.unseated.len() > 1 => guest.unseated.clone(),
            _ if self.lobby.roster().has_seat(person) => Vec::new(),
            _ => join.slot.into_iter().collect(),
        };
        let arrived_at = before.as_ref().filter(|_| has_place).map_or(self.now, |guest| guest.arrived_at);
        let rewards = before.map_or_else(VecDeque::new, |guest| guest.rewards);
        self.connections.enter(peer, ConnectionState::Joined(person), &ToGuest::Welcome(person), self.now);
        for reward in rewards.iter().rev() {
            self.connections.send(peer, &ToGuest::Reward(reward.clone()));
        }
        text::make_outfit_plain(&mut join.outfit);
        let guest = Guest {
            identity: join.identity,
            account,
            name: name.clone(),
            outfit: join.outfit,
            peer: Some(peer),
            arrived_at,
            heard_at: self.now,
            has_left: false,
            has_lost_place: false,
            unseated,
            rewards,
            controller: is_controller.then(Controller::default),
            barred_until: 0,
            acted_at: self.now,
            is_idle: false,
            naming_until: if needs_name { self.now + NAMING_FRAMES } else { 0 },
        };
        self.guests.by_id.insert(person, guest);
        self.update_seats();
        // The lobby goes first, so that the guest has left the connecting page when they are announced.
        self.send_changes();
        match known {
            Some(_) if is_quiet_redial => {}
            Some(_) => self.connections.announce(Notice::Rejoined { name }),
            None => self.connections.announce(Notice::Joined { name }),
        }
    }

    /// A seat that is reserved for an absent guest does not count. On a server, those who find no seat may watch.
    fn is_full(&self, wants_seat: bool) -> bool {
        let roster = self.lobby.roster();
        let is_connected = |person: &PersonId| self.guests.by_id.get(person).is_none_or(|guest| guest.peer.is_some());
        let taken = roster.members.iter().filter_map(|member| member.person()).filter(is_connected).count();
        let is_taken = taken >= roster.capacity.max(roster.members.len());
        let (watching, waiting) =
            (self.watchers().count(), self.watchers().filter(|(_, it)| !it.unseated.is_empty()).count());
        match (self.config.kind.is_on_server(), wants_seat) {
            (true, true) => watching >= MOST_WATCHERS && (is_taken || waiting > 0),
            (true, false) => watching >= MOST_WATCHERS,
            (false, true) => is_taken || waiting >= MOST_WAITING,
            (false, false) => watching >= MOST_WAITING,
        }
    }

    /// Those who are connected and have no seat in the lobby.
    pub(super) fn watchers(&self) -> impl Iterator<Item = (PersonId, &Guest)> {
        let guests = self.guests.by_id.iter().map(|(&person, guest)| (person, guest));
        guests.filter(|&(person, guest)| guest.peer.is_some() && !self.lobby.roster().has_seat(person))
    }

    pub(super) fn has_seats(&self, person: PersonId) -> bool {
        self.lobby.roster().has_seat(person) || self.plays(person)
    }

    pub(super) fn plays(&self, person: PersonId) -> bool {
        self.current().is_some_and(|hosted| hosted.people().any(|player| player == person))
    }

    /// Seats one of a guest's devices. Their first seat has their name and outfit.
    pub(super) fn seat(&mut self, person: PersonId, slot: Slot) -> Result<(), Denied> {
        let is_named = self.lobby.roster().seats_of(person).any(|member| member.seat.name.is_some());
        self.lobby.apply(person, LobbyOp::Sit(slot))?;
        let Some(guest) = self.guests.by_id.get_mut(&person).filter(|_| !is_named) else { return Ok(()) };
        // Someone who has only watched so far does not take the lead by sitting down.
        if std::mem::take(&mut guest.unseated).is_empty() {
            guest.arrived_at = self.now;
        }
        let owner = Owner { person, slot };
        let name = Some(guest.name.clone());
        let outfit = guest.outfit.clone();
        self.lobby.apply(PersonId::HOST, LobbyOp::Dress { owner, name, outfit })
    }

    /// Ends a connection. The person stays known, and keeps their seats for now.
    pub(super) fn end_connection(&mut self, peer: Peer, has_left: bool) {
        let person = self.connections.by_peer.remove(&peer).and_then(|connection| connection.person());
        let Some(person) = person else { return };
        if has_left {
            self.walk_out(person);
        }
        if let Some(guest) = self.guests.by_id.get_mut(&person) {
            guest.peer = None;
            guest.has_left = has_left;
            // Its player stands still until a bot stands in.
            guest.controller = guest.controller.map(|_| Controller::default());
            self.connections.announce(Notice::Left { name: guest.name.clone() });
            self.update_seats();
        }
    }

    /// Frees the seats that are no longer kept, seats the waiting guests, and chooses the leader.
    pub(super) fn update_seats(&mut self) {
        let gone = self.guests.by_id.iter().filter(|&(&person, guest)| self.is_gone(guest) && !self.plays(person));
        for person in gone.map(|(&person, _)| person).collect::<Vec<PersonId>>() {
            self.vacate(person);
        }
        for person in self.guests.by_arrival(|guest| guest.peer.is_some()) {
            // With no seat free they go on waiting. Once they have one, their other devices that do not fit are dropped.
            for slot in self.guests.by_id[&person].unseated.clone() {
                let _ = self.seat(person, slot);
            }
        }
        self.drop_spare_vacancy();
        self.choose_leader();
        self.reopen_if_empty();
        let seated = self.guests.by_id.keys().copied().filter(|&person| self.has_seats(person));
        let kept: Vec<PersonId> = seated.chain(self.maker).collect();
        self.guests.forget_old(self.now, |person| kept.contains(&person));
    }

    fn vacate(&mut self, person: PersonId) {
        let seats = self.lobby.roster().seats_of(person).filter_map(|member| member.owner);
        let slots: Vec<Slot> = seats.map(|owner| owner.slot).collect();
        if let Some(guest) = self.guests.by_id.get_mut(&person) {
            guest.has_lost_place = true;
            if !slots.is_empty() {
                guest.unseated = slots;
            }
        }
        self.apply_as_host(LobbyOp::Vacate(person));
    }

    /// A room that starts by itself shows no more empty seats than it waits for.
    fn drop_spare_vacancy(&mut self) {
        let members = &self.lobby.roster().members;
        let for_people = members.iter().filter(|member| member.seat.bot.is_none()).count();
        if let Some(spare) = members.iter().rfind(|member| member.is_vacant()).map(|member| member.id)
            && self.config.auto_start.is_some_and(|wanted| for_people > wanted)
        {
            self.apply_as_host(LobbyOp::Remove(spare));
        }
    }

    pub(super) fn apply_as_host(&mut self, op: LobbyOp) {
        self.lobby.apply(PersonId::HOST, op).expect("the host may do anything to a seat that is there");
    }
}
