//! The right and the wrong ways to play each lesson.

use powderkeg_sim::Direction::Right;

use super::learner::Move::{self, Bomb, Hide, Item, Push, ToMark, Until, Walk};

/// A part of a lesson, from one moment that a rewind goes back to until the next.
pub struct Part {
    pub right: &'static [Move],
    /// Each wrong way to play it, and some of the words that it gets.
    pub wrong: &'static [(&'static [Move], &'static str)],
}

const fn part(right: &'static [Move], wrong: &'static [(&'static [Move], &'static str)]) -> Part {
    Part { right, wrong }
}

pub const LESSONS: [(&str, &[Part]); 6] = [
    (
        "First steps",
        &[
            part(&[ToMark, Until(1)], &[(&[Walk(3, 1), Bomb, Walk(1, 2)], "Not yet")]),
            part(
                &[ToMark, Bomb, Hide, Until(3)],
                &[(&[Bomb], "Run from your bomb"), (&[Walk(1, 1), Bomb, Hide], "too far")],
            ),
            part(&[ToMark, Until(4)], &[(&[Walk(5, 1), Bomb, Walk(3, 2)], "burns prizes")]),
            part(&[ToMark, Bomb, ToMark, Bomb, Hide, Until(7)], &[(&[ToMark, Bomb, Walk(9, 2)], "two bombs")]),
            part(&[ToMark, Bomb, Hide, Until(9), ToMark], &[(&[Walk(7, 3), Bomb, Hide], "did not reach Red")]),
        ],
    ),
    (
        "Bubbles",
        &[
            part(&[ToMark, Until(2), ToMark, Until(3)], &[(&[ToMark, Until(2)], "Too slow")]),
            part(&[ToMark, Until(5), Item], &[(&[ToMark, Until(5)], "Use the needle")]),
        ],
    ),
    (
        "The kick",
        &[part(&[ToMark, Until(1)], &[]), part(&[ToMark, Bomb, ToMark, Push(Right)], &[(&[ToMark, Bomb], "Ouch")])],
    ),
    (
        "The glove",
        &[
            part(&[ToMark, Until(1)], &[]),
            part(&[Walk(3, 3), ToMark, Bomb, Bomb], &[(&[Walk(1, 3), Bomb, Walk(2, 1)], "press bomb twice")]),
        ],
    ),
    (
        "The detonator",
        &[
            part(&[ToMark, Until(1)], &[]),
            part(
                &[ToMark, Bomb, Hide, Item],
                &[(&[ToMark, Bomb, Item], "Hide first"), (&[Bomb, Hide], "Eight seconds")],
            ),
        ],
    ),
    ("Carts", &[part(&[ToMark, Until(3)], &[]), part(&[ToMark, Bomb], &[(&[Bomb], "Aim at Yellow")])]),
];
