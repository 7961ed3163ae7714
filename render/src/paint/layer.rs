//! A small picture that is shown on the screen at any scale. Only what has changed since the last frame is scaled again.
//!
//! At a scale that is no whole number, a screen pixel that straddles two of the picture's gets some of each. So every art
//! pixel looks equally wide, and its edge is never more than one screen pixel soft.

use std::ops::Range;

use super::colour::{Blend, Spread};
use super::{Damage, Rect, Surface};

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
        Viewport { place: screen.bounds(), ratio, scroll: (0, 0), hole: None }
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

    /// A picture in up to four parts, without the pixels that lie deep in the hole and are never shown.
    pub fn outside_hole(&self, picture: &Surface) -> impl Iterator<Item = Rect> + use<> {
        let hidden = self.hole.map_or(Rect::new(0, 0, 0, 0), |hole| {
            let scroll = (self.scroll.0 + hole.x - self.place.x, self.scroll.1 + hole.y - self.place.y);
            Viewport { place: hole, scroll, ..*self }.in_picture().inset(1)
        });
        picture.bounds().around(hidden)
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

/// Compares two rows of a cell. WebAssembly's `==` goes a byte at a time, and would take a quarter of a frame's work.
#[inline(always)]
fn is_same(one: &[u32; CELL.0], other: &[u32; CELL.0]) -> bool {
    if cfg!(target_family = "wasm") {
        let pair = |row: &[u32; CELL.0], at: usize| u64::from(row[at]) | u64::from(row[at + 1]) << 32;
        // It is written out, since a build for size unrolls no loop.
        macro_rules! difference {
            ($($at:literal)*) => { $(pair(one, $at) ^ pair(other, $at))|* };
        }
        difference!(0 2 4 6 8 10 12 14) == 0
    } else {
        one == other
    }
}

/// Fills `line` with the gradient from each colour to the next.
#[inline]
fn join(line: &mut [Blend], colours: impl DoubleEndedIterator<Item = Spread> + ExactSizeIterator) {
    let mut next = Spread::default();
    for (blend, colour) in line.iter_mut().zip(colours).rev() {
        *blend = colour.towards(std::mem::replace(&mut next, colour));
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
    /// The parts of the screen in which something has been painted over the layer since it was last shown.
    covered: Damage,
    /// A scratch buffer for the mix of two of the picture's rows: the gradient from each pixel to the next.
    line: Vec<Blend>,
}

impl Layer {
    /// Call it when something else has been painted where the layer was.
    pub fn invalidate(&mut self) {
        self.view = None;
    }

    /// Call it when something else has been painted over parts of the screen.
    pub fn uncover(&mut self, covered: &Damage) {
        self.covered.clone_from(covered);
    }

    /// Where it is on the screen, unless it has been invalidated.
    pub fn place(&self) -> Option<Rect> {
        self.view.map(|(view, _)| view.place)
    }

    /// Scales the picture's changed parts onto the screen, and adds their rectangles to `damage`.
    pub fn show(&mut self, screen: &mut Surface, view: Viewport, damage: &mut Damage) {
        let size = (self.picture.width, self.picture.height);
        let mut changes = Vec::new();
        if self.view.replace((view, size)) == Some((view, size)) {
            view.outside_hole(&self.picture).for_each(|part| self.take_changes(part, &mut changes));
        } else {
            self.covered.rects.clear();
            self.shown.clone_from(&self.picture.pixels);
            self.columns = sources(view.place.w, view.scroll.0, view.ratio, size.0);
            self.rows = sources(view.place.h, view.scroll.1, view.ratio, size.1);
            changes.push(self.picture.bounds());
        }
        let covered = std::mem::take(&mut self.covered);
        let mut stale: Vec<Rect> = covered.rects.iter().filter_map(|rect| rect.overlap(view.place)).collect();
        for change in changes {
            let columns = touched(&self.columns, change.x as usize..change.right() as usize);
            let rows = touched(&self.rows, change.y as usize..change.bottom() as usize);
            let (x, y) = (view.place.x + columns.start as i32, view.place.y + rows.start as i32);
            let changed = Rect::new(x, y, columns.len() as i32, rows.len() as i32);
            stale.extend(Some(changed).filter(|&it| !covered.covers(it)));
        }
        for part in stale.into_iter().flat_map(|it| it.around(view.hole.unwrap_or(Rect { w: 0, h: 0, ..it }))) {
            self.scale(screen, view.place, part);
            damage.add(part);
        }
    }

    /// Finds the runs of changed cells in a part of the picture, and brings `shown` up to date there.
    fn take_changes(&mut self, part: Rect, changes: &mut Vec<Rect>) {
        let width = self.picture.width as usize;
        // For each cell of a band, a bit for each of its rows that has changed.
        let mut cells = vec![0_u32; (part.w as usize).div_ceil(CELL.0)];
        for top in (part.y..part.bottom()).step_by(CELL.1) {
            for dy in 0..(part.bottom() - top).min(CELL.1 as i32) {
                let start = (top + dy) as usize * width + part.x as usize;
                let (now, now_rest) = self.picture.pixels[start..][..part.w as usize].as_chunks();
                let (before, before_rest) = self.shown[start..][..part.w as usize].as_chunks_mut();
                for ((now, before), rows) in now.iter().zip(before).zip(&mut cells) {
                    if !is_same(now, before) {
                        *before = *now;
                        *rows |= 1 << dy;
                    }
                }
                if now_rest.iter().zip(&*before_rest).any(|(now, before)| now != before) {
                    before_rest.copy_from_slice(now_rest);
                    cells[now.len()] |= 1 << dy;
                }
            }
            let mut x = part.x;
            for run in cells.chunk_by(|one, next| (*one == 0) == (*next == 0)) {
                let (rows, w) = (run.iter().fold(0, |all, rows| all | rows), (run.len() * CELL.0) as i32);
                if rows != 0 {
                    let (first, last) = (rows.trailing_zeros() as i32, rows.ilog2() as i32);
                    changes.push(Rect::new(x, top + first, w.min(part.right() - x), last + 1 - first));
                }
                x += w;
            }
            cells.fill(0);
        }
    }

    fn scale(&mut self, screen: &mut Surface, place: Rect, part: Rect) {
        let columns = &self.columns[(part.x - place.x) as usize..][..part.w as usize];
        let rows = &self.rows[(part.y - place.y) as usize..][..part.h as usize];
        let width = self.picture.width as usize;
        let stride = screen.width as usize;
        let used = columns[0].index as usize..(columns[columns.len() - 1].index as usize + 2).min(width);
        let is_whole = columns.iter().all(|source| source.next == 0);
        self.line.resize(width, Default::default());
        for (dy, source) in rows.iter().enumerate() {
            let start = (part.y as usize + dy) * stride + part.x as usize;
            if dy > 0 && rows[dy - 1] == *source {
                screen.pixels.copy_within(start - stride..start - stride + columns.len(), start);
                continue;
            }
            let row = |index: u32| &self.picture.pixels[index as usize * width..][..width];
            let (above, below) = (row(source.index), row(source.index + u32::from(source.next > 0)));
            let pixels = screen.pixels[start..].iter_mut().zip(columns);
            if is_whole && source.next == 0 {
                pixels.for_each(|(pixel, column)| *pixel = above[column.index as usize]);
                continue;
            }
            let (line, above) = (&mut self.line[used.clone()], above[used.clone()].iter().map(|&it| Spread::of(it)));
            if source.next == 0 {
                join(line, above);
            } else {
                let pairs = above.zip(&below[used.clone()]);
                join(line, pairs.map(|(above, &below)| above.towards(Spread::of(below)).at(source.next)));
            }
            let line = &self.line[..];
            for (pixel, column) in pixels {
                *pixel = line[column.index as usize].at(column.next).colour();
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shown(pixels: &[u32], ratio: (i32, i32), width: i32) -> Vec<u32> {
        let (mut layer, mut screen) = (Layer::default(), Surface::default());
        layer.picture =
            Surface { pixels: pixels.to_vec(), width: pixels.len() as i32, height: 1, ..Surface::default() };
        screen.resize(width, 1);
        let view = Viewport::filling(&screen, ratio);
        layer.show(&mut screen, view, &mut Damage::default());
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
