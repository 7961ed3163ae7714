//! The daily challenge's screens. This one has today's twist, and the profile's best and streak.

mod challenge;
mod result;

use std::sync::Arc;

use powderkeg_sim::Match;
use powderkeg_sim::daily::{Day, LINK_KEY};
use powderkeg_words::{Phrase, Text, text};

pub(crate) use challenge::Challenge;
pub(crate) use result::DailyResult;

use super::online::DailyBoardScreen;
use crate::command::Command;
use crate::device::{Device, Gesture};
use crate::puzzle::PuzzleSource;
use crate::request::PlatformRequest;
use crate::screen::{Context, Effect, Press, Screen};
use crate::ui::{ActionValue, Font, Item, Layout, LiveMatch, Pen, Rect, THUMB, Topic, Widget, colour};
use crate::zone::date;

/// What a link begins with where the game knows of no site. It cannot be clicked, but any Daily screen reads it.
const NO_SITE: &str = "powderkeg";

#[derive(Debug)]
pub(crate) struct DailyScreen {
    day: Day,
    /// The day's match at its start.
    preview: LiveMatch,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Choice {
    Play,
    RaceBest,
    CopyBest,
    Puzzle,
    Paste,
    Board,
    Back,
}

impl DailyScreen {
    pub fn new(day: Day) -> DailyScreen {
        let game = Match::new(day.setup()).expect("every day's setup makes a match");
        DailyScreen { day, preview: LiveMatch(Arc::new(game)) }
    }
}

impl Screen for DailyScreen {
    type Action = Choice;

    fn slug(&self) -> &'static str {
        "daily"
    }

    fn layout(&self, page: &mut Layout<Choice>, context: &Context<'_>) {
        let daily = context.data.profiles.chosen().daily;
        let best = daily.best_on(self.day);
        let until = match context.config.zone.end_of(self.day) {
            Some(time) => text!("daily-until-time", day = date(self.day), time = time),
            None => text!("daily-until", day = date(self.day)),
        };
        page.heading(Phrase("daily-title"), until);
        let below = show_match(page, &self.preview);
        let figures = [
            (Phrase("daily-today"), best.map_or("-".into(), |run| Text::from(run.score))),
            (Phrase("daily-best-ever"), if daily.best_ever > 0 { daily.best_ever.into() } else { "-".into() }),
            (Phrase("daily-streak"), text!("daily-days", days = daily.streak(self.day))),
        ];
        for (column, (label, figure)) in (0..).zip(figures) {
            let card = Rect { h: 26, ..below }.column(column, 3, 3);
            page.card(card, colour::SLATE);
            page.text(label, card.middle(), card.y + 4, Pen::small(colour::MUTED).centred());
            page.text(figure, card.middle(), card.y + 13, Pen::plain(colour::GOLD).centred());
        }
        small_print(page, Phrase("daily-rules"), Rect { y: below.y + 30, ..below });

        let mut items = vec![Item::button(Phrase("play"), Choice::Play).main()];
        if best.is_some() {
            items.push(Item::button(Phrase("daily-race"), Choice::RaceBest));
            items.push(Item::button(Phrase("daily-copy-best"), Choice::CopyBest));
        }
        let is_solved = PuzzleSource::OfDay(self.day).is_solved_by(&context.data.profiles.chosen());
        items.push(Item::button(
            if is_solved { Phrase("daily-puzzle-solved") } else { Phrase("daily-puzzle") },
            Choice::Puzzle,
        ));
        items.push(Item::button(Phrase("daily-paste"), Choice::Paste));
        items.extend(context.server.map(|_| Item::button(Phrase("daily-board"), Choice::Board)));
        items.push(Item::button(Phrase("back"), Choice::Back));
        buttons(page, items);
    }

