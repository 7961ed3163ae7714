//! The host's lobby. Guests get its rows to move their own cursors over, and send back what they choose; the host
//! decides who may choose what.

use super::Service;
use super::host::Visitor;
use super::protocol::{self, Errand, Lobby, Peer, ToGuest, ToHost};
use crate::session::menu::{Control, Rows};
use crate::session::roster::Roster;
use crate::session::{Action, Device, Options, Outbox, Page, Prompt, SeatAction, Session};
use crate::setup::{LONGEST_NAME, Outfit, Rules};
use crate::{MAX_SEATS, Match};

const LOBBY_EVERY_FRAMES: u64 = 4;

impl Session {
    /// A session that hosts matches like `template`. Call [`Session::open`] to begin.
    pub fn hosting(template: Match, service: Option<Service>, options: Options) -> Session {
        let mut session = Session::new(template.clone(), options);
        let setup = template.setup();
        let lobby = match &setup.rules {
            Rules::Campaign(rules) => {
                session.campaign.preset(&rules.campaign, &setup.seats);
                Page::CampaignLobby
            }
            Rules::Battle(rules) => {
                session.battle.preset(rules, &setup.seats);
                Page::BattleLobby
            }
            Rules::Classic { .. } => Page::BattleLobby,
        };
        session.opening = Some(crate::session::Opening::Host(lobby, service));
        session
    }

    pub(in crate::session) fn hosted_roster(&mut self) -> Option<&mut Roster> {
        Some(if self.host()?.lobby == Page::CampaignLobby {
            &mut self.campaign.roster
        } else {
            &mut self.battle.roster
        })
    }

    pub(super) fn answer(&mut self, peer: Peer, ask: ToHost, outbox: &mut dyn Outbox) {
        let name = self.host().and_then(|host| host.visitors.get(&peer)).map(|visitor| visitor.name.clone());
        let name = name.unwrap_or_default();
        match ask {
            ToHost::Hello { .. } => {}
            // Whoever speaks or takes more seats has been announced by name.
            _ if name.is_empty() && !matches!(ask, ToHost::Join { slot: 0, .. }) => {}
            ToHost::Join { slot: 0, outfit, .. } if !name.is_empty() => {
                self.seat_guest(Device::Remote(peer, 0), Some(&name), outfit, outbox)
            }
            ToHost::Join { slot, name, outfit } => {
                self.seat_guest(Device::Remote(peer, slot), name.as_deref(), outfit, outbox)
            }
            ToHost::Chat(text) => self.relay_chat(&name, &text, outbox),
            ToHost::Act { action: Action::Ready, .. } => {
                self.host_mut()
                    .and_then(|host| host.visitors.get_mut(&peer))
                    .into_iter()
                    .for_each(|visitor| visitor.ready ^= true);
            }
            ToHost::Act { action, step } if self.may(peer, action) => {
                self.perform(action, step.signum(), Device::Remote(peer, 0), outbox)
            }
            ToHost::Act { .. } => {}
        }
    }

    fn seat_guest(&mut self, device: Device, name: Option<&str>, outfit: Outfit, outbox: &mut dyn Outbox) {
        let Device::Remote(peer, slot) = device else { return };
        let name = name.map(|name| protocol::plain(name, LONGEST_NAME)).filter(|name| !name.is_empty());
        let Some(roster) =
            self.hosted_roster().filter(|roster| roster.find(device).is_none() && usize::from(slot) < MAX_SEATS)
        else {
            return;
        };
        match roster.admit(device) {
            Some(member) => (member.seat.name, member.seat.outfit) = (name.clone(), outfit.known()),
            None if slot == 0 => return self.refuse(peer, "The game is full".to_owned(), outbox),
            None => return,
        }
        if slot == 0 {
            let name = name.unwrap_or_else(|| "Guest".to_owned());
            self.host_mut()
                .and_then(|host| host.visitors.get_mut(&peer))
                .into_iter()
                .for_each(|visitor| visitor.name.clone_from(&name));
            // The lobby goes first, so that nobody is welcomed while they still see the page that cancels joining.
            if self.in_lobby() {
                self.send_lobbies(outbox);
            }
            self.announce(format!("{name} has joined"), outbox);
            self.return_seats();
        }
    }

    /// The person at the host leads; at a server, the guest who has been there longest. None is the host.
    fn leads(&self, viewer: Option<Peer>) -> bool {
        let Some(host) = self.host() else { return false };
        viewer
            == host.service.and(self.seated_visitors().min_by_key(|(_, visitor)| visitor.since).map(|(peer, _)| peer))
    }

    /// Only these have a say in the lobby.
    fn seated_visitors(&self) -> impl Iterator<Item = (Peer, &Visitor)> {
        self.host().into_iter().flat_map(|host| {
            let roster = if host.lobby == Page::CampaignLobby { &self.campaign.roster } else { &self.battle.roster };
            let has_seat = |peer: Peer| roster.devices().iter().flatten().any(|device| device.slot_at(peer).is_some());
            host.visitors.iter().map(|(&peer, visitor)| (peer, visitor)).filter(move |&(peer, _)| has_seat(peer))
        })
    }

