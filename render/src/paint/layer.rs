//! A small picture that is shown on the screen at any scale. Only what has changed since the last frame is scaled again.
//!
//! At a scale that is no whole number, a screen pixel that straddles two of the picture's gets some of each. So every art
//! pixel looks equally wide, and its edge is never more than one screen pixel soft.

use std::ops::Range;

use super::{Rect, Surface, colour};

/// The picture is compared in cells of this many pixels.
const CELL: (usize, usize) = (16, 8);

/// Where and how large a picture is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Viewport {
    /// The rectangle that the picture fills. It must lie wholly inside the screen.
    pub place: Rect,
    /// The scale, as a fraction: screen pixels over picture pixels.
    pub ratio: (i32, i32),
    /// How many screen pixels of the scaled picture lie left of `place` and above it.
    pub scroll: (i32, i32),
    /// A part of `place` that is not painted, because another layer goes there.
    pub hole: Option<Rect>,
}

impl Viewport {
    pub fn filling(screen: &Surface, ratio: (i32, i32)) -> Viewport {
        Viewport { place: Rect::new(0, 0, screen.width, screen.height), ratio, scroll: (0, 0), hole: None }
    }

    /// Centres a picture in `room`, as large as it fits.
    pub fn fitting(picture: &Surface, room: Rect) -> Viewport {
        let is_wider = picture.width * room.h > picture.height * room.w;
        let ratio = if is_wider { (room.w, picture.width) } else { (room.h, picture.height) };
        let place = room.centred(picture.width * ratio.0 / ratio.1, picture.height * ratio.0 / ratio.1);
        Viewport { place, ratio, scroll: (0, 0), hole: None }
    }

    /// The part of the picture that is shown.
    pub fn in_picture(&self) -> Rect {
        let unscaled = |length: i32| length * self.ratio.1 / self.ratio.0;
        Rect::new(unscaled(self.scroll.0), unscaled(self.scroll.1), unscaled(self.place.w), unscaled(self.place.h))
    }

    pub fn on_screen(&self, rect: Rect) -> Rect {
        let scaled = |length: i32| length * self.ratio.0 / self.ratio.1;
        let (x, y) = (self.place.x - self.scroll.0 + scaled(rect.x), self.place.y - self.scroll.1 + scaled(rect.y));
        Rect::new(x, y, scaled(rect.w), scaled(rect.h))
    }
}

/// Where a screen column or row takes its colour from: the picture's pixel at `index`, mixed with `next` 256ths of the
/// pixel after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Source {
    index: u32,
    next: u32,
}

fn sources(count: i32, scroll: i32, (screen, picture): (i32, i32), length: i32) -> Vec<Source> {
    let (screen, picture, last) = (i64::from(screen), i64::from(picture), i64::from(length) - 1);
    let source = |at: i32| {
        let start = i64::from(at + scroll) * picture;
        let (index, overhang) = (start / screen, (start % screen + picture - screen).max(0));
        Source { index: index.min(last) as u32, next: if index < last { (overhang * 256 / picture) as u32 } else { 0 } }
    };
    (0..count).map(source).collect()
}

/// The screen columns or rows whose colour depends on the picture's in the range `by`.
fn touched(sources: &[Source], by: Range<usize>) -> Range<usize> {
    let from = sources.partition_point(|source| (source.index as usize + usize::from(source.next > 0)) < by.start);
    from..sources.partition_point(|source| (source.index as usize) < by.end)
}

/// Compares two runs of pixels. WebAssembly's `==` on slices goes a byte at a time, and would take a quarter of a
/// frame's work.
fn is_same(one: &[u32], other: &[u32]) -> bool {
    if cfg!(target_family = "wasm") {
        let ((ones, one_rest), (others, other_rest)) = (one.as_chunks::<8>(), other.as_chunks::<8>());
        let difference = |a: &[u32], b: &[u32]| a.iter().zip(b).fold(0, |bits, (a, b)| bits | a ^ b);
        ones.iter().zip(others).all(|(a, b)| difference(a, b) == 0) && difference(one_rest, other_rest) == 0
    } else {
        one == other
    }
}

/// Paint on `picture`, then call [`Layer::show`] to put it on the screen.
#[derive(Debug, Default)]
pub(crate) struct Layer {
    pub picture: Surface,
    /// A copy of the picture as it was last shown, to find what has changed.
    shown: Vec<u32>,
    /// The viewport and the picture's size when it was last shown. None if it must be shown again in full.
    view: Option<(Viewport, (i32, i32))>,
    columns: Vec<Source>,
    rows: Vec<Source>,
    /// A scratch buffer for the mix of two of the picture's rows.
    line: Vec<u32>,
}

impl Layer {
    /// Call it when something else has been painted where the layer was.
    pub fn invalidate(&mut self) {
        self.view = None;
    }

