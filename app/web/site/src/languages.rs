//! What the site has of the languages: the page's own words in all of them, and a file for each translation.

use std::fs;
use std::path::Path;

use anyhow::Result;
use powderkeg_words::{Language, Text, text};
use serde_json::{Map, Value};

/// The lines that `app/web/page` says by their ids, as JSON that is safe inside a script element. An argument is left as
/// its name in braces.
pub fn page_words() -> String {
    let lines = [
        text!("done"),
        text!("full-screen"),
        text!("page-afresh"),
        text!("page-bad-status", status = "{status}"),
        text!("page-cannot-start", cause = "{cause}"),
        text!("page-copy"),
        text!("page-loading"),
        text!("page-paste"),
        text!("page-picture"),
        text!("page-rotate"),
        text!("page-rotation-lock"),
        text!("page-stopped", cause = "{cause}"),
        text!("page-text"),
        text!("page-two-thumbs"),
    ];
    let said = |language: Language| {
        let entry = |line: &Text| match line {
            Text::Line(id, _) => Some((id.to_string(), Value::from(line.say(language)))),
            _ => None,
        };
        (language.tag().to_owned(), Value::Object(lines.iter().filter_map(entry).collect()))
    };
    Value::Object(Language::all().map(said).collect::<Map<_, _>>()).to_string().replace('<', "\\u003c")
}

/// Copies each translation's file, without the comments that are for its translator. English is inside the game.
pub fn copy_translations(site: &Path) -> Result<()> {
    for language in Language::all().filter(|&language| language != Language::ENGLISH) {
        fs::write(site.join(format!("{}.ftl", language.tag())), language.source().unwrap_or_default())?;
    }
    Ok(())
}
