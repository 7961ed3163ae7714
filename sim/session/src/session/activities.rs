//! Changes from one activity to another, and keeps the screens and the recording in step with the current one.

use std::sync::Arc;

use powderkeg_net::lobby::RoomKind;
use powderkeg_net::{AfterMatch, Client, ClientConfig, Corrections, Lobby, MatchId, Room, RoomConfig};
use powderkeg_sim::modes::{Mode, Phase};
use powderkeg_sim::{Match, Seat, Setup};
use powderkeg_words::Phrase;

use super::Session;
use crate::activity::{Activity, ActivityEvent, Guest, Host, LocalMatch};
use crate::command::CloseReason;
use crate::config::{Part, Service};
use crate::device::Device;
use crate::invitation::Invitation;
use crate::lobbies::{self, LobbyMode};
use crate::memory::LastRoom;
use crate::network::NetCommand;
use crate::outbox::Outbox;
use crate::party::Earners;
use crate::run::LoadedRun;
use crate::screen::Effect;
use crate::screens::{self, InvitationScreen, LobbyScreen};

/// How many match ids are set aside for a room.
const IDS_PER_ROOM: u64 = 1 << 32;

impl Session {
    pub(super) fn start_classic(&mut self, by: Device, outbox: &mut dyn Outbox) {
        let game = Match::new(Setup::classic(self.next_seed())).expect("Classic can be played with any seed");
        let profiles = self.data.profiles_in(&[Some(by.slot())]);
        self.start_local(|id| LocalMatch::seated(id, game, 0, |_| by).played_by(&profiles), outbox);
    }

    /// Leaves the current activity for a new match on this machine.
    pub(super) fn start_local(&mut self, local: impl FnOnce(MatchId) -> LocalMatch, outbox: &mut dyn Outbox) {
        self.leave_activity(outbox);
        self.activity = Activity::Local(local(self.next_match_id.take()).into());
        self.menus.close_for_match();
        self.follow_activity(outbox);
    }

    /// Goes on with a run, paused. The store answers late, so the player may have joined a room or asked twice.
    pub(super) fn continue_run(&mut self, loaded: Arc<LoadedRun>, outbox: &mut dyn Outbox) {
        let is_wanted = !self.activity.is_online() && self.menus.parked_editor.is_none() && !self.is_editing();
        if is_wanted && self.activity.match_id() != Some(loaded.run.match_id) {
            tracing::info!("run continued from {}", loaded.replay.display());
            self.start_local(|_| LocalMatch::continued(loaded), outbox);
            self.perform([Effect::PauseMenu], outbox);
        }
    }

    pub(super) fn host(&mut self, mut lobby: Lobby, service: Option<Service>, by: Device) {
        if service.is_none() {
            lobbies::seat_opener(&mut lobby, by, &self.config);
        }
        let config = RoomConfig {
            kind: RoomKind::Hosted,
            seed: self.next_seed(),
            vary_seed: self.config.varies_seed,
            next_match_id: self.next_match_id,
            host_name: service.is_none().then(|| self.data.profiles.chosen().name),
            auto_start: service.map(|service| service.people),
            after_match: match service {
                None => AfterMatch::Wait,
                Some(Service { keep_serving: true, .. }) => AfterMatch::Lobby,
                Some(_) => AfterMatch::Finish,
            },
        };
        self.next_match_id.0 = self.next_match_id.0.wrapping_add(IDS_PER_ROOM);
        self.go_online(Activity::Host(Host::new(Room::new(lobby, config)).into()));
    }

    pub(super) fn join(&mut self, invitation: Invitation, part: Part, by: Device) {
        let token = invitation.server().and_then(|server| self.servers.token_for(server, &self.data.memory));
        let profile = self.data.profiles.chosen();
        let client = Client::new(ClientConfig {
            name: profile.name,
            outfit: profile.outfit,
            slot: (part != Part::Watch).then(|| self.config.seat_device(by).slot()),
            autoplay: part == Part::Autoplay,
            always_ready: !self.config.waits_for_person,
        });
        self.go_online(Activity::Guest(Guest::new(client, invitation, token, profile.id).into()));
    }

    fn go_online(&mut self, activity: Activity) {
        self.room_earners = Earners::default();
        if let Activity::Local(local) = std::mem::replace(&mut self.activity, activity) {
            self.waiting_match = Some(local);
        }
    }

