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
    /// On the screen, which must hold all of it.
    pub place: Rect,
    /// So many screen pixels for so many of the picture's.
    pub ratio: (i32, i32),
    /// How many screen pixels of the scaled picture lie left of `place` and above it.
    pub scroll: (i32, i32),
    /// A part of `place` that is left alone.
    pub hole: Option<Rect>,
}

impl Viewport {
    pub fn filling(screen: &Surface, ratio: (i32, i32)) -> Viewport {
        Viewport { place: Rect::new(0, 0, screen.width, screen.height), ratio, scroll: (0, 0), hole: None }
    }

    /// As large as it fits in `room`, in the middle of that.
    pub fn fitting(picture: &Surface, room: Rect) -> Viewport {
        let is_wider = picture.width * room.h > picture.height * room.w;
        let ratio = if is_wider { (room.w, picture.width) } else { (room.h, picture.height) };
        let place = room.centred(picture.width * ratio.0 / ratio.1, picture.height * ratio.0 / ratio.1);
        Viewport { place, ratio, scroll: (0, 0), hole: None }
    }

    pub fn on_screen(&self, rect: Rect) -> Rect {
        let scaled = |length: i32| length * self.ratio.0 / self.ratio.1;
        let (x, y) = (self.place.x - self.scroll.0 + scaled(rect.x), self.place.y - self.scroll.1 + scaled(rect.y));
        Rect::new(x, y, scaled(rect.w), scaled(rect.h))
    }
}

/// The picture's pixel that a screen pixel begins in, and how much of it, out of 256, lies in the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Tap {
    index: u32,
    next: u32,
}

fn taps(count: i32, scroll: i32, (screen, picture): (i32, i32), length: i32) -> Vec<Tap> {
    let (screen, picture, last) = (i64::from(screen), i64::from(picture), i64::from(length) - 1);
    let tap = |at: i32| {
        let start = i64::from(at + scroll) * picture;
        let (index, overhang) = (start / screen, (start % screen + picture - screen).max(0));
        Tap { index: index.min(last) as u32, next: if index < last { (overhang * 256 / picture) as u32 } else { 0 } }
    };
    (0..count).map(tap).collect()
}

/// The screen pixels that take anything from some of the picture's.
fn touched(taps: &[Tap], by: Range<usize>) -> Range<usize> {
    let from = taps.partition_point(|tap| (tap.index as usize + usize::from(tap.next > 0)) < by.start);
    from..taps.partition_point(|tap| (tap.index as usize) < by.end)
}

/// WebAssembly's own comparison goes a byte at a time, which was a quarter of a frame's work.
fn is_same(one: &[u32], other: &[u32]) -> bool {
    if cfg!(target_family = "wasm") {
        let ((ones, one_rest), (others, other_rest)) = (one.as_chunks::<8>(), other.as_chunks::<8>());
        let difference = |a: &[u32], b: &[u32]| a.iter().zip(b).fold(0, |bits, (a, b)| bits | a ^ b);
        ones.iter().zip(others).all(|(a, b)| difference(a, b) == 0) && difference(one_rest, other_rest) == 0
    } else {
        one == other
    }
}

#[derive(Debug, Default)]
pub(crate) struct Layer {
    pub picture: Surface,
    /// The picture as the screen has it.
    shown: Vec<u32>,
    /// With the picture's size. None if the screen no longer has it.
    view: Option<(Viewport, (i32, i32))>,
    columns: Vec<Tap>,
    rows: Vec<Tap>,
    /// Two of the picture's rows, mixed.
    line: Vec<u32>,
}

impl Layer {
    /// Call it when something else has been painted where the layer was.
    pub fn invalidate(&mut self) {
        self.view = None;
    }

    /// Adds the parts of the screen that it has painted to `damage`.
    pub fn show(&mut self, screen: &mut Surface, view: Viewport, damage: &mut Vec<Rect>) {
        let size = (self.picture.width, self.picture.height);
        let changes = if self.view.replace((view, size)) == Some((view, size)) {
            self.take_changes()
        } else {
            self.shown.clone_from(&self.picture.pixels);
            self.columns = taps(view.place.w, view.scroll.0, view.ratio, size.0);
            self.rows = taps(view.place.h, view.scroll.1, view.ratio, size.1);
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

    /// Runs of changed cells, each as its columns and its changed rows.
    fn take_changes(&mut self) -> Vec<(Range<usize>, Range<usize>)> {
        let (width, height) = (self.picture.width as usize, self.picture.height as usize);
        let mut changes: Vec<(Range<usize>, Range<usize>)> = Vec::new();
        for top in (0..height).step_by(CELL.1) {
            let (rows, first_in_band) = (top..(top + CELL.1).min(height), changes.len());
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
                        (columns.end, *rows) = (right, rows.start.min(first)..rows.end.max(last + 1))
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
        let (width, stride) = (self.picture.width as usize, screen.width as usize);
        let used = columns[0].index as usize..(columns[columns.len() - 1].index as usize + 2).min(width);
        for (dy, tap) in rows.iter().enumerate() {
            let start = (part.y as usize + dy) * stride + part.x as usize;
            if dy > 0 && rows[dy - 1] == *tap {
                screen.pixels.copy_within(start - stride..start - stride + columns.len(), start);
                continue;
            }
            let row = |index: u32| &self.picture.pixels[index as usize * width..][used.clone()];
            let mut line = row(tap.index);
            if tap.next > 0 {
                self.line.clear();
                self.line.extend(line.iter().zip(row(tap.index + 1)).map(|(&a, &b)| colour::mix(a, b, tap.next)));
                line = &self.line;
            }
            for (pixel, tap) in screen.pixels[start..].iter_mut().zip(columns) {
                let at = tap.index as usize - used.start;
                *pixel = if tap.next == 0 { line[at] } else { colour::mix(line[at], line[at + 1], tap.next) };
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
