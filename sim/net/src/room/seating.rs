//! Who gets in, who gets a seat, and how long a seat is kept for someone who is away.

use std::collections::VecDeque;

use powderkeg_sim::setup::LONGEST_NAME;

use super::connection::{Peer, Stage};
use super::guests::{Arrival, Guest};
use super::{Room, RoomEvent};
use crate::controller::Controller;
use crate::lobby::{Denied, LobbyOp, MOST_WATCHERS, RoomKind, SeatId};
use crate::message::{Join, Notice, ToGuest};
use crate::person::{AccountId, Owner, PersonId, Slot};
use crate::text;

/// How long a room waits for someone whose connection is lost: before their place in the lobby goes to another, and
/// before a match that nobody is left in is stopped.
pub const GRACE_FRAMES: u64 = 10 * 60;
/// A phone locks itself while its owner waits for the others, so its place in the lobby is kept longer: but only
/// where someone sits at the host to remove it, and nobody waits for a seat.
const CONTROLLER_GRACE_FRAMES: u64 = 5 * 60 * 60;
/// How long someone whom the host has removed stays out.
const BARRED_FRAMES: u64 = 60 * 60;
/// How long a removed guest stays out on a server, where they may be a stranger.
const BARRED_ON_SERVER_FRAMES: u64 = 10 * 60 * 60;
/// How many may watch while every seat is taken or kept, in the hope that one comes free.
const MOST_WAITING: usize = 4;

