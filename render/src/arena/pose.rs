//! What all figures share: a shadow, and a way to face.

use powderkeg_sim::Direction;

use crate::paint::{Look, Painter, Rect, colour};

pub(super) fn shadow(painter: &mut Painter<'_>, (x, y): (i32, i32), width: i32) {
    for (row, inset) in [(-3, 2), (-2, 0), (-1, 0), (0, 2)] {
        painter.tint(Rect::new(x - width / 2 + inset, y + row, width - 2 * inset, 1), colour::INK, 80);
    }
}

/// The sprite for a facing; left is right, mirrored.
pub(super) fn facing(direction: Direction) -> (&'static str, Look) {
    let name = match direction {
        Direction::Down => "down",
        Direction::Up => "up",
        Direction::Left | Direction::Right => "right",
    };
    (name, Look { mirrored: direction == Direction::Left, ..Look::default() })
}
