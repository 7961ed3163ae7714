//! The menus: what each page offers, and what choosing it does.

mod battle_lobby;

pub(super) use battle_lobby::BattleLobby;
pub use battle_lobby::{ArenaView, BattleAction};

use super::menu::{Control, Cursor, Rows, column};
use super::roster::{Roster, SeatAction};
use super::{CloseReason, Device, Outbox, Record, Session};
use crate::Setup;
use crate::setup::SeatSetup;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Pause,
    /// Asks before a match is left.
    Leave,
    Main,
    BattleLobby,
}

impl Page {
    pub fn slug(self) -> &'static str {
        match self {
            Page::Pause => "pause",
            Page::Leave => "leave",
            Page::Main => "menu",
            Page::BattleLobby => "battle_lobby",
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
                button("Quit", Action::Quit),
            ]),
            Page::BattleLobby => self.battle.rows(),
        }
    }

    pub(super) fn content(&self, page: Page) -> Content {
        match page {
            Page::BattleLobby => Content::Battle(self.battle.roster.seats(), self.battle.arena_view(self.next_seed())),
            _ => Content::None,
        }
    }

    pub(super) fn roster(&self) -> Option<&Roster> {
        match self.pages.last()?.0 {
            Page::BattleLobby => Some(&self.battle.roster),
            _ => None,
        }
    }

    pub(super) fn roster_mut(&mut self) -> Option<&mut Roster> {
        match self.pages.last()?.0 {
            Page::BattleLobby => Some(&mut self.battle.roster),
            _ => None,
        }
    }

    /// `step` says which way to change a setting.
    pub(super) fn perform(&mut self, action: Action, step: i32, by: Device, outbox: &mut dyn Outbox) {
        match action {
            Action::Open(page) => self.open_page(page, by),
            Action::Back => drop(self.pages.pop()),
            Action::Resume => self.pages.clear(),
            Action::Restart => self.restart(outbox),
            Action::SaveReplay => outbox.record(Record::Keep),
            Action::Quit => self.close(CloseReason::Quit),
            Action::StartClassic => self.begin(Setup::classic(self.next_seed()), vec![Some(by)], outbox),
            Action::StartBattle => {
                self.begin(self.battle.setup(self.next_seed()), self.battle.roster.devices(), outbox)
            }
            Action::Seat(index, action) => {
                self.roster_mut().into_iter().for_each(|roster| roster.change(index, action, step))
            }
            Action::AddBot => self.roster_mut().into_iter().for_each(Roster::add_bot),
            Action::Battle(action) => self.battle.change(action, step),
        }
    }
}