    fn press(&mut self, choice: Choice, press: Press, context: &Context<'_>) -> Vec<Effect> {
        let daily = context.data.profiles.chosen().daily;
        let best = daily.best_on(self.day).map(|run| run.code.as_str());
        Vec::from_iter(match choice {
            Choice::Play => Some(Effect::StartDaily(self.day, None, press.by)),
            Choice::RaceBest => best.map(|code| Effect::open(Challenge::of(code))),
            Choice::CopyBest => best.map(|code| copy_link(code, context)),
            Choice::Puzzle => Some(Effect::StartPuzzle(PuzzleSource::OfDay(self.day), press.by)),
            Choice::Paste => Some(Effect::request(PlatformRequest::Paste)),
            Choice::Board => Some(Effect::open(DailyBoardScreen::default())),
            Choice::Back => Some(Effect::Back),
        })
    }

    fn intercept(&mut self, command: &Command, context: &Context<'_>) -> Option<Vec<Effect>> {
        take_pasted_link(command, context)
    }

    fn advance(&mut self, context: &Context<'_>) {
        let today = context.config.today.day();
        if today != self.day {
            *self = DailyScreen::new(today);
        }
    }
}

fn take_pasted_link(command: &Command, context: &Context<'_>) -> Option<Vec<Effect>> {
    let bombs_with_v = |set: u8| context.data.settings.bomb_key(set.into()) == Some("V");
    match command {
        // V is also a bomb key, so Ctrl-V would press the button under the cursor.
        Command::Player(Device::Keys(set), Gesture::Bomb) if bombs_with_v(*set) => Some(Vec::new()),
        Command::AskToPaste => Some(vec![Effect::request(PlatformRequest::Paste)]),
        Command::Paste(text) => Some(vec![Effect::open(Challenge::of(text))]),
        _ => None,
    }
}

/// The link leads to this page, or on the desktop to the server that the player has named.
fn copy_link(code: &str, context: &Context<'_>) -> Effect {
    let server = || context.server.map(|known| format!("{}/", known.address.origin()));
    let site = context.config.site.clone().or_else(server).unwrap_or_else(|| NO_SITE.to_owned());
    Effect::request(PlatformRequest::Copy(format!("{site}#{LINK_KEY}{code}")))
}

/// The part of a page that is left of its buttons.
fn left_side<A: ActionValue>(page: &Layout<A>) -> Rect {
    page.or_for_thumbs(Rect::new(8, 22, 232, 184), Rect::new(-38, 20, 244, 200))
}

/// Puts a daily match and its twist at the left. Returns the room below them.
fn show_match<A: ActionValue>(page: &mut Layout<A>, game: &LiveMatch) -> Rect {
    let side = left_side(page);
    let (picture, words) = (Rect { w: 140, h: 124, ..side }, Rect { x: side.x + 144, w: side.w - 144, h: 124, ..side });
    page.add(Widget::Arena { game: game.clone(), rect: picture });
    page.card(words, colour::SLATE);
    if let Some(daily) = game.0.daily() {
        let twist = &daily.rules.twist;
        let lines = Font::Plain.wrap_in(2, &page.say(daily.world_name(game.0.setup())), words.w - 4);
        page.lines(&lines, (words.middle(), words.y + 8), 11, Pen::plain(colour::GOLD).centred());
        page.text(Phrase("daily-twist"), words.middle(), words.y + 34, Pen::small(colour::MUTED).centred());
        let icon = Rect { y: words.y + 44, h: 26, ..words };
        page.add(Widget::Sprite { of: Topic::Twist(twist.slug.clone()), rect: icon, faded: false });
        let lines = Font::Plain.wrap(&page.say(twist.name()), words.w - 10);
        page.lines(&lines, (words.middle(), icon.bottom() + 4), 11, Pen::plain(colour::CREAM).centred());
    }
    Rect { y: picture.bottom() + 4, h: side.h - picture.h - 4, ..side }
}

fn small_print<A: ActionValue>(page: &mut Layout<A>, text: Phrase, room: Rect) {
    let lines = Font::Small.wrap(&page.say(text), room.w);
    page.lines(&lines, (room.x, room.y), 9, Pen::small(colour::MUTED));
}

/// Puts the buttons in a column at the right.
fn buttons<A: ActionValue>(page: &mut Layout<A>, items: Vec<Item<A>>) {
    page.column(page.or_for_thumbs(Rect::new(246, 22, 130, 20), Rect::new(212, 19, 210, THUMB)), items);
    page.menu_keys();
}
