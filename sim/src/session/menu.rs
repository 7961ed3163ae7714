//! Rows of controls, and cursors that move over them. Pages say what the rows are; the renderer says where.

use serde::{Deserialize, Serialize};

use super::pages::Action;
use crate::Direction;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Control {
    pub label: String,
    /// What a setting is set to. A button has none.
    pub value: Option<String>,
    pub action: Action,
}

impl Control {
    pub(super) fn button(label: impl Into<String>, action: impl Into<Action>) -> Control {
        Control { label: label.into(), value: None, action: action.into() }
    }

    pub(super) fn setting(label: impl Into<String>, value: impl ToString, action: impl Into<Action>) -> Control {
        Control { value: Some(value.to_string()), ..Control::button(label, action) }
    }
}

pub type Rows = Vec<Vec<Control>>;

/// One control a row.
pub(super) fn column(controls: impl IntoIterator<Item = Control>) -> Rows {
    controls.into_iter().map(|control| vec![control]).collect()
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cursor {
    pub row: usize,
    pub column: usize,
}

impl Cursor {
    pub(super) const LAST: Cursor = Cursor { row: usize::MAX, column: 0 };

    /// The nearest place that the rows have. No page is empty.
    pub(super) fn on(self, rows: &Rows) -> Cursor {
        let row = self.row.min(rows.len() - 1);
        Cursor { row, column: self.column.min(rows[row].len() - 1) }
    }

    pub(super) fn control(self, rows: &Rows) -> &Control {
        let Cursor { row, column } = self.on(rows);
        &rows[row][column]
    }

    /// Moves the cursor. On a setting that has a row to itself, left and right change the setting instead, and the
    /// step to change it by is returned.
    pub(super) fn steer(&mut self, direction: Direction, rows: &Rows) -> Option<i32> {
        let (here, (dx, dy)) = (self.on(rows), direction.delta());
        match &rows[here.row][..] {
            [only] if dx != 0 => return only.value.is_some().then_some(dx),
            row if dx != 0 => self.column = cycled(here.column, dx, row.len()),
            _ => self.row = cycled(here.row, dy, rows.len()),
        }
        None
    }
}

/// An index moved by `step`, round the ends of `0..count`.
pub(super) fn cycled(index: usize, step: i32, count: usize) -> usize {
    (index as i32 + step).rem_euclid(count.max(1) as i32) as usize
}

/// The option `step` places on from the present one.
pub(super) fn next_of<T: Clone + PartialEq>(options: &[T], present: &T, step: i32) -> T {
    let index = options.iter().position(|option| option == present).unwrap_or(0);
    options[cycled(index, step, options.len())].clone()
}
