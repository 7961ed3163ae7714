//! A network game that this machine has joined, at a host or on a server.

use powderkeg_net::message::Notice;
use powderkeg_net::{Client, ClientEvent, TickHook, seat_for_latecomer};
use powderkeg_sim::feats::Feat;
use powderkeg_words::{Phrase, Text, text};

use super::chat::ChatLog;
use super::event::ActivityEvent;
use crate::frame::OnlineView;
use crate::invitation::Invitation;
use crate::network::{NetCommand, NetError, NetEvent};
use crate::profile::ProfileId;
use crate::server::Secret;

/// The note that one is watching lies over the arena, so it shows only for the first frames of each period.
const WATCHING_NOTE_FRAMES: u64 = 5 * 60;
const WATCHING_NOTE_PERIOD_FRAMES: u64 = 30 * 60;

#[derive(Debug)]
pub(crate) struct Guest {
    pub client: Client,
    /// The invitation that the guest came by.
    pub invitation: Invitation,
    pub is_on_server: bool,
    /// While signed in, what the first seat earns goes to the account, and not to a profile.
    pub is_signed_in: bool,
    /// The first frame in which the room may be sent the strengths of this machine's players again.
    pub strengths_due: u64,
    /// What the server has said that this match has paid the account.
    pub account_gold: Option<u32>,
    match_began_at: u64,
    was_connecting: bool,
    chat: ChatLog,
    /// The last two things that a server has said of this player's gold and rating since the match began.
    news: Vec<Notice>,
    events: Vec<ActivityEvent>,
}

impl Guest {
    pub fn new(client: Client, invitation: Invitation, token: Option<Secret>, profile: ProfileId) -> Guest {
        let is_signed_in = token.is_some();
        let join = NetCommand::Join { invitation: invitation.clone(), who: profile.0.to_string(), token };
        Guest {
            client,
            is_on_server: invitation.server().is_some(),
            invitation,
            is_signed_in,
            strengths_due: 0,
            account_gold: None,
            match_began_at: 0,
            was_connecting: true,
            chat: ChatLog::default(),
            news: Vec::new(),
            events: vec![ActivityEvent::Send(join), ActivityEvent::Dialling],
        }
    }

    /// Whether the guest has not been let in yet.
    pub fn is_connecting(&self) -> bool {
        !self.client.in_lobby() && self.client.game().is_none()
    }

    fn in_match(&self) -> bool {
        !self.client.in_lobby() && self.client.game().is_some()
    }

    pub fn handle_network(&mut self, event: NetEvent, hook: &mut dyn TickHook) {
        match event {
            NetEvent::Failed(error) => self.events.push(ActivityEvent::Failed(error)),
            NetEvent::Connected(identity) => self.client.handle_connect(identity),
            NetEvent::FromHost(packet) => self.client.handle_packet(&packet, hook),
            NetEvent::Disconnected => self.client.handle_disconnect(),
            NetEvent::PortClosed => self.client.handle_closed_port(),
            // The rest are left over from a game that this machine had hosted.
            _ => {}
        }
    }

    /// `now` is the session's frame number.
    pub fn poll_events(&mut self, now: u64) -> Vec<ActivityEvent> {
        let mut events = std::mem::take(&mut self.events);
        if self.was_connecting && !self.is_connecting() {
            self.was_connecting = false;
            events.push(ActivityEvent::Admitted);
        }
        for event in self.client.poll_events() {
            match event {
                ClientEvent::Send(packet) => events.push(ActivityEvent::Send(NetCommand::ToHost(packet))),
                ClientEvent::Redial => events.push(ActivityEvent::Send(NetCommand::Redial)),
                ClientEvent::DialSpare(packet) => events.push(ActivityEvent::Send(NetCommand::DialSpare(packet))),
                ClientEvent::SendOnSpare(packet) => events.push(ActivityEvent::Send(NetCommand::ToHostOnSpare(packet))),
                ClientEvent::Started(start) => {
                    self.news.clear();
                    self.account_gold = None;
                    self.match_began_at = now;
                    events.push(ActivityEvent::Started(start));
                }
                ClientEvent::TookSeat => events.push(ActivityEvent::HandedOver),
                // The client pays its own seat as it leaves, but the server has paid that to the account.
                ClientEvent::Earned(reward) if self.is_signed_in && self.client.is_for_named_seat(&reward) => {}
                ClientEvent::Earned(reward) => events.push(ActivityEvent::EarnedInRoom(reward)),
                ClientEvent::Failed(error) => {
                    events.push(ActivityEvent::Failed(NetError::Client { error, on_server: self.is_on_server }))
                }
                ClientEvent::Notice(Notice::Feat { slug }) => {
                    events.extend(Feat::find(&slug).filter(|_| self.is_signed_in).map(ActivityEvent::AccountWon))
                }
                ClientEvent::Notice(notice) => {
                    if let Notice::Gold { earned, .. } = notice {
                        self.account_gold = Some(earned);
                        events.push(ActivityEvent::AccountPaid);
                    }
                    if matches!(notice, Notice::Info { .. } | Notice::Gold { .. }) {
                        self.news.retain(|earlier| !notice.replaces(earlier));
                        self.news.drain(..self.news.len().saturating_sub(1));
                        self.news.push(notice.clone());
                    }
                    self.chat.add(notice, now);
                }
            }
        }
        events
    }

    pub fn view(&self, now: u64) -> OnlineView {
        OnlineView {
            on_server: self.is_on_server,
            chat: self.chat.recent(now),
            emotes: self.chat.emotes(now),
            status: self.status(now),
            news: self
                .news
                .iter()
                .map(Text::from)
                .reduce(|first, second| text!("notice-two", first = first, second = second))
                .unwrap_or_default(),
            running: self.in_match() && !self.client.is_paused(),
            in_match: self.in_match(),
            stand_ins: self.client.stand_ins(),
            link: self.client.link(),
            ..OnlineView::default()
        }
    }

    /// Why the player's keys do nothing now, if that is so.
    fn status(&self, now: u64) -> Option<Phrase> {
        let client = &self.client;
        let is_watching = self.in_match() && client.slots().iter().all(Option::is_none);
        if client.is_reconnecting() && self.is_on_server {
            Some(Phrase("guest-server-silent"))
        } else if client.is_reconnecting() {
            Some(Phrase("guest-host-silent"))
        } else if client.is_paused() {
            Some(Phrase("guest-paused"))
        } else if is_watching && (now - self.match_began_at) % WATCHING_NOTE_PERIOD_FRAMES < WATCHING_NOTE_FRAMES {
            Some(match client.game().and_then(seat_for_latecomer) {
                _ if client.config().slot.is_none() => Phrase("guest-watching"),
                Some(_) => Phrase("guest-next-round"),
                None => Phrase("guest-next-match"),
            })
        } else {
            None
        }
    }
}
