//! Going online and offline, and keeping the screens in step with the room meanwhile.

use powderkeg_net::lobby::RoomKind;
use powderkeg_net::{AfterMatch, Client, ClientConfig, Corrections, Lobby, MatchId, PersonId, Room, RoomConfig};

use super::Session;
use crate::command::{CloseReason, Command};
use crate::device::Device;
use crate::invitation::Invitation;
use crate::lobbies::{self, LobbyMode};
use crate::network::{NetCommand, NetError, NetEvent};
use crate::online::{Online, OnlineEvent};
use crate::options::{Part, Service};
use crate::outbox::{Outbox, TickRecorder};
use crate::play::Play;
use crate::screens::{InvitationScreen, LobbyScreen, MainMenu, NetworkMenu};
use crate::seating::Seating;

/// How many match ids are set aside for a room.
const IDS_PER_ROOM: u64 = 1 << 32;

impl Session {
    pub(super) fn host(&mut self, mut lobby: Lobby, service: Option<Service>, by: Device) {
        if service.is_none() {
            lobbies::seat_opener(&mut lobby, by, &self.options);
        }
        let next_match_id = self.options.next_match_id;
        self.options.next_match_id = MatchId(next_match_id.0.wrapping_add(IDS_PER_ROOM));
        let config = RoomConfig {
            kind: RoomKind::Hosted,
            seed: self.next_seed(),
            vary_seed: self.options.vary_seed,
            next_match_id,
            host_name: service.is_none().then(|| self.options.profiles.chosen().name),
            auto_start: service.map(|service| service.people),
            after_match: match service {
                None => AfterMatch::Wait,
                Some(Service { keep_serving: true, .. }) => AfterMatch::Lobby,
                Some(_) => AfterMatch::Finish,
            },
        };
        self.online = Some(Online::host(Room::new(lobby, config)));
    }

    pub(super) fn join(&mut self, invitation: Invitation, part: Part, by: Device) {
        let token = invitation.server().and_then(|server| {
            self.choose_server(server);
            self.server.as_ref().filter(|server| server.address.may_be_sent_secrets())?.token.clone()
        });
        let (profile, always_ready) = (self.options.profiles.chosen(), !self.options.at_a_window);
        let client = Client::new(ClientConfig {
            name: profile.name,
            outfit: profile.outfit,
            slot: (part != Part::Watch).then(|| self.options.seat_device(by).slot()),
            autoplay: part == Part::Autoplay,
            always_ready,
        });
        self.online = Some(Online::join(client, invitation, token));
    }

    pub(super) fn say(&mut self, text: &str) {
        if let Some(online) = &mut self.online {
            online.say(text);
        }
    }

    pub(super) fn rename_in_room(&mut self, name: String) {
        if let Some(online) = &mut self.online {
            online.rename(name);
        }
    }

    pub(super) fn return_to_lobby(&mut self) {
        if let Some(room) = self.online.as_mut().and_then(Online::room_mut) {
            room.return_to_lobby();
        }
    }

    pub(super) fn remove_guest(&mut self, person: PersonId) {
        if let Some(online) = &mut self.online {
            online.remove_guest(person);
        }
    }

    pub(super) fn receive(&mut self, event: NetEvent, outbox: &mut dyn Outbox) {
        if let NetEvent::Answer(id, response) = event {
            return self.handle_response(id, response, outbox);
        }
        let Some(online) = &mut self.online else { return };
        let was_connecting = online.is_connecting();
        online.receive(event, &mut TickRecorder { counts: &mut self.counts, highlights: &mut self.highlights, outbox });
        if let Some(host) = online.invitation().filter(|_| was_connecting && !online.is_connecting()).cloned() {
            self.remember(outbox, |memory| match host.server() {
                Some(server) => memory.note_server(memory.known(server)),
                None => memory.note_host(&host),
            });
        }
    }

