//! The palette.

use powderkeg_sim::Direction;
use powderkeg_sim::content::{Mark, Trap};
use powderkeg_sim::tuning::Tuning;
use powderkeg_words::{Text, text};

use super::{Choice, Editor};
use crate::ui::{Item, Layout, Rect, Widget, colour};

pub(super) fn name(mark: Mark) -> Text {
    match mark {
        Mark::Floor => text!("brush-floor"),
        Mark::Wall => text!("brush-wall"),
        Mark::Block => text!("brush-block"),
        Mark::MaybeBlock => text!("brush-chance"),
        Mark::Exit => text!("brush-exit"),
        Mark::HiddenExit => text!("brush-hidden"),
        Mark::Start(seat) => text!("brush-start", number = seat.0 + 1),
        Mark::Monster(kind) => Tuning::current().kind(kind).name(),
        Mark::Pickup(pickup) => pickup.entry().name.into(),
        Mark::Trap(trap @ (Trap::Push(way) | Trap::DirectionalFire(way))) => {
            let name = trap.entry().name;
            match way {
                Direction::Right => text!("brush-right", name = name),
                Direction::Down => text!("brush-down", name = name),
                Direction::Left => text!("brush-left", name = name),
                Direction::Up => text!("brush-up", name = name),
            }
        }
        Mark::Trap(trap) => trap.entry().name.into(),
        Mark::Terrain(terrain) => terrain.entry().name.into(),
        Mark::Prop(prop) => prop.entry().name.into(),
    }
}

pub(super) fn help(mark: Mark) -> Text {
    match mark {
        Mark::Floor => text!("brush-floor-help"),
        Mark::Wall => text!("brush-wall-help"),
        Mark::Block => text!("brush-block-help"),
        Mark::MaybeBlock => text!("brush-chance-help"),
        Mark::Exit | Mark::HiddenExit => text!("brush-exit-help"),
        Mark::Start(_) => text!("brush-start-help"),
        Mark::Monster(kind) if Tuning::current().kind(kind).size > 1 => {
            text!("brush-boss-help")
        }
        Mark::Monster(_) => text!("brush-monster-help"),
        Mark::Pickup(pickup) => pickup.entry().help.into(),
        Mark::Trap(trap) => trap.entry().help.into(),
        Mark::Terrain(terrain) => terrain.entry().help.into(),
        Mark::Prop(prop) => prop.entry().help.into(),
    }
}

/// The ground first, and then the starts, traps, pickups and monsters.
fn all() -> impl Iterator<Item = Mark> {
    let shelf = |mark: &Mark| match mark {
        Mark::Terrain(_) | Mark::Prop(_) => 1,
        Mark::Start(_) => 2,
        Mark::Trap(_) => 3,
        Mark::Pickup(_) => 4,
        Mark::Monster(_) => 5,
        _ => 0,
    };
    (0..=5).flat_map(move |wanted| Mark::all().into_iter().filter(move |mark| shelf(mark) == wanted))
}

impl Editor {
    fn is_on_palette(&self, mark: Mark) -> bool {
        match self.shows_stage_palette {
            true => {
                matches!(mark, Mark::Prop(_) | Mark::Monster(_) | Mark::Floor | Mark::Wall | Mark::Block | Mark::Exit)
            }
            false => mark.letter().is_some() && !matches!(mark, Mark::Prop(_)),
        }
    }

    /// Selects a brush, and turns to the palette that has it.
    pub(super) fn take_brush(&mut self, mark: Mark) {
        self.brush = mark;
        self.shows_stage_palette ^= !self.is_on_palette(mark);
    }

    /// What is typed to paint a mark. It is empty for a monster that the map has not named yet.
    pub(super) fn letter_of(&self, mark: Mark) -> String {
        self.document.sheet().letter_of(mark).into_iter().collect()
    }

    /// Lays the palette out in rows of `columns` brushes, `stride` pixels apart.
    pub(super) fn lay_out_brushes(&self, page: &mut Layout<Choice>, first: Rect, columns: usize, stride: i32) {
        let (theme, marks) =
            (self.document.sheet().theme(), all().filter(|&mark| self.is_on_palette(mark)).collect::<Vec<Mark>>());
        for (row, marks) in (0..).zip(marks.chunks(columns)) {
            let place = |column: i32| Rect { x: first.x + column * stride, y: first.y + row * stride, ..first };
            let places = (0..).zip(marks).map(|(column, &mark)| (mark, place(column)));
            page.place_row(
                places.clone().map(|(mark, rect)| (Item::button(name(mark), Choice::Brush(mark)).blank(), rect)),
            );
            for (mark, rect) in places {
                page.add(Widget::Mark { mark, theme, rect });
                if mark == self.brush {
                    page.outline(rect.inset(-1), 2, colour::GOLD);
                }
            }
        }
    }

    /// The brush under the page's cursor, or else the selected one.
    pub(super) fn brush_in_focus(&self, page: &Layout<Choice>) -> Mark {
        if let Some(&Choice::Brush(mark)) = page.focused().first() { mark } else { self.brush }
    }
}
