//! The server's best scores in the daily challenge. A profile's run goes on it only when the player asks.

use powderkeg_words::text;

use super::account::AccountScreen;
use super::ranked_row::RankedRow;
use crate::profile::account::{DailyBoard, DailyPlace};
use crate::screen::{Context, Effect, Press, Screen};
use crate::screens::pager::{Pager, Turn};
use crate::server::{Call, Query};
use crate::ui::{Item, Layout};

#[derive(Debug, Default)]
pub(crate) struct DailyBoardScreen {
    pager: Pager,
    shows_yesterday: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Choice {
    Send,
    SignIn,
    OtherDay,
    Turn(Turn),
}

impl DailyBoardScreen {
    fn query(&self) -> &'static Query {
        if self.shows_yesterday { &Query::YesterdaysBoard } else { &Query::TodaysBoard }
    }

    fn board<'a>(&self, context: &Context<'a>) -> Option<&'a DailyBoard> {
        let server = context.server?;
        if self.shows_yesterday { server.yesterdays_board.as_ref() } else { server.todays_board.as_ref() }
    }

    /// The score and the code of the profile's best run of the board's day, unless the board has one as good.
    fn unsent_run(&self, context: &Context<'_>) -> Option<(u32, String)> {
        let board = self.board(context)?;
        let run = context.data.profiles.chosen().daily.best_on(board.day)?.clone();
        board.you.as_ref().is_none_or(|you| you.score < run.score).then_some((run.score, run.code))
    }
}

impl Screen for DailyBoardScreen {
    type Action = Choice;

    fn slug(&self) -> &'static str {
        "daily_board"
    }

    fn layout(&self, page: &mut Layout<Choice>, context: &Context<'_>) {
        let board = self.board(context);
        let own = board.and_then(|board| board.you.as_ref());
        let note = own.map(|you| text!("board-own", place = you.place, score = you.score));
        let title = if self.shows_yesterday { text!("board-title-yesterday") } else { text!("board-title-today") };
        page.heading(title, note.unwrap_or_else(|| super::server_status(context)));
        let places = board.map_or(&[][..], |board| &board.players);
        for (line @ DailyPlace { place, name, score }, row) in self.pager.rows(page, places) {
            let (place, is_own) = (*place as usize, own == Some(line));
            RankedRow { place, name, figure: score.to_string(), is_own }.lay_out(page, row, 32, 220);
        }
        let is_signed_in = context.server.is_some_and(|server| server.token.is_some());
        let entry = match self.unsent_run(context) {
            _ if !is_signed_in => Some(Item::button(text!("account-sign-in"), Choice::SignIn)),
            run => run.map(|(score, _)| Item::button(text!("board-send", score = score), Choice::Send)),
        };
        let other_day = Item::button(
            if self.shows_yesterday { text!("board-today") } else { text!("board-yesterday") },
            Choice::OtherDay,
        );
        let empty_text = super::empty_text(*self.query(), board.is_some(), text!("board-none"), context);
        let buttons = entry.into_iter().chain([other_day]).collect();
        self.pager.foot_with(page, (places.len(), empty_text), buttons, Choice::Turn);
    }

    fn press(&mut self, choice: Choice, press: Press, context: &Context<'_>) -> Vec<Effect> {
        match choice {
            Choice::Send => {
                Vec::from_iter(self.unsent_run(context).map(|(_, code)| Effect::Call(Call::EnterRun(code))))
            }
            Choice::SignIn => vec![Effect::open(AccountScreen)],
            Choice::OtherDay => {
                *self = DailyBoardScreen { pager: Pager::default(), shows_yesterday: !self.shows_yesterday };
                Vec::new()
            }
            Choice::Turn(turn) => self.pager.press(turn, press),
        }
    }

    fn queries(&self, _: &Context<'_>) -> &'static [Query] {
        std::slice::from_ref(self.query())
    }
}
