//! A profile's or an account's record against each rival, its statistics, and who holds each cup.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use powderkeg_sim::feats::{HeadToHead, STATISTICS, Total};
use powderkeg_sim::names;
use powderkeg_sim::setup::cups::CupSource;
use powderkeg_sim::sorting::OrderBy;
use powderkeg_words::{Text, text};

use super::customer::Customer;
use super::pager::{Pager, Turn};
use crate::profile::{HeldCup, Profile};
use crate::screen::{Context, Effect, Press, Screen};
use crate::server::Query;
use crate::ui::{Font, Layout, Pen, Rect, Widget, colour, person_name};

const RIVALS_WIDTH: i32 = 196;
const STATISTICS_CARD: Rect = Rect::new(210, 20, 168, 90);
const CUPS_CARD: Rect = Rect::new(210, 112, 168, 77);
/// How many cups a page has.
const CUPS_SHOWN: usize = 6;
const LINE: i32 = 9;

#[derive(Debug)]
pub(super) struct Records {
    whose: Customer,
    pager: Pager,
}

impl Records {
    pub fn of(whose: Customer) -> Records {
        Records { whose, pager: Pager::default() }
    }

    /// Each cup with its id. The game's own cups come first, whether or not anyone holds them.
    fn cups(&self, context: &Context<'_>) -> Vec<(String, HeldCup<String>)> {
        let mut held = match self.whose {
            Customer::Account => context.account().map(|account| account.cup_holders.clone()).unwrap_or_default(),
            Customer::Profile(_) => context.data.profiles.cup_holders(),
        };
        let unheld = |cup: &CupSource| HeldCup { name: cup.name.clone(), holders: Vec::new() };
        let shipped = CupSource::all().iter();
        let mut cups: Vec<_> =
            shipped.map(|cup| (cup.id.clone(), held.remove(&cup.id).unwrap_or_else(|| unheld(cup)))).collect();
        cups.extend(held);
        cups
    }
}

impl Screen for Records {
    type Action = Turn;

    fn slug(&self) -> &'static str {
        "records"
    }

    fn layout(&self, page: &mut Layout<Turn>, context: &Context<'_>) {
        let profile = self.whose.profile(context);
        page.heading(text!("records-title"), Font::Small.fit(&page.say(person_name(&profile.name)), 160));
        let (rivals, cups) = (rivals(&profile, context), self.cups(context));
        // The pages turn the rivals and the cups together, and the shorter list begins again.
        let places = rivals.len().max(cups.len().div_ceil(CUPS_SHOWN) * Pager::rows_a_page(page));
        let rivals_width = page.widened(Rect::new(0, 0, RIVALS_WIDTH, 0)).w;
        let turn = self.pager.index(page, places);
        for (index, (name, record)) in page_of(&rivals, Pager::rows_a_page(page), turn).iter().enumerate() {
            show_rival(page, name, *record, Rect { w: rivals_width, ..Pager::row(page, index) });
        }
        if rivals.is_empty() {
            let lines = Font::Small.wrap(&page.say(text!("records-empty")), 150);
            page.lines(&lines, (8 + RIVALS_WIDTH / 2, 90), 10, Pen::small(colour::MUTED).centred());
        }
        show_statistics(page, &profile);
        show_cups(page, page_of(&cups, CUPS_SHOWN, turn), &profile);
        self.pager.foot(page, places, "", |turn| turn);
    }

    fn press(&mut self, turn: Turn, press: Press, _: &Context<'_>) -> Vec<Effect> {
        self.pager.press(turn, press)
    }

    fn queries(&self, _: &Context<'_>) -> &'static [Query] {
        self.whose.queries()
    }
}

fn page_of<T>(entries: &[T], per_page: usize, turn: usize) -> &[T] {
    entries.chunks(per_page).cycle().nth(turn).unwrap_or_default()
}

