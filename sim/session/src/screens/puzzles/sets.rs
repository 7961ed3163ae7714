//! The game's sets of puzzles, and the puzzles of one set. None is locked.

use powderkeg_sim::puzzle::sets::SETS;
use powderkeg_words::{Phrase, text};

use super::own::OwnPuzzles;
use crate::profile::Profile;
use crate::puzzle::PuzzleSource;
use crate::screen::{Context, Effect, Press, Screen};
use crate::ui::{Font, GAP, Item, Layout, Pen, Rect, Widget, colour, thumb_row};

/// How many puzzles of a set are side by side.
const COLUMNS: usize = 5;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Choice {
    Set(usize),
    Play(PuzzleSource),
    Own,
    Back,
}

impl Choice {
    fn effects(self, press: Press) -> Vec<Effect> {
        match self {
            Choice::Set(set) => vec![Effect::open(PuzzleList(set))],
            Choice::Play(source) => vec![Effect::StartPuzzle(source, press.by)],
            Choice::Own => OwnPuzzles::open(),
            Choice::Back => vec![Effect::Back],
        }
    }
}

fn row(page: &Layout<Choice>, index: i32) -> Rect {
    page.or_for_thumbs(Rect::new(8, 21 + index * 33, 368, if index < 5 { 30 } else { 17 }), thumb_row(index))
}

fn count_solved(set: usize, profile: &Profile) -> usize {
    PuzzleSource::of_set(set).filter(|puzzle| puzzle.is_solved_by(profile)).count()
}

#[derive(Debug)]
pub(crate) struct PuzzleSets;

impl Screen for PuzzleSets {
    type Action = Choice;

    fn slug(&self) -> &'static str {
        "puzzles"
    }

    fn layout(&self, page: &mut Layout<Choice>, context: &Context<'_>) {
        let profile = context.data.profiles.chosen();
        let solved: [usize; SETS.len()] = std::array::from_fn(|set| count_solved(set, &profile));
        let all = PuzzleSource::all_shipped().count();
        page.heading(
            Phrase("puzzles-title"),
            text!("puzzles-solved", solved = solved.iter().sum::<usize>(), all = all),
        );
        for first in (0..SETS.len()).step_by(2) {
            let strip = row(page, first as i32 / 2);
            let cards = [0, 1].map(|column| (first + column, strip.column(column as i32, 2, GAP)));
            page.place_row(cards.map(|(set, card)| (Item::button(SETS[set].name(), Choice::Set(set)).blank(), card)));
            cards.into_iter().for_each(|(set, card)| describe(page, set, card, solved[set]));
        }
        if let Some(set) = (0..SETS.len()).find(|&set| solved[set] < SETS[set].puzzles.len()) {
            page.focus_first(Choice::Set(set));
        }
        page.row(
            row(page, 5),
            vec![Item::button(Phrase("puzzles-own"), Choice::Own), Item::button(Phrase("back"), Choice::Back)],
        );
        page.menu_keys();
    }

    fn press(&mut self, choice: Choice, press: Press, _: &Context<'_>) -> Vec<Effect> {
        choice.effects(press)
    }

    fn is_still(&self) -> bool {
        true
    }
}

fn describe(page: &mut Layout<Choice>, set: usize, card: Rect, solved: usize) {
    let (all, y) = (SETS[set].puzzles.len(), card.y + card.h / 2 - 10);
    page.text(SETS[set].name(), card.x + 6, y, Pen::plain(colour::WHITE));
    let tone = page.legible(&Choice::Set(set), if solved == all { colour::GREEN } else { colour::MUTED });
    page.text(text!("puzzles-count", solved = solved, all = all), card.right() - 6, y + 1, Pen::small(tone).right());
    let track = Rect::new(card.x + 6, y + 14, card.w - 12, 4);
    page.add(Widget::Fill { rect: track, colour: colour::INK });
    page.add(Widget::Fill { rect: Rect { w: track.w * solved as i32 / all as i32, ..track }, colour: colour::GREEN });
}

/// The puzzles of the set with this index.
#[derive(Debug)]
pub(super) struct PuzzleList(pub usize);

impl Screen for PuzzleList {
    type Action = Choice;

    fn slug(&self) -> &'static str {
        "puzzle_set"
    }

    fn layout(&self, page: &mut Layout<Choice>, context: &Context<'_>) {
        let (set, profile) = (&SETS[self.0], context.data.profiles.chosen());
        let puzzles: Vec<PuzzleSource> = PuzzleSource::of_set(self.0).collect();
        page.heading(set.name(), text!("puzzles-solved", solved = count_solved(self.0, &profile), all = puzzles.len()));
        let left = |page: &Layout<Choice>, index: i32| Rect { w: 192, ..row(page, index) };
        let top = left(page, 0);
        let idea = page.say(set.idea());
        let is_short = Font::Plain.wrap(&idea, top.w).len() <= 2;
        let (pen, inset, pitch) =
            if is_short { (Pen::plain(colour::CREAM), 3, 12) } else { (Pen::small(colour::CREAM), 1, 9) };
        let lines = pen.font.wrap(&idea, top.w);
        page.lines(&lines, (top.x, top.y + inset), pitch, pen);
        for (line, chunk) in (0..).zip(puzzles.chunks(COLUMNS)) {
            let strip = left(page, line + 1);
            let cells = || (0..).zip(chunk).map(|(at, it)| (at, it, strip.column(at, COLUMNS as i32, GAP)));
            let item = |at: i32, it: &PuzzleSource| {
                Item::button((line * COLUMNS as i32 + at + 1).to_string(), Choice::Play(it.clone()))
            };
            page.place_row(cells().map(|(at, it, cell)| (item(at, it), cell)));
            for (.., cell) in cells().filter(|(_, it, _)| it.is_solved_by(&profile)) {
                page.add(Widget::Icon { name: "star", at: (cell.right() - 11, cell.y + 1) });
            }
        }
        let next = puzzles.iter().find(|it| !it.is_solved_by(&profile)).unwrap_or(&puzzles[0]);
        page.focus_first(Choice::Play(next.clone()));
        let shown = if let [Choice::Play(focused), ..] = page.focused() { focused.clone() } else { next.clone() };
        let pay = match shown.is_solved_by(&profile) {
            true => text!("puzzles-is-solved", puzzle = shown.title()),
            false => text!("puzzles-pays", puzzle = shown.title(), gold = shown.gold()),
        };
        page.text(pay, top.x, left(page, 4).y + 10, Pen::small(colour::GOLD));
        let (x, foot) = (top.right() + 8, row(page, 5));
        let rect = Rect::new(x, top.y, foot.right() - x, foot.bottom() - top.y);
        page.add(Widget::Preview { setup: shown.setup().into(), rect });
        page.row(left(page, 5), vec![Item::button(Phrase("back"), Choice::Back)]);
        page.menu_keys();
    }

    fn press(&mut self, choice: Choice, press: Press, _: &Context<'_>) -> Vec<Effect> {
        choice.effects(press)
    }

    fn is_still(&self) -> bool {
        true
    }
}