impl Room {
    /// Answers those who have asked to join, as far as it is known who they are.
    pub(super) fn admit_joiners(&mut self) {
        let joiners: Vec<(Peer, u64, Join, Option<AccountId>)> = (self.connections.by_peer.iter())
            .filter_map(|(&peer, connection)| match &connection.stage {
                Stage::Joining(join) => {
                    Some((peer, connection.since, Join::clone(join), connection.signed_in.as_ref().map(|it| it.id)))
                }
                _ => None,
            })
            .collect();
        for (peer, asked_at, join, account) in joiners {
            match self.guests.identify((join.identity, account), asked_at, self.now, |person| self.has_seats(person)) {
                Arrival::Unsure => {}
                Arrival::Back(person) => self.admit(peer, Some(person), join, account),
                Arrival::Newcomer => self.admit(peer, None, join, account),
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
        connection.enter(Stage::Joining(Box::new(join)), self.now);
        self.admit_joiners();
    }

    fn admit(&mut self, peer: Peer, known: Option<PersonId>, mut join: Join, account: Option<AccountId>) {
        let before = known.and_then(|person| self.guests.by_id.get(&person));
        if before.is_some_and(|guest| self.now < guest.barred_until) {
            return self.connections.enter(peer, Stage::Refused, &ToGuest::Removed, self.now);
        }
        let is_controller = self.connections.by_peer.get(&peer).is_some_and(|connection| connection.is_controller);
        let is_connected = before.is_some_and(|guest| guest.peer.is_some());
        let has_seats = known.is_some_and(|person| self.has_seats(person));
        if !has_seats && !is_connected && self.is_full(join.slot.is_some()) {
            return self.connections.enter(peer, Stage::Refused, &ToGuest::Full, self.now);
        }
        // A guest who redials before the old connection has timed out is not announced.
        let is_quiet_redial = is_connected && before.is_some_and(|guest| guest.identity == join.identity);
        let name = match before {
            Some(guest) if has_seats || is_connected => guest.name.clone(),
            _ => text::unique_name(&join.name, &self.names()),
        };
        let person = known.unwrap_or_else(|| self.guests.new_id());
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
        let arrived_at =
            before.as_ref().filter(|_| has_seats || is_connected).map_or(self.now, |guest| guest.arrived_at);
        let rewards = before.map_or_else(VecDeque::new, |guest| guest.rewards);
        self.connections.enter(peer, Stage::Joined(person), &ToGuest::Welcome(person), self.now);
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
            unseated,
            rewards,
            controller: is_controller.then(Controller::default),
            barred_until: 0,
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

    fn has_seats(&self, person: PersonId) -> bool {
        self.lobby.roster().has_seat(person) || self.plays(person)
    }

    fn plays(&self, person: PersonId) -> bool {
        self.current().is_some_and(|hosted| hosted.people().any(|player| player == person))
    }

    /// Every name that the room shows anywhere.
    fn names(&self) -> Vec<&str> {
        let guests = self.guests.by_id.values().filter(|guest| guest.peer.is_some()).map(|guest| &guest.name);
        let in_lobby = self.lobby.roster().members.iter().map(|member| &member.seat);
        let in_match = self.current().into_iter().flat_map(|hosted| &hosted.game().setup().seats);
        let seats = in_lobby.chain(in_match).filter_map(|seat| seat.name.as_ref());
        guests.chain(seats).chain(&self.config.host_name).map(String::as_str).collect()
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
        let (owner, name, outfit) = (Owner { person, slot }, Some(guest.name.clone()), guest.outfit.clone());
        self.lobby.apply(PersonId::HOST, LobbyOp::Dress { owner, name, outfit })
    }

    /// Ends a connection. The person stays known, and keeps their seats for now.
    pub(super) fn end_connection(&mut self, peer: Peer, has_left: bool) {
        let person = self.connections.by_peer.remove(&peer).and_then(|connection| connection.person());
        if let Some(guest) = person.and_then(|person| self.guests.by_id.get_mut(&person)) {
            guest.peer = None;
            guest.has_left = has_left;
            // Its player stands still until a bot stands in.
            guest.controller = guest.controller.map(|_| Controller::default());
            self.connections.announce(Notice::Left { name: guest.name.clone() });
            self.update_seats();
        }
    }

    /// Changes only what the room calls a guest. Their rewards go to the same profile as before. An account keeps its name.
    pub(super) fn rename(&mut self, person: PersonId, wanted: &str) {
        let Some(guest) = self.guests.by_id.get(&person).filter(|guest| self.in_lobby && guest.account.is_none())
        else {
            return;
        };
        if text::plain(wanted, LONGEST_NAME).is_empty() {
            return;
        }
        let others: Vec<&str> = self.names().into_iter().filter(|&name| name != guest.name).collect();
        let (name, outfit) = (text::unique_name(wanted, &others), guest.outfit.clone());
        let owner = self
            .lobby
            .roster()
            .seats_of(person)
            .find(|member| member.seat.name.is_some())
            .and_then(|member| member.owner);
        if let Some(owner) = owner {
            self.apply(LobbyOp::Dress { owner, name: Some(name.clone()), outfit });
        }
        self.guests.by_id.entry(person).and_modify(|guest| guest.name = name);
    }

    /// Puts a guest out of the lobby, with all their seats.
    pub fn remove_guest(&mut self, person: PersonId) {
        let Some(guest) = self.guests.by_id.get_mut(&person).filter(|_| self.in_lobby) else { return };
        let frames = if self.config.kind.is_on_server() { BARRED_ON_SERVER_FRAMES } else { BARRED_FRAMES };
        guest.has_left = true;
        guest.barred_until = self.now + frames;
        guest.unseated.clear();
        if let Some(peer) = guest.peer.take() {
            self.connections.enter(peer, Stage::Refused, &ToGuest::Removed, self.now);
        }
        self.connections.announce(Notice::Removed { name: guest.name.clone() });
        for id in self.lobby.roster().seats_of(person).map(|member| member.id).collect::<Vec<SeatId>>() {
            self.apply_as_host(LobbyOp::Remove(id));
        }
        self.update_seats();
    }

    /// Frees the seats whose grace has run out, seats the waiting guests, and chooses the leader.
    pub(super) fn update_seats(&mut self) {
        let is_waiting = |guest: &Guest| guest.peer.is_some() && !guest.unseated.is_empty();
        let can_spare_seats = self.config.host_name.is_some()
            && !(self.guests.by_id.values().any(is_waiting) && self.lobby.roster().is_full());
        let is_gone = |guest: &Guest| {
            let grace =
                if guest.controller.is_some() && can_spare_seats { CONTROLLER_GRACE_FRAMES } else { GRACE_FRAMES };
            guest.peer.is_none() && (guest.has_left || self.now >= guest.heard_at + grace)
        };
        let gone = self.guests.by_id.iter().filter(|&(&person, guest)| is_gone(guest) && !self.plays(person));
        for person in gone.map(|(&person, _)| person).collect::<Vec<PersonId>>() {
            self.vacate(person);
        }
        let connected = self.guests.connected();
        for &person in &connected {
            // With no seat free they go on waiting. Once they have one, their other devices that do not fit are dropped.
            for slot in self.guests.by_id[&person].unseated.clone() {
                let _ = self.seat(person, slot);
            }
        }
        self.drop_spare_vacancy();
        if connected.is_empty() && self.config.kind.is_on_server() {
            // No frames pass in a server's empty room, so a removed guest would stay barred for ever.
            self.guests.by_id.values_mut().for_each(|guest| guest.barred_until = 0);
        }
        self.apply_as_host(LobbyOp::Lead(self.leader_among(&connected).unwrap_or(PersonId::HOST)));
        let seated: Vec<PersonId> =
            self.guests.by_id.keys().copied().filter(|&person| self.has_seats(person)).collect();
        self.guests.forget_old(self.now, |person| seated.contains(&person));
    }

    /// The first seated guest who is not a controller or, if only controllers play, the first watcher. Quick play has no
    /// leader, so that no stranger sets its rules or removes another.
    fn leader_among(&self, connected: &[PersonId]) -> Option<PersonId> {
        if self.config.host_name.is_some() || self.config.kind == RoomKind::QuickPlay {
            return None;
        }
        let has_seat = |person: &PersonId| self.lobby.roster().has_seat(*person);
        let screens = || connected.iter().copied().filter(|person| self.guests.by_id[person].controller.is_none());
        screens().find(has_seat).or_else(|| screens().next().filter(|_| connected.iter().any(has_seat)))
    }

    fn vacate(&mut self, person: PersonId) {
        let seats = self.lobby.roster().seats_of(person).filter_map(|member| member.owner);
        let slots: Vec<Slot> = seats.map(|owner| owner.slot).collect();
        if let Some(guest) = self.guests.by_id.get_mut(&person).filter(|_| !slots.is_empty()) {
            guest.unseated = slots;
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

    /// How many seats have a person who is connected and not silent.
    pub(super) fn players_here(&self) -> usize {
        let is_here = |person: &PersonId| self.guests.by_id.get(person).is_none_or(|guest| guest.is_here(self.now));
        self.lobby.roster().members.iter().filter_map(|member| member.person()).filter(is_here).count()
    }

    /// Whether the match had people in it, and none has been heard for the length of the grace.
    pub(super) fn is_abandoned(&self) -> bool {
        let heard_at = |person: PersonId| self.guests.by_id.get(&person).map_or(self.now, |guest| guest.heard_at);
        let last = self.current().and_then(|hosted| hosted.people().map(heard_at).max());
        last.is_some_and(|last| self.now >= last + GRACE_FRAMES)
    }
}
