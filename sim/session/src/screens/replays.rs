//! The list of the player's replays.

use std::path::PathBuf;
use std::sync::Arc;

use powderkeg_net::cycled;

use super::viewer::Viewer;
use crate::command::{Command, ReplayEntry};
use crate::options::Platform;
use crate::outbox::Request;
use crate::screen::{Context, Effect, Press, Screen};
use crate::ui::{Item, Layout, Pen, Rect, WHOLE_PAGE, colour};

/// It is empty until the store has answered.
#[derive(Debug, Default)]
pub(super) struct Replays {
    entries: Vec<ReplayEntry>,
    page: usize,
    /// Its Delete has been pressed once.
    deleting: Option<PathBuf>,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Choice {
    TurnPage,
    Watch(PathBuf),
    Download(PathBuf),
    Delete(PathBuf),
    OpenFile,
    Back,
}

impl Replays {
    fn pages(&self, context: &Context<'_>) -> usize {
        self.entries.len().div_ceil(per_page(context))
    }
}

fn per_page(context: &Context<'_>) -> usize {
    if context.options.platform == Platform::Phone { 5 } else { 9 }
}

impl Screen for Replays {
    type Action = Choice;

    fn slug(&self) -> &'static str {
        "replays"
    }

    fn layout(&self, page: &mut Layout<Choice>, context: &Context<'_>) {
        let hint = page.or_for_thumbs("Every game is recorded; F5 keeps one for good", "Every game is recorded");
        page.heading("REPLAYS", hint);
        let (per_page, pages) = (per_page(context), self.pages(context));
        let entries: Vec<&ReplayEntry> = self.entries.iter().skip(self.page * per_page).take(per_page).collect();
        let first = page.first_of_list(entries.len() + usize::from(pages > 1) + 1);
        let mut places = (0..).map(|row| Rect { y: first.y + row * (first.h + 3), ..first });
        if let Some(place) = (pages > 1).then(|| places.next()).flatten() {
            page.row(place, vec![Item::setting("Page", format!("{} of {pages}", self.page + 1), Choice::TurnPage)]);
        }
        for (entry, place) in entries.into_iter().zip(&mut places) {
            let label = format!("{}{}", entry.title, if entry.saved { "  (saved)" } else { "" });
            let watch = Item::button(label, Choice::Watch(entry.path.clone()));
            if context.is_desktop() {
                page.row(place, vec![watch]);
            } else {
                let download = Item::button("Download", Choice::Download(entry.path.clone()));
                let mut row =
                    vec![(watch, Rect { x: 8, w: 252, ..place }), (download, Rect { x: 263, w: 113, ..place })];
                if entry.saved {
                    let label = if self.deleting.as_ref() == Some(&entry.path) { "Sure?" } else { "Delete" };
                    row[1].1.w = 62;
                    row.push((
                        Item::button(label, Choice::Delete(entry.path.clone())),
                        Rect { x: 328, w: 48, ..place },
                    ));
                }
                page.place_row(row);
            }
        }
        let open = (!context.is_desktop()).then(|| Item::button("Open a file", Choice::OpenFile));
        let place = places.next().map(|place| if open.is_some() { Rect { x: 8, w: 368, ..place } } else { place });
        page.row(place.unwrap_or(first), open.into_iter().chain([Item::button("Back", Choice::Back)]).collect());
        page.menu_keys();
        if self.entries.is_empty() {
            page.text(
                "No replays yet. Play a game first!",
                WHOLE_PAGE.middle(),
                100,
                Pen::plain(colour::MUTED).centred(),
            );
        }
    }

    fn act(&mut self, choice: Choice, press: Press, context: &Context<'_>) -> Vec<Effect> {
        let deleting = self.deleting.take();
        match choice {
            Choice::Delete(path) if deleting.as_ref() == Some(&path) => {
                vec![Effect::Request(Request::DeleteReplay(path))]
            }
            Choice::Delete(path) => {
                self.deleting = Some(path);
                Vec::new()
            }
            Choice::TurnPage => {
                self.page = cycled(self.page, press.step, self.pages(context));
                Vec::new()
            }
            Choice::Watch(path) => vec![Effect::Request(Request::Watch(path))],
            Choice::Download(path) => vec![Effect::Request(Request::Download(path))],
            Choice::OpenFile => vec![Effect::Request(Request::PickReplay)],
            Choice::Back => vec![Effect::Back],
        }
    }

    fn intercept(&mut self, command: &Command, _: &Context<'_>) -> Option<Vec<Effect>> {
        match command {
            Command::Replays(entries) => {
                *self = Replays { entries: entries.clone(), page: 0, deleting: None };
                Some(vec![Effect::ResetCursor])
            }
            Command::Watch(tape) => Some(vec![Effect::open(Viewer::new(Arc::clone(tape)))]),
            _ => None,
        }
    }
}
