//! The list of lessons, the menu that interrupts one, and the one that follows it.

use powderkeg_words::{Phrase, text};

use super::pause::match_menu_command;
use crate::command::Command;
use crate::lesson::{LESSONS, Lesson};
use crate::screen::{Context, Effect, Press, Screen};
use crate::ui::{GAP, Item, Layout, Pen, Rect, THUMB, WHOLE_PAGE, Widget, colour};

/// Where the lessons' cards go, two to a row.
const CARDS: Rect = Rect::new(8, 24, 368, 156);
const TALLEST_CARD: i32 = 46;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Choice {
    Play(&'static Lesson),
    List,
    EasyBattle,
    Leave,
    Back,
}

impl Choice {
    fn effects(self, press: Press) -> Vec<Effect> {
        vec![match self {
            Choice::Play(lesson) => Effect::StartLesson(lesson, press.by),
            Choice::List => Effect::open(Lessons),
            Choice::EasyBattle => Effect::StartEasyBattle(press.by),
            Choice::Leave => Effect::FirstScreen,
            Choice::Back => Effect::Back,
        }]
    }
}

fn is_done(lesson: &Lesson, context: &Context<'_>) -> bool {
    lesson.is_done_by(&context.data.profiles.chosen())
}

pub(super) fn first_undone(context: &Context<'_>) -> Option<&'static Lesson> {
    LESSONS.iter().find(|lesson| !is_done(lesson, context))
}

#[derive(Debug)]
pub(super) struct Lessons;

impl Screen for Lessons {
    type Action = Choice;

    fn slug(&self) -> &'static str {
        "lessons"
    }

    fn layout(&self, page: &mut Layout<Choice>, context: &Context<'_>) {
        let lessons: &'static [Lesson] = &LESSONS;
        let done = lessons.iter().filter(|lesson| is_done(lesson, context)).count();
        page.heading(Phrase("lessons-title"), text!("lessons-count", done = done, all = lessons.len()));
        let height = (CARDS.h / lessons.len().div_ceil(2) as i32 - 2 * GAP).min(TALLEST_CARD);
        for (row, pair) in (0..).zip(lessons.chunks(2)) {
            let strip = Rect { y: CARDS.y + row * (height + 2 * GAP), h: height, ..page.widened(CARDS) };
            let cards = || (0..).zip(pair).map(|(column, lesson)| (lesson, strip.column(column, 2, 2 * GAP)));
            let item = |lesson: &'static Lesson| {
                let item = Item::button(lesson.name(), Choice::Play(lesson)).blank();
                if is_done(lesson, context) { item.showing(Phrase("lessons-done")) } else { item }
            };
            page.place_row(cards().map(|(lesson, card)| (item(lesson), card)));
            cards().for_each(|(lesson, card)| describe(page, lesson, card, is_done(lesson, context)));
        }
        if let Some(next) = first_undone(context) {
            page.focus_first(Choice::Play(next));
        }
        let back = Rect::new(WHOLE_PAGE.middle() - 60, CARDS.bottom() + 4, 120, page.or_for_thumbs(17, THUMB));
        page.row(back, vec![Item::button(Phrase("back"), Choice::Back)]);
        page.menu_keys();
    }

    fn press(&mut self, choice: Choice, press: Press, _: &Context<'_>) -> Vec<Effect> {
        choice.effects(press)
    }
}

fn describe(page: &mut Layout<Choice>, lesson: &'static Lesson, card: Rect, is_done: bool) {
    let (x, y) = (card.x + 32, card.y + card.h / 2 - 11);
    page.add(Widget::Sprite { of: lesson.topic(), rect: Rect { w: 32, ..card }, faded: false });
    page.text(lesson.name(), x, y, Pen::plain(colour::WHITE));
    page.text(lesson.about(), x, y + 13, Pen::small(page.legible(&Choice::Play(lesson), colour::MUTED)));
    if is_done {
        page.add(Widget::Icon { name: "star", at: (card.right() - 14, y) });
        let pen = Pen::small(page.legible(&Choice::Play(lesson), colour::GREEN)).right();
        page.text(Phrase("lessons-done"), card.right() - 17, y + 1, pen);
    }
}

/// The pause menu of a lesson.
#[derive(Debug)]
pub(crate) struct LessonPause(pub &'static Lesson);

impl Screen for LessonPause {
    type Action = Choice;

    fn slug(&self) -> &'static str {
        "lesson_pause"
    }

    fn layout(&self, page: &mut Layout<Choice>, _: &Context<'_>) {
        let choices = [
            (Phrase("resume"), Choice::Back),
            (Phrase("lessons-again"), Choice::Play(self.0)),
            (Phrase("lessons-all"), Choice::List),
            (Phrase("lessons-leave"), Choice::Leave),
        ];
        let items = choices.map(|(label, choice)| Item::button(label, choice)).into();
        page.match_menu(Phrase("paused"), items);
    }

    fn press(&mut self, choice: Choice, press: Press, _: &Context<'_>) -> Vec<Effect> {
        // The main menu may lie under this one.
        if choice == Choice::Back { vec![Effect::Resume] } else { choice.effects(press) }
    }

    fn intercept(&mut self, command: &Command, context: &Context<'_>) -> Option<Vec<Effect>> {
        match_menu_command(command, context)
    }
}

/// What can follow a lesson that is done.
#[derive(Debug)]
pub(crate) struct LessonDone(pub &'static Lesson);

impl Screen for LessonDone {
    type Action = Choice;

    fn slug(&self) -> &'static str {
        "lesson_done"
    }

    fn layout(&self, page: &mut Layout<Choice>, _: &Context<'_>) {
        let next =
            self.0.next().map(|next| Item::button(Phrase("lessons-next"), Choice::Play(next)).showing(next.name()));
        let mut items = vec![Item::button(Phrase("lessons-battle"), Choice::EasyBattle)];
        items.extend(next);
        items.extend([Item::button(Phrase("lessons-all"), Choice::List), Item::button(Phrase("leave"), Choice::Leave)]);
        let body = page.victory_menu(Phrase("lessons-well-done"), 270, 15, items);
        page.text(self.0.praise(), body.middle(), body.y, Pen::small(colour::CREAM).centred());
    }

    fn press(&mut self, choice: Choice, press: Press, _: &Context<'_>) -> Vec<Effect> {
        choice.effects(press)
    }

    fn intercept(&mut self, command: &Command, context: &Context<'_>) -> Option<Vec<Effect>> {
        if command.is_back() { Some(vec![Effect::FirstScreen]) } else { match_menu_command(command, context) }
    }
}