    /// Where it is on the screen, unless it has been invalidated.
    pub fn place(&self) -> Option<Rect> {
        self.view.map(|(view, _)| view.place)
    }

    /// Scales the picture's changed parts onto the screen, and adds their rectangles to `damage`.
    pub fn show(&mut self, screen: &mut Surface, view: Viewport, damage: &mut Vec<Rect>) {
        let size = (self.picture.width, self.picture.height);
        let changes = if self.view.replace((view, size)) == Some((view, size)) {
            self.take_changes()
        } else {
            self.shown.clone_from(&self.picture.pixels);
            self.columns = sources(view.place.w, view.scroll.0, view.ratio, size.0);
            self.rows = sources(view.place.h, view.scroll.1, view.ratio, size.1);
            vec![(0..size.0 as usize, 0..size.1 as usize)]
        };
        for (columns, rows) in changes {
            let (columns, rows) = (touched(&self.columns, columns), touched(&self.rows, rows));
            let (x, y) = (view.place.x + columns.start as i32, view.place.y + rows.start as i32);
            let changed = Rect::new(x, y, columns.len() as i32, rows.len() as i32);
            for part in changed.around(view.hole.unwrap_or(Rect { w: 0, h: 0, ..changed })) {
                self.scale(screen, view.place, part);
                damage.push(part);
            }
        }
    }

    /// Finds the runs of changed cells, each as a range of columns and of rows, and brings `shown` up to date.
    fn take_changes(&mut self) -> Vec<(Range<usize>, Range<usize>)> {
        let (width, height) = (self.picture.width as usize, self.picture.height as usize);
        let mut changes: Vec<(Range<usize>, Range<usize>)> = Vec::new();
        for top in (0..height).step_by(CELL.1) {
            let rows = top..(top + CELL.1).min(height);
            let first_in_band = changes.len();
            let (now, before) = (&self.picture.pixels, &mut self.shown);
            let band = rows.start * width..rows.end * width;
            if is_same(&now[band.clone()], &before[band.clone()]) {
                continue;
            }
            for left in (0..width).step_by(CELL.0) {
                let right = (left + CELL.0).min(width);
                let differs = |y: &usize| !is_same(&now[y * width..][left..right], &before[y * width..][left..right]);
                let Some(first) = rows.clone().find(differs) else { continue };
                let last = rows.clone().rfind(differs).unwrap_or(first);
                match changes[first_in_band..].last_mut() {
                    Some((columns, rows)) if columns.end == left => {
                        columns.end = right;
                        *rows = rows.start.min(first)..rows.end.max(last + 1);
                    }
                    _ => changes.push((left..right, first..last + 1)),
                }
            }
            before[band.clone()].copy_from_slice(&now[band]);
        }
        changes
    }

    fn scale(&mut self, screen: &mut Surface, place: Rect, part: Rect) {
        let columns = &self.columns[(part.x - place.x) as usize..][..part.w as usize];
        let rows = &self.rows[(part.y - place.y) as usize..][..part.h as usize];
        let width = self.picture.width as usize;
        let stride = screen.width as usize;
        let used = columns[0].index as usize..(columns[columns.len() - 1].index as usize + 2).min(width);
        for (dy, source) in rows.iter().enumerate() {
            let start = (part.y as usize + dy) * stride + part.x as usize;
            if dy > 0 && rows[dy - 1] == *source {
                screen.pixels.copy_within(start - stride..start - stride + columns.len(), start);
                continue;
            }
            let row = |index: u32| &self.picture.pixels[index as usize * width..][used.clone()];
            let mut line = row(source.index);
            if source.next > 0 {
                self.line.clear();
                self.line.extend(line.iter().zip(row(source.index + 1)).map(|(&a, &b)| colour::mix(a, b, source.next)));
                line = &self.line;
            }
            for (pixel, source) in screen.pixels[start..].iter_mut().zip(columns) {
                let at = source.index as usize - used.start;
                *pixel = if source.next == 0 { line[at] } else { colour::mix(line[at], line[at + 1], source.next) };
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shown(pixels: &[u32], ratio: (i32, i32), width: i32) -> Vec<u32> {
        let (mut layer, mut screen) = (Layer::default(), Surface::default());
        layer.picture = Surface { pixels: pixels.to_vec(), width: pixels.len() as i32, height: 1 };
        screen.resize(width, 1);
        let view = Viewport::filling(&screen, ratio);
        layer.show(&mut screen, view, &mut Vec::new());
        screen.pixels
    }

    #[test]
    fn a_whole_scale_mixes_nothing() {
        assert_eq!(shown(&[0, 200], (3, 1), 6), [0, 0, 0, 200, 200, 200]);
    }

    #[test]
    fn at_any_other_scale_every_pixel_gets_the_same_amount_of_light() {
        assert_eq!(shown(&[0, 200, 0, 200], (5, 2), 10), [0, 0, 100, 200, 200, 0, 0, 100, 200, 200]);
    }
}
