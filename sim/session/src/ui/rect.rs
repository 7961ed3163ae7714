//! Rectangles.

/// The smallest page that every screen is laid out for, in art pixels.
pub const WHOLE_PAGE: Rect = Rect::new(0, 0, 384, 224);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rect {
    pub x: i32,
    pub y: i32,
    pub w: i32,
    pub h: i32,
}

impl Rect {
    pub const fn new(x: i32, y: i32, w: i32, h: i32) -> Rect {
        Rect { x, y, w, h }
    }

    pub const fn inset(self, by: i32) -> Rect {
        Rect::new(self.x + by, self.y + by, self.w - 2 * by, self.h - 2 * by)
    }

    /// A rectangle of a size, in the middle of this one.
    pub const fn centred(self, w: i32, h: i32) -> Rect {
        Rect::new(self.x + (self.w - w) / 2, self.y + (self.h - h) / 2, w, h)
    }

    /// One of `count` equal columns, `gap` apart.
    pub const fn column(self, index: i32, count: i32, gap: i32) -> Rect {
        let (from, to) = ((self.w + gap) * index / count, (self.w + gap) * (index + 1) / count);
        Rect::new(self.x + from, self.y, to - from - gap, self.h)
    }

    pub const fn scaled(self, times: i32) -> Rect {
        Rect::new(self.x * times, self.y * times, self.w * times, self.h * times)
    }

    pub fn overlap(self, other: Rect) -> Option<Rect> {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        let both = Rect::new(x, y, self.right().min(other.right()) - x, self.bottom().min(other.bottom()) - y);
        (both.w > 0 && both.h > 0).then_some(both)
    }

    /// The smallest rectangle round both.
    pub fn union(self, other: Rect) -> Rect {
        let (x, y) = (self.x.min(other.x), self.y.min(other.y));
        Rect::new(x, y, self.right().max(other.right()) - x, self.bottom().max(other.bottom()) - y)
    }

    /// The parts of this rectangle that are outside `hole`, as up to four rectangles.
    pub fn around(self, hole: Rect) -> impl Iterator<Item = Rect> {
        let hole = self.overlap(hole).unwrap_or(Rect { w: 0, h: 0, ..self });
        let pieces = [
            Rect { h: hole.y - self.y, ..self },
            Rect::new(self.x, hole.y, hole.x - self.x, hole.h),
            Rect::new(hole.right(), hole.y, self.right() - hole.right(), hole.h),
            Rect::new(self.x, hole.bottom(), self.w, self.bottom() - hole.bottom()),
        ];
        pieces.into_iter().filter(|piece| piece.w > 0 && piece.h > 0)
    }

    pub const fn right(self) -> i32 {
        self.x + self.w
    }

    pub const fn bottom(self) -> i32 {
        self.y + self.h
    }

    pub const fn middle(self) -> i32 {
        self.x + self.w / 2
    }
}

pub(super) type Point = (i32, i32);
