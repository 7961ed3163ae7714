//! The parts of a picture that have been painted, as a few rectangles.

use super::Rect;

/// Two rectangles are joined if that takes in at most this many other pixels, which cost less than one more rectangle.
const SLACK: i32 = 2048;

#[derive(Clone, Debug, Default)]
pub(crate) struct Damage {
    /// They may overlap, and none is empty.
    pub rects: Vec<Rect>,
}

impl Damage {
    /// `rect` must not be empty.
    pub fn add(&mut self, mut rect: Rect) {
        if self.covers(rect) {
            return;
        }
        let area = |rect: Rect| rect.w * rect.h;
        while let Some(near) = self.rects.iter().position(|&it| area(it.union(rect)) <= area(it) + area(rect) + SLACK) {
            rect = rect.union(self.rects.swap_remove(near));
        }
        self.rects.push(rect);
    }

    /// Whether one of its rectangles has all of `rect`.
    pub fn covers(&self, rect: Rect) -> bool {
        self.rects.iter().any(|&it| it.union(rect) == it)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn neighbours_are_joined_and_far_parts_stay_apart() {
        let mut damage = Damage::default();
        for (x, y) in [(0, 0), (0, 400), (200, 0), (100, 0), (50, 0)] {
            damage.add(Rect::new(x, y, 100, 50));
        }
        assert_eq!(damage.rects, [Rect::new(0, 400, 100, 50), Rect::new(0, 0, 300, 50)]);
    }
}
