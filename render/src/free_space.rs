//! Finds a place for a banner, a caption or a tag where it hides nothing that matters.

use powderkeg_sim::sorting::OrderBy;

use crate::paint::Rect;

/// How bad it is to cover something.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Importance {
    /// It is covered only if the nearest clear place is far away: a bomb, a monster or a crown that nobody holds.
    Minor,
    /// It is covered only if there is no clear place at all: a player, a tag, the HUD or another overlay.
    Vital,
}

/// A picture's bounds, and the parts of it that must stay in view.
#[derive(Debug)]
pub(crate) struct FreeSpace {
    bounds: Rect,
    taken: Vec<(Rect, Importance)>,
}

impl FreeSpace {
    pub fn new(bounds: Rect, taken: impl IntoIterator<Item = (Rect, Importance)>) -> FreeSpace {
        FreeSpace { bounds, taken: taken.into_iter().collect() }
    }

    /// Keeps later overlays off a place.
    pub fn take(&mut self, place: Rect) {
        self.taken.push((place, Importance::Vital));
    }

    /// Whether a place is inside the bounds and covers nothing vital.
    pub fn is_clear(&self, place: Rect) -> bool {
        let is_covered =
            |&(rect, importance): &(Rect, Importance)| importance == Importance::Vital && rect.overlap(place).is_some();
        self.bounds.overlap(place) == Some(place) && !self.taken.iter().any(is_covered)
    }

    /// The clear place that is nearest to `wish`, and as large. If there is none, it is the one that hides the least.
    pub fn nearest(&self, wish: Rect) -> Rect {
        let bounds = self.bounds;
        // The best place is the wish itself, or else it touches the bounds or something that it has had to avoid.
        let stops = |wish: i32, length: i32, (from, to): (i32, i32), spans: Vec<(i32, i32)>| {
            let beside = spans.into_iter().flat_map(|(start, end)| [start - length, end]);
            let mut stops: Vec<i32> = beside.chain([wish]).map(|at| at.min(to - length).max(from)).collect();
            stops.order_by(|&at| ((at - wish).abs(), at));
            stops.dedup();
            stops
        };
        let spans = self.taken.iter().map(|(rect, _)| (rect.y, rect.bottom())).collect();
        let mut best = (i64::MAX, wish);
        for y in stops(wish.y, wish.h, (bounds.y, bounds.bottom()), spans) {
            let in_row: Vec<(Rect, Importance)> =
                self.taken.iter().copied().filter(|(rect, _)| rect.y < y + wish.h && rect.bottom() > y).collect();
            let spans = in_row.iter().map(|(rect, _)| (rect.x, rect.right())).collect();
            for x in stops(wish.x, wish.w, (bounds.x, bounds.right()), spans) {
                let distance = i64::from(x - wish.x).pow(2) + i64::from(y - wish.y).pow(2);
                if distance >= best.0 {
                    break;
                }
                let place = Rect { x, y, ..wish };
                let cost = distance + in_row.iter().map(|&thing| self.cost_of_covering(thing, place)).sum::<i64>();
                if cost < best.0 {
                    best = (cost, place);
                }
            }
        }
        best.1
    }

    /// The cost of covering something: the square of the distance that an overlay should move to avoid it.
    fn cost_of_covering(&self, (rect, importance): (Rect, Importance), place: Rect) -> i64 {
        let Some(hidden) = rect.overlap(place) else { return 0 };
        let Rect { w, h, .. } = self.bounds;
        match importance {
            Importance::Minor => i64::from(w.min(h) / 2).pow(2),
            Importance::Vital => i64::from(hidden.w * hidden.h) * 64 * i64::from(w + h).pow(2),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const BOUNDS: Rect = Rect::new(0, 0, 100, 100);
    const WISH: Rect = Rect::new(30, 40, 40, 20);

    #[test]
    fn an_overlay_moves_no_further_than_it_must() {
        assert_eq!(FreeSpace::new(BOUNDS, []).nearest(WISH), WISH);
        assert_eq!(FreeSpace::new(BOUNDS, []).nearest(Rect { x: 90, ..WISH }), Rect { x: 60, ..WISH });
        let player = (Rect::new(45, 55, 10, 10), Importance::Vital);
        assert_eq!(FreeSpace::new(BOUNDS, [player]).nearest(WISH), Rect { y: 35, ..WISH });
    }

    #[test]
    fn with_no_clear_place_it_covers_a_monster_sooner_than_a_player() {
        let taken = [(Rect { h: 70, ..BOUNDS }, Importance::Vital), (Rect::new(0, 70, 100, 30), Importance::Minor)];
        assert_eq!(FreeSpace::new(BOUNDS, taken).nearest(WISH), Rect { y: 70, ..WISH });
    }
}
