//! Something to say, before its language is known.

use std::borrow::Cow;
use std::fmt;

use serde::{Deserialize, Serialize};

use crate::Language;

/// Names a line of the language files, and gives its arguments. Each argument is a number, a name or another [`Text`].
///
/// ```
/// use powderkeg_words::text;
///
/// assert_eq!(text!("list-last", before = "Ada", last = "Bo").to_string(), "Ada and Bo");
/// ```
#[macro_export]
macro_rules! text {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::Text::line($id)$(.with(stringify!($name), $value.into()))*
    };
}

/// Something to say. [`Text::say`] puts it in a language, and `Display` in English, for the command line, logs and JSON.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Text {
    /// A line's id, and its arguments by their names.
    Line(Cow<'static, str>, Vec<(Cow<'static, str>, Text)>),
    /// What is the same in every language, such as a person's name or a score like "3:1".
    Verbatim(String),
    /// As an argument, it chooses between a line's plural forms.
    Number(i64),
    /// See [`Text::capitalised`].
    Capitalised(Box<Text>),
}

/// The id of a line that has no arguments. Unlike a [`Text`] it is `Copy`, so it suits constants and tables.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Phrase(pub &'static str);

impl Text {
    /// For [`text!`], which is the form that the tests of the language files look for.
    #[doc(hidden)]
    pub const fn line(id: &'static str) -> Text {
        Text::Line(Cow::Borrowed(id), Vec::new())
    }

    /// One of a family of lines that data names: `Text::member("twist", "slow_fuse")` is the line `twist-slow-fuse`.
    pub fn member(family: &str, slug: &str) -> Text {
        let words = slug.split(|letter: char| !letter.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
        let id = words.fold(family.to_owned(), |id, word| id + "-" + &word.to_ascii_lowercase());
        Text::Line(Cow::Owned(id), Vec::new())
    }

    /// This line if its English is just what a file says, and otherwise the file's own words. So a shipped map's story is
    /// translated, and a player's map is shown as it was written.
    #[must_use]
    pub fn if_written_as(self, written: &str) -> Text {
        if self == written { self } else { written.into() }
    }

    /// Gives a line an argument.
    #[must_use]
    #[inline(never)]
    pub fn with(mut self, name: &'static str, value: Text) -> Text {
        if let Text::Line(_, arguments) = &mut self {
            arguments.push((Cow::Borrowed(name), value));
        }
        self
    }

    /// A list such as "Ada, Bo and Cy".
    pub fn list(items: impl IntoIterator<Item = Text>) -> Text {
        let mut items: Vec<Text> = items.into_iter().collect();
        let last = items.pop().unwrap_or_default();
        let before = items.into_iter().reduce(|before, next| text!("list-next", before = before, next = next));
        match before {
            Some(before) => text!("list-last", before = before, last = last),
            None => last,
        }
    }

    /// Items that are only set apart, such as "3 wins, 2 draws".
    pub fn series(items: impl IntoIterator<Item = Text>) -> Text {
        items.into_iter().reduce(|before, next| text!("series-next", before = before, next = next)).unwrap_or_default()
    }

    /// This whole sentence, and then another.
    #[must_use]
    pub fn then(self, next: Text) -> Text {
        text!("two-sentences", first = self, second = next)
    }

    /// Begins with a capital once it is said. It is for an error, whose line starts small because it also follows a colon.
    #[must_use]
    pub fn capitalised(self) -> Text {
        Text::Capitalised(Box::new(self))
    }

    pub fn is_empty(&self) -> bool {
        matches!(self, Text::Verbatim(words) if words.is_empty())
    }

    pub fn say(&self, language: Language) -> String {
        match self {
            Text::Line(id, arguments) => language.format(id, arguments),
            Text::Verbatim(words) => words.clone(),
            Text::Number(number) => number.to_string(),
            Text::Capitalised(text) => {
                let words = text.say(language);
                words.chars().take(1).flat_map(char::to_uppercase).chain(words.chars().skip(1)).collect()
            }
        }
    }
}

impl Phrase {
    pub fn say(self, language: Language) -> String {
        language.format(self.0, &[])
    }
}

impl Default for Text {
    fn default() -> Text {
        Text::Verbatim(String::new())
    }
}

impl fmt::Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.say(Language::ENGLISH))
    }
}

/// So that an `io::Error` can carry one.
impl std::error::Error for Text {}

impl fmt::Display for Phrase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.say(Language::ENGLISH))
    }
}

/// Compares its English.
impl PartialEq<&str> for Text {
    fn eq(&self, english: &&str) -> bool {
        self.say(Language::ENGLISH) == *english
    }
}

impl From<Phrase> for Text {
    fn from(phrase: Phrase) -> Text {
        Text::line(phrase.0)
    }
}

impl From<&Text> for Text {
    fn from(text: &Text) -> Text {
        text.clone()
    }
}

impl From<String> for Text {
    fn from(words: String) -> Text {
        Text::Verbatim(words)
    }
}

impl From<&String> for Text {
    fn from(words: &String) -> Text {
        Text::Verbatim(words.clone())
    }
}

impl From<&str> for Text {
    fn from(words: &str) -> Text {
        Text::Verbatim(words.to_owned())
    }
}

macro_rules! from_numbers {
    ($($kind:ty),*) => {
        $(impl From<$kind> for Text {
            fn from(number: $kind) -> Text {
                Text::Number(i64::try_from(i128::from(number)).unwrap_or(i64::MAX))
            }
        })*
    };
}

from_numbers!(u8, u16, u32, u64, i32, i64);

impl From<usize> for Text {
    fn from(number: usize) -> Text {
        Text::from(number as u64)
    }
}
