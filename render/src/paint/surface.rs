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
            for (run, &pixel) in self.pixels[start..start + width].chunks_exact_mut(zoom).zip(row) {
                run.fill(pixel);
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
            for (x, pixel) in row.iter_mut().enumerate() {
                let at = (y * stride + x) * shrink;
                *pixel = colour::mix(source.pixels[at], source.pixels[at + (stride + 1) * (shrink / 2)], 128);
            }
        }
    }
}
