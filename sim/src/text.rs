//! What the readers of typed files share: numbered lines, and faults that name a line, a cause and a mend.

use std::fmt;
use std::ops::RangeInclusive;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    /// Counted from 1.
    pub line: usize,
    pub message: String,
}

/// All that is wrong with one file.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Faults(pub Vec<Fault>);

impl Faults {
    pub fn one(line: usize, message: impl Into<String>) -> Faults {
        Faults(vec![Fault { line, message: message.into() }])
    }

    pub fn add(&mut self, line: usize, message: impl Into<String>) {
        self.0.push(Fault { line, message: message.into() });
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
    let typed: String = word.to_lowercase().chars().take(40).collect();
    let nearest = known.iter().min_by_key(|name| strsim::damerau_levenshtein(&typed, name)).copied().unwrap_or("");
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
