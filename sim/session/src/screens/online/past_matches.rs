//! An account's latest matches, whose replays the server has.

use std::sync::Arc;

use powderkeg_words::{Text, text};

use crate::command::Command;
use crate::profile::account::PastMatch;
use crate::request::ReplayRequest;
use crate::screen::{Context, Effect, Press, Screen};
use crate::screens::pager::{Pager, Turn};
use crate::screens::viewer::Viewer;
use crate::server::{Answer, Call, Query};
use crate::ui::{Font, Item, Layout, Pen, Rect, colour, person_name};
use crate::zone::Zone;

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
        page.heading(text!("past-title"), if is_busy { text!("past-fetching") } else { text!("past-choose") });
        let matches: Vec<(usize, &PastMatch)> =
            context.account().into_iter().flat_map(|it| &it.matches).enumerate().collect();
        for (&(index, past), row) in self.0.rows(page, &matches) {
            let watch = Choice::Watch(index, past.replay.clone());
            page.row(row, vec![Item::button(text!("past-match", number = index + 1), watch.clone()).blank()]);
            describe(page, past, &watch, row, context.config.zone);
        }
        let if_empty = text!("past-none");
        let empty_text = super::empty_text(Query::Account, context.account().is_some(), if_empty, context);
        self.0.foot(page, matches.len(), empty_text, Choice::Turn);
    }

    fn press(&mut self, choice: Choice, press: Press, _: &Context<'_>) -> Vec<Effect> {
        match choice {
            Choice::Watch(_, Some(path)) => vec![Effect::Call(Call::Replay { path })],
            Choice::Watch(_, None) => vec![Effect::Notify(text!("past-gone"))],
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

fn describe(page: &mut Layout<Choice>, past: &PastMatch, watch: &Choice, row: Rect, zone: Zone) {
    let upper = row.y + (row.h - 17) / 2;
    let middle = row.y + (row.h - 10) / 2;
    let (result, ink) = if past.won { (text!("past-won"), colour::GREEN) } else { (text!("past-lost"), colour::CREAM) };
    let (ink, muted) = (page.legible(watch, ink), page.legible(watch, colour::MUTED));
    page.text(result, row.x + 6, middle, Pen::plain(ink));
    let when = zone.date_and_time(&past.ended).unwrap_or_default();
    let gold = page.say(text!("past-gold", gold = past.gold));
    let results = [text!("past-won"), text!("past-lost")].map(|result| Font::Plain.width(&page.say(result)));
    let left = row.x + (results[0].max(results[1]) + 10).max(38);
    let width = (row.right() - 46 - Font::Small.width(&gold) - left).min(236);
    let players = page.say(Text::series(past.players.iter().map(|name| player_name(name))));
    page.text(Font::Small.fit(&players, width), left, upper + 1, Pen::small(colour::WHITE));
    let place = page.say(Text::series([when, super::arena_name(&past.arena)]));
    page.text(Font::Small.fit(&place, width), left, upper + 9, Pen::small(muted));
    page.text(gold, row.right() - 42, middle + 1, Pen::small(colour::CREAM).right());
    if let Some(change) = past.rating_change {
        page.text(format!("{change:+}"), row.right() - 6, middle, Pen::plain(ink).right());
    }
}

/// A server's records have an English word in place of a name that a seat lacks.
fn player_name(recorded: &str) -> Text {
    [text!("past-bot"), text!("past-guest")]
        .into_iter()
        .find(|word| *word == recorded)
        .unwrap_or_else(|| person_name(recorded))
}
