//! The list of the player's replays.

use std::path::PathBuf;

use super::Action;
use crate::session::Session;
use crate::session::menu::{Control, Rows, column, cycled};

const A_PAGE: usize = 9;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReplayEntry {
    pub title: String,
    pub path: PathBuf,
    pub saved: bool,
}

#[derive(Debug, Default)]
pub(in crate::session) struct ReplayList {
    pub entries: Vec<ReplayEntry>,
    page: usize,
}

impl ReplayList {
    pub fn new(entries: Vec<ReplayEntry>) -> ReplayList {
        ReplayList { entries, page: 0 }
    }

    fn pages(&self) -> usize {
        self.entries.len().div_ceil(A_PAGE)
    }

    pub fn turn(&mut self, step: i32) {
        self.page = cycled(self.page, step, self.pages());
    }
}

impl Session {
    pub(super) fn replay_rows(&self) -> Rows {
        let list = &self.replays;
        let entries = list.entries.iter().enumerate().skip(list.page * A_PAGE).take(A_PAGE).map(|(index, entry)| {
            Control::button(
                format!("{}{}", entry.title, if entry.saved { "  (saved)" } else { "" }),
                Action::Watch(index),
            )
        });
        let pager = (list.pages() > 1)
            .then(|| Control::setting("Page", format!("{} of {}", list.page + 1, list.pages()), Action::TurnPage));
        column(pager.into_iter().chain(entries).chain([Control::button("Back", Action::Back)]))
    }
}
