//! The palette.

use powderkeg_sim::content::{Mark, Trap};
use powderkeg_sim::tuning::Tuning;

use super::{Choice, Editor};
use crate::ui::{Item, Layout, Rect, Widget, colour};

pub(super) fn name(mark: Mark) -> String {
    match mark {
        Mark::Floor => "Floor".to_owned(),
        Mark::Wall => "Wall".to_owned(),
        Mark::Block => "Block".to_owned(),
        Mark::MaybeBlock => "Block by chance".to_owned(),
        Mark::Exit => "Exit".to_owned(),
        Mark::HiddenExit => "Hidden exit".to_owned(),
        Mark::Start(seat) => format!("Start {}", seat.0 + 1),
        Mark::Monster(kind) => Tuning::current().kind(kind).name.clone(),
        Mark::Pickup(pickup) => pickup.entry().name.to_string(),
        Mark::Trap(trap @ (Trap::Push(way) | Trap::DirectionalFire(way))) => {
            format!("{} {}", trap.entry().name, ["right", "down", "left", "up"][way as usize])
        }
        Mark::Trap(trap) => trap.entry().name.to_string(),
        Mark::Terrain(terrain) => terrain.entry().name.to_string(),
        Mark::Prop(prop) => prop.entry().name.to_string(),
    }
}

pub(super) fn help(mark: Mark) -> String {
    match mark {
        Mark::Floor => "It erases whatever is there.",
        Mark::Wall => "Nothing breaks it.",
        Mark::Block => "A bomb breaks it, and it may drop a pickup.",
        Mark::MaybeBlock => "A block three times in four, and else floor.",
        Mark::Exit | Mark::HiddenExit => "Classic opens it after the last monster, an exit stage at once.",
        Mark::Start(_) => "There is one of each, from 1 up. A Battle needs two or more.",
        Mark::Monster(kind) if Tuning::current().kind(kind).size > 1 => {
            "A boss. It needs four tiles, from this one to the right and down."
        }
        Mark::Monster(_) => "A stage of a campaign needs a monster.",
        Mark::Pickup(pickup) => return pickup.entry().help.to_string(),
        Mark::Trap(trap) => return trap.entry().help.to_string(),
        Mark::Terrain(terrain) => return terrain.entry().help.to_string(),
        Mark::Prop(prop) => return prop.entry().help.to_string(),
    }
    .to_owned()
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

    /// Also turns to a palette that has it.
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
