//! What the editor works on, apart from its screens.

mod balance;
mod document;
mod playing;
mod puzzle;
mod resize;
mod tools;

pub(crate) use balance::BalanceTest;
pub(crate) use document::Document;
pub(crate) use playing::PlayAs;
pub(crate) use puzzle::{NEW_PUZZLE, kit, lit_bombs, make_puzzle, set_lit_bomb, set_proof};
pub(crate) use resize::{Growth, resize};
pub(crate) use tools::{Symmetry, Tool, fill, line, paint, rectangle};
