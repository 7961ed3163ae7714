//! The list of the player's replays.

use std::cell::RefCell;
use std::path::PathBuf;
use std::sync::Arc;

use powderkeg_words::{Text, text};

use super::deleted::Deleted;
use super::pager::{Pager, Turn};
use super::replay_file::ReplayFile;
use super::viewer::Viewer;
use crate::command::Command;
use crate::outline::Outline;
use crate::replay_entry::ReplayEntry;
use crate::request::{PlatformRequest, ReplayRequest, Request};
use crate::screen::{Context, Effect, Press, Screen};
use crate::store_notice::StoreError;
use crate::ui::{Font, Item, Layout, Pen, Rect, colour, duration};

/// The list is empty until the store has answered.
#[derive(Debug, Default)]
pub(super) struct Replays {
    rows: Vec<Row>,
    pager: Pager,
    /// Which rows the last layout showed. A replay must be played to be described, so only these are described.
    shown: RefCell<Vec<PathBuf>>,
    /// Whether a replay may have been brought back since the list was made.
    is_stale: bool,
}

#[derive(Debug)]
struct Row {
    entry: ReplayEntry,
    is_asked_about: bool,
    outline: Option<Result<Arc<Outline>, StoreError>>,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Choice {
    Watch(PathBuf),
    More(ReplayEntry),
    OpenFile,
    Deleted,
    Turn(Turn),
}

impl Screen for Replays {
    type Action = Choice;

    fn slug(&self) -> &'static str {
        "replays"
    }

    fn layout(&self, page: &mut Layout<Choice>, context: &Context<'_>) {
        let hint = page.or_for_thumbs(text!("replays-hint-keys"), text!("replays-hint"));
        page.heading(text!("replays-title"), hint);
        let rows = self.pager.rows(page, &self.rows);
        self.shown.replace(rows.iter().map(|(row, _)| row.entry.path.clone()).collect());
        let more_width = page.side_button_width(&[text!("more")], 36);
        for (row @ Row { entry, .. }, place) in rows {
            let plate = Rect { w: place.w - more_width - 3, ..place };
            let title = entry.title(context.config.zone);
            let label = if entry.saved { text!("replays-saved", title = title) } else { title };
            page.place_row([
                (Item::button(&label, Choice::Watch(entry.path.clone())).blank(), plate),
                (
                    Item::button(text!("more"), Choice::More(entry.clone())),
                    Rect { x: plate.right() + 3, w: more_width, ..place },
                ),
            ]);
            describe(page, row, &label, plate);
        }
        let open = (!context.is_desktop()).then(|| Item::button(text!("replays-open"), Choice::OpenFile));
        self.pager.foot_with(
            page,
            (self.rows.len(), text!("replays-empty")),
            open.into_iter().chain(Deleted::button(Choice::Deleted, context)).collect(),
            Choice::Turn,
        );
    }

    fn press(&mut self, choice: Choice, press: Press, _: &Context<'_>) -> Vec<Effect> {
        match choice {
            Choice::Watch(path) => vec![Effect::request(ReplayRequest::Watch(path))],
            Choice::More(entry) => vec![Effect::open(ReplayFile::new(entry))],
            Choice::OpenFile => vec![Effect::request(PlatformRequest::PickReplay)],
            Choice::Deleted => {
                self.is_stale = true;
                Deleted::open()
            }
            Choice::Turn(turn) => self.pager.press(turn, press),
        }
    }

    fn intercept(&mut self, command: &Command, _: &Context<'_>) -> Option<Vec<Effect>> {
        match command {
            Command::Replays(entries) => {
                let row = |entry: &ReplayEntry| Row { entry: entry.clone(), is_asked_about: false, outline: None };
                *self = Replays { rows: entries.iter().map(row).collect(), ..Replays::default() };
                Some(vec![Effect::ResetCursor])
            }
            Command::Described(path, outline) => {
                self.rows.iter_mut().find(|row| row.entry.path == *path)?.outline = Some(outline.clone());
                Some(Vec::new())
            }
            Command::Watch(tape) => Some(vec![Effect::open(Viewer::new(Arc::clone(tape)))]),
            _ => None,
        }
    }

    /// Asks for one description at a time, so that opening a replay need not wait for a page of them.
    fn poll_requests(&mut self, is_closing: bool) -> Vec<Request> {
        if !is_closing && std::mem::take(&mut self.is_stale) {
            return vec![ReplayRequest::List.into()];
        }
        let shown = self.shown.get_mut();
        let next =
            self.rows.iter_mut().find(|row| !is_closing && row.outline.is_none() && shown.contains(&row.entry.path));
        let unasked =
            next.and_then(|row| (!std::mem::replace(&mut row.is_asked_about, true)).then(|| row.entry.path.clone()));
        unasked.map(|path| ReplayRequest::Describe(path).into()).into_iter().collect()
    }

    /// An answer that came while another screen was on top went to that screen, so it must be asked for again.
    fn uncover(&mut self) {
        self.rows.iter_mut().for_each(|row| row.is_asked_about = false);
    }
}

fn describe(page: &mut Layout<Choice>, row: &Row, label: &Text, plate: Rect) {
    let (x, upper, right) = (plate.x + 4, plate.y + (plate.h - 17) / 2 + 1, plate.right() - 4);
    // What is at the right end of a line gets its room first.
    let line = |page: &mut Layout<Choice>, y: i32, (start, start_tone): (&Text, u32), (end, end_tone): (Text, u32)| {
        let end = Font::Small.fit(&page.say(end), plate.w / 2);
        let room = plate.w - 12 - Font::Small.width(&end);
        page.text(Font::Small.fit(&page.say(start), room), x, y, Pen::small(start_tone));
        if !end.is_empty() {
            page.text(end, right, y, Pen::small(end_tone).right());
        }
    };
    let place = row.outline.iter().flatten().next().map(|outline| {
        Text::series([Font::Small.fit(&page.say(&outline.arena), 110).into(), duration(outline.length).into()])
    });
    line(page, upper, (label, colour::WHITE), (place.unwrap_or_default(), colour::CREAM));
    let tone = page.legible(&Choice::Watch(row.entry.path.clone()), colour::GREEN);
    match &row.outline {
        None => {}
        Some(Err(cause)) => page.text(
            Font::Small.fit(&page.say(Text::from(cause).capitalised()), plate.w - 8),
            x,
            upper + 8,
            Pen::small(colour::RED),
        ),
        Some(Ok(outline)) => line(page, upper + 8, (&outline.players, colour::CREAM), (outline.result.clone(), tone)),
    }
}
