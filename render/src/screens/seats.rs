//! The parts that show a seat: its portrait, its name, and its row in a lobby.

use powderkeg_sim::session::{Action, Cursor, SeatAction, View};
use powderkeg_sim::setup::SeatSetup;
use powderkeg_sim::tuning::Tuning;

use crate::arena::hero_sprite;
use crate::paint::{Font, Look, Painter, Pen, Rect, colour};

pub(super) const SEAT_ROW: i32 = 15;

pub(super) fn name(seat: &SeatSetup, index: usize) -> String {
    seat.name.clone().unwrap_or_else(|| format!("{} {}", if seat.bot.is_some() { "Bot" } else { "Player" }, index + 1))
}

pub(super) fn capitalised(word: &str) -> String {
    word.chars().take(1).flat_map(char::to_uppercase).chain(word.chars().skip(1)).collect()
}

impl Painter<'_> {
    /// A seat's head, 16 wide and 14 high.
    pub(super) fn portrait(&mut self, seat: &SeatSetup, x: i32, y: i32, wash: Option<(u32, u32)>) {
        let look = Look { wash, ..self.dress(seat) };
        self.image_as(hero_sprite(seat, "down").frame(0).rows(2, 14), x, y, look);
    }

    /// A lobby's row for one seat, `SEAT_ROW` high.
    pub(super) fn seat_row(&mut self, view: &View, row: usize, seat: &SeatSetup, rect: Rect) {
        self.badge(row, seat.colour, rect.x + 3, rect.y + 2);
        self.portrait(seat, rect.x + 9, rect.y - 1, None);
        let mut right = rect.right();
        for (column, control) in view.rows[row].iter().enumerate().rev() {
            let Action::Seat(_, action) = control.action else { continue };
            let width = match action {
                SeatAction::Remove => 12,
                SeatAction::Profile => right - rect.x - 27,
                SeatAction::Skill => 34,
                SeatAction::Class | SeatAction::Colour | SeatAction::Team => 38,
            };
            let plate = Rect::new(right - width, rect.y, width, SEAT_ROW - 3);
            self.plate(view, Cursor { row, column }, plate);
            let text = control.value.as_ref().unwrap_or(&control.label);
            let text = Font::Small
                .fit(&if action == SeatAction::Profile { text.clone() } else { capitalised(text) }, width - 3);
            let tone = if action == SeatAction::Colour { self.livery(seat.colour)[0] } else { colour::WHITE };
            self.text(&text, plate.middle(), plate.y + 2, Pen::small(tone).centred());
            right = plate.x - 3;
        }
        if seat.bot.is_none() {
            return;
        }
        self.text(
            &Font::Small.fit(&name(seat, row), right - rect.x - 28),
            rect.x + 28,
            rect.y + 2,
            Pen::small(colour::CREAM),
        );
    }

    /// What the class of the seat under a cursor starts with and can grow to.
    pub(super) fn class_sheet(&mut self, view: &View, seats: &[SeatSetup], rect: Rect) {
        let mut cursors = std::iter::once(view.cursor).chain(view.other_cursors.iter().map(|&(cursor, _)| cursor));
        let Some(seat) = cursors.find_map(|cursor| seats.get(cursor.row)).or(seats.first()) else { return };
        let tuning = Tuning::current();
        let Some(class) = tuning.class(&seat.class) else { return };
        self.hero(seat, "down", 0, (rect.x + 12, rect.y + 38));
        let extras = [class.start.kick.then_some("kick"), class.item.map(|item| item.slug())];
        let title =
            extras.into_iter().flatten().fold(capitalised(&class.slug), |title, extra| format!("{title} + {extra}"));
        self.text(&title, rect.x + 4, rect.y + 2, Pen::plain(colour::GOLD));
        let (start, most) = (class.start, class.most);
        let stats =
            [("bomb", start.bombs, most.bombs), ("flame", start.range, most.range), ("boots", start.speed, most.speed)];
        for (row, (icon, start, most)) in (0..).zip(stats) {
            let y = rect.y + 14 + row * 10;
            self.icon(icon, rect.x + 25, y);
            for pip in 0..most {
                let tone = if pip < start { colour::GOLD } else { colour::SLATE };
                self.fill(Rect::new(rect.x + 37 + i32::from(pip) * 7, y + 2, 6, 5), tone);
            }
        }
    }
}
