//! A network game that this machine hosts.

use powderkeg_net::{Room, RoomEvent, cycled};

use super::chat::ChatLog;
use super::event::ActivityEvent;
use crate::frame::OnlineView;
use crate::invitation::Invitation;
use crate::network::{NetCommand, NetEvent};

#[derive(Debug)]
pub(crate) struct Host {
    pub room: Room,
    /// One for each of this machine's addresses. Empty until the port is open.
    pub invitations: Vec<Invitation>,
    /// The index of the invitation that is shown.
    pub shown_invitation: usize,
    chat: ChatLog,
    events: Vec<ActivityEvent>,
}

impl Host {
    pub fn new(room: Room) -> Host {
        let events = vec![ActivityEvent::Send(NetCommand::Host)];
        Host { room, invitations: Vec::new(), shown_invitation: 0, chat: ChatLog::default(), events }
    }

    pub fn step_address(&mut self, step: i32) {
        self.shown_invitation = cycled(self.shown_invitation, step, self.invitations.len());
    }

    pub fn handle_network(&mut self, event: NetEvent) {
        match event {
            NetEvent::Failed(error) => self.events.push(ActivityEvent::Failed(error)),
            NetEvent::Hosting(invitations, pages) => {
                self.invitations = invitations;
                self.room.web_pages = pages;
                self.events.push(ActivityEvent::Hosting);
            }
            NetEvent::FromGuest(peer, packet) => self.room.handle_packet(peer, &packet),
            NetEvent::GuestLost(peer) => self.room.handle_disconnect(peer),
            NetEvent::Ping(peer, ms) => self.room.handle_ping(peer, ms),
            // The rest are left over from a game that this machine had joined.
            _ => {}
        }
    }

    /// `now` is the session's frame number.
    pub fn poll_events(&mut self, now: u64) -> Vec<ActivityEvent> {
        let mut events = std::mem::take(&mut self.events);
        for event in self.room.poll_events() {
            match event {
                RoomEvent::Send(peer, packet) => events.push(ActivityEvent::Send(NetCommand::ToGuest(peer, packet))),
                RoomEvent::Disconnect(peer) => events.push(ActivityEvent::Send(NetCommand::Disconnect(peer))),
                RoomEvent::Started(start) => events.push(ActivityEvent::Started(start)),
                RoomEvent::HandedOver(_) => events.push(ActivityEvent::HandedOver),
                RoomEvent::Earned(reward) => events.push(ActivityEvent::EarnedInRoom(reward)),
                RoomEvent::ControllerEarned { name, reward } => {
                    events.push(ActivityEvent::ControllerEarned { name, reward })
                }
                RoomEvent::ControllerPressed => events.push(ActivityEvent::ControllerPressed),
                RoomEvent::Finished => events.push(ActivityEvent::Finished),
                RoomEvent::Notice(notice) => self.chat.add(notice, now),
                // Only a server vouches for accounts.
                RoomEvent::AccountEarned(..) => {}
            }
        }
        events
    }

    pub fn view(&self, now: u64) -> OnlineView {
        let in_match = self.room.runner().is_some();
        OnlineView {
            is_host: true,
            chat: self.chat.recent(now),
            emotes: self.chat.emotes(now),
            running: in_match && !self.room.is_paused(),
            in_match,
            stand_ins: self.room.stand_ins(),
            controllers: self.room.controller_seats(),
            ..OnlineView::default()
        }
    }
}
