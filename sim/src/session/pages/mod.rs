//! The menus: what each page offers, and what choosing it does.

mod battle_lobby;
mod campaign_lobby;
mod help;
mod profiles;
mod replays;
mod settings;
mod typing;

pub(super) use campaign_lobby::CampaignLobby;
pub use campaign_lobby::CampaignView;
pub use help::Topic;
pub use replays::ReplayEntry;
pub(super) use replays::ReplayList;
pub use settings::Setting;
pub use typing::{BACKSPACE, Prompt};

pub(super) use battle_lobby::BattleLobby;
pub use battle_lobby::{ArenaView, BattleAction};

use super::menu::{Control, Cursor, Rows, column};
use super::roster::{Roster, SeatAction};
use super::{CloseReason, Device, Outbox, Record, Request, Session};
use crate::Setup;
use crate::profile::{Profile, Ware};
use crate::setup::SeatSetup;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Pause,
    /// Asks before a match is left.
    Leave,
    Main,
    BattleLobby,
    CampaignLobby,
    Profiles,
    Shop,
    Help,
    Replays,
    Settings,
    Controls,
    /// Waits for the new key of an action.
    Rebinding(usize),
    Typing(Prompt),
}

impl Page {
    pub fn slug(self) -> &'static str {
        match self {
            Page::Pause => "pause",
            Page::Leave => "leave",
            Page::Main => "menu",
            Page::BattleLobby => "battle_lobby",
            Page::CampaignLobby => "campaign_lobby",
            Page::Profiles => "profiles",
            Page::Shop => "shop",
            Page::Help => "help",
            Page::Replays => "replays",
            Page::Settings => "settings",
            Page::Controls => "controls",
            Page::Rebinding(_) => "rebinding",
            Page::Typing(_) => "typing",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Open(Page),
    Back,
    Resume,
    Restart,
    SaveReplay,
    Quit,
    StartClassic,
    StartBattle,
    AddBot,
    StartCampaign,
    ChooseCampaign,
    ChooseProfile,
    Ware(&'static Ware),
    Type(char),
    Submit,
    Set(Setting),
    About(Topic),
    Watch(usize),
    TurnPage,
    Seat(usize, SeatAction),
    Battle(BattleAction),
}

impl From<Page> for Action {
    fn from(page: Page) -> Action {
        Action::Open(page)
    }
}

impl From<(usize, SeatAction)> for Action {
    fn from((index, action): (usize, SeatAction)) -> Action {
        Action::Seat(index, action)
    }
}

/// What a page shows beside its controls.
#[derive(Clone, Debug, PartialEq)]
pub enum Content {
    None,
    Battle(Vec<SeatSetup>, ArenaView),
    Campaign(Vec<SeatSetup>, CampaignView),
    Profile(Profile),
    Typed(String),
}

/// An open page, as it is drawn.
#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub page: Page,
    pub rows: Rows,
    pub cursor: Cursor,
    /// The cursors of the other people in a lobby, with their colours.
    pub other_cursors: Vec<(Cursor, u8)>,
    pub content: Content,
}

impl Session {
    pub(super) fn rows(&self, page: Page) -> Rows {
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
            Page::Main => column([
                button("Back to the game", Action::Resume),
                button("Classic", Action::StartClassic),
                button("Battle", Page::BattleLobby.into()),
                button("Campaign", Page::CampaignLobby.into()),
                button("Profiles and shop", Page::Profiles.into()),
                button("Replays", Page::Replays.into()),
                button("How to play", Page::Help.into()),
                button("Settings", Page::Settings.into()),
                button("Quit", Action::Quit),
            ]),
            Page::BattleLobby => self.battle.rows(),
            Page::CampaignLobby => self.campaign.rows(),
            Page::Profiles => self.profile_rows(),
            Page::Shop => Session::shop_rows(),
            Page::Help => help::rows(),
            Page::Replays => self.replay_rows(),
            Page::Settings => self.settings_rows(),
            Page::Controls | Page::Rebinding(_) => self.controls_rows(),
            Page::Typing(_) => typing::rows(),
        }
    }

    pub(super) fn content(&self, page: Page) -> Content {
        match page {
            Page::BattleLobby => {
                Content::Battle(self.dressed(self.battle.roster.seats()), self.battle.arena_view(self.next_seed()))
            }
            Page::CampaignLobby => Content::Campaign(
                self.dressed(self.campaign.roster.seats()),
                self.campaign.view(self.next_seed(), &self.options.profiles.chosen()),
            ),
            Page::Profiles | Page::Shop => Content::Profile(self.options.profiles.chosen()),
            Page::Typing(_) => Content::Typed(self.typed.clone()),
            _ => Content::None,
        }
    }

    pub(super) fn roster(&self) -> Option<&Roster> {
        match self.pages.last()?.0 {
            Page::BattleLobby => Some(&self.battle.roster),
            Page::CampaignLobby => Some(&self.campaign.roster),
            _ => None,
        }
    }

    pub(super) fn roster_mut(&mut self) -> Option<&mut Roster> {
        match self.pages.last()?.0 {
            Page::BattleLobby => Some(&mut self.battle.roster),
            Page::CampaignLobby => Some(&mut self.campaign.roster),
            _ => None,
        }
    }

    /// `step` says which way to change a setting.
    pub(super) fn perform(&mut self, action: Action, step: i32, by: Device, outbox: &mut dyn Outbox) {
        match action {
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
                self.roster_mut().into_iter().for_each(|roster| roster.change(index, action, step, &profiles));
            }
            Action::StartCampaign => {
                self.begin(self.campaign.setup(self.next_seed()), self.campaign.roster.devices(), outbox)
            }
            Action::ChooseCampaign => self.campaign.choose(step),
            Action::ChooseProfile => self.choose_profile(step, outbox),
            Action::Ware(ware) => self.pick_ware(ware, outbox),
            Action::Type(letter) => self.type_letter(letter),
            Action::Submit => self.submit(outbox),
            Action::AddBot => self.roster_mut().into_iter().for_each(Roster::add_bot),
            Action::Battle(action) => self.battle.change(action, step),
        }
    }
}
