//! Takes what the game needs from two libraries that would each be too large for the browser game: Unifont's bitmaps,
//! and which letters are another letter with a mark.

#[path = "src/scripts.rs"]
mod scripts;

use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::{env, fs, io};

use scripts::{Cell, SCRIPTS};
use unicode_normalization::UnicodeNormalization;

/// Latin, Greek, Cyrillic and kana.
const WITH_MARKS: [RangeInclusive<char>; 3] = ['\u{c0}'..='\u{4ff}', '\u{1e00}'..='\u{1eff}', '\u{3040}'..='\u{30ff}'];

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    let folder = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo names the folder"));
    let rows = SCRIPTS.into_iter().flat_map(|(letters, cell)| letters.flat_map(move |letter| rows(letter, cell)));
    fs::write(folder.join("bitmaps"), rows.flat_map(u16::to_le_bytes).collect::<Vec<u8>>())?;

    let pairs: Vec<[char; 3]> = WITH_MARKS.into_iter().flatten().filter_map(pair).collect();
    let [wholes, bases, marks] = [0, 1, 2].map(|at| pairs.iter().map(|pair| pair[at] as u16).collect::<Vec<u16>>());
    fs::write(folder.join("pairs.rs"), format!("[&{wholes:?}, &{bases:?}, &{marks:?}]"))
}

/// A letter's bitmap, centred or squeezed if Unifont has it in the other width than the rest of its script.
fn rows(letter: char, cell: Cell) -> [u16; 16] {
    // The library lacks two code points, of which one is the blank Hangul filler.
    let Some(glyph) = unifont::get_glyph(letter) else { return [0; 16] };
    let is_lit = |x: usize, y: usize| match (cell, glyph.is_fullwidth()) {
        (Cell::Square, false) => x >= 4 && glyph.get_pixel(x - 4, y),
        (Cell::Narrow, true) => glyph.get_pixel(2 * x, y) || glyph.get_pixel(2 * x + 1, y),
        _ => glyph.get_pixel(x, y),
    };
    std::array::from_fn(|y| (0..16).filter(|&x| is_lit(x, y)).map(|x| 1 << x).sum())
}

/// A letter, the letter without its last mark, and that mark.
fn pair(whole: char) -> Option<[char; 3]> {
    let mut parts: Vec<char> = whole.nfd().collect();
    let mark = parts.pop()?;
    let base: Vec<char> = parts.into_iter().nfc().collect();
    (base.len() == 1 && whole.nfc().eq([whole])).then(|| [whole, base[0], mark])
}
