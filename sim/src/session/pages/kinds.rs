//! The pages, the actions on them, and a page as it is drawn.

use serde::{Deserialize, Serialize};

use super::{ArenaView, BattleAction, CampaignView, Prompt, Setting, Topic};
use crate::profile::{Profile, Ware};
use crate::session::SeatAction;
use crate::session::menu::{Cursor, Rows};
use crate::setup::SeatSetup;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
    Network,
    /// The address and code that a host reads out.
    Invitation,
    Connecting,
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
            Page::Network => "network",
            Page::Invitation => "invitation",
            Page::Connecting => "connecting",
            Page::Replays => "replays",
            Page::Settings => "settings",
            Page::Controls => "controls",
            Page::Rebinding(_) => "rebinding",
            Page::Typing(_) => "typing",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
    #[serde(skip)]
    Ware(&'static Ware),
    Type(char),
    Submit,
    #[serde(skip)]
    Set(Setting),
    #[serde(skip)]
    About(Topic),
    Watch(usize),
    TurnPage,
    /// Hosts a lobby.
    Host(Page),
    Ready,
    GoOffline,
    Seat(usize, SeatAction),
    Battle(BattleAction),
}

impl Action {
    /// Whether it changes a lobby, so that a guest must ask the host for it.
    pub(super) fn is_the_hosts(self) -> bool {
        use Action::{AddBot, Battle, ChooseCampaign, Ready, Seat, StartBattle, StartCampaign};
        matches!(self, Seat(..) | Battle(_) | ChooseCampaign | AddBot | StartBattle | StartCampaign | Ready)
    }

    /// Whether a host may offer it to a guest.
    pub(in crate::session) fn belongs_in_a_lobby(self) -> bool {
        self.is_the_hosts() || matches!(self, Action::Open(Page::Leave | Page::Typing(Prompt::Chat)))
    }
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
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Content {
    None,
    Battle(Vec<SeatSetup>, ArenaView),
    Campaign(Vec<SeatSetup>, CampaignView),
    #[serde(skip)]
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
