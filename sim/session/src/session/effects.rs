//! Does what screens and commands ask for.

use std::sync::Arc;

use powderkeg_net::lobby::{Denied, LobbyOp, RoomKind};
use powderkeg_net::{Evening, Owner, PersonId};

use super::Session;
use crate::device::Device;
use crate::lobbies::{self, LobbyMode};
use crate::memory::Memory;
use crate::online::Online;
use crate::options::Platform;
use crate::outbox::{Outbox, Record, Request};
use crate::own_files::FileRequest;
use crate::screen::Effect;
use crate::screens::{LobbyScreen, MainMenu, Pause};
use crate::seating::Seating;
use crate::ui::capitalised;

impl Session {
    pub(super) fn perform(&mut self, effects: impl IntoIterator<Item = Effect>, outbox: &mut dyn Outbox) {
        for effect in effects {
            match effect {
                Effect::Open(screen) => self.stack.open(screen),
                Effect::MainMenu | Effect::PauseMenu if self.return_to_editor() => {}
                Effect::MainMenu => self.stack.open(Box::new(MainMenu::new(self.game().setup().seed))),
                Effect::PauseMenu => self.stack.open(Box::new(Pause)),
                Effect::OpenLobby(mode, by) => {
                    self.open_lobby(mode, by);
                    outbox.request(Request::OwnFiles(FileRequest::List));
                }
                Effect::Back => self.stack.back(),
                Effect::Resume => self.stack.clear(),
                Effect::ResetCursor => self.stack.reset_cursor(),
                Effect::Tell(text) => self.show_notice(&text, true),
                Effect::Close(reason) if self.options.platform == Platform::Desktop => self.close(reason),
                // A page cannot close itself.
                Effect::Close(_) => self.perform([Effect::MainMenu], outbox),
                Effect::StartClassic(by) => self.start_classic(by, outbox),
                Effect::Edit(draft) => {
                    if let Some(fault) =
                        self.open_editor(draft, false).err().and_then(|faults| faults.0.into_iter().next())
                    {
                        self.tell(&capitalised(&fault.message));
                    }
                }
                Effect::TryOut(game, by) => self.try_out(*game, by, outbox),
                Effect::Restart => self.restart(outbox),
                Effect::RetryStage => self.retry_stage(outbox),
                Effect::SaveReplay => outbox.record(Record::Keep),
                Effect::ChangeLobby(mode, op) => self.change_lobby(mode, op, outbox),
                Effect::Host(mode, by) => self.host(self.lobbies.get(mode).clone(), None, by),
                Effect::Join(invitation, part, by) => self.join(invitation, part, by),
                Effect::ChooseServer(server) => self.choose_server(server),
                Effect::Call(call) => self.call(call, outbox),
                Effect::RemoveGuest(person) => self.remove_guest(person),
                Effect::ReturnToLobby => self.return_to_lobby(),
                Effect::GoOffline => self.go_offline(outbox),
                Effect::Say(text) => self.say(&text),
                Effect::RenameInRoom(name) => self.rename_in_room(name),
                Effect::PlayAs(name) => self.play_as(name, outbox),
                Effect::ChangeProfile(name, change) => self.change_profile(name, change, outbox),
                Effect::ChangeSettings(settings) if *settings == *self.options.settings => {}
                Effect::ChangeSettings(settings) => {
                    self.options.settings = settings.into();
                    outbox.request(Request::Settings(Arc::clone(&self.options.settings)));
                }
                Effect::Request(request) => outbox.request(request),
            }
            self.remember(outbox, |_| {});
        }
    }

    /// Has the store keep the lobbies, and whatever else `change` notes, if they have changed.
    pub(super) fn remember(&mut self, outbox: &mut dyn Outbox, change: impl FnOnce(&mut Memory)) {
        if !self.options.at_a_window {
            return;
        }
        let mut memory = self.options.memory.clone();
        change(&mut memory);
        memory.window = memory.window.filter(|window| window.scale == self.options.settings.scale);
        self.lobbies.save_into(&mut memory);
        if memory != self.options.memory {
            self.options.memory = memory.clone();
            outbox.request(Request::Remember(Box::new(memory)));
        }
    }

    fn open_lobby(&mut self, mode: LobbyMode, by: Device) {
        let lobby = self.lobbies.get_mut(mode);
        // Nobody else can join a phone's Battle, so its first has bots.
        let needs_bots =
            self.options.platform == Platform::Phone && mode == LobbyMode::Battle && lobby.roster().members.is_empty();
        lobbies::seat_opener(lobby, by, &self.options);
        for _ in 0..if needs_bots { 3 } else { 0 } {
            _ = lobby.apply(PersonId::HOST, LobbyOp::AddBot);
        }
        self.stack.open(Box::new(LobbyScreen(mode)));
    }

    /// Most changes that are refused show in the lobby staying as it is, and need no words.
    fn change_lobby(&mut self, mode: LobbyMode, op: LobbyOp, outbox: &mut dyn Outbox) {
        if let Some(lobby) = self.online.as_ref().and_then(Online::lobby).filter(|lobby| !lobby.lets(&op)) {
            let why = match (op, lobby.state.kind) {
                (LobbyOp::ChangePlan(..), RoomKind::QuickPlay) => {
                    "Quick play's rules are fixed; make a room for others"
                }
                (LobbyOp::ChangePlan(..), _) => "Only the leader can change that",
                _ => "That is not yours to change",
            };
            return self.show_notice(why, true);
        }
        let seed = self.next_seed();
        match (&mut self.online, op) {
            (Some(online), op) => online.apply(op),
            (None, LobbyOp::Start) => match self.lobbies.get_mut(mode).start(PersonId::HOST, seed) {
                Ok((game, owners)) => {
                    let slots = owners.into_iter().map(|owner| Owner::slot_of(owner, PersonId::HOST));
                    self.begin(game, Seating::of_slots(slots), false, outbox);
                    self.play.evening = Evening::of(self.lobbies.get(mode));
                }
                Err(Denied::BadSetup(_))
                    if mode == LobbyMode::Battle && self.lobbies.get(mode).roster().members.len() < 2 =>
                {
                    self.tell("Add a bot, or have a friend join");
                }
                Err(Denied::BadSetup(error)) => self.tell(&capitalised(error.brief())),
                Err(_) => {}
            },
            (None, op) => {
                // Why the last start failed may no longer be true.
                self.notice = None;
                _ = self.lobbies.get_mut(mode).apply(PersonId::HOST, op);
            }
        }
    }
}
