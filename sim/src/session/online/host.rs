//! Hosting: who is connected, and the match that they follow.

use std::collections::BTreeMap;

use super::authority::Authority;
use super::protocol::{
    self, Errand, Invitation, LONGEST_CHAT, Lobby, News, PROTOCOL_VERSION, Peer, Steering, ToGuest, ToHost,
};
use super::{Role, SEND_EVERY};
use crate::session::{CloseReason, Cursor, Device, Outbox, Page, Prompt, Session};
use crate::{RULES_VERSION, Seat, Setup};

/// A guest may ask this many things in a burst, and one more for every few frames that pass.
const ALLOWANCE: u32 = 20;
const FRAMES_AN_ASK: u64 = 6;
/// A chat line uses up this much of the allowance.
const CHAT_COST: u32 = 5;
const STEERINGS_A_FRAME: u32 = 4;
/// How long a refused guest stays connected, for the reason to reach them.
const PARTING_FRAMES: u64 = 120;
/// How long a server with no window waits for guests to see the end, and then shows the lobby between matches.
const LINGER_FRAMES: u64 = 300;

/// How a host with no window behaves.
#[derive(Clone, Copy, Debug)]
pub struct Service {
    /// A match starts once this many people have joined.
    pub people: usize,
    pub keep_serving: bool,
}

#[derive(Debug, Default)]
pub(super) struct Visitor {
    /// Empty until it has joined.
    pub name: String,
    pub ready: bool,
    pub ping_ms: u32,
    /// The frame that it said hello in. The longest here leads a server's lobby.
    pub since: u64,
    pub lobby_sent: Option<Lobby>,
    /// The last match that it has been told of.
    told_epoch: u32,
    confirmed: u32,
    slack: Option<i32>,
    spent: u32,
    steerings: u32,
}

#[derive(Debug)]
pub(in crate::session) struct Host {
    pub lobby: Page,
    pub invitation: Option<Invitation>,
    pub(super) service: Option<Service>,
    pub(super) visitors: BTreeMap<Peer, Visitor>,
    /// The frame that a server may start its next match in, or gives up on seeing the last one off.
    pub(super) wait_until: u64,
    /// Those who have left the present match, by name, for when they come back.
    absent: BTreeMap<Peer, String>,
    parting: BTreeMap<Peer, u64>,
    authority: Authority,
}

impl Session {
    pub(in crate::session) fn start_hosting(
        &mut self,
        lobby: Page,
        service: Option<Service>,
        by: Device,
        outbox: &mut dyn Outbox,
    ) {
        self.go_online(Role::Host(Box::new(Host {
            lobby,
            invitation: None,
            service,
            visitors: BTreeMap::new(),
            wait_until: 0,
            absent: BTreeMap::new(),
            parting: BTreeMap::new(),
            authority: Authority::default(),
        })));
        self.pages = vec![(lobby, Cursor::LAST)];
        let name = self.options.profiles.chosen().name;
        let has_nobody = |roster: &&mut crate::session::roster::Roster| roster.devices().iter().all(Option::is_none);
        if let Some(roster) = self.hosted_roster().filter(has_nobody).filter(|_| service.is_none()) {
            roster.admit(by).into_iter().for_each(|member| member.seat.name = Some(name.clone()));
        }
        outbox.network(Errand::Host);
    }

    pub(super) fn hear_as_host(&mut self, news: News, outbox: &mut dyn Outbox) {
        let Some(host) = self.host_mut() else { return };
        match news {
            News::Hosting(invitation) => {
                host.invitation = Some(invitation);
                if host.service.is_none() {
                    self.pages.push((Page::Invitation, Cursor::default()));
                }
            }
            News::Ping(peer, ms) => host.visitors.get_mut(&peer).into_iter().for_each(|visitor| visitor.ping_ms = ms),
            News::Left(peer) => self.see_off(peer, outbox),
            News::Steered(peer, steering) => self.take_steering(peer, &steering),
            News::Asked(peer, _) if host.parting.contains_key(&peer) => {}
            News::Asked(peer, ToHost::Hello { protocol, rules }) => self.greet(peer, (protocol, rules), outbox),
            News::Asked(peer, ask) => {
                let cost = if matches!(ask, ToHost::Chat(_)) { CHAT_COST } else { 1 };
                if let Some(visitor) = host.visitors.get_mut(&peer).filter(|visitor| visitor.spent + cost <= ALLOWANCE)
                {
                    visitor.spent += cost;
                    self.answer(peer, ask, outbox);
                }
            }
            _ => {}
        }
    }