    /// Acts on what the room has done, shows its lobby when it has gone there, and tells it of a pause.
    pub(super) fn follow_room(&mut self, outbox: &mut dyn Outbox) {
        let events = self.online.as_mut().map(Online::events).unwrap_or_default();
        self.act_on(events, outbox);
        let Some(online) = &mut self.online else { return };
        let in_lobby = online.in_lobby();
        if !std::mem::replace(&mut online.shows_lobby, in_lobby)
            && let Some(lobby) = online.lobby()
        {
            self.stack.rebase(vec![Box::new(LobbyScreen(LobbyMode::of_plan(&lobby.plan)))]);
            // Whoever has made a private room needs its link next.
            let is_this_room = |code: &mut String| online.invitation().is_some_and(|it| it.code == *code);
            if self.server.as_mut().and_then(|server| server.made_room.take_if(is_this_room)).is_some() {
                self.stack.open(Box::new(InvitationScreen::default()));
            }
        }
        if let Some(room) = online.room_mut() {
            room.set_paused(self.stack.pauses_room());
        }
        // A guest with no window has come for one match.
        if let Some(Corrections { count, total_units, most_units }) = online.corrections()
            && !self.options.at_a_window
            && self.closed.is_none()
            && online.game().is_some_and(|game| game.is_settled())
        {
            tracing::info!(count, total_units, most_units, "corrections of this guest's own position");
            self.close(CloseReason::MatchOver);
        }
    }

    fn act_on(&mut self, events: Vec<OnlineEvent>, outbox: &mut dyn Outbox) {
        let at_a_window = self.options.at_a_window;
        for event in events {
            match event {
                OnlineEvent::Send(command) => outbox.network(command),
                OnlineEvent::Hosting if at_a_window => self.stack.open(Box::new(InvitationScreen::default())),
                OnlineEvent::Hosting => {}
                OnlineEvent::Started(start) => self.enter(start, outbox),
                OnlineEvent::Earned(earned) => self.pay(vec![earned], outbox),
                OnlineEvent::ControllerPressed => self.skip_slow_motion(),
                OnlineEvent::Finished => self.close(CloseReason::MatchOver),
                OnlineEvent::Failed(reason) => self.fail(&reason, outbox),
            }
        }
    }

    /// With nobody at a window to try again, the program ends.
    fn fail(&mut self, reason: &NetError, outbox: &mut dyn Outbox) {
        if self.closed.is_some() {
            return;
        }
        tracing::warn!("{reason}");
        self.go_offline(outbox);
        self.send_to_screen(&Command::Network(NetEvent::Failed(reason.clone())), outbox);
        self.tell(&reason.to_string());
        if !self.options.at_a_window {
            self.close(CloseReason::NetworkFailed);
        }
    }

    /// Returns the network game that has been left, if there was one.
    pub(super) fn leave_room(&mut self, outbox: &mut dyn Outbox) -> Option<Online> {
        let mut online = self.online.take()?;
        online.leave();
        self.act_on(online.events(), outbox);
        outbox.network(NetCommand::Close);
        Some(online)
    }

    pub(super) fn go_offline(&mut self, outbox: &mut dyn Outbox) {
        let Some(online) = self.leave_room(outbox) else { return };
        // Someone who never got in goes back to what they typed.
        let kept = online.is_connecting().then(|| std::mem::take(&mut self.stack));
        if let Some(game) = online.game() {
            self.play = Play::new(MatchId::default(), game.clone(), Seating::default());
        }
        if self.options.at_a_window && (online.game().is_some() || self.play.is_placeholder) {
            self.start_classic(self.options.lead_device(), outbox);
            self.options.wait_for_player = true;
        }
        if let Some(server) = &mut self.server {
            server.mark_stale();
        }
        match kept {
            Some(stack) => self.stack = stack,
            None if online.is_on_server() => self.open_online_menu(),
            None => self.open_network_menu(),
        }
    }

    pub(super) fn open_network_menu(&mut self) {
        self.stack.rebase(vec![Box::new(MainMenu::new(self.game().setup().seed)), Box::new(NetworkMenu)]);
    }
}
