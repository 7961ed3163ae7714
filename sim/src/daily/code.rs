//! A run as text: `v1d20270102`, which is the version and the day, and then numbers of eleven letters each. The first
//! has a checksum and says how many follow, and those are the packed inputs.
//!
//! A code has only letters and digits, so no chat program takes a part of it for markup or punctuation, and the reader
//! can skip whatever else has got into it.

use powderkeg_words::{Text, text};

use super::{Day, RUN_TICKS, Run, VERSION, packing};
use crate::hash::Hasher;

/// What comes before the code in a link's fragment.
pub const LINK_KEY: &str = "run=";
/// The most bytes that [`Run::read`] takes. A run of random presses in every tick has a code of under 10,000.
pub const LONGEST_TEXT: usize = 20_000;

const DIGITS: &[u8; 62] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const LETTERS_A_NUMBER: usize = 11;

/// Why a text gives no run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", Text::from(self))]
pub enum RunError {
    NotARun,
    TooLong,
    OtherVersion(u32),
    Cut,
    Changed,
}

impl From<&RunError> for Text {
    fn from(error: &RunError) -> Text {
        match *error {
            RunError::NotARun => text!("link-no-run"),
            RunError::TooLong => text!("link-long"),
            RunError::OtherVersion(version) if version > VERSION => text!("link-newer"),
            RunError::OtherVersion(_) => text!("link-older"),
            RunError::Cut => text!("link-cut"),
            RunError::Changed => text!("link-changed"),
        }
    }
}

impl Run {
    pub fn code(&self) -> String {
        let mut packed = packing::pack(self.inputs());
        packed.resize(packed.len().next_multiple_of(8), 0);
        let (year, month, day) = self.day().date();
        let mut code = format!("v{VERSION}d{year}{month:02}{day:02}");
        let numbers = packed.as_chunks().0.iter().map(|&bytes| u64::from_be_bytes(bytes));
        for mut number in [heading(self.day(), &packed)].into_iter().chain(numbers) {
            for _ in 0..LETTERS_A_NUMBER {
                code.push(DIGITS[(number % 62) as usize].into());
                number /= 62;
            }
        }
        code
    }

    /// Reads a code, or a link or a message that has one after [`LINK_KEY`]. It plays nothing.
    pub fn read(text: &str) -> Result<Run, RunError> {
        if text.len() > LONGEST_TEXT {
            return Err(RunError::TooLong);
        }
        let letters = letters_of_code(text);
        let letters = letters.strip_prefix('v').ok_or(RunError::NotARun)?;
        let (version, rest) = letters.split_at(letters.find(|it: char| !it.is_ascii_digit()).ok_or(RunError::Cut)?);
        let rest = rest.strip_prefix('d').ok_or(RunError::NotARun)?;
        match version.parse().map_err(|_| RunError::NotARun)? {
            VERSION => {}
            other => return Err(RunError::OtherVersion(other)),
        }
        let (date, rest) = rest.split_at_checked(8).ok_or(RunError::Cut)?;
        let date: u32 = date.parse().map_err(|_| RunError::Changed)?;
        let day = Day::of_date(date / 10_000, date / 100 % 100, date % 100).map_err(|_| RunError::Changed)?;

        let mut numbers = rest.as_bytes().as_chunks().0.iter().map(read_number);
        let stated = numbers.next().ok_or(RunError::Cut)??;
        let count = stated as u16;
        if (stated >> 16) as u16 != count_check(count) {
            return Err(RunError::Changed);
        }
        if numbers.len() < count.into() {
            return Err(RunError::Cut);
        }
        let mut packed = Vec::new();
        for number in numbers.take(count.into()) {
            packed.extend(number?.to_be_bytes());
        }
        if stated != heading(day, &packed) {
            return Err(RunError::Changed);
        }
        Run::new(day, packing::unpack(&packed, RUN_TICKS)).ok_or(RunError::Changed)
    }
}

/// Whether what follows a link's `#` is meant as a run, whole or not. Some chat programs escape the `=`.
pub fn is_fragment_of_run(fragment: &str) -> bool {
    fragment.starts_with(LINK_KEY) || fragment.starts_with("run%")
}

/// The letters and digits from the code's start on. An address bar turns a line break into `%0A`, which is skipped too.
fn letters_of_code(text: &str) -> String {
    let mut kept = String::new();
    let mut letters = text.chars();
    while let Some(letter) = letters.next() {
        if letter == '%' {
            let escaped = letters.by_ref().take(2).fold(0, |sum, digit| 16 * sum + digit.to_digit(16).unwrap_or(0));
            kept.extend((escaped == u32::from(b'=')).then_some('='));
        } else if letter.is_ascii_alphanumeric() || letter == '=' {
            kept.push(letter);
        }
    }
    let start = kept.find(&format!("{LINK_KEY}v")).map_or(0, |key| key + LINK_KEY.len());
    kept[start..].replace('=', "")
}

fn read_number(letters: &[u8; LETTERS_A_NUMBER]) -> Result<u64, RunError> {
    let add = |number: u64, letter: &u8| {
        number.checked_mul(62)?.checked_add(DIGITS.iter().position(|digit| digit == letter)? as u64)
    };
    letters.iter().rev().try_fold(0, add).ok_or(RunError::Changed)
}

/// A code's first number: 32 bits of checksum, 16 that check the count, and the count of the numbers that follow.
fn heading(day: Day, packed: &[u8]) -> u64 {
    let mut hasher = Hasher::new();
    hasher.words(&[VERSION, day.number()]);
    hasher.bytes(packed);
    let count = (packed.len() / 8) as u16;
    hasher.finish().0 << 32 | u64::from(count_check(count)) << 16 | u64::from(count)
}

/// The count has a check of its own, so that a changed one is not taken for a cut link.
fn count_check(count: u16) -> u16 {
    let mut hasher = Hasher::new();
    hasher.words(&[count.into()]);
    hasher.finish().0 as u16
}