    fn greet(&mut self, peer: Peer, versions: (u64, u64), outbox: &mut dyn Outbox) {
        if versions != (PROTOCOL_VERSION, RULES_VERSION) {
            let (protocol, rules) = versions;
            let reason = format!(
                "Another version: the host has {PROTOCOL_VERSION}.{RULES_VERSION}, you have {protocol}.{rules}"
            );
            return self.refuse(peer, reason, outbox);
        }
        let since = self.frames;
        self.host_mut().into_iter().for_each(|host| {
            host.visitors.entry(peer).or_insert(Visitor { since, ..Visitor::default() });
        });
    }

    pub(super) fn refuse(&mut self, peer: Peer, reason: String, outbox: &mut dyn Outbox) {
        let until = self.frames + PARTING_FRAMES;
        let Some(host) = self.host_mut() else { return };
        host.visitors.remove(&peer);
        host.parting.insert(peer, until);
        self.hosted_roster().into_iter().for_each(|roster| roster.remove_peer(peer));
        outbox.network(Errand::Tell(peer, ToGuest::Refused(reason)));
    }

    fn see_off(&mut self, peer: Peer, outbox: &mut dyn Outbox) {
        let had_seat =
            self.play.devices.iter().any(|device| matches!(device, Some(Device::Remote(own, _)) if *own == peer));
        let Some(host) = self.host_mut() else { return };
        host.parting.remove(&peer);
        let Some(Visitor { name, .. }) = host.visitors.remove(&peer) else { return };
        host.absent.extend(had_seat.then(|| (peer, name.clone())));
        self.hosted_roster().into_iter().for_each(|roster| roster.remove_peer(peer));
        if !name.is_empty() {
            self.announce(format!("{name} has left"), outbox);
        }
        self.return_seats();
    }

    /// Gives the seats of someone who has dropped out to a watcher of the same name.
    pub(super) fn return_seats(&mut self) {
        let Some(super::Online { role: Role::Host(host), .. }) = &mut self.online else { return };
        for (&peer, visitor) in &mut host.visitors {
            let is_playing =
                self.play.devices.iter().any(|device| matches!(device, Some(Device::Remote(own, _)) if *own == peer));
            let Some(old) =
                host.absent.iter().find(|(_, name)| **name == visitor.name && !is_playing).map(|(&old, _)| old)
            else {
                continue;
            };
            host.absent.remove(&old);
            visitor.told_epoch = 0;
            for device in self.play.devices.iter_mut().flatten() {
                if let Device::Remote(owner, _) = device
                    && *owner == old
                {
                    *owner = peer;
                }
            }
        }
    }

    fn take_steering(&mut self, peer: Peer, steering: &Steering) {
        let Some(super::Online { role: Role::Host(host), .. }) = &mut self.online else { return };
        let Some(visitor) = host.visitors.get_mut(&peer).filter(|visitor| visitor.steerings < STEERINGS_A_FRAME) else {
            return;
        };
        visitor.steerings += 1;
        if steering.epoch == host.authority.epoch {
            let owns = |seat: Seat| matches!(self.play.devices.get(seat.index()), Some(Some(Device::Remote(own, _))) if *own == peer);
            visitor.confirmed = steering.confirmed;
            let slack = host.authority.receive(steering, owns);
            visitor.slack = slack.map(|slack| slack.wrapping_sub(steering.shift)).or(visitor.slack);
        }
    }

    pub(super) fn relay_chat(&mut self, name: &str, text: &str, outbox: &mut dyn Outbox) {
        let text = protocol::plain(text, LONGEST_CHAT);
        if !text.is_empty() {
            self.announce(format!("{}: {text}", protocol::plain(name, 16)), outbox);
        }
    }

