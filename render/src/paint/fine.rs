//! Paints the details of glyphs, whose dots are smaller than an art pixel.
//!
//! A layer has too few pixels for them. So it keeps a list, and they are painted on the screen after the layer is
//! scaled, at the screen's own resolution. A picture with no such letters costs nothing more.

use powderkeg_session::ui::Detail;

use super::{OPAQUE, Painter, Rect, Surface, Viewport, colour};

/// Lengths here are in so many parts of a surface's pixel.
const PARTS: i32 = 32 * Detail::PARTS;

/// A detail with its place on a surface, and its colour.
#[derive(Clone, Debug)]
pub(super) struct Fine {
    rows: [u16; 16],
    at: (i32, i32),
    dot: (i32, i32),
    weight: (i32, i32),
    colour: u32,
    /// The pixels that it may touch.
    bounds: Rect,
    /// The parts of those that have been painted over since, or are out of view.
    hidden: Vec<Rect>,
}

impl Fine {
    /// `corner` is the glyph's, in the surface's pixels.
    pub fn new(detail: &Detail, corner: (i32, i32), scale: i32, colour: u32) -> Fine {
        let scaled = |(x, y): (i32, i32)| (x * scale * (PARTS / Detail::PARTS), y * scale * (PARTS / Detail::PARTS));
        let (x, y) = scaled(detail.at);
        let at = (corner.0 * PARTS + x, corner.1 * PARTS + y);
        Fine::placed(detail.rows(), at, scaled(detail.dot), scaled(detail.weight), colour)
    }

    fn placed(rows: [u16; 16], at: (i32, i32), dot: (i32, i32), weight: (i32, i32), colour: u32) -> Fine {
        let columns = (u16::BITS - rows.iter().fold(0, |all, row| all | row).leading_zeros()) as i32;
        let height = rows.iter().rposition(|&row| row != 0).map_or(0, |last| last as i32 + 1);
        let pixels = |length: i32| (length + PARTS - 1) / PARTS;
        // It starts on a whole pixel, which keeps its strokes sharp.
        let nearest = |length: i32| (length + PARTS / 2 - 1).div_euclid(PARTS);
        let (w, h) = (pixels(columns * dot.0 + weight.0), pixels(height * dot.1 + weight.1));
        let bounds = Rect::new(nearest(at.0), nearest(at.1), w, h);
        Fine { rows, at, dot, weight, colour, bounds, hidden: Vec::new() }
    }

    pub fn cover(&mut self, place: Rect) {
        if self.bounds.overlap(place).is_some() {
            self.hidden.push(place);
        }
    }

    pub fn tint(&mut self, place: Rect, colour: u32, opacity: u32) {
        if self.bounds.centred(1, 1).overlap(place).is_some() {
            self.colour = colour::mix(self.colour, colour, opacity);
        }
    }

    pub fn shift_down(&mut self, down: i32) {
        self.at.1 += down * PARTS;
        self.bounds.y += down;
    }

    /// This detail, moved and scaled to where its picture is shown.
    fn through(self, view: Viewport) -> Fine {
        let scaled = |length: i32| (i64::from(length) * i64::from(view.ratio.0) / i64::from(view.ratio.1)) as i32;
        let both = |(x, y): (i32, i32)| (scaled(x), scaled(y));
        let (corner, (x, y)) = (view.on_screen(Rect::new(0, 0, 0, 0)), both(self.at));
        let at = (corner.x * PARTS + x, corner.y * PARTS + y);
        let mut shown = Fine::placed(self.rows, at, both(self.dot), both(self.weight), self.colour);
        let hidden = self.hidden.iter().map(|&it| view.on_screen(it)).chain(view.hole);
        hidden.chain(shown.bounds.around(view.place)).for_each(|part| shown.cover(part));
        shown
    }

    /// The top, the bottom and the dots of each band. Weight makes a row reach into the top of the next.
    fn bands(&self) -> impl Iterator<Item = (i32, i32, u32)> {
        let row = |index: i32| self.rows.get(index as usize).map_or(0, |&row| u32::from(row));
        (0..=16).flat_map(move |index| {
            let (top, middle) = (index * self.dot.1, index * self.dot.1 + self.weight.1);
            [(top, middle, row(index) | row(index - 1)), (middle, top + self.dot.1, row(index))]
        })
    }

