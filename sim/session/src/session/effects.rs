//! Does what screens and commands ask for.

use std::sync::Arc;

use powderkeg_net::lobby::{Denied, LobbyOp};
use powderkeg_net::{Evening, MatchStart, Owner, PersonId};
use powderkeg_sim::{Match, Setup};

use super::Session;
use crate::device::Device;
use crate::lobbies::{self, LobbyMode};
use crate::memory::Memory;
use crate::online::Online;
use crate::options::Platform;
use crate::outbox::{Outbox, Record, Request};
use crate::own_files::FileRequest;
use crate::play::{Earned, Play};
use crate::profile::Change;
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
                Effect::Tell(text) => self.tell(&text),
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
                Effect::Visit(server) => self.visit(server),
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

    /// A change that is refused shows in the lobby staying as it is. Only a start that fails needs words.
    fn change_lobby(&mut self, mode: LobbyMode, op: LobbyOp, outbox: &mut dyn Outbox) {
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

    pub(super) fn next_seed(&mut self) -> u64 {
        self.screens().2.next_seed()
    }

    pub(super) fn start_classic(&mut self, by: Device, outbox: &mut dyn Outbox) {
        let (mut setup, profile) = (Setup::classic(self.next_seed()), self.options.profiles.chosen());
        (setup.seats[0].name, setup.seats[0].outfit) = (Some(profile.name), profile.outfit);
        match Match::new(setup) {
            Ok(game) => self.begin(game, Seating(vec![Some(by)]), false, outbox),
            Err(error) => self.tell(error.brief()),
        }
    }

    fn restart(&mut self, outbox: &mut dyn Outbox) {
        match self.online.as_mut().and_then(Online::room_mut) {
            Some(room) => room.restart(),
            None => self.play_again(Setup::clone(self.play.game.setup()), outbox),
        }
    }

    fn retry_stage(&mut self, outbox: &mut dyn Outbox) {
        if let Some(room) = self.online.as_mut().and_then(Online::room_mut) {
            room.retry_stage();
        } else if let Some(setup) = self.play.game.retry_setup() {
            self.play_again(setup, outbox);
        }
    }

    fn play_again(&mut self, mut setup: Setup, outbox: &mut dyn Outbox) {
        let is_restart = setup == **self.play.game.setup();
        setup.seed = self.next_seed();
        // The profiles may have been changed since the match began.
        let seats = setup.seats.iter_mut().zip(&self.play.earners).zip(&self.play.seating.0);
        for ((seat, earner), _) in seats.filter(|(_, device)| device.is_some()) {
            seat.name.clone_from(earner);
            if let Some(profile) = earner.as_deref().and_then(|name| self.options.profiles.get(name)) {
                seat.outfit = profile.outfit.clone();
            }
        }
        let game = Match::new(setup).expect("a setup that made a match makes one with any seed");
        let (evening, has_agents) = (self.play.evening.rematch(&self.play.game), self.play.has_agents);
        self.begin(game, self.play.seating.clone(), is_restart, outbox);
        (self.play.evening, self.play.has_agents) = (evening, has_agents);
    }

    pub(super) fn begin(&mut self, game: Match, seating: Seating, is_restart: bool, outbox: &mut dyn Outbox) {
        self.enter(MatchStart::of(&game, None, is_restart), outbox);
        self.play = Play::new(self.options.next_match_id.take(), game, seating);
    }

    /// Leaves the match in hand for a new one, here or in a room.
    pub(super) fn enter(&mut self, start: MatchStart, outbox: &mut dyn Outbox) {
        self.pay_outstanding(outbox);
        if let Some(hash) = start.previous.or_else(|| (!self.play.is_placeholder).then(|| self.play.game.hash())) {
            outbox.record(if start.is_restart { Record::Hash(hash) } else { Record::Leave(hash) });
        }
        outbox.record(Record::Start(start.setup));
        self.stack.rebase(Vec::new());
        self.options.wait_for_player = false;
        self.devices.controls.forget_taps(|_| true);
    }

    pub(super) fn pay_outstanding(&mut self, outbox: &mut dyn Outbox) {
        let earned = self.play.outstanding();
        self.pay(earned, outbox);
    }

    pub(super) fn pay(&mut self, earned: Vec<Earned>, outbox: &mut dyn Outbox) {
        if self.options.at_a_window {
            for (name, reward) in earned {
                self.change_profile(name, Change::Reward(reward), outbox);
            }
        }
    }

    fn play_as(&mut self, name: String, outbox: &mut dyn Outbox) {
        let profiles = &self.options.profiles;
        if let Some(refusal) = profiles.refusal_of(&name) {
            return self.tell(refusal);
        }
        let before = profiles.chosen().name;
        self.change_profile(name, Change::Choose, outbox);
        self.lobbies.rename(&before, Some(&self.options.profiles.chosen()));
    }

    /// Shows at once; the store answers with the profiles as they are on disk.
    fn change_profile(&mut self, name: String, change: Change, outbox: &mut dyn Outbox) {
        self.options.profiles.apply(&name, &change);
        if let Change::Rename(_) | Change::Delete = change {
            let successor = if let Change::Rename(to) = &change { self.options.profiles.get(to) } else { None };
            // A deleted profile's seat goes to the one that is chosen now, or failing that to a guest.
            let chosen = self.options.profiles.chosen();
            self.lobbies.rename(&name, successor.or(Some(&chosen)));
            if chosen.name != name {
                self.lobbies.rename(&name, None);
            }
            for earner in self.play.earners.iter_mut().filter(|earner| earner.as_ref() == Some(&name)) {
                *earner = successor.map(|profile| profile.name.clone());
            }
        }
        self.lobbies.refresh_outfits(&self.options.profiles);
        outbox.request(Request::Profile { name, change });
    }
}
