//! Makes an escape of the moments before a knockout, and keeps it if the solver proves it.

use powderkeg_sim::puzzle::{Prover, Puzzle, Task};
use powderkeg_sim::{Match, Seat};
use powderkeg_words::{Language, Phrase, text};

use crate::own_files::{Draft, OwnFiles, free_name, name_in};
use crate::profile::fingerprint;
use crate::puzzle::{PuzzleSource, search_ticks_a_frame};
use crate::request::{FileRequest, Request};
use crate::screen::{Context, Effect, Press, Screen};
use crate::ui::{Font, Item, Layout, Pen, Rect, THUMB, Widget, colour};

/// How long one moment is searched before the next is tried.
const MOST_FRAMES_A_MOMENT: u32 = 90;

#[derive(Debug)]
pub(crate) struct KnockoutPuzzle {
    /// The positions that are still to be tried, the next one last.
    untried: Vec<Puzzle>,
    /// The search, with the ticks that it plays in a frame and the frames that it has had.
    proving: Option<(Prover, u32, u32)>,
    /// The text of the proved puzzle, and how many moves its solution has.
    made: Option<(String, usize)>,
    unsaved: Option<Draft>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Choice {
    Play,
    Back,
}

impl KnockoutPuzzle {
    /// The first of the moments that can be proved becomes the puzzle.
    pub fn new(moments: &[Match], seat: Seat) -> KnockoutPuzzle {
        let untried = moments.iter().rev().filter_map(|game| Puzzle::from_position(game, seat, Task::Escape)).collect();
        KnockoutPuzzle { untried, proving: None, made: None, unsaved: None }
    }

    /// A knockout that has been made a puzzle before is not kept twice.
    fn keep(&mut self, mut puzzle: Puzzle, files: &OwnFiles, language: Language) {
        let mut named = |name: Option<String>| {
            puzzle.map.keys.name = name;
            puzzle.to_string()
        };
        let text = match files.puzzles.iter().find(|file| named(name_in(&file.content)) == file.content) {
            Some(file) => file.content.clone(),
            None => {
                let is_taken =
                    |name: &str| files.puzzles.iter().any(|it| name_in(&it.content).as_deref() == Some(name));
                let text = named(Some(free_name(&Phrase("knockout-name").say(language), is_taken)));
                self.unsaved = Some(Draft { id: fingerprint(&text), text: text.clone(), ..Draft::default() });
                text
            }
        };
        self.made = Some((text, puzzle.solution.len()));
        self.untried.clear();
    }
}

impl Screen for KnockoutPuzzle {
    type Action = Choice;

    fn slug(&self) -> &'static str {
        "knockout_puzzle"
    }

    fn layout(&self, page: &mut Layout<Choice>, _: &Context<'_>) {
        page.heading(Phrase("knockout-title"), "");
        let is_looking = self.proving.is_some() || !self.untried.is_empty();
        let words = match &self.made {
            Some((_, moves)) => text!("knockout-proved", moves = *moves),
            None if is_looking => text!("knockout-looking"),
            None => text!("knockout-none"),
        };
        let side = page.widened(Rect::new(8, 28, 368, 176));
        let left = Rect { w: 150, ..side };
        let lines = Font::Plain.wrap(&page.say(words), left.w);
        page.lines(&lines, (left.x, left.y), 12, Pen::plain(colour::CREAM));
        let mut items = vec![Item::button(Phrase("back"), Choice::Back)];
        if let Some((text, _)) = &self.made {
            let setup = PuzzleSource::Own(text.clone()).setup().into();
            page.add(Widget::Preview { setup, rect: Rect { x: left.right() + 8, w: side.w - left.w - 8, ..side } });
        }
        // It is there from the start, so that the cursor waits on it.
        if is_looking || self.made.is_some() {
            items.insert(0, Item::button(Phrase("knockout-play"), Choice::Play));
        }
        page.column(Rect { y: 130, h: page.or_for_thumbs(17, THUMB), ..left }, items);
        page.menu_keys();
    }

    fn press(&mut self, choice: Choice, press: Press, _: &Context<'_>) -> Vec<Effect> {
        vec![match (choice, &self.made) {
            (Choice::Play, Some((text, _))) => Effect::StartPuzzle(PuzzleSource::Own(text.clone()), press.by),
            (Choice::Play, None) => return Vec::new(),
            (Choice::Back, _) => Effect::Back,
        }]
    }

    fn advance(&mut self, context: &Context<'_>) {
        let Some((prover, ticks, frames)) = &mut self.proving else {
            self.proving = self.untried.pop().and_then(|puzzle| {
                let ticks = search_ticks_a_frame(&puzzle, context.config.platform);
                Some((Prover::new(puzzle).ok()?, ticks, 0))
            });
            return;
        };
        *frames += 1;
        match prover.run(*ticks) {
            None if *frames < MOST_FRAMES_A_MOMENT => return,
            Some(Ok(puzzle)) => self.keep(puzzle, &context.data.own_files, context.language()),
            None | Some(Err(_)) => {}
        }
        self.proving = None;
    }

    fn poll_requests(&mut self, _: bool) -> Vec<Request> {
        self.unsaved.take().map(|draft| FileRequest::SaveMap(draft).into()).into_iter().collect()
    }
}