/// Those who have been met most come first. A friend who plays both here and from their own machine has one line.
fn rivals(profile: &Profile, context: &Context<'_>) -> Vec<(String, HeadToHead)> {
    let mut by_name: BTreeMap<String, HeadToHead> = BTreeMap::new();
    for (rival, record) in &profile.career.counts.rivals {
        if let Some(name) = context.data.profiles.name_of(rival) {
            by_name.entry(name.to_owned()).or_default().add(record);
        }
    }
    let mut rivals = Vec::from_iter(by_name);
    rivals.order_by(|(_, record)| Reverse(record.ahead.saturating_add(record.behind)));
    rivals
}

/// Under the words lies a bar that is as green as the player has been ahead, and as red as they have been behind.
fn show_rival(page: &mut Layout<Turn>, name: &str, record: HeadToHead, row: Rect) {
    let HeadToHead { ahead, behind, knockouts, knocked_out } = record;
    let y = row.y + (row.h - 17) / 2;
    page.add(Widget::Fill { rect: row, colour: colour::PANEL });
    let score = page.say(text!("records-score", won = ahead, lost = behind));
    let against = page.say(text!("records-against", name = person_name(name)));
    let room = row.w - 14 - Font::Small.width(&score);
    page.text(Font::Small.fit_name(&against, room), row.x + 4, y + 1, Pen::small(colour::WHITE));
    page.text(score, row.right() - 4, y + 1, Pen::small(colour::CREAM).right());
    let knockouts = text!("records-knockouts", dealt = knockouts, taken = knocked_out);
    page.text(knockouts, row.right() - 4, y + 9, Pen::small(colour::MUTED).right());
    let (bar, battles) = (Rect::new(row.x + 4, y + 11, 84, 4), u64::from(ahead) + u64::from(behind));
    let green = (u64::from(ahead) * bar.w as u64).checked_div(battles);
    page.add(Widget::Fill { rect: bar, colour: if green.is_some() { colour::RED } else { colour::SLATE } });
    page.add(Widget::Fill { rect: Rect { w: green.unwrap_or(0) as i32, ..bar }, colour: colour::GREEN });
}

fn show_statistics(page: &mut Layout<Turn>, profile: &Profile) {
    let count = |slug: &str| profile.career.counts.statistics.get(slug).copied().unwrap_or(0).into();
    let battles =
        (text!("records-battles"), text!("records-won-of", won = profile.battles_won, played = profile.battles_played));
    let lines = STATISTICS.iter().map(|statistic| (statistic.name(), count(statistic.slug)));
    show_card(page, STATISTICS_CARD, text!("records-in-all"), [battles].into_iter().chain(lines));
}

fn show_cups(page: &mut Layout<Turn>, cups: &[(String, HeldCup<String>)], profile: &Profile) {
    let line = |(id, HeldCup { name, holders }): &(String, HeldCup<String>)| {
        let label = match profile.career.counts.cups.get(id) {
            Some(&times) => text!("records-cup-won", cup = names::cup(name), count = times),
            None => names::cup(name),
        };
        (
            label,
            if holders.is_empty() {
                text!("records-nobody")
            } else {
                Text::series(holders.iter().map(|name| person_name(name)))
            },
        )
    };
    show_card(page, CUPS_CARD, text!("records-cups"), cups.iter().map(line));
}

fn show_card(page: &mut Layout<Turn>, card: Rect, title: Text, lines: impl Iterator<Item = (Text, Text)>) {
    // The row under the list begins higher on a touch screen.
    let card = page.at_the_right(Rect { y: card.y - page.or_for_thumbs(0, 2), ..card });
    page.card(card, colour::SLATE);
    page.text(title, card.x + 6, card.y + 4, Pen::plain(colour::GOLD));
    for (row, (label, value)) in (0..).zip(lines) {
        let (value, y) = (Font::Small.fit(&page.say(value), card.w / 2 - 12), card.y + 15 + row * LINE);
        let label = Font::Small.fit(&page.say(label), card.w - 18 - Font::Small.width(&value));
        page.text(label, card.x + 6, y, Pen::small(colour::MUTED));
        page.text(value, card.right() - 6, y, Pen::small(colour::WHITE).right());
    }
}
