//! The letters that Powderkeg's own typeface lacks, as bitmaps from GNU Unifont, and how letters and marks combine.
//!
//! A program has every bitmap built in. The browser game has none, and is given [`files`] of those that it misses.
//!
//! This crate serves the `powderkeg` program and has no stable interface.

pub mod files;
mod pairs;
mod scripts;

pub use pairs::{compose, composed, decompose};
pub use scripts::Cell;
use scripts::SCRIPTS;

/// Sixteen rows of dots. Bit 0 is the leftmost.
pub type Bitmap = [u16; 16];

/// Unifont's notice, which goes wherever its bitmaps do.
pub const LICENCE: &str = include_str!("../LICENSE-UNIFONT");

/// None for a letter that has no bitmap.
pub fn cell(letter: char) -> Option<Cell> {
    SCRIPTS.iter().find(|(letters, _)| letters.contains(&letter)).map(|&(_, cell)| cell)
}

/// None for a letter that has no [`cell`], and in a browser for one whose file has not come.
pub fn bitmap(letter: char) -> Option<Bitmap> {
    cell(letter)?;
    if cfg!(target_family = "wasm") { files::loaded().get(letter) } else { built_in(letter) }
}

fn built_in(letter: char) -> Option<Bitmap> {
    static BITMAPS: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/bitmaps"));
    let script = SCRIPTS.iter().position(|(letters, _)| letters.contains(&letter))?;
    let before: usize = SCRIPTS[..script].iter().map(|(letters, _)| letters.clone().count()).sum();
    let index = before + letter as usize - *SCRIPTS[script].0.start() as usize;
    Some(from_bytes(&BITMAPS[index * size_of::<Bitmap>()..]))
}

fn from_bytes(bytes: &[u8]) -> Bitmap {
    std::array::from_fn(|row| u16::from_le_bytes([bytes[2 * row], bytes[2 * row + 1]]))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_letter_has_its_own_bitmap() {
        let strokes = |letter| bitmap(letter).unwrap().iter().filter(|row| row.count_ones() > 8).count();
        assert_eq!(['一', '二', '三'].map(strokes), [1, 2, 3]);
        assert_eq!(bitmap('ש'), None);
    }
}
