//! How a menu's controls look.

use powderkeg_input::Target;
use powderkeg_sim::session::{Cursor, View};

use crate::paint::{Font, Painter, Pen, Rect, colour};

impl Painter<'_> {
    /// A control's plate, lit if a cursor is on it.
    pub(super) fn plate(&mut self, view: &View, at: Cursor, rect: Rect) {
        let others = view.other_cursors.iter().filter(|&&(cursor, _)| cursor == at);
        let rim = others.map(|&(_, wearer)| self.livery(wearer)[0]).next();
        let chosen = view.cursor == at;
        self.hotspot(rect.inset(-1), Target::Control(at, 1));
        self.rounded(rect.inset(-1), rim.unwrap_or(if chosen { colour::CREAM } else { colour::INK }));
        self.rounded(rect, if chosen { colour::BRONZE } else { colour::SLATE });
        self.tint(Rect::new(rect.x + 1, rect.y, rect.w - 2, 1), colour::WHITE, 50);
    }

    /// A button, or a setting with its label on the left and its value on the right.
    pub(super) fn control(&mut self, view: &View, at: Cursor, rect: Rect) {
        self.plate(view, at, rect);
        let (row, y) = (&view.rows[at.row], rect.y + (rect.h - 9) / 2);
        let control = &row[at.column];
        let Some(value) = &control.value else {
            self.text(
                &Font::Plain.fit(&control.label, rect.w - 2),
                rect.middle(),
                y,
                Pen::plain(colour::WHITE).centred(),
            );
            return;
        };
        let label_end = self.text(&control.label, rect.x + 4, y, Pen::plain(colour::CREAM));
        let steerable = row.len() == 1;
        let value = Font::Plain.fit(value, rect.right() - label_end - if steerable { 26 } else { 8 });
        let value = if steerable { format!("< {value} >") } else { value };
        if steerable {
            let width = Font::Plain.width(&value);
            self.hotspot(Rect { x: rect.right() - width - 14, w: width / 2 + 10, ..rect }, Target::Control(at, -1));
        }
        self.text(&value, rect.right() - 4, y, Pen::plain(colour::WHITE).right());
    }

    /// A row's controls, sharing a rectangle equally.
    pub(super) fn control_row(&mut self, view: &View, row: usize, rect: Rect) {
        let count = view.rows[row].len();
        for column in 0..count {
            self.control(view, Cursor { row, column }, rect.column(column as i32, count as i32, 3));
        }
    }

    /// All of a page's rows, one under the other from `first`.
    pub(super) fn control_list(&mut self, view: &View, first: Rect) {
        for row in 0..view.rows.len() {
            self.control_row(view, row, Rect { y: first.y + row as i32 * (first.h + 3), ..first });
        }
    }
}
