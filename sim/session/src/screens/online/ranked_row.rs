//! A player's row on the leaderboard or the daily board.

use crate::ui::{ActionValue, Font, Layout, Pen, Rect, Widget, colour};

pub(super) struct RankedRow<'a> {
    pub place: usize,
    pub name: &'a str,
    /// Their rating or their score.
    pub figure: String,
    pub is_own: bool,
}

impl RankedRow<'_> {
    /// `place_width` and `name_width` are the room for those two, from the row's left.
    pub fn lay_out<A: ActionValue>(self, page: &mut Layout<A>, row: Rect, place_width: i32, name_width: i32) {
        let y = row.y + (row.h - 10) / 2;
        page.card(row, if self.is_own { colour::GREEN } else { colour::SLATE });
        page.text(self.place.to_string(), row.x + place_width, y, Pen::plain(colour::MUTED).right());
        if self.place == 1 {
            page.add(Widget::Icon { name: "trophy", at: (row.x + 5, y) });
        }
        page.text(Font::Plain.fit(self.name, name_width), row.x + place_width + 8, y, Pen::plain(colour::WHITE));
        page.text(self.figure, row.right() - 8, y, Pen::plain(colour::GOLD).right());
    }
}
