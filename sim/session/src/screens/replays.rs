//! The list of the player's replays.

use std::path::PathBuf;
use std::sync::Arc;

use powderkeg_net::cycled;

use super::viewer::Viewer;
use crate::command::{Command, ReplayEntry};
use crate::outbox::Request;
use crate::screen::{Context, Effect, Press, Screen};
use crate::ui::{Item, Layout, Pen, WHOLE_PAGE, colour};

const PER_PAGE: usize = 9;

/// It is empty until the store has answered.
#[derive(Debug, Default)]
pub(super) struct Replays {
    entries: Vec<ReplayEntry>,
    page: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Choice {
    TurnPage,
    Watch(PathBuf),
    Back,
}

impl Replays {
    fn pages(&self) -> usize {
        self.entries.len().div_ceil(PER_PAGE)
    }
}

impl Screen for Replays {
    type Action = Choice;

    fn slug(&self) -> &'static str {
        "replays"
    }

    fn layout(&self, page: &mut Layout<Choice>, _: &Context<'_>) {
        let entries = self.entries.iter().skip(self.page * PER_PAGE).take(PER_PAGE).map(|entry| {
            let label = format!("{}{}", entry.title, if entry.saved { "  (saved)" } else { "" });
            Item::button(label, Choice::Watch(entry.path.clone()))
        });
        let pager = (self.pages() > 1)
            .then(|| Item::setting("Page", format!("{} of {}", self.page + 1, self.pages()), Choice::TurnPage));
        let items = pager.into_iter().chain(entries).chain([Item::button("Back", Choice::Back)]).collect();
        page.list("REPLAYS", "Every game is recorded; F5 keeps one for good", items);
        if self.entries.is_empty() {
            page.text(
                "No replays yet. Play a game first!",
                WHOLE_PAGE.middle(),
                100,
                Pen::plain(colour::MUTED).centred(),
            );
        }
    }

    fn act(&mut self, choice: Choice, press: Press, _: &Context<'_>) -> Vec<Effect> {
        match choice {
            Choice::TurnPage => {
                self.page = cycled(self.page, press.step, self.pages());
                Vec::new()
            }
            Choice::Watch(path) => vec![Effect::Request(Request::Watch(path))],
            Choice::Back => vec![Effect::Back],
        }
    }

    fn intercept(&mut self, command: &Command, _: &Context<'_>) -> Option<Vec<Effect>> {
        match command {
            Command::Replays(entries) => {
                *self = Replays { entries: entries.clone(), page: 0 };
                Some(vec![Effect::ResetCursor])
            }
            Command::Watch(tape) => Some(vec![Effect::open(Viewer::new(Arc::clone(tape)))]),
            _ => None,
        }
    }
}
