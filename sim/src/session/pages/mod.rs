//! The menus: what each page offers, and what choosing it does.

mod battle_lobby;
mod campaign_lobby;
mod help;
mod kinds;
mod profiles;
mod replays;
mod settings;
mod typing;

pub(super) use campaign_lobby::CampaignLobby;
pub use campaign_lobby::CampaignView;
pub use help::Topic;
pub use kinds::{Action, Content, Page, View};
pub use replays::ReplayEntry;
pub(super) use replays::ReplayList;
pub use settings::Setting;
pub use typing::{BACKSPACE, Prompt};

pub(super) use battle_lobby::BattleLobby;
pub use battle_lobby::{ArenaView, BattleAction};

use super::menu::{Control, Rows, column};
use super::protocol::{Errand, ToHost};
use super::roster::Roster;
use super::{CloseReason, Device, Outbox, Record, Request, Session};
use crate::Setup;

impl Session {
    pub(super) fn rows(&self, page: Page) -> Rows {
        if let Some(rows) = self.online_rows(page) {
            return rows;
        }
        let button = |label: &str, action: Action| Control::button(label, action);
        match page {
            Page::Pause => column([
                button("Resume", Action::Resume),
                button("Restart", Action::Restart),
                button("Save replay", Action::SaveReplay),
                button("Main menu", Page::Main.into()),
                button("Quit", Action::Quit),
            ]),
            Page::Leave => column([
                button("Keep playing", Action::Resume),
                button("Main menu", Page::Main.into()),
                button("Quit", Action::Quit),
            ]),
            Page::Main => [vec![button("Resume", Action::Resume), button("Pause menu", Page::Pause.into())]]
                .into_iter()
                .chain(column([
                    button("Classic", Action::StartClassic),
                    button("Battle", Page::BattleLobby.into()),
                    button("Campaign", Page::CampaignLobby.into()),
                    button("Network play", Page::Network.into()),
                    button("Profiles and shop", Page::Profiles.into()),
                    button("Replays", Page::Replays.into()),
                    button("How to play", Page::Help.into()),
                    button("Settings", Page::Settings.into()),
                    button("Quit", Action::Quit),
                ]))
                .collect(),
            Page::BattleLobby => self.battle.rows(),
            Page::CampaignLobby => self.campaign.rows(),
            Page::Profiles => self.profile_rows(),
            Page::Shop => Session::shop_rows(),
            Page::Help => help::rows(),
            Page::Network | Page::Invitation | Page::Connecting => column([button("Back", Action::Back)]),
            Page::Replays => self.replay_rows(),
            Page::Settings => self.settings_rows(),
            Page::Controls | Page::Rebinding(_) => self.controls_rows(),
            Page::Typing(_) => typing::rows(),
        }
    }

    pub(super) fn content(&self, page: Page) -> Content {
        match page {
            Page::BattleLobby | Page::CampaignLobby
                if let Some(lobby) = self.guest().and_then(|guest| guest.lobby.as_ref()) =>
            {
                lobby.content.clone()
            }
            Page::BattleLobby => Content::Battle(
                self.dressed(self.battle.roster.seats(), &self.battle.roster.devices()),
                self.battle.arena_view(self.next_seed()),
            ),
            Page::CampaignLobby => Content::Campaign(
                self.dressed(self.campaign.roster.seats(), &self.campaign.roster.devices()),
                self.campaign.view(self.next_seed(), &self.options.profiles.chosen()),
            ),
            Page::Profiles | Page::Shop => Content::Profile(self.options.profiles.chosen()),
            Page::Typing(_) => Content::Typed(self.typed.clone()),
            _ => Content::None,
        }
    }

    pub(super) fn roster(&self) -> Option<&Roster> {
        match self.pages.last()?.0 {
            Page::BattleLobby | Page::CampaignLobby if let Some(guest) = self.guest() => Some(&guest.roster),
            Page::BattleLobby => Some(&self.battle.roster),
            Page::CampaignLobby => Some(&self.campaign.roster),
            _ => None,
        }
    }

    pub(super) fn roster_mut(&mut self) -> Option<&mut Roster> {
        match self.pages.last()?.0 {
            Page::BattleLobby | Page::CampaignLobby if self.guest().is_some() => {
                self.guest_mut().map(|guest| &mut guest.roster)
            }
            Page::BattleLobby => Some(&mut self.battle.roster),
            Page::CampaignLobby => Some(&mut self.campaign.roster),
            _ => None,
        }
    }

    /// The roster of the lobby that is hosted, or else of the one on the screen.
    fn lobby_roster(&mut self) -> Option<&mut Roster> {
        if self.host().is_some() { self.hosted_roster() } else { self.roster_mut() }
    }

    /// `step` says which way to change a setting.
    pub(super) fn perform(&mut self, action: Action, step: i32, by: Device, outbox: &mut dyn Outbox) {
        match action {
            _ if self.guest().is_some() && action.is_the_hosts() => {
                outbox.network(Errand::Ask(ToHost::Act { action, step }))
            }
            Action::StartBattle | Action::StartCampaign if !self.all_are_ready(outbox) => {}
            Action::Host(lobby) => self.start_hosting(lobby, None, by, outbox),
            Action::GoOffline => self.go_offline(outbox),
            Action::Ready => {}
            // Behind a network lobby there is nothing to go back to.
            Action::Back if self.online.is_some() && self.in_lobby() && self.pages.len() == 1 => {
                self.open_page(Page::Leave, by)
            }
            Action::Open(Page::Replays) => {
                outbox.request(Request::ListReplays);
                self.open_page(Page::Replays, by);
            }
            Action::Set(setting) => self.set(setting, step, outbox),
            Action::About(_) => {}
            Action::Watch(index) => outbox.request(Request::Watch(self.replays.entries[index].path.clone())),
            Action::TurnPage => self.replays.turn(step),
            Action::Open(page) => self.open_page(page, by),
            Action::Back => self.pages.truncate(self.pages.len().saturating_sub(1)),
            Action::Resume => self.pages.clear(),
            Action::Restart => self.restart(outbox),
            Action::SaveReplay => outbox.record(Record::Keep),
            Action::Quit => self.close(CloseReason::Quit),
            Action::StartClassic => {
                let mut setup = Setup::classic(self.next_seed());
                setup.seats[0].name = Some(self.options.profiles.chosen().name);
                self.begin(setup, vec![Some(by)], outbox);
            }
            Action::StartBattle => {
                self.begin(self.battle.setup(self.next_seed()), self.battle.roster.devices(), outbox)
            }
            Action::Seat(index, action) => {
                let profiles = self.options.profiles.clone();
                self.lobby_roster().into_iter().for_each(|roster| roster.change(index, action, step, &profiles));
            }
            Action::StartCampaign => {
                self.begin(self.campaign.setup(self.next_seed()), self.campaign.roster.devices(), outbox)
            }
            Action::ChooseCampaign => self.campaign.choose(step),
            Action::ChooseProfile => self.choose_profile(step, outbox),
            Action::Ware(ware) => self.pick_ware(ware, outbox),
            Action::Type(letter) => self.type_letter(letter),
            Action::Submit => self.submit(by, outbox),
            Action::AddBot => self.lobby_roster().into_iter().for_each(Roster::add_bot),
            Action::Battle(action) => self.battle.change(action, step),
        }
    }
}