    /// Gives each pixel as much of the colour as the strokes cover of it.
    fn paint(&self, surface: &mut Surface, seen: Rect) {
        let shared = |pixel: i32, from: i32, to: i32| (to.min((pixel + 1) * PARTS) - from.max(pixel * PARTS)).max(0);
        let bands: Vec<_> = self.bands().filter(|&(top, bottom, dots)| top < bottom && dots != 0).collect();
        let mut areas = vec![0; self.bounds.w as usize];
        for (y, pixels) in (seen.y..).zip(surface.rows_in(seen)) {
            areas.fill(0);
            for (top, bottom, mut dots) in bands.iter().copied() {
                let height = shared(y - self.bounds.y, top, bottom);
                while height > 0 && dots != 0 {
                    let first = dots.trailing_zeros();
                    let end = first + (dots >> first).trailing_ones();
                    dots &= u32::MAX << end;
                    let (from, to) = (first as i32 * self.dot.0, end as i32 * self.dot.0 + self.weight.0);
                    for x in from / PARTS..(to + PARTS - 1) / PARTS {
                        areas[x as usize] += shared(x, from, to) * height;
                    }
                }
            }
            for ((x, pixel), &area) in (seen.x..).zip(pixels).zip(&areas[(seen.x - self.bounds.x) as usize..]) {
                if area > 0 && !self.hidden.iter().any(|part| part.overlap(Rect::new(x, y, 1, 1)).is_some()) {
                    *pixel = colour::mix(*pixel, self.colour, area as u32 * OPAQUE / PARTS.pow(2) as u32);
                }
            }
        }
    }
}

impl Painter<'_> {
    /// Paints a detail on the screen, or keeps it with any other surface until that is shown.
    pub(super) fn fine(&mut self, fine: Fine) {
        match (&mut self.damage, fine.bounds.overlap(self.surface.bounds())) {
            (Some(damage), Some(seen)) => {
                damage.add(seen);
                fine.paint(self.surface, seen);
            }
            (Some(_), None) => {}
            (None, _) => self.surface.fine.push(fine),
        }
    }

    /// Paints the details of a picture that has just been shown on this painter's surface.
    pub fn show_fine(&mut self, picture: &mut Surface, view: Viewport) {
        picture.fine.drain(..).for_each(|fine| self.fine(fine.through(view)));
    }
}

#[cfg(test)]
mod tests {
    use crate::Canvas;
    use crate::paint::{Painter, Pen, Rect, Viewport, colour};

    const PAGE: Rect = Rect::new(0, 0, 60, 20);

    fn name(painter: &mut Painter<'_>) {
        painter.text("김민준", 4, 4, Pen::plain(colour::WHITE));
    }

    /// Paints on the flat layer, and shows it at twice its size.
    fn shown(canvas: &mut Canvas, paint: impl Fn(&mut Painter<'_>)) -> Vec<u32> {
        canvas.resize(2 * PAGE.w as usize, 2 * PAGE.h as usize);
        canvas.begin(&Default::default());
        canvas.flat.picture.resize(PAGE.w, PAGE.h);
        let mut painter = canvas.flat(1, (0, 0));
        painter.fill(PAGE, colour::PANEL);
        paint(&mut painter);
        canvas.show_flat(Viewport::filling(&canvas.screen, (2, 1)));
        canvas.pixels().to_vec()
    }

    fn count(pixels: &[u32], tone: u32) -> usize {
        pixels.iter().filter(|&&pixel| pixel == tone).count()
    }

    #[test]
    fn a_letter_on_a_layer_keeps_every_dot_on_the_screen() {
        let mut dots = 0;
        let pen = Pen::plain(colour::WHITE);
        pen.font.spell("김민준", |_, details| dots += details[0].rows().map(u16::count_ones).iter().sum::<u32>());
        assert!(dots > 100);
        assert_eq!(count(&shown(&mut Canvas::default(), name), colour::WHITE), dots as usize);
    }

    #[test]
    fn what_is_painted_later_covers_or_dims_a_letter() {
        let canvas = &mut Canvas::default();
        let whole = count(&shown(canvas, name), colour::WHITE);
        let dimmed = shown(canvas, |painter| _ = (name(painter), painter.tint(PAGE, colour::INK, 130)));
        assert_eq!(count(&dimmed, colour::mix(colour::WHITE, colour::INK, 130)), whole);
        let left = Rect { w: 15, ..PAGE };
        let covered = shown(canvas, |painter| _ = (name(painter), painter.fill(left, colour::GOLD)));
        assert_eq!(count(&covered, colour::GOLD), (4 * left.w * left.h) as usize);
        assert!(count(&covered, colour::WHITE) > 0);
    }

    #[test]
    fn a_letter_that_has_gone_leaves_nothing_behind() {
        let canvas = &mut Canvas::default();
        shown(canvas, name);
        assert!(shown(canvas, |_| ()).iter().all(|&pixel| pixel == colour::PANEL));
    }
}