    /// Remembers a server's room, so that the player can go back to it. A host is kept among the recent hosts instead.
    pub(super) fn note_last_room(&mut self, has_left: bool, outbox: &mut dyn Outbox) {
        if let Some(guest) = self.activity.guest().filter(|guest| guest.is_on_server && self.config.waits_for_person) {
            let room = LastRoom { invitation: guest.invitation.clone(), has_left };
            self.data.remember(outbox, |memory| memory.last_room = Some(room));
        }
    }

    pub(super) fn go_offline(&mut self, outbox: &mut dyn Outbox) {
        if !self.activity.is_online() {
            return;
        }
        let screens = screens::menus_under_room(self.seed, self.activity.is_on_server());
        // Someone who never got in goes back to what they typed.
        let is_connecting = self.activity.guest().is_some_and(Guest::is_connecting);
        if self.activity.game().is_some() {
            self.perform([Effect::FirstScreen], outbox);
        } else {
            self.leave_activity(outbox);
            self.activity = self.waiting_match.take().map_or(Activity::Idle, Activity::Local);
        }
        self.servers.mark_stale();
        if !is_connecting {
            self.menus.stack.rebase(screens);
        }
    }

    /// Pays what is owed, says goodbye to any room, and ends the recording of the activity's match.
    pub(super) fn leave_activity(&mut self, outbox: &mut dyn Outbox) {
        self.set_aside.take_if(|_| self.activity.is_a_try());
        self.activity.leave();
        for event in self.activity.poll_events(self.frames) {
            if !matches!(event, ActivityEvent::Failed(_)) {
                self.handle_activity_event(event, outbox);
            }
        }
        if self.activity.is_online() {
            self.handle_activity_event(ActivityEvent::Send(NetCommand::Close), outbox);
        }
        self.recording.note_left(std::mem::take(&mut self.activity).recorded_game());
    }

    /// Pays what a match on this machine has earned so far, whether it is on or waiting.
    pub(super) fn pay_local_match(&mut self, outbox: &mut dyn Outbox) {
        let local =
            if let Activity::Local(local) = &mut self.activity { Some(local) } else { self.waiting_match.as_mut() };
        let Some(local) = local else { return };
        local.pay_outstanding();
        local.poll_events().into_iter().for_each(|event| self.handle_activity_event(event, outbox));
    }

    /// Acts on what the activity has done, shows a room's lobby when it has gone there, and tells it of a pause.
    pub(super) fn follow_activity(&mut self, outbox: &mut dyn Outbox) {
        for event in self.activity.poll_events(self.frames) {
            self.handle_activity_event(event, outbox);
        }
        self.follow_lesson();
        self.follow_puzzle();
        self.follow_daily();
        if self.menus.parked_editor.is_some()
            && !self.activity.rewinds()
            && let Some(result) = self.activity.game().and_then(result_of_try_out)
        {
            self.perform([Effect::PauseMenu], outbox);
            self.menus.notify(result);
        }
        if !std::mem::replace(&mut self.menus.shows_room_lobby, self.activity.in_lobby())
            && let Some(lobby) = self.activity.lobby()
        {
            self.menus.stack.show_room_lobby(Box::new(LobbyScreen(LobbyMode::of_plan(&lobby.plan))));
            // Whoever has made a private room needs its link next.
            if self.activity.invitation().is_some_and(|invitation| self.servers.has_just_made(invitation)) {
                self.menus.stack.open(Box::new(InvitationScreen::default()));
            }
        }
        if let Some(room) = self.activity.room_mut() {
            room.set_paused(self.menus.stack.pauses_room());
        }
        // A guest that runs unattended closes after one match.
        if let Some(guest) = self.activity.guest().filter(|_| !self.config.waits_for_person && self.closed.is_none())
            && guest.client.game().is_some_and(Match::is_settled)
        {
            let Corrections { count, total_units, most_units, frames_in, ticks_guessed } = guest.client.corrections();
            tracing::info!(
                count,
                total_units,
                most_units,
                frames_in,
                ticks_guessed,
                "corrections of this guest's own position"
            );
            self.closed = Some(CloseReason::MatchOver);
        }
    }
}

/// What the editor says of a try-out that has been decided.
fn result_of_try_out(game: &Match) -> Option<Phrase> {
    match (game.mode(), game.phase()) {
        _ if game.is_won_by(Seat(0)) => Some(Phrase("notice-won")),
        (Mode::Battle(_), Phase::MatchOver) => Some(Phrase("notice-bot-won")),
        (_, Phase::GameOver) => Some(Phrase("notice-lost")),
        _ => None,
    }
}
