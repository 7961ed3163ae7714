//! The menu that interrupts a puzzle, and the one that follows a win.

use powderkeg_words::{Phrase, text};

use super::own::OwnPuzzles;
use super::sets::{PuzzleList, PuzzleSets};
use crate::command::Command;
use crate::puzzle::{PuzzleButton, PuzzleSource};
use crate::screen::{Context, Effect, Press, Screen};
use crate::screens::pause::match_menu_command;
use crate::screens::{DailyScreen, runs};
use crate::ui::{Item, Layout, Pen, colour};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Choice {
    Resume,
    Press(PuzzleButton),
    Play(PuzzleSource),
    /// Goes back to the game that waits.
    Continue,
    List,
}

impl Choice {
    fn effects(self, press: Press, context: &Context<'_>) -> Vec<Effect> {
        match self {
            Choice::Resume => vec![Effect::Resume],
            Choice::Press(button) => vec![Effect::InPuzzle(button), Effect::Resume],
            Choice::Play(source) => vec![Effect::StartPuzzle(source, press.by)],
            Choice::Continue => runs::continue_any(context),
            Choice::List => leave_for_list(context),
        }
    }
}

/// Leaves the puzzle for the list that has it, with the way back to the main menu under that.
fn leave_for_list(context: &Context<'_>) -> Vec<Effect> {
    let mut effects = vec![Effect::FirstScreen, Effect::MainMenu];
    match context.activity.puzzle().map(|played| &played.source) {
        Some(&PuzzleSource::Shipped(set, _)) => {
            effects.extend([Effect::open(PuzzleSets), Effect::open(PuzzleList(set))])
        }
        Some(PuzzleSource::Own(_)) => effects.extend([Effect::open(PuzzleSets)].into_iter().chain(OwnPuzzles::open())),
        Some(PuzzleSource::OfDay(_)) => effects.push(Effect::open(DailyScreen::new(context.config.today.day()))),
        None => {}
    }
    effects
}

/// The buttons that lead out of a puzzle. One that was made of a knockout may have interrupted a game.
fn ways_out(context: &Context<'_>) -> impl Iterator<Item = Item<Choice>> + use<> {
    let source = context.activity.puzzle().map(|played| &played.source);
    let has_game = matches!(source, Some(PuzzleSource::Own(_))) && runs::waiting(context).next().is_some();
    let list =
        if matches!(source, Some(PuzzleSource::OfDay(_))) { Phrase("puzzle-to-daily") } else { Phrase("puzzle-all") };
    let back_to_game = has_game.then(|| Item::button(Phrase("puzzle-continue"), Choice::Continue));
    back_to_game.into_iter().chain([Item::button(list, Choice::List)])
}

fn next(context: &Context<'_>) -> Option<PuzzleSource> {
    context.activity.puzzle()?.source.next(&context.data.profiles.chosen(), &context.data.own_files)
}

#[derive(Debug)]
pub(crate) struct PuzzlePause;

impl Screen for PuzzlePause {
    type Action = Choice;

    fn slug(&self) -> &'static str {
        "puzzle_pause"
    }

    fn layout(&self, page: &mut Layout<Choice>, context: &Context<'_>) {
        let mut items = vec![Item::button(Phrase("resume"), Choice::Resume)];
        let buttons = [PuzzleButton::Retry, PuzzleButton::Hint, PuzzleButton::Solution];
        items.extend(buttons.map(|button| Item::button(button.label(), Choice::Press(button))));
        items.extend(next(context).map(|next| Item::button(Phrase("puzzle-next"), Choice::Play(next))));
        items.extend(ways_out(context));
        page.match_menu(Phrase("paused"), items);
    }

    fn press(&mut self, choice: Choice, press: Press, context: &Context<'_>) -> Vec<Effect> {
        choice.effects(press, context)
    }

    fn intercept(&mut self, command: &Command, context: &Context<'_>) -> Option<Vec<Effect>> {
        match_menu_command(command, context)
    }
}

#[derive(Debug)]
pub(crate) struct PuzzleDone;

impl Screen for PuzzleDone {
    type Action = Choice;

    fn slug(&self) -> &'static str {
        "puzzle_done"
    }

    fn layout(&self, page: &mut Layout<Choice>, context: &Context<'_>) {
        let Some(played) = context.activity.puzzle() else { return };
        let next = next(context).map(|next| Item::button(Phrase("puzzle-next"), Choice::Play(next)));
        let again = Item::button(Phrase("puzzle-again"), Choice::Press(PuzzleButton::Retry));
        let items: Vec<Item<Choice>> = next.into_iter().chain([again]).chain(ways_out(context)).collect();

        let pen = match played.paid {
            0 => Pen::small(colour::CREAM),
            _ => Pen::plain(colour::GOLD),
        };
        let pay = match played.paid {
            0 if played.source.gold() == 0 => text!("puzzle-unpaid"),
            0 => text!("puzzle-paid-before"),
            paid => text!("puzzle-paid", gold = paid, total = context.data.profiles.chosen().gold),
        };
        let width = (pen.font.width(&page.say(&pay)) + 16).clamp(240, 300);
        let body = page.victory_menu(Phrase("puzzle-solved-title"), width, 17, items);
        page.text(pay, body.middle(), body.y + 1, pen.centred());
    }

    fn press(&mut self, choice: Choice, press: Press, context: &Context<'_>) -> Vec<Effect> {
        choice.effects(press, context)
    }

    fn intercept(&mut self, command: &Command, context: &Context<'_>) -> Option<Vec<Effect>> {
        match command {
            Command::Restart => Some(vec![Effect::InPuzzle(PuzzleButton::Retry), Effect::Resume]),
            _ if command.is_back() => Some(leave_for_list(context)),
            _ => match_menu_command(command, context),
        }
    }
}
