//! The end of a daily run: how it compares, and its link.

use std::cmp::Ordering;

use powderkeg_net::Rematch;
use powderkeg_sim::{Match, Seat};
use powderkeg_words::{Phrase, Text, text};

use super::{DailyScreen, copy_link};
use crate::activity::DailyAttempt;
use crate::command::Command;
use crate::device::{Device, Gesture};
use crate::screen::{Context, Effect, Press, Screen};
use crate::ui::{Font, Item, Layout, Pen, Rect, THUMB, Widget, colour};
use crate::zone::date;

const LINE: i32 = 12;

#[derive(Debug)]
pub(crate) struct DailyResult;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Choice {
    Copy,
    Again,
    Shop,
    Done,
}

impl Screen for DailyResult {
    type Action = Choice;

    fn slug(&self) -> &'static str {
        "daily_result"
    }

    fn layout(&self, page: &mut Layout<Choice>, context: &Context<'_>) {
        let Some(game) = context.activity.game() else { return };
        let attempt = context.activity.daily().filter(|attempt| attempt.code.is_some());
        let lines = attempt.map(|attempt| news(attempt, game, context)).unwrap_or_default();
        let widest = lines.iter().map(|(line, _)| Font::Plain.width(&page.say(line))).max().unwrap_or(0);
        let (width, height) = page.or_for_thumbs(((widest + 16).clamp(280, 300), 17), (320, THUMB));
        let buttons_y = 36 + LINE * lines.len() as i32;
        page.over_the_match();
        let body = page.dialog(Phrase("time-is-up"), width, buttons_y + 2 * page.stride(height));
        page.add(Widget::Headline { text: game.standing().score.to_string(), at: (body.middle(), body.y), times: 2 });
        for (row, (line, tone)) in (0..).zip(lines) {
            page.text(line, body.middle(), body.y + 32 + LINE * row, Pen::plain(tone).centred());
        }
        let mut first = Vec::from_iter(attempt.map(|_| Item::button(Phrase("daily-copy"), Choice::Copy).main()));
        first.push(Item::button(Phrase("result-again"), Choice::Again));
        let mut second = Vec::from_iter(attempt.map(|_| Item::button(Phrase("purse-shop"), Choice::Shop)));
        second.push(Item::button(Phrase("done"), Choice::Done));
        page.rows(Rect { y: body.y + buttons_y, h: height, ..body }, [first, second]);
    }

    fn press(&mut self, choice: Choice, press: Press, context: &Context<'_>) -> Vec<Effect> {
        match choice {
            Choice::Copy => {
                let code = context.activity.daily().and_then(|attempt| attempt.code.as_ref());
                Vec::from_iter(code.map(|code| copy_link(code, context)))
            }
            Choice::Again => vec![Effect::Rematch(Rematch::FromStart)],
            Choice::Shop => vec![Effect::OpenShop(press.by)],
            Choice::Done => vec![Effect::MainMenu, Effect::open(DailyScreen::new(context.config.today.day()))],
        }
    }

    fn intercept(&mut self, command: &Command, context: &Context<'_>) -> Option<Vec<Effect>> {
        let choice = match command {
            // Someone is always still pressing the bomb key when the time is up.
            Command::Player(Device::Keys(_) | Device::Script(_), Gesture::Bomb) => return Some(Vec::new()),
            Command::Menu => return Some(vec![Effect::MainMenu]),
            Command::Restart => Choice::Again,
            _ if command.is_back() => Choice::Done,
            _ => return None,
        };
        Some(self.press(choice, Press { step: 1, by: context.config.lead_device() }, context))
    }

    fn is_still(&self) -> bool {
        true
    }
}

/// The lines under the score, each with its colour.
fn news(attempt: &DailyAttempt, game: &Match, context: &Context<'_>) -> Vec<(Text, u32)> {
    let score = game.standing().score;
    let mut lines = Vec::from_iter(attempt.ghost.as_ref().map(|ghost| {
        let theirs = ghost.game.standing().score;
        match score.cmp(&theirs) {
            Ordering::Greater => (text!("daily-beaten", score = theirs), colour::GREEN),
            Ordering::Equal => (text!("daily-tie"), colour::CREAM),
            Ordering::Less => (text!("daily-lost", score = theirs), colour::RED),
        }
    }));
    let streak = text!("daily-days", days = context.data.profiles.chosen().daily.streak(attempt.day));
    lines.push(match attempt.best_before {
        _ if !attempt.counts => (text!("daily-practice", day = date(attempt.day)), colour::MUTED),
        Some(best) if best >= score => (text!("daily-best-is", score = best, streak = streak), colour::CREAM),
        _ if score == 0 => (text!("daily-no-score"), colour::MUTED),
        _ => (text!("daily-new-best", streak = streak), colour::GREEN),
    });
    lines.push((text!("purse-earned", gold = game.earnings(Seat(0)).gold), colour::GOLD));
    lines
}
