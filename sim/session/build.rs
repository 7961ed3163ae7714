//! Writes the table that `src/ui/font.rs` falls back on: how Latin letters and punctuation are spelt in ASCII. The
//! library that knows this also knows every other script, which would be a tenth of the browser game's download.

use std::fmt::Write;
use std::ops::RangeInclusive;
use std::path::Path;
use std::{env, fs, io};

/// These lose only an accent or a flourish in ASCII. Any other letter would become some language's reading of it.
const LATIN_AND_PUNCTUATION: [RangeInclusive<char>; 4] =
    ['\u{80}'..='\u{36f}', '\u{1e00}'..='\u{1eff}', '\u{2000}'..='\u{206f}', '\u{ff01}'..='\u{ff5e}'];

fn main() -> io::Result<()> {
    let mut table = String::new();
    for letters in LATIN_AND_PUNCTUATION {
        let spellings: Vec<&str> = letters.clone().map(|it| deunicode::deunicode_char(it).unwrap_or("?")).collect();
        write!(table, "({letters:?}, &{spellings:?}),").expect("a string can be written");
    }
    println!("cargo::rerun-if-changed=build.rs");
    let folder = env::var_os("OUT_DIR").expect("Cargo names the folder");
    fs::write(Path::new(&folder).join("ascii_spellings.rs"), format!("[{table}]"))
}
