//! Every feat, how to win it, and whether a profile or an account has.

use powderkeg_sim::feats::{FEATS, Feat, Task};
use powderkeg_words::text;

use super::customer::Customer;
use super::pager::{Pager, Turn};
use crate::profile::{Profile, Ware};
use crate::screen::{Context, Effect, Press, Screen};
use crate::server::Query;
use crate::ui::{Font, Layout, Pen, Rect, Widget, colour, person_name};

#[derive(Debug)]
pub(super) struct Feats {
    whose: Customer,
    pager: Pager,
}

impl Feats {
    pub fn of(whose: Customer) -> Feats {
        Feats { whose, pager: Pager::default() }
    }

    fn describe(&self, page: &mut Layout<Turn>, feat: &'static Feat, profile: &Profile, row: Rect) {
        let is_won = profile.has_feat(feat);
        let (x, right, y) = (row.x + 24, row.right() - 5, row.y + (row.h - 17) / 2);
        page.add(Widget::Fill { rect: row, colour: if is_won { colour::SLATE } else { colour::PANEL } });
        page.add(Widget::Medal { feat, is_won, at: (row.x + 3, y) });
        page.text(feat.name(), x, y + 1, Pen::small(if is_won { colour::GOLD } else { colour::WHITE }));
        let prize = Ware::prize_for(feat).map(|ware| page.say(text!("feats-prize", ware = ware.name())));
        let room = right - x - prize.as_ref().map_or(0, |prize| Font::Small.width(prize) + 2);
        let help = Font::Small.fit(&page.say(feat.help()), room);
        page.text(help, x, y + 9, Pen::small(if is_won { colour::CREAM } else { colour::MUTED }));
        let (status, tone) = match feat.task {
            _ if is_won => (text!("feats-won"), colour::GREEN),
            _ if self.whose == Customer::Account && !feat.is_on_servers() => (text!("feats-not-online"), colour::MUTED),
            Task::Collect(kind, count @ 2..) => {
                (text!("feats-progress", count = profile.count_collected(kind), all = count), colour::SKY)
            }
            _ => Default::default(),
        };
        page.text(status, right, y + 1, Pen::small(tone).right());
        if let Some(prize) = prize {
            page.text(prize, right, y + 9, Pen::small(colour::PINK).right());
        }
    }
}

impl Screen for Feats {
    type Action = Turn;

    fn slug(&self) -> &'static str {
        "feats"
    }

    fn layout(&self, page: &mut Layout<Turn>, context: &Context<'_>) {
        let profile = self.whose.profile(context);
        let name = Font::Small.fit(&page.say(person_name(&profile.name)), 160);
        page.heading(
            text!("feats-title"),
            text!("feats-count", name = name, count = profile.feats().len(), all = FEATS.len()),
        );
        for (feat, row) in self.pager.rows(page, &FEATS) {
            self.describe(page, feat, &profile, row);
        }
        self.pager.foot(page, FEATS.len(), "", |turn| turn);
    }

    fn press(&mut self, turn: Turn, press: Press, _: &Context<'_>) -> Vec<Effect> {
        self.pager.press(turn, press)
    }

    fn queries(&self, _: &Context<'_>) -> &'static [Query] {
        self.whose.queries()
    }
}
