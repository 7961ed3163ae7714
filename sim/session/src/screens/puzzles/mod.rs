//! The screens of the puzzles: the lists, the menus over a puzzle, and the making of one from a knockout.

mod knockout;
mod menus;
mod own;
mod sets;

pub(crate) use self::knockout::KnockoutPuzzle;
pub(crate) use self::menus::{PuzzleDone, PuzzlePause};
pub(crate) use self::sets::PuzzleSets;
