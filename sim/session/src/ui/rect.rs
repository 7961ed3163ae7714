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
