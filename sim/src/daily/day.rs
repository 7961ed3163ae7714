//! A day in UTC.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

const SECONDS_A_DAY: u64 = 86_400;
const FIRST_YEAR: u32 = 1970;

/// A day from 1970-01-01 to 9999-12-31, written as `YYYY-MM-DD`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Day(u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a day is a date from 1970-01-01 to 9999-12-31, written as YYYY-MM-DD")]
pub struct BadDay;

impl Day {
    pub const FIRST: Day = Day(0);
    pub const LAST: Day = Day(days_before(10_000) - 1);

    /// A time beyond the last day gives the last day.
    pub fn from_unix_seconds(seconds: u64) -> Day {
        Day((seconds / SECONDS_A_DAY).min(Day::LAST.0.into()) as u32)
    }

    /// How many days it is after 1970-01-01.
    pub fn number(self) -> u32 {
        self.0
    }

    /// The day so many days later, or earlier, as far as there are days.
    #[must_use]
    pub fn plus(self, days: i32) -> Day {
        Day(self.0.saturating_add_signed(days).min(Day::LAST.0))
    }

    pub(super) fn of_date(year: u32, month: u32, day: u32) -> Result<Day, BadDay> {
        let lengths = month_lengths(year);
        let (&length, earlier) = lengths.get(..month as usize).and_then(<[u32]>::split_last).ok_or(BadDay)?;
        let is_real = (FIRST_YEAR..=9999).contains(&year) && (1..=length).contains(&day);
        is_real.then(|| Day(days_before(year) + earlier.iter().sum::<u32>() + day - 1)).ok_or(BadDay)
    }

    /// The year, the month and the day of the month.
    pub fn date(self) -> (u32, u32, u32) {
        let mut year = FIRST_YEAR + self.0 / 366;
        while days_before(year + 1) <= self.0 {
            year += 1;
        }
        let (mut month, mut left) = (0, self.0 - days_before(year));
        while let Some(rest) = left.checked_sub(month_lengths(year)[month]) {
            month += 1;
            left = rest;
        }
        (year, month as u32 + 1, left + 1)
    }
}

const fn leap_years_through(year: u32) -> u32 {
    year / 4 - year / 100 + year / 400
}

/// The days from 1970 up to a year's first.
const fn days_before(year: u32) -> u32 {
    (year - FIRST_YEAR) * 365 + leap_years_through(year - 1) - leap_years_through(FIRST_YEAR - 1)
}

fn month_lengths(year: u32) -> [u32; 12] {
    let february = 28 + leap_years_through(year) - leap_years_through(year.saturating_sub(1));
    [31, february, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31]
}

impl FromStr for Day {
    type Err = BadDay;

    fn from_str(text: &str) -> Result<Day, BadDay> {
        let text = text.trim();
        let fits = |(place, letter): (usize, u8)| {
            if matches!(place, 4 | 7) { letter == b'-' } else { letter.is_ascii_digit() }
        };
        if text.len() != 10 || !text.bytes().enumerate().all(fits) {
            return Err(BadDay);
        }
        let number = |digits: &str| digits.parse().map_err(|_| BadDay);
        Day::of_date(number(&text[..4])?, number(&text[5..7])?, number(&text[8..])?)
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (year, month, day) = self.date();
        write!(f, "{year}-{month:02}-{day:02}")
    }
}

impl Serialize for Day {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Day {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Day, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
    }
}
