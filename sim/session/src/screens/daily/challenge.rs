//! A run that has come in a link. It is played again at speed, which gives its score, and can then be raced.

use std::sync::Arc;

use powderkeg_sim::daily::{Run, RunError};
use powderkeg_words::{Phrase, Text, text};

use super::{buttons, left_side, show_match, small_print, take_pasted_link};
use crate::activity::Ghost;
use crate::command::Command;
use crate::request::PlatformRequest;
use crate::screen::{Context, Effect, Press, Screen};
use crate::ui::{Font, Item, Layout, LiveMatch, Pen, Rect, Widget, colour};
use crate::zone::date;

/// The whole run takes about a second, and a phone has time for this much in a frame.
const TICKS_A_FRAME: usize = 180;

#[derive(Debug)]
pub(crate) struct Challenge(Result<Check, RunError>);

#[derive(Debug)]
struct Check {
    ghost: Ghost,
    /// The run's match at its start.
    preview: LiveMatch,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Choice {
    Race,
    Paste,
    Back,
}

impl Challenge {
    pub fn of(link: &str) -> Challenge {
        let check = |ghost: Ghost| Check { preview: LiveMatch(Arc::new(ghost.game.clone())), ghost };
        Challenge(Run::read(link).map(Ghost::new).map(check))
    }
}

impl Screen for Challenge {
    type Action = Choice;

    fn slug(&self) -> &'static str {
        if self.0.is_ok() { "challenge" } else { "bad_link" }
    }

    fn layout(&self, page: &mut Layout<Choice>, context: &Context<'_>) {
        let first = match &self.0 {
            Ok(check) => describe(page, check, context),
            Err(error) => explain(page, *error),
        };
        buttons(page, vec![first, Item::button(Phrase("race-today"), Choice::Back)]);
    }

    fn press(&mut self, choice: Choice, press: Press, _: &Context<'_>) -> Vec<Effect> {
        vec![match (choice, &self.0) {
            (Choice::Race, Ok(Check { ghost, .. })) => {
                Effect::StartDaily(ghost.run.day(), Some(ghost.run.clone()), press.by)
            }
            (Choice::Paste, _) => Effect::request(PlatformRequest::Paste),
            _ => Effect::Back,
        }]
    }

    /// Another link takes this one's place.
    fn intercept(&mut self, command: &Command, context: &Context<'_>) -> Option<Vec<Effect>> {
        let mut effects = take_pasted_link(command, context)?;
        effects.splice(0..0, matches!(command, Command::Paste(_)).then_some(Effect::Back));
        Some(effects)
    }

    fn advance(&mut self, _: &Context<'_>) {
        if let Ok(check) = &mut self.0 {
            (0..TICKS_A_FRAME).for_each(|_| check.ghost.step());
        }
    }
}

/// Returns the button that starts the race.
fn describe(page: &mut Layout<Choice>, Check { ghost, preview }: &Check, context: &Context<'_>) -> Item<Choice> {
    let (day, score) = (ghost.run.day(), ghost.game.standing().score);
    page.heading(Phrase("race-title"), text!("race-day", day = date(day)));
    let below = show_match(page, preview);
    let text = page.say(text!("points", points = score));
    page.add(Widget::Headline { text, at: (below.middle(), below.y + 4), times: 1 });
    let note = match (ghost.game.is_over(), day == context.config.today.day()) {
        (false, _) => Phrase("race-checking"),
        (true, true) => Phrase("race-checked"),
        (true, false) => Phrase("race-old"),
    };
    small_print(page, note, Rect { y: below.y + 26, ..below });
    Item::button(
        if ghost.game.is_over() { text!("race-beat", score = score) } else { text!("race-beat-it") },
        Choice::Race,
    )
    .main()
}

fn explain(page: &mut Layout<Choice>, error: RunError) -> Item<Choice> {
    page.heading(Phrase("race-none"), "");
    let side = left_side(page);
    let words = page.say(text!("full-stop", sentence = Text::from(&error).capitalised()));
    let lines = Font::Plain.wrap(&words, side.w - 16);
    let card = Rect { h: (18 + 12 * lines.len() as i32).max(66), ..side };
    page.card(card, colour::RED);
    page.lines(&lines, (card.x + 8, card.y + 10), 12, Pen::plain(colour::CREAM));
    Item::button(Phrase("daily-paste"), Choice::Paste)
}
