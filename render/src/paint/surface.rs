//! A grid of pixels, and scaling one onto another.

use super::{Rect, colour};

#[derive(Debug, Default)]
pub(crate) struct Surface {
    pub pixels: Vec<u32>,
    pub width: i32,
    pub height: i32,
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

    pub fn holds(&self, rect: Rect) -> bool {
        rect.x >= 0 && rect.y >= 0 && rect.right() <= self.width && rect.bottom() <= self.height
    }

    /// One art pixel, `side` pixels wide.
    #[inline]
    pub fn square(&mut self, x: i32, y: i32, side: i32, colour: u32) {
        let rect = Rect::new(x, y, side, side);
        match side {
            2 if self.holds(rect) => self.square_of::<2>(x, y, colour),
            3 if self.holds(rect) => self.square_of::<3>(x, y, colour),
            4 if self.holds(rect) => self.square_of::<4>(x, y, colour),
            _ => self.rows_in(rect).for_each(|row| row.fill(colour)),
        }
    }

    fn square_of<const SIDE: usize>(&mut self, x: i32, y: i32, colour: u32) {
        for row in 0..SIDE {
            let start = (y as usize + row) * self.width as usize + x as usize;
            self.pixels[start..start + SIDE].fill(colour);
        }
    }

    /// Fills all of `rect` but a hole in it.
    pub fn fill_around(&mut self, rect: Rect, hole: Rect, colour: u32) {
        for part in [
            Rect { h: hole.y - rect.y, ..rect },
            Rect::new(rect.x, hole.y, hole.x - rect.x, hole.h),
            Rect::new(hole.right(), hole.y, rect.right() - hole.right(), hole.h),
            Rect::new(rect.x, hole.bottom(), rect.w, rect.bottom() - hole.bottom()),
        ] {
            self.rows_in(part).for_each(|row| row.fill(colour));
        }
    }

    /// Moves the picture down, or up. The rows that this uncovers keep what they had.
    pub fn jolt(&mut self, down: i32) {
        let (by, all) = ((down.abs() * self.width) as usize, self.pixels.len());
        match down {
            0 => {}
            1.. => self.pixels.copy_within(..all - by, by),
            _ => self.pixels.copy_within(by.., 0),
        }
    }

    /// Shows all of `source`, centred in `room`, at the largest whole scale up to `most_zoom`; one too large for that
    /// is shrunk by a whole number. Returns where it went.
    pub fn show(&mut self, source: &Surface, room: Rect, most_zoom: i32) -> Rect {
        let (x, y) = (room.x.clamp(0, self.width - 1), room.y.clamp(0, self.height - 1));
        let room = Rect::new(x, y, room.w.clamp(1, self.width - x), room.h.clamp(1, self.height - y));
        let zoom = (room.w / source.width).min(room.h / source.height).min(most_zoom);
        if zoom > 0 {
            let place = room.centred(source.width * zoom, source.height * zoom);
            self.enlarge(source, place, zoom as usize);
            place
        } else {
            let shrink = ((source.width - 1) / room.w).max((source.height - 1) / room.h) + 1;
            let place = room.centred(source.width / shrink, source.height / shrink);
            self.reduce(source, place, shrink as usize);
            place
        }
    }

    /// Fills as much of `room` as the source's shape allows, at any scale. For previews, which need not be crisp.
    pub fn stretch(&mut self, source: &Surface, room: Rect) {
        let per_mille = (room.w * 1000 / source.width).min(room.h * 1000 / source.height).max(1);
        let place = room.centred(source.width * per_mille / 1000, source.height * per_mille / 1000);
        for (y, row) in (0..).zip(self.rows_in(place)) {
            let from = &source.pixels[(y * 1000 / per_mille * source.width) as usize..];
            (0..).zip(row).for_each(|(x, pixel)| *pixel = from[(x * 1000 / per_mille) as usize]);
        }
    }

    fn enlarge(&mut self, source: &Surface, place: Rect, zoom: usize) {
        let (stride, width) = (self.width as usize, place.w as usize);
        for (y, row) in source.pixels.chunks(source.width as usize).enumerate() {
            let start = (place.y as usize + y * zoom) * stride + place.x as usize;
            let line = &mut self.pixels[start..start + width];
            match zoom {
                1 => line.copy_from_slice(row),
                2 => widen::<2>(line, row),
                3 => widen::<3>(line, row),
                4 => widen::<4>(line, row),
                _ => line.chunks_exact_mut(zoom).zip(row).for_each(|(run, &pixel)| run.fill(pixel)),
            }
            for copy in 1..zoom {
                self.pixels.copy_within(start..start + width, start + copy * stride);
            }
        }
    }

    /// Averages two diagonal pixels of each square, which keeps thin outlines from vanishing.
    fn reduce(&mut self, source: &Surface, place: Rect, shrink: usize) {
        let stride = source.width as usize;
        for (y, row) in self.rows_in(place).enumerate() {
            let upper = &source.pixels[y * shrink * stride..][..stride];
            let lower = &source.pixels[(y * shrink + shrink / 2) * stride..][..stride];
            for ((pixel, upper), lower) in
                row.iter_mut().zip(upper.chunks_exact(shrink)).zip(lower.chunks_exact(shrink))
            {
                *pixel = colour::mix(upper[0], lower[shrink / 2], 128);
            }
        }
    }
}

/// With the zoom known, the compiler writes several pixels at once.
fn widen<const ZOOM: usize>(line: &mut [u32], row: &[u32]) {
    line.as_chunks_mut::<ZOOM>().0.iter_mut().zip(row).for_each(|(run, &pixel)| *run = [pixel; ZOOM]);
}