    pub(in crate::session) fn announce(&mut self, line: String, outbox: &mut dyn Outbox) {
        for &peer in self.host().iter().flat_map(|host| host.visitors.keys()) {
            outbox.network(Errand::Tell(peer, ToGuest::Chat(line.clone())));
        }
        self.show_chat(line);
    }

    /// Call it whenever a match begins.
    pub(in crate::session) fn host_new_match(&mut self) {
        let Some(super::Online { role: Role::Host(host), .. }) = &mut self.online else { return };
        host.authority.next_match();
        // A restart keeps the seats as they are.
        host.absent.retain(|&peer, _| self.play.devices.iter().flatten().any(|device| device.slot_at(peer).is_some()));
        for visitor in host.visitors.values_mut() {
            (visitor.ready, visitor.confirmed, visitor.slack, visitor.lobby_sent) = (false, 0, None, None);
        }
    }

    /// Only the host's pause menu and the lobby stop the match for everyone.
    pub(super) fn host_is_pausing(&self) -> bool {
        self.pages.iter().any(|(page, _)| !matches!(page, Page::Leave | Page::Typing(Prompt::Chat | Prompt::QuickChat)))
    }

    pub(super) fn advance_as_host(&mut self, outbox: &mut dyn Outbox) -> bool {
        let paused = self.host_is_pausing();
        let Some(super::Online { role: Role::Host(host), .. }) = &mut self.online else { return false };
        let ticked = !paused && !self.play.is_settled();
        if ticked {
            let mut inputs = self.play.gather(self.pages.is_empty().then_some(&mut self.controls));
            let is_remote = |seat: Seat| matches!(self.play.devices[seat.index()], Some(Device::Remote(..)));
            host.authority.decide(&self.play.game, is_remote, &mut inputs);
            self.play.commit(&inputs, &mut self.counts, outbox);
            host.authority.confirm(&inputs, &self.play.game);
            host.wait_until = self.frames + LINGER_FRAMES;
        }
        for visitor in host.visitors.values_mut() {
            visitor.steerings = 0;
            visitor.spent -= u32::from(visitor.spent > 0 && self.frames.is_multiple_of(FRAMES_AN_ASK));
        }
        host.parting
            .extract_if(.., |_, until| *until <= self.frames)
            .for_each(|(peer, _)| outbox.network(Errand::Drop(peer)));
        if self.in_lobby() {
            self.run_lobby(outbox);
        } else {
            self.send_rulings(paused, outbox);
            self.wind_up();
        }
        ticked
    }

    fn send_rulings(&mut self, paused: bool, outbox: &mut dyn Outbox) {
        let Some(super::Online { role: Role::Host(host), .. }) = &mut self.online else { return };
        let epoch = host.authority.epoch;
        for (&peer, visitor) in &mut host.visitors {
            if std::mem::replace(&mut visitor.told_epoch, epoch) != epoch {
                let slots =
                    self.play.devices.iter().map(|device| device.and_then(|device| device.slot_at(peer))).collect();
                outbox.network(Errand::Tell(
                    peer,
                    ToGuest::Start { epoch, setup: Box::new(Setup::clone(self.play.game.setup())), slots },
                ));
            }
            if self.frames.is_multiple_of(SEND_EVERY) {
                outbox.network(Errand::Rule(
                    peer,
                    host.authority.ruling(visitor.confirmed, visitor.slack.take(), paused),
                ));
            }
        }
    }

    /// A server ends, or goes back to its lobby, once its guests have seen the match out.
    fn wind_up(&mut self) {
        let (frames, settled) = (self.frames, self.play.is_settled());
        let Some(host) = self.host_mut() else { return };
        let Some(service) = host.service else { return };
        let all_have_seen = host.visitors.values().all(|visitor| visitor.confirmed >= host.authority.ticks());
        if settled && !service.keep_serving && (all_have_seen || frames >= host.wait_until) {
            self.close(CloseReason::MatchOver);
        } else if settled && frames >= host.wait_until {
            host.wait_until = frames + 2 * LINGER_FRAMES;
            self.pages = vec![(host.lobby, Cursor::LAST)];
        }
    }
}
