//! A grid of pixels.

use super::fine::Fine;
use super::{Painted, Rect};

#[derive(Clone, Debug, Default)]
pub(crate) struct Surface {
    pub pixels: Vec<u32>,
    pub width: i32,
    pub height: i32,
    /// What has been painted, while a proof is being kept.
    pub proof: Option<Vec<Painted>>,
    /// What is too fine for its pixels, and waits until it is on the screen.
    pub(super) fine: Vec<Fine>,
}

impl Surface {
    pub fn resize(&mut self, width: i32, height: i32) {
        (self.width, self.height) = (width, height);
        self.pixels.resize((width * height) as usize, 0);
    }

    /// The parts of rows that lie in a rectangle.
    pub fn rows_in(&mut self, rect: Rect) -> impl Iterator<Item = &mut [u32]> {
        let width = self.width as usize;
        let clip =
            |from: i32, to: i32, limit: i32| from.clamp(0, limit) as usize..to.max(from).clamp(0, limit) as usize;
        let (columns, rows) = (clip(rect.x, rect.right(), self.width), clip(rect.y, rect.bottom(), self.height));
        self.pixels[rows.start * width..rows.end * width].chunks_mut(width).map(move |row| &mut row[columns.clone()])
    }

    pub fn fill(&mut self, rect: Rect, colour: u32) {
        /// WebAssembly copies a row of this length faster than it fills one.
        const LONG_ROW: usize = 48;
        let mut rows = self.rows_in(rect);
        let Some(first) = rows.next() else { return };
        first.fill(colour);
        for row in rows {
            if row.len() < LONG_ROW { row.fill(colour) } else { row.copy_from_slice(first) }
        }
    }

    pub fn bounds(&self) -> Rect {
        Rect::new(0, 0, self.width, self.height)
    }

    #[inline(always)]
    pub fn contains(&self, rect: Rect) -> bool {
        rect.x >= 0 && rect.y >= 0 && rect.right() <= self.width && rect.bottom() <= self.height
    }

    /// Fills an art pixel for each bit that is set, rightward from (x, y) and from the lowest bit.
    #[inline]
    pub fn squares(&mut self, mut bits: u16, x: i32, y: i32, side: i32, colour: u32) {
        let is_plain = side == 1 && self.contains(Rect::new(x, y, u16::BITS as i32, 1));
        while bits != 0 {
            let dx = bits.trailing_zeros() as i32;
            match is_plain {
                true => self.pixels[(y * self.width + x + dx) as usize] = colour,
                false => self.square(x + dx * side, y, side, colour),
            }
            bits &= bits - 1;
        }
    }

    /// Fills one art pixel, which is `side` pixels square. The common sizes have unrolled loops.
    #[inline]
    pub fn square(&mut self, x: i32, y: i32, side: i32, colour: u32) {
        let rect = Rect::new(x, y, side, side);
        match side {
            2 if self.contains(rect) => self.square_of::<2>(x, y, colour),
            3 if self.contains(rect) => self.square_of::<3>(x, y, colour),
            4 if self.contains(rect) => self.square_of::<4>(x, y, colour),
            _ => self.fill(rect, colour),
        }
    }

    fn square_of<const SIDE: usize>(&mut self, x: i32, y: i32, colour: u32) {
        for row in 0..SIDE {
            let start = (y as usize + row) * self.width as usize + x as usize;
            self.pixels[start..start + SIDE].fill(colour);
        }
    }

    /// Moves the picture down, or up. The rows that this uncovers keep what they had.
    pub fn shift_down(&mut self, down: i32) {
        let by = (down.abs() * self.width) as usize;
        let all = self.pixels.len();
        self.fine.iter_mut().for_each(|fine| fine.shift_down(down));
        match down {
            0 => {}
            1.. => self.pixels.copy_within(..all - by, by),
            _ => self.pixels.copy_within(by.., 0),
        }
    }
}
