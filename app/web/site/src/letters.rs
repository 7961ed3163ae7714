//! The files of letters that `app/web/page/letters.js` fetches.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use anyhow::Result;
use powderkeg_letters::files::{all_letters, pack};
use powderkeg_words::Language;

/// Writes a pack for each language, with all that its lines and the list of languages need, and a page for each 256 code
/// points, for names and chat. The translations must be in the site already.
pub fn write(site: &Path) -> Result<()> {
    let names: String = Language::all().map(Language::name).collect();
    for tag in Language::all().map(Language::tag) {
        let file = site.join(format!("{tag}.ftl"));
        let lines = if file.exists() { fs::read_to_string(file)? } else { String::new() };
        let letters: BTreeSet<char> = lines.chars().chain(names.chars()).collect();
        fs::write(site.join(format!("{tag}.letters")), pack(letters))?;
    }
    let page_of = |letter: &char| u32::from(*letter) >> 8;
    for page in all_letters().collect::<Vec<char>>().chunk_by(|one, next| page_of(one) == page_of(next)) {
        fs::write(site.join(format!("{}.letters", page_of(&page[0]))), pack(page.iter().copied()))?;
    }
    Ok(fs::write(site.join("letters-licence.txt"), powderkeg_letters::LICENCE)?)
}
