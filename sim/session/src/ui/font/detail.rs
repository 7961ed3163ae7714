//! The parts of glyphs whose dots are smaller than an art pixel.

use powderkeg_letters::{Bitmap, Cell};

use super::{Font, Glyph};
use crate::ui::Rect;

/// An accent, or a letter from Unifont. Its lengths are in [`Detail::PARTS`] of an art pixel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Detail {
    pub(super) shape: Shape,
    /// Its top left corner, from its glyph's.
    pub at: (i32, i32),
    /// The width and height of a dot.
    pub dot: (i32, i32),
    /// How much wider and higher each stroke is made. It is less than a dot.
    pub weight: (i32, i32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Shape {
    Drawn(Bitmap),
    /// It is looked up only to be painted, so a browser fetches no letter that is only measured.
    Letter(char),
}

impl Detail {
    pub const PARTS: i32 = 12;

    /// A glyph's own pixels.
    pub fn of(glyph: &Glyph) -> Detail {
        Detail { shape: Shape::Drawn(glyph.rows), at: (0, 0), dot: (Detail::PARTS, Detail::PARTS), weight: (0, 0) }
    }

    /// This detail at the size of [`Font::Large`].
    pub(super) fn enlarged(&self) -> Detail {
        let [at, dot, weight] = [self.at, self.dot, self.weight].map(|(x, y)| (x * 4 / 3, y * 4 / 3));
        Detail { at, dot, weight, ..*self }
    }

    /// Its dots. A letter that a browser is still waiting for is a dash.
    pub fn rows(&self) -> Bitmap {
        const WAITING: Bitmap = [0, 0, 0, 0, 0, 0, 0, 0, 0x7e, 0, 0, 0, 0, 0, 0, 0];
        match self.shape {
            Shape::Drawn(rows) => rows,
            Shape::Letter(letter) => powderkeg_letters::bitmap(letter).unwrap_or(WAITING),
        }
    }

    /// The art pixels that each row touches, from its first dot to its last.
    pub fn row_bounds(&self) -> impl Iterator<Item = Rect> {
        let down = |length: i32| length.div_euclid(Detail::PARTS);
        let up = move |length: i32| -down(-length);
        (0..).zip(self.rows()).filter(|&(_, row)| row != 0).map(move |(index, row)| {
            let (first, end) = (row.trailing_zeros() as i32, row.ilog2() as i32 + 1);
            let top = self.at.1 + index * self.dot.1;
            let (x, y) = (down(self.at.0 + first * self.dot.0), down(top));
            let (right, bottom) = (self.at.0 + end * self.dot.0 + self.weight.0, top + self.dot.1 + self.weight.1);
            Rect::new(x, y, up(right) - x, up(bottom) - y)
        })
    }
}

impl Font {
    /// A letter from Unifont, as a blank glyph and what is painted in it. A square one fills its line. A narrow one
    /// stands among the game's own letters, so it is stretched to their height and weight.
    pub(super) fn borrowed(self, letter: char) -> Option<(Glyph, Option<Detail>)> {
        let is_space = letter == '\u{3000}';
        let cell = if is_space { Cell::Square } else { powderkeg_letters::cell(letter)? };
        let (width, at, dot, weight) = match (cell, self) {
            (Cell::Square, Font::Small) => (7, (0, 0), (6, 6), (1, 0)),
            (Cell::Square, Font::Plain | Font::Large) => (7, (0, 6), (6, 6), (2, 1)),
            (Cell::Square, Font::Title) => (12, (0, 12), (9, 9), (5, 2)),
            (Cell::Narrow, Font::Small) => (4, (-7, -4), (7, 6), (4, 2)),
            (Cell::Narrow, Font::Plain | Font::Large) => (5, (-9, -19), (9, 8), (4, 3)),
            (Cell::Narrow, Font::Title) => (8, (-14, -24), (14, 12), (10, 0)),
        };
        Some((Glyph::blank(width), (!is_space).then_some(Detail { shape: Shape::Letter(letter), at, dot, weight })))
    }
}
