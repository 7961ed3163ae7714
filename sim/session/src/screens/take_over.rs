//! Chooses the seat in which a replay is taken over.

use powderkeg_sim::{Match, Seat};
use powderkeg_words::{Phrase, text};

use crate::command::Command;
use crate::review::{self, ReviewView, TakeOver, words};
use crate::screen::{Context, Effect, Press, Screen};
use crate::ui::{Item, Layout};

#[derive(Debug)]
pub(super) struct TakeOverScreen {
    take_over: TakeOver,
    view: ReviewView,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Choice {
    TakeOver,
    NextSeat,
    Back,
}

impl TakeOverScreen {
    pub fn new(take_over: TakeOver) -> TakeOverScreen {
        TakeOverScreen { view: view_of(&take_over), take_over }
    }
}

fn view_of(&TakeOver { ref game, seat, .. }: &TakeOver) -> ReviewView {
    let player = game.world().player(seat);
    let name = words::name(game, seat);
    let headline = match player.is_in() {
        true => text!("take-over-as", name = name),
        false => text!("take-over-as-out", name = name),
    };
    let way = Vec::from_iter(player.is_in().then(|| player.tile()));
    ReviewView { way, ..ReviewView::saying(seat, headline, text!("take-over-note")) }
}

impl Screen for TakeOverScreen {
    type Action = Choice;

    fn slug(&self) -> &'static str {
        "take_over"
    }

    fn layout(&self, page: &mut Layout<Choice>, _: &Context<'_>) {
        let choices = [
            (Phrase("take-over-button"), Choice::TakeOver),
            (Phrase("take-over-next"), Choice::NextSeat),
            (Phrase("back"), Choice::Back),
        ];
        page.under_the_arena(choices.into_iter().map(|(label, choice)| Item::button(label, choice)).collect());
    }

    fn press(&mut self, choice: Choice, press: Press, _: &Context<'_>) -> Vec<Effect> {
        match choice {
            Choice::TakeOver => vec![Effect::Back, Effect::TakeOver(self.take_over.clone().into(), press.by)],
            Choice::Back => vec![Effect::Back],
            Choice::NextSeat => {
                let TakeOver { game, seat, .. } = &mut self.take_over;
                *seat = Seat((seat.0 + 1) % game.world().players.len() as u8);
                self.view = view_of(&self.take_over);
                Vec::new()
            }
        }
    }

    fn intercept(&mut self, command: &Command, context: &Context<'_>) -> Option<Vec<Effect>> {
        let press = Press { step: 1, by: context.device_of(command) };
        match command {
            Command::Menu => Some(vec![Effect::Back]),
            _ => review::asks_to_try(command).then(|| self.press(Choice::TakeOver, press, context)),
        }
    }

    fn review(&self) -> Option<(&Match, &ReviewView)> {
        Some((&self.take_over.game, &self.view))
    }
}
