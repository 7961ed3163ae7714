//! The browser's time zone, the language that the page's address names, and keeping the page in the game's language.

use powderkeg_session::Zone;
use powderkeg_words::{Language, Text, text};

use crate::browser::{Moment, Page};

pub const ZONE: Zone = Zone(|seconds| (Moment::new(seconds as f64 * 1000.0).minutes_behind_utc() * -60.0) as i32);

/// `query` has each of the address's parameters as `name=value`. The error is a notice for the player.
pub fn named_language(query: &[String]) -> Result<Option<Language>, Text> {
    let tag = query.iter().find_map(|pair| pair.strip_prefix("language="));
    let tags = || Text::series(Language::all().map(|language| language.tag().into()));
    tag.map(|tag| Language::for_tag(tag).ok_or_else(|| text!("language-unknown", tags = tags()))).transpose()
}

/// What the page has last been told of the game's language.
#[derive(Default)]
pub struct PageLanguage {
    wanted: Option<Language>,
    shown: Option<Language>,
}

impl PageLanguage {
    /// Has the page fetch a language that is newly wanted and not here.
    pub fn want(&mut self, language: Language, page: &Page) {
        if self.wanted.replace(language) != Some(language) && !language.is_loaded() {
            page.load_language(language.tag());
        }
    }

    pub fn show(&mut self, language: Language, page: &Page) {
        if self.shown.replace(language) != Some(language) {
            page.show_language(language.tag());
        }
    }
}
