//! Painting sprites.

use super::colour::{self, Livery};
use super::{Painter, Pen, Rect};
use crate::art::{Image, PALETTE};

/// How a sprite is painted.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Look {
    pub mirrored: bool,
    /// Quarter turns clockwise; for square sprites.
    pub turns: u8,
    /// What the letters `1`, `2` and `3` are painted in.
    pub livery: Option<Livery>,
    /// A colour laid over every pixel, and its opacity out of 256.
    pub wash: Option<(u32, u32)>,
}

impl Painter<'_> {
    /// Paints an image with its top left at (x, y).
    pub fn image(&mut self, image: Image<'_>, x: i32, y: i32) {
        if self.scale == 1 { self.image_unscaled(image, x, y) } else { self.image_as(image, x, y, Look::default()) }
    }

    /// The arena's tiles are most of a frame's work, so they are copied a row at a time.
    fn image_unscaled(&mut self, image: Image<'_>, x: i32, y: i32) {
        let palette = &*PALETTE;
        let place = self.on_surface(Rect::new(x, y, image.width, image.height));
        let (left, top) = ((-place.x).clamp(0, image.width) as usize, (-place.y).max(0));
        for (y, row) in (top..).zip(self.surface.rows_in(place)) {
            for (pixel, &letter) in row.iter_mut().zip(&image.row(y)[left..]) {
                if letter != b'.' {
                    *pixel = palette[usize::from(letter & 127)];
                }
            }
        }
    }

    pub fn image_as(&mut self, image: Image<'_>, x: i32, y: i32, look: Look) {
        let palette = &*PALETTE;
        let (last_x, last_y) = (image.width - 1, image.height - 1);
        for row in 0..image.height {
            for (column, &letter) in (0..).zip(image.row(row)).filter(|&(_, &letter)| letter != b'.') {
                let own = match (letter, look.livery) {
                    (b'1'..=b'3', Some(livery)) => livery[usize::from(letter - b'1')],
                    _ => palette[usize::from(letter & 127)],
                };
                let colour = look.wash.map_or(own, |(wash, opacity)| colour::mix(own, wash, opacity));
                let column = if look.mirrored { last_x - column } else { column };
                let (dx, dy) = match look.turns {
                    0 => (column, row),
                    1 => (last_y - row, column),
                    2 => (last_x - column, last_y - row),
                    _ => (row, last_x - column),
                };
                self.dot(x + dx, y + dy, colour);
            }
        }
    }

    pub fn livery(&self, colour: u8) -> Livery {
        colour::LIVERIES[usize::from(colour)]
    }

    /// A seat's number on its colour, centred on x and 9 high.
    pub fn badge(&mut self, seat: usize, wearing: u8, x: i32, y: i32) {
        self.rounded(Rect::new(x - 4, y - 1, 8, 10), colour::INK);
        self.fill(Rect::new(x - 3, y, 6, 8), self.livery(wearing)[0]);
        self.text(&(seat + 1).to_string(), x - 2, y, Pen::small(colour::INK));
    }

    /// Paints an image with the middle of its bottom edge at `foot`.
    pub fn stand(&mut self, image: Image<'_>, foot: (i32, i32), look: Look) {
        self.image_as(image, foot.0 - image.width / 2, foot.1 - image.height, look);
    }
}
