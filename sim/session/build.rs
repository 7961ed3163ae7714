//! Cuts the plain spellings that the font falls back on out of deunicode, whose whole table is a quarter of what a
//! browser would have to load.

use std::path::Path;
use std::{env, fs};

/// These lose only an accent or a flourish in plain letters. Any other would be turned into some language's reading of it.
const LATIN_AND_PUNCTUATION: [(char, char); 4] =
    [('\u{80}', '\u{36f}'), ('\u{1e00}', '\u{1eff}'), ('\u{2000}', '\u{206f}'), ('\u{ff01}', '\u{ff5e}')];

fn main() -> std::io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    let letters = LATIN_AND_PUNCTUATION.into_iter().flat_map(|(first, last)| first..=last);
    let table: Vec<(char, &str)> = letters.map(|it| (it, deunicode::deunicode_char(it).unwrap_or("?"))).collect();
    let folder = env::var_os("OUT_DIR").expect("Cargo sets it");
    fs::write(Path::new(&folder).join("plain_spellings.rs"), format!("&{table:?}"))
}
