//! Lists the files in `languages`, so that a new language needs nothing but its file.

use std::path::Path;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    let mut tags = ["de", "es", "fr", "ja", "ko", "pt-BR", "ru", "vi", "zh-Hans"];
    tags.sort();
    let names =
        ["Deutsch", "Español", "Français", "日本語", "한국어", "Português", "Русский", "Tiếng Việt", "简体中文"];
    let rows: String =
        tags.iter().zip(names).map(|(tag, name)| format!("Catalog::listed({tag:?}, {name:?}, None),")).collect();
    let folder = env::var_os("OUT_DIR").expect("Cargo names the folder");
    let count = tags.len();
    fs::write(
        Path::new(&folder).join("translations.rs"),
        format!("static TRANSLATIONS: [Catalog; {count}] = [{rows}];"),
    )
}
