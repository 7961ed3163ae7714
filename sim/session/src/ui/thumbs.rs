//! The measures of a page on a touch screen.
//!
//! A phone's browser leaves as little as 293 CSS pixels for the page's 224 rows, and much room at the sides. So a page
//! for thumbs has six rows of large controls, and is wider than the usual one.

use super::rect::{Rect, WHOLE_PAGE};

/// The smallest side of a control on a touch screen.
pub const THUMB: i32 = 32;
/// A control with its rim, which can be pressed too. That is 44 CSS pixels on a page 293 high.
pub const THUMB_REACH: i32 = THUMB + 2;
/// How many rows of controls fit under the heading.
pub(crate) const THUMB_ROWS: usize = 6;
/// How far a page for thumbs reaches beyond the usual one, on each side.
pub(super) const WING: i32 = 44;
/// The page on a touch screen. It has the usual one in its middle, so it begins left of zero.
pub const THUMB_PAGE: Rect = Rect { x: -WING, w: WHOLE_PAGE.w + 2 * WING, ..WHOLE_PAGE };

/// One of the rows under the heading, across the whole page.
pub(crate) const fn thumb_row(index: i32) -> Rect {
    Rect::new(THUMB_PAGE.x + 6, 19 + index * THUMB_REACH, THUMB_PAGE.w - 12, THUMB)
}

/// Joins neighbouring rows until there are no more than `most`. The shortest go first, from the bottom up. The last row
/// has the way back, so it stays as it is.
pub(super) fn folded<T>(mut rows: Vec<Vec<T>>, most: usize) -> Vec<Vec<T>> {
    while rows.len() > most
        && let Some(lower) = (1..rows.len() - 1).rev().min_by_key(|&lower| rows[lower - 1].len() + rows[lower].len())
    {
        let joining = rows.remove(lower);
        rows[lower - 1].extend(joining);
    }
    rows
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rows_that_have_no_room_share_one_and_keep_their_order() {
        let column = |count: i32| (1..=count).map(|number| vec![number]).collect::<Vec<_>>();
        assert_eq!(folded(column(4), 4), column(4));
        assert_eq!(folded(column(6), 4), [vec![1], vec![2, 3], vec![4, 5], vec![6]]);
        assert_eq!(folded(column(8), 4), [vec![1, 2, 3], vec![4, 5], vec![6, 7], vec![8]]);
    }
}
