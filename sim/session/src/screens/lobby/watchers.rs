//! Those who are in a room with no seat. Whoever leads can remove them.

use powderkeg_net::PersonId;

use crate::activity::RoomAction;
use crate::screen::{Context, Effect, Press, Screen};
use crate::screens::pager::{Pager, Turn};
use crate::ui::{Font, Item, Layout, Pen, Rect, colour};

#[derive(Debug, Default)]
pub(super) struct Watchers(Pager);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Choice {
    Remove(PersonId),
    Turn(Turn),
}

impl Screen for Watchers {
    type Action = Choice;

    fn slug(&self) -> &'static str {
        "watchers"
    }

    fn layout(&self, page: &mut Layout<Choice>, context: &Context<'_>) {
        let Some(lobby) = context.activity.lobby() else { return };
        page.heading("WATCHERS", "They see the match, and can chat");
        for ((person, name), row) in self.0.rows(page, &lobby.state.watchers) {
            let tone = if lobby.state.signed_in.contains(person) { colour::GREEN } else { colour::WHITE };
            page.card(row, colour::SLATE);
            page.text(Font::Plain.fit(name, row.w - 80), row.x + 6, row.y + (row.h - 10) / 2, Pen::plain(tone));
            let remove = lobby.leads().then(|| Item::button("Remove", Choice::Remove(*person)));
            page.row(Rect { x: row.right() - 64, w: 64, ..row }, remove.into_iter().collect());
        }
        self.0.foot(page, lobby.state.watchers.len(), "Nobody is watching", Choice::Turn);
        page.focus_first(Choice::Turn(Turn::Back));
    }

    fn press(&mut self, choice: Choice, press: Press, _: &Context<'_>) -> Vec<Effect> {
        match choice {
            Choice::Remove(person) => vec![Effect::InRoom(RoomAction::Remove(person))],
            Choice::Turn(turn) => self.0.press(turn, press),
        }
    }
}
