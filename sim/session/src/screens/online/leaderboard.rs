//! The server's best ratings.

use powderkeg_words::text;

use super::ranked_row::RankedRow;
use crate::profile::account::Rank;
use crate::screen::{Context, Effect, Press, Screen};
use crate::screens::pager::{Pager, Turn};
use crate::server::Query;
use crate::ui::{Layout, Pen, colour};

#[derive(Debug, Default)]
pub(super) struct Leaderboard(Pager);

impl Screen for Leaderboard {
    type Action = Turn;

    fn slug(&self) -> &'static str {
        "leaderboard"
    }

    fn layout(&self, page: &mut Layout<Turn>, context: &Context<'_>) {
        let own = context.account().map(|account| text!("ranks-own", rating = account.rating));
        page.heading(text!("ranks-title"), own.unwrap_or_else(|| super::server_status(context)));
        let ranks = context.server.and_then(|server| server.ranks.as_deref());
        let place = |rank: &Rank| 1 + ranks.unwrap_or_default().partition_point(|other| other.rating > rank.rating);
        let numbered: Vec<(usize, &Rank)> = ranks.into_iter().flatten().map(|rank| (place(rank), rank)).collect();
        for (&(place, rank), row) in self.0.rows(page, &numbered) {
            let is_own = context.account().is_some_and(|account| account.name == rank.name);
            RankedRow { place, name: &rank.name, figure: rank.rating.to_string(), is_own }.lay_out(page, row, 24, 200);
            let matches = text!("ranks-matches", count = rank.rated_matches);
            page.text(matches, row.right() - 50, row.y + (row.h - 10) / 2 + 1, Pen::small(colour::MUTED).right());
        }
        let if_empty = text!("ranks-none");
        let empty_text = super::empty_text(Query::Leaderboard, ranks.is_some(), if_empty, context);
        self.0.foot(page, numbered.len(), empty_text, |turn| turn);
    }

    fn press(&mut self, turn: Turn, press: Press, _: &Context<'_>) -> Vec<Effect> {
        self.0.press(turn, press)
    }

    fn queries(&self, _: &Context<'_>) -> &'static [Query] {
        &[Query::Leaderboard]
    }
}
