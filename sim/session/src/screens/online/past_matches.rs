//! An account's latest matches, whose replays the server has.

use std::sync::Arc;

use crate::command::Command;
use crate::profile::account::PastMatch;
use crate::request::ReplayRequest;
use crate::screen::{Context, Effect, Press, Screen};
use crate::screens::pager::{Pager, Turn};
use crate::screens::viewer::Viewer;
use crate::server::{Answer, Call, Query};
use crate::ui::{Font, Item, Layout, Pen, Rect, colour};

#[derive(Debug, Default)]
pub(super) struct PastMatches(Pager);

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Choice {
    /// The match's index in the list, and its replay's path if the server still has that.
    Watch(usize, Option<String>),
    Turn(Turn),
}

impl Screen for PastMatches {
    type Action = Choice;

    fn slug(&self) -> &'static str {
        "past_matches"
    }

    fn layout(&self, page: &mut Layout<Choice>, context: &Context<'_>) {
        let is_busy = context.server.is_some_and(|server| server.is_busy());
        page.heading("PAST MATCHES", if is_busy { "Fetching the replay..." } else { "Choose one to watch it" });
        let matches: Vec<(usize, &PastMatch)> =
            context.account().into_iter().flat_map(|it| &it.matches).enumerate().collect();
        for (&(index, past), row) in self.0.rows(page, &matches) {
            let watch = Choice::Watch(index, past.replay.clone());
            page.row(row, vec![Item::button(format!("Match {}", index + 1), watch.clone()).blank()]);
            describe(page, past, &watch, row);
        }
        let if_empty = "None yet. Each match that you finish here will be listed.";
        let empty_text = super::empty_text(Query::Account, context.account().is_some(), if_empty, context);
        self.0.foot(page, matches.len(), &empty_text, Choice::Turn);
    }

    fn press(&mut self, choice: Choice, press: Press, _: &Context<'_>) -> Vec<Effect> {
        match choice {
            Choice::Watch(_, Some(path)) => vec![Effect::Call(Call::Replay { path })],
            Choice::Watch(_, None) => vec![Effect::Notify("The server keeps that replay no longer".into())],
            Choice::Turn(turn) => self.0.press(turn, press),
        }
    }

    fn intercept(&mut self, command: &Command, _: &Context<'_>) -> Option<Vec<Effect>> {
        match command {
            Command::Answer(Answer::Replay(text)) => {
                Some(vec![Effect::request(ReplayRequest::WatchText(text.clone()))])
            }
            Command::Watch(tape) => Some(vec![Effect::open(Viewer::new(Arc::clone(tape)))]),
            _ => None,
        }
    }

    fn queries(&self, _: &Context<'_>) -> &'static [Query] {
        &[Query::Account]
    }
}

fn describe(page: &mut Layout<Choice>, past: &PastMatch, watch: &Choice, row: Rect) {
    let upper = row.y + (row.h - 17) / 2;
    let middle = row.y + (row.h - 10) / 2;
    let (result, ink) = if past.won { ("Won", colour::GREEN) } else { ("Lost", colour::CREAM) };
    let (ink, muted) = (page.legible(watch, ink), page.legible(watch, colour::MUTED));
    page.text(result, row.x + 6, middle, Pen::plain(ink));
    let when: String = past.ended.replace('T', " ").chars().take("2026-03-04 05:06".len()).collect();
    page.text(Font::Small.fit(&past.players.join(", "), 236), row.x + 38, upper + 1, Pen::small(colour::WHITE));
    page.text(Font::Small.fit(&format!("{when} UTC, {}", past.arena), 236), row.x + 38, upper + 9, Pen::small(muted));
    page.text(format!("{} gold", past.gold), row.right() - 42, middle + 1, Pen::small(colour::CREAM).right());
    if let Some(change) = past.rating_change {
        page.text(format!("{change:+}"), row.right() - 6, middle, Pen::plain(ink).right());
    }
}
