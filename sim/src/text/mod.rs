//! What the readers of typed files share: numbered lines, and faults that name a line, a cause and a mend.

mod decode;

pub use decode::{decode, decode_exactly, plain};

use std::fmt;
use std::ops::RangeInclusive;

use crate::Tile;

/// The most faults that are listed for one file.
pub const MOST_FAULTS: usize = 100;
/// The longest line, in characters. It has room for a check of every tile of the largest grid.
const LONGEST_LINE: usize = 10_000;

/// The largest size that a kind of file may have.
#[derive(Clone, Copy, Debug)]
pub struct SizeLimit {
    pub kind: &'static str,
    pub bytes: usize,
}

impl SizeLimit {
    pub fn check(self, bytes: usize) -> Result<(), Faults> {
        if bytes <= self.bytes {
            return Ok(());
        }
        let most = match self.bytes >> 20 {
            0 => format!("{} KiB", self.bytes >> 10),
            mebibytes => format!("{mebibytes} MiB"),
        };
        let kind = self.kind;
        Err(Faults::one(1, format!("too large for a {kind}, which has at most {most}; is it the right file?")))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    /// Counted from 1.
    pub line: usize,
    pub message: String,
    /// In a map's grid, where the fault lies.
    pub tile: Option<Tile>,
}

impl Fault {
    pub fn new(line: usize, message: impl Into<String>) -> Fault {
        Fault { line, message: message.into(), tile: None }
    }
}

/// All that is wrong with one file.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Faults(pub Vec<Fault>);

impl Faults {
    pub fn one(line: usize, message: impl Into<String>) -> Faults {
        Faults(vec![Fault::new(line, message)])
    }

    pub fn add(&mut self, line: usize, message: impl Into<String>) {
        self.add_at(line, None, message);
    }

    pub fn add_at(&mut self, line: usize, tile: Option<Tile>, message: impl Into<String>) {
        if self.0.len() < MOST_FAULTS {
            self.0.push(Fault { tile, ..Fault::new(line, message) });
        } else if !self.is_full() {
            let last = self.0.iter().fold(line, |last, fault| last.max(fault.line));
            let message = format!("more than {MOST_FAULTS} faults; mend these to see the rest");
            self.0.push(Fault::new(last, message));
        }
    }

    /// Whether further faults go unlisted, so that reading on is of no use.
    pub fn is_full(&self) -> bool {
        self.0.len() > MOST_FAULTS
    }

    /// `value` if nothing is wrong, or else the faults in line order.
    pub fn or<T>(mut self, value: T) -> Result<T, Faults> {
        self.0.sort_by_key(|fault| fault.line);
        if self.0.is_empty() { Ok(value) } else { Err(self) }
    }

    /// One `file:line: message` a line.
    pub fn in_file(&self, file: impl fmt::Display) -> String {
        let lines: Vec<String> = self.0.iter().map(|f| format!("{file}:{}: {}", f.line, f.message)).collect();
        lines.join("\n")
    }
}

/// The lines that hold anything, trimmed, with their numbers.
pub fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty())
}

pub fn check_length(line: &str) -> Result<(), String> {
    match line.chars().count() {
        0..=LONGEST_LINE => Ok(()),
        length => Err(format!("the line has {length} characters; keep it to {LONGEST_LINE}")),
    }
}

/// A word from a file, quoted, shortened and safe to print.
pub fn quoted(word: &str) -> String {
    const LONGEST: usize = 40;
    let mut shown: String = word.chars().take(LONGEST).collect();
    if word.chars().count() > LONGEST {
        shown.push_str("...");
    }
    format!("{shown:?}")
}

/// Says that `word` is no known `what`, and names the nearest one.
pub fn unknown(what: &str, word: &str, known: &[&str]) -> String {
    // The known names may come from a file too, and the distance takes memory for each pair of letters.
    let short = |name: &str| name.chars().filter(|letter| !letter.is_control()).take(40).collect::<String>();
    let (typed, known) = (short(&word.to_lowercase()), known.iter().map(|name| short(name)).collect::<Vec<String>>());
    let nearest = known.iter().min_by_key(|name| strsim::damerau_levenshtein(&typed, name)).map_or("", String::as_str);
    format!("unknown {what} {}; did you mean \"{nearest}\"? Known: {}", quoted(word), known.join(", "))
}

/// Looks a word up in a table, in any letter case.
pub fn choice<T: Copy>(what: &str, word: &str, table: &[(&str, T)]) -> Result<T, String> {
    let found = table.iter().find(|(name, _)| name.eq_ignore_ascii_case(word));
    found.map(|&(_, value)| value).ok_or_else(|| {
        let known: Vec<&str> = table.iter().map(|&(name, _)| name).collect();
        unknown(what, word, &known)
    })
}

pub fn number(what: &str, word: &str, range: RangeInclusive<u32>) -> Result<u32, String> {
    let value = word.parse().ok().filter(|value| range.contains(value));
    value.ok_or_else(|| {
        format!("{what} is {}; use a whole number from {} to {}", quoted(word), range.start(), range.end())
    })
}
