//! Reading one word of a file or a command line.

use std::ops::RangeInclusive;

use powderkeg_words::{Text, text};

/// The longest line, in characters. It has room for a check of every tile of the largest grid.
const LONGEST_LINE: usize = 10_000;
/// How much of a word an error repeats, in characters.
const LONGEST_SHOWN: usize = 40;

/// Why a word cannot be used. `what` is the thing that the word was to give, such as `skill`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", Text::from(self.clone()))]
pub enum BadWord {
    Unknown { what: Box<Text>, word: String, nearest: String, known: Vec<String> },
    NotANumber { what: Text, word: String, range: RangeInclusive<u32> },
    LongLine(usize),
}

/// So that it can be the message of a [`Fault`](super::Fault).
impl From<BadWord> for Text {
    fn from(error: BadWord) -> Text {
        match error {
            BadWord::Unknown { what, word, nearest, known } => {
                text!("fault-unknown", what = *what, word = quoted(&word), nearest = nearest, known = known.join(", "))
            }
            BadWord::NotANumber { what, word, range } => {
                text!("fault-number", what = what, word = quoted(&word), least = *range.start(), most = *range.end())
            }
            BadWord::LongLine(count) => text!("fault-long-line", count = count, most = LONGEST_LINE),
        }
    }
}

/// For the files that only the command line reads.
impl From<BadWord> for String {
    fn from(error: BadWord) -> String {
        error.to_string()
    }
}

pub fn check_length(line: &str) -> Result<(), BadWord> {
    match line.chars().count() {
        0..=LONGEST_LINE => Ok(()),
        length => Err(BadWord::LongLine(length)),
    }
}

/// A word from a file, quoted, shortened and safe to print.
pub fn quoted(word: &str) -> String {
    let mut shown: String = word.chars().take(LONGEST_SHOWN).collect();
    if word.chars().count() > LONGEST_SHOWN {
        shown.push_str("...");
    }
    format!("{shown:?}")
}

/// Says that `word` is no known `what`, and names the nearest one.
pub fn unknown(what: impl Into<Text>, word: &str, known: &[&str]) -> BadWord {
    // The known names may come from a file too, and the distance takes memory for each pair of letters.
    let short = |name: &str| name.chars().filter(|letter| !letter.is_control()).take(LONGEST_SHOWN).collect::<String>();
    let typed = short(&word.to_lowercase());
    let known: Vec<String> = known.iter().map(|name| short(name)).collect();
    let nearest =
        known.iter().min_by_key(|name| strsim::damerau_levenshtein(&typed, name)).cloned().unwrap_or_default();
    BadWord::Unknown { what: Box::new(what.into()), word: word.to_owned(), nearest, known }
}

/// Looks a word up in a table, in any letter case.
pub fn choice<T: Copy>(what: impl Into<Text>, word: &str, table: &[(&str, T)]) -> Result<T, BadWord> {
    let found = table.iter().find(|(name, _)| name.eq_ignore_ascii_case(word));
    found.map(|&(_, value)| value).ok_or_else(|| {
        let known: Vec<&str> = table.iter().map(|&(name, _)| name).collect();
        unknown(what, word, &known)
    })
}

pub fn number(what: impl Into<Text>, word: &str, range: RangeInclusive<u32>) -> Result<u32, BadWord> {
    let value = word.parse().ok().filter(|value| range.contains(value));
    value.ok_or_else(|| BadWord::NotANumber { what: what.into(), word: word.to_owned(), range })
}
