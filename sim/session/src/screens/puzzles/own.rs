//! The player's own puzzles: their knockouts, what they have made, and the files that they have put in the folder.

use std::path::PathBuf;

use powderkeg_sim::puzzle::Puzzle;
use powderkeg_sim::text::Decoded;
use powderkeg_words::{Phrase, Text, text};

use crate::editor::NEW_PUZZLE;
use crate::own_files::{Draft, MOST_OWN_PUZZLES, OwnFile, name_in};
use crate::puzzle::PuzzleSource;
use crate::request::FileRequest;
use crate::screen::{Context, Effect, Press, Screen};
use crate::screens::deleted::Deleted;
use crate::screens::pager::{Pager, Turn};
use crate::ui::{Font, GAP, Item, Layout, Pen, Rect, colour};

/// The least width of the buttons beside a puzzle.
const LEAST_BUTTON: i32 = 44;

#[derive(Debug, Default)]
pub(super) struct OwnPuzzles {
    pager: Pager,
    /// The file whose Delete has been pressed once, and waits for a second press.
    deleting: Option<PathBuf>,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Choice {
    Play(PathBuf),
    Edit(PathBuf),
    Delete(PathBuf),
    New,
    Deleted,
    Turn(Turn),
}

impl OwnPuzzles {
    pub fn open() -> Vec<Effect> {
        vec![Effect::open(OwnPuzzles::default()), Effect::request(FileRequest::List)]
    }
}

fn remark(file: &OwnFile<String>, context: &Context<'_>) -> (Text, u32) {
    match Puzzle::parse(&file.content) {
        Err(_) => (text!("puzzles-faulty"), colour::RED),
        Ok(_) if PuzzleSource::Own(file.content.clone()).is_solved_by(&context.data.profiles.chosen()) => {
            (text!("puzzles-done"), colour::GREEN)
        }
        Ok(puzzle) if puzzle.solution.is_empty() => (text!("puzzles-unproved"), colour::GOLD),
        Ok(puzzle) => (puzzle.task.name(), colour::MUTED),
    }
}

impl Screen for OwnPuzzles {
    type Action = Choice;

    fn slug(&self) -> &'static str {
        "own_puzzles"
    }

    fn layout(&self, page: &mut Layout<Choice>, context: &Context<'_>) {
        let files = &context.data.own_files.puzzles;
        page.heading(
            Phrase("puzzles-own-title"),
            text!("puzzles-at-most", count = files.len(), most = MOST_OWN_PUZZLES),
        );
        let labels = [Phrase("puzzles-edit"), Phrase("delete"), Phrase("puzzles-sure")];
        let width =
            labels.map(|label| Font::Plain.width(&page.say(label)) + 6).into_iter().fold(LEAST_BUTTON, i32::max);
        for (file, row) in self.pager.rows(page, files) {
            let (name, play) = (name_in(&file.content).unwrap_or_else(|| file.stem()), Choice::Play(file.path.clone()));
            let (plate, y) = (Rect { w: row.w - 2 * (width + GAP), ..row }, row.y + (row.h - 10) / 2);
            let button = |place: i32| Rect { x: plate.right() + GAP + place * (width + GAP), w: width, ..row };
            let delete =
                if self.deleting.as_ref() == Some(&file.path) { Phrase("puzzles-sure") } else { Phrase("delete") };
            page.place_row([
                (Item::button(&name, play.clone()).blank(), plate),
                (Item::button(Phrase("puzzles-edit"), Choice::Edit(file.path.clone())), button(0)),
                (Item::button(delete, Choice::Delete(file.path.clone())).irreversible(), button(1)),
            ]);
            let (remark, tone) = remark(file, context);
            let room = plate.w - 18 - Font::Small.width(&page.say(&remark));
            page.text(Font::Plain.fit(&name, room), plate.x + 6, y, Pen::plain(colour::WHITE));
            page.text(remark, plate.right() - 6, y + 1, Pen::small(page.legible(&play, tone)).right());
        }
        let mut more = vec![Item::button(Phrase("puzzles-new"), Choice::New)];
        more.extend(Deleted::button(Choice::Deleted, context));
        let when_empty = Phrase("puzzles-none");
        self.pager.foot_with(page, (files.len(), when_empty), more, Choice::Turn);
    }

    fn press(&mut self, choice: Choice, press: Press, context: &Context<'_>) -> Vec<Effect> {
        let deleting = self.deleting.take();
        let file = |path: &PathBuf| context.data.own_files.puzzles.iter().find(|file| file.path == *path);
        let effect = match choice {
            Choice::Play(path) => file(&path).map(|file| match &file.faults {
                Some(faults) => Effect::Notify(faults.first_cause().capitalised()),
                None => Effect::StartPuzzle(PuzzleSource::Own(file.content.clone()), press.by),
            }),
            Choice::Edit(path) => file(&path).map(|file| match &file.faults {
                Some(faults) if file.content.is_empty() => Effect::Notify(faults.first_cause().capitalised()),
                _ => {
                    Effect::Edit(Draft::of_file(path, Some(Decoded { text: file.content.clone(), doubt: file.doubt })))
                }
            }),
            Choice::Delete(path) if deleting.as_ref() == Some(&path) => {
                Some(Effect::request(FileRequest::Delete(path)))
            }
            Choice::Delete(path) => {
                self.deleting = Some(path);
                None
            }
            Choice::New => Some(Effect::Edit(Draft { text: NEW_PUZZLE.to_owned(), ..Draft::default() })),
            Choice::Deleted => return Deleted::open(),
            Choice::Turn(turn) => return self.pager.press(turn, press),
        };
        effect.into_iter().collect()
    }

    fn lists_own_files(&self) -> bool {
        true
    }

    fn is_still(&self) -> bool {
        true
    }
}
