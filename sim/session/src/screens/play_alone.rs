//! The ways to play alone. One press on a card starts its game, and the button beside it leads to that mode's own screen.

use std::path::PathBuf;

use powderkeg_sim::content::Pickup;
use powderkeg_words::{Phrase, Text, text};

use super::daily::DailyScreen;
use super::lessons::{self, Lessons};
use super::puzzles::PuzzleSets;
use super::runs;
use crate::lesson::Lesson;
use crate::puzzle::PuzzleSource;
use crate::screen::{Context, Effect, Press, Screen};
use crate::ui::{Font, GAP, Item, Layout, Pen, Rect, THUMB, Topic, Widget, colour, thumb_row};

/// Where the cards go, unless they are for thumbs.
const CARDS: Rect = Rect::new(8, 22, 368, 165);
const SIDE_BUTTON_WIDTH: i32 = 76;

#[derive(Debug)]
pub(super) struct PlayAlone;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Choice {
    Classic,
    Continue(PathBuf),
    TodaysRun,
    Puzzle(PuzzleSource),
    Lesson(&'static Lesson),
    AllRuns,
    DailyScreen,
    AllPuzzles,
    AllLessons,
    Back,
}

impl Choice {
    pub(super) fn effects(self, press: Press, context: &Context<'_>) -> Vec<Effect> {
        let today = context.config.today.day();
        vec![match self {
            Choice::Classic => Effect::StartClassic(press.by),
            Choice::Continue(replay) => runs::continue_from(&replay),
            Choice::TodaysRun => Effect::StartDaily(today, None, press.by),
            Choice::Puzzle(source) => Effect::StartPuzzle(source, press.by),
            Choice::Lesson(lesson) => Effect::StartLesson(lesson, press.by),
            Choice::AllRuns => return runs::continue_any(context),
            Choice::DailyScreen => Effect::open(DailyScreen::new(today)),
            Choice::AllPuzzles => Effect::open(PuzzleSets),
            Choice::AllLessons => Effect::open(Lessons),
            Choice::Back => Effect::Back,
        }]
    }
}

/// The labels by which a script reaches each mode straight from the main menu.
pub(super) fn shortcuts(context: &Context<'_>) -> impl Iterator<Item = (Phrase, Choice)> + use<> {
    let waiting = runs::waiting(context).next().map(|_| (Phrase("menu-continue"), Choice::AllRuns));
    let modes = [
        (Phrase("mode-classic"), Choice::Classic),
        (Phrase("menu-daily"), Choice::DailyScreen),
        (Phrase("menu-puzzles"), Choice::AllPuzzles),
        (Phrase("menu-lessons"), Choice::AllLessons),
    ];
    modes.into_iter().chain(waiting)
}

/// One way to play.
struct Card {
    name: Phrase,
    about: Text,
    picture: Topic,
    /// The colour behind the picture.
    ground: u32,
    /// The twist, puzzle or lesson that a press starts.
    next: Option<Text>,
    start: Choice,
    side_button: Option<(Phrase, Choice)>,
}

fn cards(context: &Context<'_>) -> Vec<Card> {
    let profile = context.data.profiles.chosen();
    let twist = context.config.today.day().twist();
    let unsolved = PuzzleSource::all_shipped().find(|puzzle| !puzzle.is_solved_by(&profile));
    let puzzle = unsolved.unwrap_or(PuzzleSource::Shipped(0, 0));
    let lesson = lessons::first_undone(context).unwrap_or(Lesson::first());
    let classic = Card {
        name: Phrase("mode-classic"),
        about: text!("alone-classic"),
        picture: Topic::Monster("slime".to_owned()),
        ground: colour::RED,
        next: None,
        start: Choice::Classic,
        side_button: None,
    };
    let latest_run = runs::waiting(context).next().map(|latest| Card {
        name: Phrase("menu-continue"),
        about: latest.run.summary.title(),
        picture: Topic::Pickup(Pickup::Boots),
        ground: colour::GREEN,
        next: None,
        start: Choice::Continue(latest.replay.clone()),
        side_button: runs::waiting(context).nth(1).map(|_| (Phrase("alone-all-runs"), Choice::AllRuns)),
    });
    let others = [
        Card {
            name: Phrase("menu-daily"),
            about: text!("alone-daily"),
            picture: Topic::Twist(twist.slug.clone()),
            ground: colour::GOLD,
            next: Some(twist.name()),
            start: Choice::TodaysRun,
            side_button: Some((Phrase("alone-scores"), Choice::DailyScreen)),
        },
        Card {
            name: Phrase("menu-puzzles"),
            about: text!("alone-puzzles"),
            picture: Topic::Rule("stun"),
            ground: colour::PINK,
            next: Some(puzzle.title()),
            start: Choice::Puzzle(puzzle),
            side_button: Some((Phrase("puzzle-all"), Choice::AllPuzzles)),
        },
        Card {
            name: Phrase("menu-lessons"),
            about: lesson.about(),
            picture: lesson.topic(),
            ground: colour::SKY,
            next: Some(lesson.name()),
            start: Choice::Lesson(lesson),
            side_button: Some((Phrase("lessons-all"), Choice::AllLessons)),
        },
    ];
    [classic].into_iter().chain(latest_run).chain(others).collect()
}

impl Card {
    fn lay_out(self, page: &mut Layout<Choice>, row: Rect) {
        let side = Rect { x: row.right() - SIDE_BUTTON_WIDTH, w: SIDE_BUTTON_WIDTH, ..row };
        let plate = if self.side_button.is_some() { Rect { w: side.x - GAP - row.x, ..row } } else { row };
        let side_button = self.side_button.map(|(label, choice)| (Item::button(label, choice), side));
        page.place_row([(Item::button(self.name, self.start.clone()).blank(), plate)].into_iter().chain(side_button));

        let picture = Rect { w: plate.h, ..plate }.inset(2);
        page.add(Widget::Fill { rect: picture, colour: colour::NIGHT });
        page.add(Widget::Tint { rect: picture, colour: self.ground, opacity: 130 });
        page.add(Widget::Sprite { of: self.picture, rect: picture, faded: false });
        let (x, y) = (picture.right() + 6, plate.y + plate.h / 2 - 11);
        page.text(self.name, x, y, Pen::plain(colour::WHITE));
        let about = Font::Small.fit(&page.say(self.about), plate.right() - 4 - x);
        page.text(about, x, y + 13, Pen::small(page.legible(&self.start, colour::MUTED)));
        if let Some(next) = self.next {
            page.text(next, plate.right() - 6, y + 1, Pen::small(page.legible(&self.start, colour::GOLD)).right());
        }
    }
}

impl Screen for PlayAlone {
    type Action = Choice;

    fn slug(&self) -> &'static str {
        "play_alone"
    }

    fn layout(&self, page: &mut Layout<Choice>, context: &Context<'_>) {
        page.heading(Phrase("alone-title"), "");
        let room = page.or_for_thumbs(CARDS, Rect { h: thumb_row(5).y - thumb_row(0).y, ..thumb_row(0) });
        let cards = cards(context);
        let stride = room.h / cards.len() as i32;
        for (index, card) in (0..).zip(cards) {
            card.lay_out(page, Rect { y: room.y + index * stride, h: stride - page.stride(0), ..room });
        }
        let back = Rect::new(room.middle() - 60, room.bottom(), 120, page.or_for_thumbs(17, THUMB));
        page.row(back, vec![Item::button(Phrase("back"), Choice::Back)]);
        page.menu_keys();
    }

    fn press(&mut self, choice: Choice, press: Press, context: &Context<'_>) -> Vec<Effect> {
        choice.effects(press, context)
    }

    fn is_still(&self) -> bool {
        true
    }
}