    /// A guest may choose only what their lobby shows: their own seats, and the rest if they lead.
    fn may(&mut self, peer: Peer, action: Action) -> bool {
        let offered =
            self.in_lobby() && self.lobby_rows_for(Some(peer)).iter().flatten().any(|control| control.action == action);
        let leads = self.leads(Some(peer));
        let Some(roster) = self.hosted_roster().filter(|_| offered) else { return false };
        match action {
            Action::Seat(_, SeatAction::Profile) => false,
            Action::Seat(index, action) => match roster.members[index].device.map(|device| device.slot_at(peer)) {
                Some(Some(slot)) => slot != 0 || action != SeatAction::Remove,
                Some(None) => false,
                None => leads,
            },
            Action::Battle(_)
            | Action::ChooseCampaign
            | Action::AddBot
            | Action::StartBattle
            | Action::StartCampaign => leads,
            _ => false,
        }
    }

    pub(super) fn lobby_rows_for(&self, viewer: Option<Peer>) -> Rows {
        let Some(host) = self.host() else { return Rows::new() };
        let (mut rows, roster) = match host.lobby {
            Page::CampaignLobby => (self.campaign.rows(), &self.campaign.roster),
            _ => (self.battle.rows(), &self.battle.roster),
        };
        for (row, member) in rows.iter_mut().zip(&roster.members) {
            if let Some(Device::Remote(peer, _)) = member.device
                && let Some(visitor) = host.visitors.get(&peer)
            {
                let name: String = member.seat.name.as_deref().unwrap_or("Guest").chars().take(8).collect();
                row[0].value = Some(format!("{name} {}ms{}", visitor.ping_ms, if visitor.ready { " OK" } else { "" }));
            }
        }
        let Some(buttons) = rows.last_mut() else { return rows };
        buttons.truncate(2);
        if !self.leads(viewer) {
            let ready = viewer.and_then(|peer| host.visitors.get(&peer)).is_some_and(|visitor| visitor.ready);
            *buttons = vec![Control::button(if ready { "Not ready" } else { "Ready" }, Action::Ready)];
        }
        buttons.extend(viewer.is_none().then(|| Control::button("Code", Page::Invitation)));
        buttons.extend([Control::button("Chat", Page::Typing(Prompt::Chat)), Control::button("Leave", Page::Leave)]);
        rows
    }

    /// Whether a hosted match may start now. If not, everyone is told who it waits for.
    pub(in crate::session) fn all_are_ready(&mut self, outbox: &mut dyn Outbox) -> bool {
        let late = self.seated_visitors().find(|&(peer, visitor)| !visitor.ready && !self.leads(Some(peer)));
        if let Some(line) = late.map(|(_, visitor)| format!("Waiting for {} to be ready", visitor.name)) {
            self.announce(line, outbox);
            return false;
        }
        self.hosted_roster().into_iter().for_each(Roster::drop_vacancies);
        true
    }

    pub(super) fn run_lobby(&mut self, outbox: &mut dyn Outbox) {
        let people = self.hosted_roster().map_or(0, |roster| roster.devices().iter().flatten().count());
        let Some(host) = self.host().filter(|_| self.frames.is_multiple_of(LOBBY_EVERY_FRAMES)) else { return };
        let page = host.lobby;
        if host.service.is_some_and(|service| people >= service.people) && self.frames >= host.wait_until {
            let retry_at = self.frames + 120;
            if let Some(host) = self.host_mut() {
                host.wait_until = retry_at;
                host.visitors.values_mut().for_each(|visitor| visitor.ready = true);
            }
            let start = if page == Page::CampaignLobby { Action::StartCampaign } else { Action::StartBattle };
            return self.perform(start, 1, self.lead_device(), outbox);
        }
        self.send_lobbies(outbox);
    }

    /// To each guest for whom the lobby has changed.
    fn send_lobbies(&mut self, outbox: &mut dyn Outbox) {
        let Some(host) = self.host() else { return };
        let (page, peers) = (host.lobby, host.visitors.keys().copied().collect::<Vec<Peer>>());
        let (content, devices) =
            (self.content(page), self.hosted_roster().map(|roster| roster.devices()).unwrap_or_default());
        for peer in peers {
            let slots = devices.iter().map(|device| device.and_then(|device| device.slot_at(peer))).collect();
            let lobby = Lobby { rows: self.lobby_rows_for(Some(peer)), content: content.clone(), slots };
            let Some(visitor) = self.host_mut().and_then(|host| host.visitors.get_mut(&peer)) else { continue };
            if visitor.lobby_sent.as_ref() != Some(&lobby) {
                visitor.lobby_sent = Some(lobby.clone());
                outbox.network(Errand::Tell(peer, ToGuest::Lobby(Box::new(lobby))));
            }
        }
    }
}
